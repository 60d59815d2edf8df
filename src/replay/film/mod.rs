//! The film: what could be seen, twenty times a second, as rows of whole numbers.
//!
//! Its layout is the file's own and is frozen. `camera.rs` turns today's snapshots into it, and
//! `projector.rs` turns it into today's snapshots, so those two follow the game as it changes.

mod camera;
mod cells;
mod cues;
mod projector;
mod reel;
mod track;

pub(super) use camera::Camera;
pub(crate) use projector::Footprint;
pub(super) use projector::Projector;
