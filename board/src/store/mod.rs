//! The runs, in SQLite. Its write-ahead log lets any number read while one writes.

mod adding;
mod backup;
mod database;
mod removing;
mod replays;
mod schema;
mod tables;

pub(crate) use adding::Added;
pub use adding::Run;
pub(crate) use backup::back_up;
pub use database::Store;
pub(crate) use database::locked;
pub use tables::Board;
pub(crate) use tables::{Standing, Start, Table};
