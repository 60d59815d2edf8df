//! The board of rushes and trials, a server that trusts nothing but a proof: it plays each one, and the score is what comes out.
//!
//! A run arrives at `routes::intake`, is checked by `admission` on a thread of the `verifier`, and is kept in `store`.
//! The same port serves `rooms`, which share nothing with those.
//!
//! `docs/board.md` is the manual. The board's routes, options and database are promised to keep working. This
//! library is not: it is here for the program, its tests and its benchmark.

mod addresses;
mod admission;
mod category;
pub mod cli;
mod day;
mod likeness;
mod limits;
mod name;
mod page;
mod player;
mod refusal;
mod rooms;
mod routes;
mod senders;
mod store;
mod upkeep;
mod verifier;

pub use category::Category;
pub use day::Day;
pub use likeness::Likeness;
pub use limits::{Limits, RoomLimits};
pub use name::Name;
pub use player::Player;
pub use routes::{Options, serve};
pub use store::{Run, Store};
