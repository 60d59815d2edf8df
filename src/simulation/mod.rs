//! One run of the rules, stepped by hand. The window, the command line and the tests all play through it.

mod player;
mod report;
mod scene;
mod stepping;

pub(crate) use crate::rules::Checkpoint;
pub use player::Player;
pub use report::Report;
pub use scene::SceneError;
pub use stepping::Simulation;
