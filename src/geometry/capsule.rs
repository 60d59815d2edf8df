//! A segment with a radius, as something to run into.

use bevy_math::Vec2;

/// All that lies within `radius` of the segment between two points, which may coincide.
///
/// Every body asks this in every tick, so unlike the rest of `geometry` it works in `f32`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Capsule {
    pub ends: [Vec2; 2],
    pub radius: f32,
}

impl Capsule {
    pub fn grown(self, margin: f32) -> Self {
        Self { radius: self.radius + margin, ..self }
    }

    /// From the nearest point of the segment to `point`.
    #[inline]
    pub fn offset(&self, point: Vec2) -> Vec2 {
        let [start, end] = self.ends;
        let span = end - start;
        let along = (point - start).dot(span) / span.length_squared().max(f32::MIN_POSITIVE);
        point - start - span * along.clamp(0.0, 1.0)
    }

    /// The distance from the surface to `point`, which is negative inside.
    #[inline]
    pub fn distance(&self, point: Vec2) -> f32 {
        self.offset(point).length() - self.radius
    }

    /// The fraction of `stride` after which a point that sets out from `from` enters. One that is inside already
    /// enters at once if it is heading further in, and otherwise never.
    #[inline]
    pub fn entry(&self, from: Vec2, stride: Vec2) -> Option<f32> {
        let offset = self.offset(from);
        // The shape is convex, so a point that is not closing in now never will be.
        if offset.dot(stride) >= 0.0 {
            return None;
        }
        if offset.length_squared() <= self.radius * self.radius {
            return Some(0.0);
        }
        let [start, end] = self.ends;
        let mut first = self.entry_of_disc(from - start, stride);
        if start != end {
            first = first.min(self.entry_of_disc(from - end, stride)).min(self.entry_of_side(from, stride));
        }
        (first <= 1.0).then_some(first.max(0.0))
    }

    /// As [`Self::entry`] for one round end, from `offset` off its centre. A miss is infinite.
    fn entry_of_disc(&self, offset: Vec2, stride: Vec2) -> f32 {
        let closing = -offset.dot(stride);
        let across = offset.perp_dot(stride);
        let discriminant = self.radius * self.radius * stride.length_squared() - across * across;
        if closing <= 0.0 || discriminant < 0.0 {
            return f32::INFINITY;
        }
        (closing - discriminant.sqrt()) / stride.length_squared()
    }

    /// The same for the straight side that faces `from`.
    fn entry_of_side(&self, from: Vec2, stride: Vec2) -> f32 {
        let [start, end] = self.ends;
        let (along, length) = (end - start).normalize_and_length();
        let height = along.perp_dot(from - start);
        let closing = -along.perp_dot(stride) * height.signum();
        if closing <= 0.0 {
            return f32::INFINITY;
        }
        let time = ((height.abs() - self.radius) / closing).max(0.0);
        let foot = along.dot(from + stride * time - start);
        if (0.0..=length).contains(&foot) { time } else { f32::INFINITY }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_point_enters_on_the_surface_and_is_outside_all_the_way_there() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut entries = 0;
        for case in 0..5000 {
            let mut point = || Vec2::new(rng.random_range(-400.0..400.0), rng.random_range(-400.0..400.0));
            let [start, end, from, stride] = [point(), point(), point(), point()];
            let capsule = Capsule { ends: [start, if case % 3 == 0 { start } else { end }], radius: 40.0 };
            if capsule.distance(from) <= 0.0 {
                continue;
            }
            let entry = capsule.entry(from, stride);
            for step in 0..=100 {
                let time = entry.unwrap_or(1.0) * step as f32 / 100.0;
                assert!(capsule.distance(from + stride * time) > -0.01, "{capsule:?} {from} {stride}");
            }
            if let Some(time) = entry {
                assert!(capsule.distance(from + stride * time) < 0.01, "{capsule:?} {from} {stride}");
                entries += 1;
            }
        }
        assert!(entries > 200);
    }
}
