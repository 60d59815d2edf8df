//! A boss's attack on the floor: announced first, and then a shape that hurts the heroes in it.

use std::f32::consts::TAU;

use bevy_math::{FloatExt, Vec2, ops};
use serde::Serialize;

use super::body::Position;
use crate::geometry::Stretch;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Attack {
    pub shape: AttackShape,
    /// The time since it landed, which is negative while it is only announced.
    pub age: f32,
    /// For how long it is announced.
    pub warning_seconds: f32,
    /// For how long it hurts.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum AttackShape {
    /// All within `radius` of a segment, whose ends may coincide.
    Patch {
        ends: [Vec2; 2],
        radius: f32,
    },
    Ring(Ring),
}

/// A ring that spreads from the hub, with evenly spaced gaps.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Ring {
    pub first_radius: f32,
    pub speed: f32,
    pub half_width: f32,
    pub gaps: u32,
    pub gap_radians: f32,
    /// The direction of the middle of one gap.
    pub facing: f32,
}

impl Ring {
    pub fn radius_at(&self, age: f32) -> f32 {
        self.first_radius + self.speed * age.max(0.0)
    }

    /// The angles between which each arc lies.
    pub fn arcs(&self) -> impl Iterator<Item = [f32; 2]> + use<> {
        let Self { gaps, gap_radians, facing, .. } = *self;
        let period = TAU / gaps as f32;
        let count = if gap_radians < period { gaps } else { 0 };
        (0..count).map(move |gap| {
            let middle = facing + period * gap as f32;
            [middle + gap_radians / 2.0, middle + period - gap_radians / 2.0]
        })
    }

    /// The distance from `point` to the nearest arc's centre line.
    fn distance(&self, point: Vec2, age: f32) -> f32 {
        let period = TAU / self.gaps as f32;
        if self.gap_radians >= period {
            return f32::INFINITY;
        }
        let past_gap = (ops::atan2(point.y, point.x) - self.facing).rem_euclid(period);
        let into_gap = (self.gap_radians / 2.0 - past_gap.min(period - past_gap)).max(0.0);
        Vec2::from_angle(into_gap).distance(Vec2::X * point.length() / self.radius_at(age)) * self.radius_at(age)
    }
}

impl Attack {
    pub fn new(shape: AttackShape, warning_seconds: f32, seconds: f32) -> Self {
        Self { shape, age: -warning_seconds, warning_seconds, seconds }
    }

    /// How far a body stays from what hurts, as it goes along `path` between two ages of the attack. It is infinite if
    /// nothing hurts then, and not above zero for a hit.
    pub fn clearance(&self, path: &Position, [from, to]: [f32; 2]) -> f32 {
        let ages = [from.max(0.0), to.min(self.seconds)];
        if ages[0] > ages[1] {
            return f32::INFINITY;
        }
        let places = ages.map(|age| path.during((age - from) / (to - from)));
        match self.shape {
            AttackShape::Patch { ends, radius } => {
                Stretch::new(ends, ends).closest_approach(places[0], places[1]).distance - radius
            }
            AttackShape::Ring(ring) => {
                // The ring is nearest as it passes, or else at one end of the time.
                let [before, after] = [0, 1].map(|end| places[end].length() - ring.radius_at(ages[end]));
                let passing = if before * after < 0.0 { before / (before - after) } else { 0.0 };
                let distance_at =
                    |fraction| ring.distance(places[0].lerp(places[1], fraction), ages[0].lerp(ages[1], fraction));
                distance_at(passing).min(distance_at(1.0)) - ring.half_width
            }
        }
    }
}
