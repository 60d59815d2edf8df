//! What the rules report. A rule that reads one does so in the tick that wrote it.

use super::{health::Blow, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Killed>().add_message::<Cue>();
}

/// For a world that no `App` updates, where messages would otherwise pile up.
pub(crate) fn discard(world: &mut World) {
    world.resource_mut::<Messages<Killed>>().clear();
    world.resource_mut::<Messages<Cue>>().clear();
}

/// A robot has died. Those of one tick come in the order of their deaths.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Killed {
    pub kind: RobotKind,
    pub at: Vec2,
    pub cause: Cause,
    pub marked: bool,
}

impl Killed {
    pub fn is_meal(&self) -> bool {
        matches!(self.cause, Cause::Laser | Cause::Halo)
    }
}

/// Something worth showing or sounding. No rule depends on these.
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
    Touched(Vec2),
    HeroDied {
        at: Vec2,
        blow: Blow,
    },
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
