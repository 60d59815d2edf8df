//! The rules with no window: one run at a time, or many for a balance report.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod balance;
mod player;
mod report;
mod scene;
mod simulation;

pub(crate) use crate::rules::Checkpoint;
pub use player::Player;
pub use report::Report;
pub use scene::SceneError;
pub use simulation::Simulation;
