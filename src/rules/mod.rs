//! The game, as Bevy systems in a `World` of their own. `tick.rs` lists what they do, in order.
//!
//! Nothing here knows how the game is shown, heard, controlled or timed, and no component leaves
//! this folder: an intent goes in and a snapshot comes out.

mod bodies;
mod capture;
mod event_log;
mod events;
mod fixtures;
mod hero;
mod laser;
#[cfg(test)]
mod oracle;
mod overseer;
mod party;
mod prediction;
mod prelude;
mod registry;
pub(crate) mod rig;
mod robots;
mod run;
mod score;
#[cfg(test)]
mod ship_tests;
mod snares;
mod staging;
mod tick;
mod upgrades;
mod vent;
mod version;
mod waves;
mod world;

pub use version::RULES_VERSION;
pub use world::Checkpoint;
pub(crate) use world::RulesWorld;
