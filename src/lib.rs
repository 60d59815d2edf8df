//! An arcade game in which a giant laser sweeps a round arena, and the means to test it with no
//! window, graphics card or sound.
//!
//! - [`geometry`] measures distances to segments, rays and lines, still or sweeping.
//! - [`Config`] holds every number in the game.
//! - [`Simulation`] steps the same rules that the window does.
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
//! What is exported here keeps working in later releases. Default values and digests may change.

// Much of the config code serves only the command line, which a browser does not have.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod bots;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod client;
mod config;
pub mod geometry;
mod headless;
mod rules;

pub use config::{Campaign, Config, ConfigError, RobotKind};
pub use headless::{Report, Simulation};
pub use rules::{
    health::Cause,
    intent::Intent,
    run::Outcome,
    setup::{Difficulty, Mode, NoSuchWave, Setup},
    state::{HeroState, RobotId, RobotState, State},
    tally::{Death, Kills},
};

/// For this package's own binary and benchmarks. Anything here may change in any release.
#[doc(hidden)]
pub mod unsupported {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::cli::main;
    #[cfg(target_family = "wasm")]
    pub use crate::client::platform::main;
    pub use crate::headless::rig::KillZoneRig;
}
