//! What happened in a tick, for tests and tools. The picture and the sound have cues instead.

use std::{fmt, ops::Deref};

use arrayvec::ArrayString;
use serde::{Serialize, Serializer};

use super::{cue::Cause, state::RobotId, tally::Death};
use crate::{
    config::campaign::MOST_NAME_LETTERS,
    geometry::Point,
    model::{RobotKind, Seat},
};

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
        /// Whose mark it is.
        seat: Seat,
    },
    /// Health or shield was lost. A kill zone kills outright, with no such event.
    #[non_exhaustive]
    Damage {
        /// `None` for a hero.
        robot: Option<RobotId>,
        /// The points that were really lost.
        amount: f32,
        /// The glow of any beam, a sniper's too, is [`Cause::Halo`].
        cause: Cause,
        /// The hero who was hurt, or else the one whose cannon or mark hurt the robot.
        seat: Option<Seat>,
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
        /// Whose mark it had.
        seat: Option<Seat>,
    },
    /// A hero died.
    #[serde(serialize_with = "with_seat")]
    Death(Death),
    /// A wave began.
    #[non_exhaustive]
    WaveBegan {
        /// From 1.
        wave: u32,
        /// Which wave the seed picked for that slot. A generated wave's name is empty.
        name: WaveName,
    },
    /// A wave was cleared, or its time was up.
    #[non_exhaustive]
    WaveCleared {
        /// From 1.
        wave: u32,
    },
}

/// A wave's name. It reads as a `str`, and holds its own text so that an [`Event`] can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveName(ArrayString<{ MOST_NAME_LETTERS * char::MAX_LEN_UTF8 }>);

impl WaveName {
    pub(crate) fn new(name: &str) -> Self {
        Self(ArrayString::from(name).expect("a wave's name is checked on loading"))
    }
}

impl Deref for WaveName {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for WaveName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Serialize for WaveName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

/// A report lists each hero's deaths apart, so only an event has to spell out whose a death is.
fn with_seat<S: Serializer>(death: &Death, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct SeatedDeath<'a> {
        #[serde(flatten)]
        death: &'a Death,
        seat: Seat,
    }
    SeatedDeath { death, seat: death.seat }.serialize(serializer)
}
