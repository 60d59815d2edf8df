//! A player's side of a room. `visit.rs` keeps the connection, and `run.rs` follows one run with the help of the rest.

mod cues;
mod hands;
mod lead;
mod prediction;
mod run;
mod smoothing;
mod visit;

pub(crate) use hands::Hands;
pub use visit::Visit;
pub(crate) use visit::{News, Session, Status};
