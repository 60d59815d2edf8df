//! The lethal beams of the latest tick. The kill zone measures these and the picture shows them.

use bevy_derive::Deref;
use bevy_ecs::{message::Message, resource::Resource};
use bevy_math::{FloatExt, Vec2};
use serde::{Serialize, Serializer};

use super::{
    arms::Arm,
    body::{Position, Serial},
    deck::Deck,
    optics::{Optics, Piece},
    tuning::Tuning,
};
use crate::geometry::{Bounds, Straight, Stretch, Sweep};

#[derive(Resource, Clone, Default)]
pub(crate) struct Beams {
    /// Each beam as it moved through the tick.
    pub swept: Vec<Beam>,
    /// The same beams at the very end of the tick. There are none while the laser is dark.
    pub now: Vec<LitBeam>,
    pub warnings: Vec<Warning>,
}

/// A beam at one moment.
#[derive(Clone, Copy, Debug, Deref)]
pub(crate) struct LitBeam {
    #[deref]
    pub line: Straight,
    /// What a wide arm or a lens adds to its kill radius, and so to the reach of its halo. It may be negative.
    pub widening: f32,
}

impl LitBeam {
    /// `width` is a factor on the kill radius.
    pub fn new(line: Straight, width: f32, tuning: &Tuning) -> Self {
        Self { line, widening: (width - 1.0) * tuning.laser.kill_radius }
    }

    pub fn of_arm(arm: &Arm, tuning: &Tuning) -> Self {
        Self::new(arm.line(), arm.width, tuning)
    }

    pub fn of_piece(piece: &Piece, tuning: &Tuning) -> Self {
        Self::new(piece.line(), piece.width, tuning)
    }

    /// How far `point` would be from a plain beam that did the same to it. The config's zones grade this distance.
    #[inline]
    pub fn graded_distance(&self, point: Vec2) -> f32 {
        self.line.distance(point) - self.widening
    }
}

/// Where a beam is about to be.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Warning {
    pub line: Straight,
    /// The time until it is lit.
    pub seconds: f32,
    /// As a [`LitBeam`]'s.
    pub widening: f32,
}

impl Warning {
    pub fn of(beam: LitBeam, seconds: f32) -> Self {
        Self { line: beam.line, seconds, widening: beam.widening }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BeamKind {
    Laser,
    /// A piece of the laser that a boss carries, or has thrown off a mirror.
    Boss,
    Sniper,
}

/// How a piece of beam moves.
#[derive(Clone, Copy)]
pub(crate) enum BeamPath {
    /// It turns and slides as a whole.
    Sweep(Sweep),
    /// Each end goes its own way, as when it lies between two walkers or runs along a wall.
    Stretch(Stretch),
}

impl BeamPath {
    #[inline]
    pub fn at(&self, time: f32) -> Straight {
        match self {
            Self::Sweep(sweep) => sweep.at(time),
            Self::Stretch(stretch) => stretch.at(time),
        }
    }

    /// The same movement between two times, as a path of its own.
    pub fn part(&self, during: [f32; 2]) -> Self {
        match self {
            _ if during == [0.0, 1.0] => *self,
            Self::Sweep(sweep) => Self::Sweep(sweep.part(during)),
            Self::Stretch(stretch) => {
                let [before, after] = during.map(|time| [stretch.at(time).start(), stretch.at(time).end()]);
                Self::Stretch(Stretch::new(before, after))
            }
        }
    }

    pub fn travel(&self) -> f32 {
        match self {
            Self::Sweep(sweep) => sweep.travel(),
            Self::Stretch(stretch) => stretch.travel(),
        }
    }
}

/// A straight piece of beam, for the part of the tick during which it moves smoothly.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    path: BeamPath,
    /// The times, from 0 to 1 through the tick, at which the sweep starts and ends.
    pub during: [f32; 2],
    pub kind: BeamKind,
    /// As a [`LitBeam`]'s.
    pub widening: f32,
    /// The robots that emit or reflect it and that stop it, whom it does not harm.
    spares: [Option<Serial>; 2],
    /// How far its fastest part goes.
    pub travel: f32,
    /// The beam's pose halfway through its sweep.
    middle: Straight,
    /// A box around all that the beam passes over, and its widening.
    bounds: Bounds,
}

impl Beam {
    pub fn new(path: BeamPath, during: [f32; 2], kind: BeamKind, widening: f32, spares: [Option<Serial>; 2]) -> Self {
        let middle = path.at(0.5);
        let travel = path.travel();
        let bounds = Bounds::around(&middle, travel / 2.0 + widening.max(0.0));
        Self { path, during, kind, widening, spares, travel, middle, bounds }
    }

    /// The body that emits or reflects it.
    pub fn origin(&self) -> Option<Serial> {
        self.spares[0]
    }

    /// The beam's pose at `time` through the tick, if it is lit then.
    #[inline]
    pub fn at(&self, time: f32) -> Option<LitBeam> {
        let [from, to] = self.during;
        let is_lit = time >= from && (time < to || to == 1.0);
        let progress = (time - from) / (to - from);
        let line = is_lit.then(|| if progress == 0.5 { self.middle } else { self.path.at(progress) })?;
        Some(LitBeam { line, widening: self.widening })
    }

    /// A cheap test that is never wrongly false: neither a beam nor a body strays further from its
    /// middle than half its travel.
    #[inline]
    pub fn is_near(&self, path: &Position, radius: f32) -> bool {
        self.bounds.is_near(path.during(0.5), radius + path.stride().abs().element_sum() / 2.0)
    }

    /// Whether it can harm `body`, and may come within `radius` of it.
    #[inline]
    pub fn threatens(&self, body: Serial, path: &Position, radius: f32) -> bool {
        self.is_near(path, radius) && !self.spares.contains(&Some(body))
    }

    /// The time through the tick at which `path` first comes within `radius`, and the beam's widening.
    pub fn first_contact(&self, path: &Position, radius: f32) -> Option<f32> {
        let [from, to] = self.during;
        let radius = radius + self.widening;
        let progress = match &self.path {
            BeamPath::Sweep(sweep) => sweep.first_contact(path.during(from), path.during(to), radius)?,
            BeamPath::Stretch(stretch) => stretch.first_contact(path.during(from), path.during(to), radius)?,
        };
        Some(from.lerp(to, progress))
    }

    /// The point of `path` and the pose of the beam when the two are nearest.
    pub fn closest_approach(&self, path: &Position) -> (Vec2, LitBeam) {
        let [from, to] = self.during.map(|time| path.during(time));
        let progress = match &self.path {
            BeamPath::Sweep(sweep) => sweep.closest_approach(from, to).time,
            BeamPath::Stretch(stretch) => stretch.closest_approach(from, to).time,
        };
        (from.lerp(to, progress), LitBeam { line: self.path.at(progress), widening: self.widening })
    }
}

impl Beams {
    /// These arms, standing still.
    pub fn at_rest(arms: &[Arm], deck: &Deck, tuning: &Tuning) -> Self {
        let optics = Optics::of_deck(deck);
        let mut now = Vec::new();
        let mut pieces = Vec::new();
        for arm in arms.iter().filter(|arm| arm.pulse.is_lit()) {
            optics.cast(arm.line(), arm.width, 1.0, tuning, &mut pieces);
            now.extend(pieces.iter().map(|piece| LitBeam::of_piece(piece, tuning)));
        }
        let still = |beam: &LitBeam| {
            let path = BeamPath::Sweep(Sweep::new(beam.line, Vec2::ZERO, 0.0));
            Beam::new(path, [0.0, 1.0], BeamKind::Laser, beam.widening, [None; 2])
        };
        Self { swept: now.iter().map(still).collect(), now, warnings: Vec::new() }
    }

    /// The swept beams, with their places, that can harm `body` and may come within `radius` of it.
    #[inline]
    pub fn threats(&self, body: Serial, path: &Position, radius: f32) -> impl Iterator<Item = (usize, &Beam)> {
        self.swept.iter().enumerate().filter(move |(_, beam)| beam.threatens(body, path, radius))
    }

    /// Whether one of those does come within `radius`.
    pub fn touch(&self, body: Serial, path: &Position, radius: f32) -> bool {
        self.threats(body, path, radius).any(|(_, beam)| beam.first_contact(path, radius).is_some())
    }

    /// The body's place and the beam that a death is measured between. `struck_by` is the place in `swept` of the
    /// beam that killed, which is taken at its closest approach. Otherwise it is the nearest at the end of the tick.
    pub fn at_death(&self, path: &Position, struck_by: Option<u32>) -> (Vec2, Option<LitBeam>) {
        match struck_by.and_then(|place| self.swept.get(place as usize)) {
            Some(beam) => {
                let (at, pose) = beam.closest_approach(path);
                (at, Some(pose))
            }
            None => (path.now, self.nearest(path.now)),
        }
    }

    /// The beam nearest to `point` at the end of the tick, unless none is lit.
    pub fn nearest(&self, point: Vec2) -> Option<LitBeam> {
        self.now.iter().copied().min_by(|a, b| a.graded_distance(point).total_cmp(&b.graded_distance(point)))
    }

    /// The graded distance to the nearest beam, which is infinite while none is lit.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.now.iter().map(|beam| beam.graded_distance(point)).fold(f32::INFINITY, f32::min)
    }
}

/// The digest has only where the beams ended, since the next tick traces the rest again.
impl Serialize for Beams {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.now.iter().map(|beam| [beam.start(), beam.end()]))
    }
}
