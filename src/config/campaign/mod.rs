//! Campaigns: authored waves and the laser patterns that they name.

mod contents;
mod file;
mod goal;
mod mistakes;
mod warnings;
mod wave;

pub use contents::Campaign;
pub(super) use contents::is_same_name;
pub(crate) use goal::Goal;
pub(crate) use wave::{
    Formation, Lesson, MOST_BOSSES, MOST_LATER_PHASES, MOST_NAME_LETTERS, MOST_SAY_LETTERS, MOST_WAVES, Pack, Side,
    Verb, Wave,
};
