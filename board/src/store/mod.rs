//! Keeps the runs in SQLite, whose write-ahead log lets any number of threads read while one writes.
//!
//! A [category](crate::Category) has one table of scores for each version of the rules. The SQL calls such a table a `board`, and
//! the Rust calls the id of its row in `boards` a `table_id`.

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
pub(crate) use tables::{Line, Standing, Start, Table};
