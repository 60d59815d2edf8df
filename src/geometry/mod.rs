//! Distances to segments, rays and lines, standing still or in motion.
//!
//! These are plain functions of numbers. They take and return `f32` and work in `f64`, where the
//! square of any `f32` can neither overflow nor vanish, so no slope or size is a special case.
//!
//! ```
//! use doomsweep::geometry::Straight;
//!
//! let beam = Straight::segment([0.0, 0.0], [10.0, 0.0]);
//! assert_eq!(beam.distance([13.0, 4.0]), 5.0);
//! ```

mod bounds;
mod intersection;
mod straight;
mod sweep;

use bevy::math::{DVec2, Vec2};

pub(crate) use bounds::Bounds;
pub use intersection::Intersection;
pub use straight::{Extent, Straight};
pub use sweep::{Approach, Sweep};

/// `[x, y]`, with y up. Arguments take anything that converts to it, as most vector types do.
pub type Point = [f32; 2];

fn widen(point: impl Into<Point>) -> DVec2 {
    Vec2::from(point.into()).as_dvec2()
}

fn narrow(point: DVec2) -> Point {
    point.as_vec2().into()
}
