//! One run of the rules, stepped by hand. The window, the command line and the tests all play through it.

mod player;
mod report;
mod scene;
mod stepping;

pub use crate::rules::{Checkpoint, RULES_VERSION};
pub use player::Player;
pub use report::{HeroReport, Report};
pub use scene::SceneError;
pub use stepping::Simulation;
