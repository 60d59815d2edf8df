//! What happened in a tick, for tests and tools. The picture and the sound have cues instead.

use serde::Serialize;

use super::{cue::Cause, state::RobotId, tally::Death};
use crate::{geometry::Point, model::RobotKind};

/// Something that happened in the latest tick; see [`Simulation::events`](crate::Simulation::events).
///
/// It serialises to a line of `doomsweep sim --events`, without that line's `tick` and `seconds`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A robot landed. One that a test places has no such event.
    #[non_exhaustive]
    Spawn {
        /// Which one.
        robot: RobotId,
        /// What it is.
        kind: RobotKind,
        /// Where.
        position: Point,
    },
    /// A robot that had no mark was given one.
    #[non_exhaustive]
    Mark {
        /// Which one.
        robot: RobotId,
        /// How long the mark will last, in seconds.
        duration: f32,
    },
    /// Health or shield was lost. A kill zone kills outright, with no such event.
    #[non_exhaustive]
    Damage {
        /// `None` for the hero.
        robot: Option<RobotId>,
        /// The points that were really lost.
        amount: f32,
        /// The glow of any beam, a sniper's too, is [`Cause::Halo`].
        cause: Cause,
    },
    /// A robot died.
    #[non_exhaustive]
    Kill {
        /// Which one.
        robot: RobotId,
        /// What it was.
        kind: RobotKind,
        /// What did it.
        cause: Cause,
        /// Whether it was marked.
        marked: bool,
        /// From the beam, as [`Death::distance`] is.
        distance: f32,
        /// Where it was at that moment.
        position: Point,
    },
    /// The hero died.
    Death(Death),
    /// A wave began.
    #[non_exhaustive]
    WaveBegan {
        /// From 1.
        wave: u32,
    },
    /// A wave was cleared, or its time was up.
    #[non_exhaustive]
    WaveCleared {
        /// From 1.
        wave: u32,
    },
}
