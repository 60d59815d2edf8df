//! The film: what could be seen, twenty times a second, as rows of whole numbers.
//!
//! The film's layout is the file's own and is frozen. `writer.rs` turns today's snapshots into it, and
//! `reader.rs` turns it into today's snapshots, so those two follow the game as it changes.

mod cells;
mod cues;
mod deck;
mod party;
mod reader;
mod reel;
mod rows;
mod track;
mod writer;

pub(super) use reader::FilmReader;
pub(crate) use reader::Footprint;
pub(super) use writer::FilmWriter;
