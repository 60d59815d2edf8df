//! What happened during a tick, for the picture and the sound.

use bevy_ecs::message::Message;
use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    geometry::Straight,
    model::{Gear, LaserMove, LitBeam, RobotKind, Seat, Upgrade},
};

/// What dealt a fatal blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The kill zone of an arm or its reflection.
    Laser,
    /// The halo of an arm or its reflection.
    Halo,
    /// The kill zone or halo of a sniper's line.
    Sniper,
    /// A robot's touch, or a mite's bursting on a hero.
    Robot,
    /// An explosion.
    Blast,
    /// The hero's cannon.
    Cannon,
    /// A flare of the vent round the hub.
    Vent,
    /// A boss's attack or touch, or the kill zone of a beam that a boss carries or throws.
    Boss,
}

/// A robot's death. Those of one tick come in the order in which they happened.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub kind: RobotKind,
    pub at: Vec2,
    pub cause: Cause,
    /// Whose mark it had, if it had one.
    pub marked_by: Option<Seat>,
}

impl Kill {
    /// Whether the laser ate it while it was marked.
    pub fn is_reap(&self) -> bool {
        self.is_meal() && self.is_marked()
    }

    pub fn is_marked(&self) -> bool {
        self.marked_by.is_some()
    }

    /// Whether the laser ate it.
    pub fn is_meal(&self) -> bool {
        matches!(self.cause, Cause::Laser | Cause::Halo)
    }
}

/// How a hero lost a life.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fatality {
    pub seat: Seat,
    pub cause: Cause,
    /// When it happened, from 0 to 1 through the tick.
    pub time: f32,
    pub at: Vec2,
    /// The beam that struck, at its closest approach, or else the nearest one that was lit.
    pub beam: Option<LitBeam>,
}

impl Fatality {
    /// How far the hero was from the beam, which is infinite if none was lit.
    pub fn distance(&self) -> f32 {
        self.beam.map_or(f32::INFINITY, |beam| beam.distance(self.at))
    }
}

/// Something worth showing, sounding or counting. None of them changes the run.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Cue {
    Fired {
        seat: Seat,
        shot: Straight,
    },
    Hit {
        seat: Seat,
        at: Vec2,
        direct: bool,
    },
    Dashed {
        seat: Seat,
        from: Vec2,
        direction: Vec2,
    },
    /// A dash went through a kill zone here.
    Crossed {
        seat: Seat,
        at: Vec2,
    },
    Touched {
        seat: Seat,
        at: Vec2,
    },
    /// A hero put this much charge into the meter from a halo.
    Grazed {
        seat: Seat,
        charge: f32,
    },
    HeroDied(Fatality),
    /// The hero of `seat` has brought a partner back at its beacon.
    Rescued {
        seat: Seat,
        at: Vec2,
    },
    /// A hero has entered the fight here: it has joined, or has come back with no rescue.
    Entered {
        seat: Seat,
        at: Vec2,
    },
    /// A beam has cut the line between two heroes here.
    LineCut(Vec2),
    /// The Overseer has announced a move.
    MoveCalled(LaserMove),
    /// The Overseer has announced a pack here.
    PackDropped(Vec2),
    RoundEnded,
    Killed(Kill),
    /// `chain` is 0 for a kill outside the chain. `seat` is whose mark the robot had.
    Scored {
        seat: Option<Seat>,
        at: Vec2,
        points: u64,
        chain: u32,
    },
    Fed(Vec2),
    Collected {
        seat: Seat,
        at: Vec2,
    },
    /// The reverse meter, which all heroes fill, is full.
    Charged,
    ReverseCalled {
        seat: Seat,
    },
    Reversed,
    PatternAnnounced,
    WaveBegan,
    OvertimeBegan,
    WaveCleared,
    /// A robot was still here when its wave's time was up.
    Withdrawn(Vec2),
    /// The upgrade that lay here was taken.
    Chosen {
        seat: Seat,
        /// A film of format 1 does not say which it was.
        upgrade: Option<Upgrade>,
        at: Vec2,
    },
    /// The vent is at full heat, and about to flare.
    VentWarned,
    VentFlared,
    /// An upgrade, or a ship's own rule, did its work here.
    Worked {
        seat: Seat,
        gear: Gear,
        at: Vec2,
    },
    LessonPassed,
    Arrived {
        kind: RobotKind,
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    /// The laser bit a boss that had this seat's mark.
    Bitten {
        seat: Seat,
        at: Vec2,
    },
    BossPhase,
    /// A pillar that stood here has melted away, or a blast has broken it.
    PillarFell {
        at: Vec2,
        has_melted: bool,
    },
    /// A hero has come out of a portal here.
    Teleported {
        seat: Seat,
        at: Vec2,
    },
    CoreHit(Vec2),
    /// A robot did the thing that only its kind does.
    Act {
        kind: RobotKind,
        act: &'static str,
        at: Vec2,
    },
}

impl Cue {
    /// The seat that did it, or that it happened to. What concerns the whole run has none.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Fired { seat, .. }
            | Self::Hit { seat, .. }
            | Self::Dashed { seat, .. }
            | Self::Crossed { seat, .. }
            | Self::Touched { seat, .. }
            | Self::Grazed { seat, .. }
            | Self::Collected { seat, .. }
            | Self::ReverseCalled { seat }
            | Self::Chosen { seat, .. }
            | Self::Worked { seat, .. }
            | Self::Bitten { seat, .. }
            | Self::Teleported { seat, .. }
            | Self::Rescued { seat, .. }
            | Self::Entered { seat, .. }
            | Self::HeroDied(Fatality { seat, .. }) => Some(seat),
            Self::Scored { seat, .. } | Self::Killed(Kill { marked_by: seat, .. }) => seat,
            _ => None,
        }
    }
}
