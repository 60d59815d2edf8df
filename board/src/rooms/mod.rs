//! Rooms, in which people play together. What a room does is the game's `online::Room`. This folder gives it sockets,
//! a clock and limits.
//!
//! Each room has a task that advances it, and each socket has a task that feeds it and sends what it has to say. So a
//! socket that is slow holds up only its own task.

mod registry;
mod socket;

pub(crate) use registry::Rooms;
pub(crate) use socket::serve_socket;
