//! A beam as it is sent out, before plates and fixtures have had their say.

use crate::{
    geometry::{Stretch, Sweep},
    model::{BeamKind, BeamPath},
    rules::prelude::*,
};

/// An unobstructed beam's movement over a whole tick.
#[derive(Message, Clone, Copy)]
pub(crate) struct Emitter {
    pub path: BeamPath,
    pub kind: BeamKind,
    /// A factor on the kill radius.
    pub width: f32,
    pub owner: Option<Serial>,
}

impl Emitter {
    /// A beam of the usual width that stands still.
    pub fn still(line: Straight, kind: BeamKind, owner: Serial) -> Self {
        Self { path: BeamPath::Sweep(Sweep::new(line, line.start(), 0.0)), kind, width: 1.0, owner: Some(owner) }
    }

    /// A beam of the usual width between two points that each move.
    pub fn between(ends: [Position; 2], kind: BeamKind, owner: Serial) -> Self {
        let stretch = Stretch::new(ends.map(|end| end.before), ends.map(|end| end.now));
        Self { path: BeamPath::Stretch(stretch), kind, width: 1.0, owner: Some(owner) }
    }
}
