//! What happened during a tick.

use bevy_ecs::message::Message;
use bevy_math::Vec2;
use serde::Serialize;

use crate::{geometry::Straight, model::RobotKind};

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
    /// A robot's touch.
    Robot,
    /// An explosion.
    Blast,
    /// The hero's cannon.
    Cannon,
}

/// A robot's death. Those of one tick come in the order in which they happened.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub kind: RobotKind,
    pub at: Vec2,
    pub cause: Cause,
    pub marked: bool,
    /// The share that its brands add, if it was reaped.
    pub premium: f32,
}

impl Kill {
    /// Whether the laser ate it.
    pub fn is_meal(&self) -> bool {
        matches!(self.cause, Cause::Laser | Cause::Halo)
    }
}

/// How the hero lost a life.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fatality {
    pub cause: Cause,
    /// When it happened, from 0 to 1 through the tick.
    pub time: f32,
    pub at: Vec2,
    /// The beam that struck, at its closest approach, or else the nearest one.
    pub beam: Straight,
}

/// Something worth showing, sounding or counting. None of them changes the run.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Cue {
    Fired(Straight),
    Hit {
        at: Vec2,
        direct: bool,
    },
    Dashed {
        from: Vec2,
        direction: Vec2,
    },
    /// A dash went through a kill zone here.
    Crossed(Vec2),
    Touched(Vec2),
    /// The hero gained this much charge from a halo.
    Grazed(f32),
    HeroDied(Fatality),
    Killed(Kill),
    /// `chain` is 0 for a kill outside the chain.
    Scored {
        at: Vec2,
        points: u64,
        chain: u32,
    },
    Fed(Vec2),
    Collected(Vec2),
    Charged,
    ReverseCalled,
    Reversed,
    PatternAnnounced,
    WaveBegan,
    OvertimeBegan,
    WaveCleared,
    /// A robot was still here when its wave's time was up.
    Withdrawn(Vec2),
    /// The upgrade that lay here was taken.
    Chosen(Vec2),
    /// A snare gave a robot a new brand.
    Snared(Vec2),
    LessonPassed,
    Arrived {
        kind: RobotKind,
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Bitten(Vec2),
    BossPhase,
    /// A robot did the thing that only its kind does.
    Act {
        kind: RobotKind,
        act: &'static str,
        at: Vec2,
    },
}
