//! The lethal beams of the latest tick. The kill zone measures these and the picture shows them.

use super::prelude::*;
use crate::geometry::{Bounds, Sweep};

#[derive(Resource, Default)]
pub(crate) struct Beams {
    /// What was emitted, before shields and mirrors have had their say.
    pub(super) emitters: Vec<Emitter>,
    /// What came of it.
    pub swept: Vec<Beam>,
    /// The same at the very end of the tick.
    pub now: Vec<Straight>,
    pub warnings: Vec<Warning>,
}

/// Where a beam is about to be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Warning {
    pub line: Straight,
    /// Until it is lit.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Laser,
    Sniper,
}

/// An unobstructed beam's movement over a whole tick.
#[derive(Clone, Copy)]
pub(super) struct Emitter {
    pub line: Straight,
    pub pivot: Vec2,
    pub radians: f32,
    pub shift: Vec2,
    pub source: Source,
    pub owner: Option<Entity>,
}

impl Emitter {
    /// `line` moving as this beam does, for the part of the tick from `from` to `to`.
    pub fn carry(&self, line: Straight, [from, to]: [f32; 2]) -> Sweep {
        Sweep::new(line, self.pivot + self.shift * from, self.radians * (to - from)).shifted(self.shift * (to - from))
    }

    pub fn sweep(&self) -> Sweep {
        self.carry(self.line, [0.0, 1.0])
    }
}

/// A straight piece of beam, for the part of the tick during which it moves smoothly.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    pub sweep: Sweep,
    /// The times, from 0 to 1 through the tick, at which the sweep starts and ends.
    pub during: [f32; 2],
    pub source: Source,
    /// The robots that emit or reflect it and that stop it, whom it does not harm.
    pub spares: [Option<Entity>; 2],
    /// The pace of its fastest part, in units a tick.
    pub speed: f32,
    /// Its pose halfway.
    middle: Straight,
    /// Around all that it passes over.
    bounds: Bounds,
}

impl Beam {
    pub(super) fn new(sweep: Sweep, during: [f32; 2], source: Source, spares: [Option<Entity>; 2]) -> Self {
        let (middle, travel) = (sweep.at(0.5), sweep.travel());
        let speed = travel / (during[1] - during[0]);
        Self { sweep, during, source, spares, speed, middle, bounds: Bounds::around(&middle, travel / 2.0) }
    }

    /// Its pose at `time` through the tick, if it is lit then.
    #[inline]
    pub fn at(&self, time: f32) -> Option<Straight> {
        let [from, to] = self.during;
        let is_lit = time >= from && (time < to || to == 1.0);
        let progress = (time - from) / (to - from);
        is_lit.then(|| if progress == 0.5 { self.middle } else { self.sweep.at(progress) })
    }

    /// The time through the tick at which `path` first comes within `radius`.
    pub(super) fn first_contact(&self, path: &Position, radius: f32) -> Option<f32> {
        let [from, to] = self.during;
        let progress = self.sweep.first_contact(path.during(from), path.during(to), radius)?;
        Some(from.lerp(to, progress))
    }

    /// The point of `path` and the pose of the beam when the two are nearest.
    pub(super) fn closest_approach(&self, path: &Position) -> (Vec2, Straight) {
        let [from, to] = self.during.map(|time| path.during(time));
        let progress = self.sweep.closest_approach(from, to).time;
        (from.lerp(to, progress), self.sweep.at(progress))
    }
}

impl Beams {
    /// What there is to see before the first tick.
    pub(super) fn at_rest(laser: &Laser) -> Self {
        let now: Vec<_> = laser.arms.iter().map(|arm| arm.line()).collect();
        let still =
            |line: &Straight| Beam::new(Sweep::new(*line, Vec2::ZERO, 0.0), [0.0, 1.0], Source::Laser, [None; 2]);
        Self { swept: now.iter().map(still).collect(), now, ..default() }
    }

    pub(super) fn begin_tick(&mut self) {
        self.emitters.clear();
        self.swept.clear();
        self.now.clear();
        self.warnings.clear();
    }

    /// Cheaply rules out the beams that stay further than `radius` from `path`. None is wrongly left
    /// out: neither a beam nor a body strays further from its middle than half its travel.
    #[inline]
    pub(super) fn near(&self, path: &Position, radius: f32) -> impl Iterator<Item = &Beam> + Clone + use<'_> {
        let (middle, reach) = (path.during(0.5), radius + path.stride().abs().element_sum() / 2.0);
        self.swept.iter().filter(move |beam| beam.bounds.is_near(middle, reach))
    }

    /// The beam nearest to `point` at the end of the tick. There is always at least one.
    pub fn nearest(&self, point: Vec2) -> Straight {
        *self
            .now
            .iter()
            .min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
            .expect("every pattern has an arm")
    }

    pub fn distance(&self, point: Vec2) -> f32 {
        self.nearest(point).distance(point)
    }
}
