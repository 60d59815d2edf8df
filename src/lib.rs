//! An arcade game in which a giant laser sweeps a round arena, and the means to test it with no
//! window, graphics card or sound.
//!
//! - [`geometry`] measures distances to segments, rays and lines, still or sweeping.
//! - [`Config`] holds the numbers that tune the game.
//! - [`Simulation`] steps the same rules that the window does.
//! - A [`Bot`] or a [`Player`] of your own plays it, and a [`Study`] plays many runs.
//! - [`replay`] records a run, proves its score and plays it back.
//!
//! ```
//! use doomsweep::{Config, Mode, RobotKind, Setup, Simulation};
//!
//! let mut config = Config::default();
//! config.set("lab.robots", "0")?;
//! config.set("laser.kill_radius", "22")?;
//!
//! // The arm starts along +x, so this robot is 20 from it.
//! let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
//! let robot = game.place_robot(RobotKind::Grunt, [300.0, 20.0]);
//! game.step();
//! assert!(game.state().robot(robot).is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `window` is the game itself. Turn it off to build with no graphics, sound or
//! device crates.
//!
//! What is exported here keeps working in later releases, unless `CHANGELOG.md` gives an upgrade step. Default values
//! and digests may change.

// Some of the shared code serves only the command line or only the window, and a build may lack either.
#![cfg_attr(any(target_family = "wasm", not(feature = "window")), allow(dead_code, unused_imports))]

mod bots;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "window")]
mod client;
mod config;
mod files;
pub mod geometry;
mod intent;
#[cfg(test)]
mod mangle;
mod model;
#[doc(hidden)]
mod online;
mod packing;
pub mod replay;
mod rules;
mod simulation;
mod snapshot;
#[cfg(not(target_family = "wasm"))]
mod studies;

pub use bots::Bot;
pub use config::{
    Campaign, Config, ConfigError, Difficulty, NoSuchWave, Setup, Trial,
    campaign::{Grade, Medal},
};
pub use intent::Intent;
pub use model::{FixtureKind, Mode, RobotKind, Seat, WrongSeatCount};
pub use simulation::{Checkpoint, HeroReport, Player, RULES_VERSION, Report, SceneError, Simulation};
pub use snapshot::{
    Cause, Crowd, Death, Event, FixtureState, HeroState, Kills, Outcome, RobotId, RobotState, RoundReport, State,
    WaveName, WaveReport,
};
#[cfg(not(target_family = "wasm"))]
pub use studies::{Figures, Findings, Median, Study, StudyError, WaveFigures};

/// For this project's own programs and benchmarks. Anything here may change in any release.
#[doc(hidden)]
pub mod unsupported {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::cli::main;
    #[cfg(all(target_family = "wasm", feature = "window"))]
    pub use crate::client::main;
    pub use crate::rules::rig::KillZoneRig;

    /// Rooms and their protocol, for the board.
    pub mod online {
        pub use crate::online::*;
    }
}
