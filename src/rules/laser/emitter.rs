//! A beam as it is sent out, before shields and mirrors have had their say.

use crate::{geometry::Sweep, model::BeamKind, rules::prelude::*};

/// An unobstructed beam's movement over a whole tick.
#[derive(Message, Clone, Copy)]
pub(crate) struct Emitter {
    pub line: Straight,
    pub pivot: Vec2,
    pub radians: f32,
    pub shift: Vec2,
    pub kind: BeamKind,
    pub owner: Option<Serial>,
}

impl Emitter {
    /// Sweeps `line` as this beam moves, for the part of the tick from `from` to `to`.
    pub fn carry(&self, line: Straight, [from, to]: [f32; 2]) -> Sweep {
        Sweep::new(line, self.pivot + self.shift * from, self.radians * (to - from)).shifted(self.shift * (to - from))
    }

    pub fn sweep(&self) -> Sweep {
        self.carry(self.line, [0.0, 1.0])
    }
}
