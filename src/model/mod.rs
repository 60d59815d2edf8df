//! What the game is made of: its numbers, and the arithmetic that the rules, the bots and the picture all use.
//!
//! Nothing here changes a run. Because all three ask the same functions where a shot ends or where an arm will be,
//! what is drawn and what is dodged cannot disagree with what kills.

mod arena;
mod arms;
mod attack;
mod beams;
mod body;
mod boss_tuning;
mod build;
mod countdown;
mod deck;
mod fixture;
mod fixture_tuning;
pub(crate) mod formation;
mod in_force;
mod ladder;
mod laser;
mod loadout;
mod mode;
mod optics;
mod pattern;
mod robot_tuning;
mod roster;
mod routes;
mod seat;
mod sector;
mod ship;
mod shots;
mod snare;
mod tuning;
mod upgrade;
mod upgrade_tuning;
mod vent;
mod zones;

pub(crate) use arms::{Anchor, Arm, poses};
pub(crate) use attack::{Attack, AttackShape, Ring};
pub(crate) use beams::{Beam, BeamKind, BeamPath, Beams, LitBeam, Warning};
pub(crate) use body::{Hull, Plate, Position, Serial, Surface};
pub(crate) use boss_tuning::AttackTuning;
pub(crate) use build::Build;
pub(crate) use countdown::{Countdown, has_reached};
pub(crate) use deck::{Deck, MOST_FIXTURES};
pub use fixture::FixtureKind;
pub(crate) use fixture::{Fixture, FixtureDesign, FixtureStage, Maker};
pub(crate) use ladder::{Hardship, Rung};
pub(crate) use laser::{Carried, LaserState, Power};
pub(crate) use loadout::Loadout;
pub use mode::Mode;
pub(crate) use mode::{Ending, ModeTraits, Spawning};
pub(crate) use optics::{Effect, Obstacle, Optics, Piece, Source, Stop};
pub(crate) use pattern::{ArmDesign, MAX_ARMS, Motion, Pattern};
pub(crate) use robot_tuning::{Body, Variant};
pub use roster::RobotKind;
pub(crate) use roster::Role;
pub(crate) use routes::{Floor, Routes};
pub(crate) use seat::{MOST_SEATS, Party};
pub use seat::{Seat, WrongSeatCount};
pub(crate) use sector::Sector;
pub(crate) use ship::Ship;
pub(crate) use shots::Cover;
pub(crate) use snare::{Gear, Snare};
pub(crate) use tuning::{Direction, EndlessTuning, Handicap, TrainingTuning, Tuning};
pub(crate) use upgrade::{Family, Upgrade};
pub(crate) use vent::VentState;
pub(crate) use zones::{Falloff, Zone, Zones};
