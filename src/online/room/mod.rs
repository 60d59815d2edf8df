//! The server's side of a room. It plays no rules: it seats people, and gives each tick its orders.
//!
//! `state.rs` has the `Room`, and `admission.rs` and `requests.rs` have more of its methods.

mod admission;
mod digests;
mod member;
mod places;
mod relay;
mod requests;
mod state;

pub use member::Connection;
pub use state::{Room, RoomSettings};
