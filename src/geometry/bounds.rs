//! A quick way to rule out far points before any exact work.

use bevy_math::{DVec2, Vec2};

use super::straight::{Extent, Straight};

/// A box that lies along a shape and holds it. Testing a point takes no division and no root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    centre: Vec2,
    /// A unit vector.
    along: Vec2,
    half_length: f32,
    half_width: f32,
}

impl Bounds {
    /// Holds everything within `margin` of `shape`.
    pub fn around(shape: &Straight, margin: f32) -> Self {
        /// More than `f32` loses within 10,000 of the origin.
        const ROUNDING: f32 = 0.01;
        let length = if shape.extent == Extent::Segment { shape.direction().length() as f32 } else { f32::INFINITY };
        Self {
            centre: shape.at(0.5).as_vec2(),
            along: shape.direction().normalize_or(DVec2::X).as_vec2(),
            half_length: length / 2.0 + margin + ROUNDING,
            half_width: margin + ROUNDING,
        }
    }

    /// The answer is never false if anything that the box holds is within `distance` of `point`.
    #[inline]
    pub fn is_near(&self, point: Vec2, distance: f32) -> bool {
        let offset = point - self.centre;
        let beyond_side = self.along.perp_dot(offset).abs() - self.half_width;
        let beyond_end = self.along.dot(offset).abs() - self.half_length;
        // `&` does both comparisons, where `&&` could cost a branch.
        (beyond_side <= distance) & (beyond_end <= distance)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use strum::VariantArray;

    use super::*;

    #[test]
    fn a_box_keeps_what_is_just_in_reach_and_drops_what_is_well_out() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for case in 0..30_000 {
            let mut random_point = || Vec2::new(rng.random_range(-7e3..7e3), rng.random_range(-7e3..7e3));
            let start = random_point();
            let end = random_point();
            let point = random_point();
            let shape = Straight::new(start, if case % 10 == 0 { start } else { end }, Extent::VARIANTS[case % 3]);
            let half = shape.distance(point) / 2.0;
            assert!(Bounds::around(&shape, half).is_near(point, half), "{shape:?} {point}");
            // A corner is less than 1.5 times as far as a side.
            if shape.extent == Extent::Segment && half > 1.0 {
                assert!(!Bounds::around(&shape, half / 1.5).is_near(point, half / 1.5), "{shape:?} {point}");
            }
        }
    }
}
