//! The lethal beams of the latest tick. The kill zone measures these and the picture shows them.

use bevy_ecs::{message::Message, resource::Resource};
use bevy_math::{FloatExt, Vec2};
use serde::{Serialize, Serializer};

use super::{
    arms::Arm,
    body::{Position, Serial},
};
use crate::geometry::{Bounds, Straight, Sweep};

#[derive(Resource, Clone, Default)]
pub(crate) struct Beams {
    /// Each beam as it moved through the tick.
    pub swept: Vec<Beam>,
    /// The same beams at the very end of the tick. There are none while the laser is dark.
    pub now: Vec<Straight>,
    pub warnings: Vec<Warning>,
}

/// Where a beam is about to be.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Warning {
    pub line: Straight,
    /// The time until it is lit.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BeamKind {
    Laser,
    Sniper,
}

/// A straight piece of beam, for the part of the tick during which it moves smoothly.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    pub sweep: Sweep,
    /// The times, from 0 to 1 through the tick, at which the sweep starts and ends.
    pub during: [f32; 2],
    pub kind: BeamKind,
    /// The robots that emit or reflect it and that stop it, whom it does not harm.
    spares: [Option<Serial>; 2],
    /// The pace of the beam's fastest part, in units a tick.
    pub speed: f32,
    /// The beam's pose halfway through its sweep.
    middle: Straight,
    /// A box around all that the beam passes over.
    bounds: Bounds,
}

impl Beam {
    pub fn new(sweep: Sweep, during: [f32; 2], kind: BeamKind, spares: [Option<Serial>; 2]) -> Self {
        let middle = sweep.at(0.5);
        let travel = sweep.travel();
        let speed = travel / (during[1] - during[0]);
        Self { sweep, during, kind, spares, speed, middle, bounds: Bounds::around(&middle, travel / 2.0) }
    }

    /// The beam's pose at `time` through the tick, if it is lit then.
    #[inline]
    pub fn at(&self, time: f32) -> Option<Straight> {
        let [from, to] = self.during;
        let is_lit = time >= from && (time < to || to == 1.0);
        let progress = (time - from) / (to - from);
        is_lit.then(|| if progress == 0.5 { self.middle } else { self.sweep.at(progress) })
    }

    /// A cheap test that is never wrongly false: neither a beam nor a body strays further from its
    /// middle than half its travel.
    #[inline]
    fn is_near(&self, path: &Position, radius: f32) -> bool {
        self.bounds.is_near(path.during(0.5), radius + path.stride().abs().element_sum() / 2.0)
    }

    /// The time through the tick at which `path` first comes within `radius`.
    fn first_contact(&self, path: &Position, radius: f32) -> Option<f32> {
        let [from, to] = self.during;
        let progress = self.sweep.first_contact(path.during(from), path.during(to), radius)?;
        Some(from.lerp(to, progress))
    }

    /// The point of `path` and the pose of the beam when the two are nearest.
    pub fn closest_approach(&self, path: &Position) -> (Vec2, Straight) {
        let [from, to] = self.during.map(|time| path.during(time));
        let progress = self.sweep.closest_approach(from, to).time;
        (from.lerp(to, progress), self.sweep.at(progress))
    }
}

impl Beams {
    /// These arms, standing still.
    pub fn at_rest(arms: &[Arm]) -> Self {
        let now: Vec<_> = arms.iter().map(Arm::line).collect();
        let still =
            |line: &Straight| Beam::new(Sweep::new(*line, Vec2::ZERO, 0.0), [0.0, 1.0], BeamKind::Laser, [None; 2]);
        Self { swept: now.iter().map(still).collect(), now, warnings: Vec::new() }
    }

    /// The places in `paths` of those that may come within `radius` of a beam. `found` is scratch space.
    pub fn find_near<'a>(&self, paths: &[Position], radius: f32, found: &'a mut Vec<u32>) -> &'a [u32] {
        found.clear();
        found.resize(paths.len(), 0);
        // With one beam at a time and no branch, the compiler tests four paths at once.
        for beam in &self.swept {
            for (flag, path) in found.iter_mut().zip(paths) {
                *flag |= u32::from(beam.is_near(path, radius));
            }
        }
        // The flags are then replaced by places. Which are set cannot be predicted, so this loop has no branch either.
        let mut count = 0;
        for place in 0..found.len() {
            let flag = found[place];
            found[count] = place as u32;
            count += flag as usize;
        }
        &found[..count]
    }

    /// The swept beams, with their places, that can harm `body` and may come within `radius` of it.
    #[inline]
    pub fn threats(&self, body: Serial, path: &Position, radius: f32) -> impl Iterator<Item = (usize, &Beam)> + Clone {
        self.swept
            .iter()
            .enumerate()
            .filter(move |(_, beam)| beam.is_near(path, radius) && !beam.spares.contains(&Some(body)))
    }

    /// The earliest time in the tick at which one of those comes within `radius`, and that beam's place.
    #[inline]
    pub fn first_contact(&self, body: Serial, path: &Position, radius: f32) -> Option<(f32, usize)> {
        let mut first = None;
        for (place, beam) in self.threats(body, path, radius) {
            if let Some(time) = beam.first_contact(path, radius)
                && first.is_none_or(|(earliest, _)| time < earliest)
            {
                first = Some((time, place));
            }
        }
        first
    }

    /// The body's place and the beam that a death is measured between. `struck_by` is the place in `swept` of the
    /// beam that killed, which is taken at its closest approach. Otherwise it is the nearest at the end of the tick.
    pub fn at_death(&self, path: &Position, struck_by: Option<u32>) -> (Vec2, Option<Straight>) {
        match struck_by.and_then(|place| self.swept.get(place as usize)) {
            Some(beam) => {
                let (at, pose) = beam.closest_approach(path);
                (at, Some(pose))
            }
            None => (path.now, self.nearest(path.now)),
        }
    }

    /// The beam nearest to `point` at the end of the tick, unless none is lit.
    pub fn nearest(&self, point: Vec2) -> Option<Straight> {
        self.now.iter().copied().min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)))
    }

    /// The distance to the nearest beam, which is infinite while none is lit.
    pub fn distance(&self, point: Vec2) -> f32 {
        self.now.iter().map(|beam| beam.distance(point)).fold(f32::INFINITY, f32::min)
    }
}

/// The digest has only where the beams ended, since the next tick traces the rest again.
impl Serialize for Beams {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.now.iter().map(|beam| [beam.start(), beam.end()]))
    }
}
