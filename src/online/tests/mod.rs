//! Rooms and their players, over a simulated network. The board's own tests play through real sockets.

mod fuzz;
mod lobby;
mod party;
mod picture;
mod runs;
