//! Distances to segments, rays and lines, standing still or in motion.
//!
//! These are plain functions of numbers. They take and return `f32` and work in `f64`, where the
//! square of any `f32` can neither overflow nor vanish, so no slope or size is a special case.
//!
//! Every function ends quickly and none panics, whatever it is given. Where a number is NaN or
//! infinite there is no right answer: a distance or a point may then be NaN or infinite, and shapes
//! do not meet.
//!
//! ```
//! use doomsweep::geometry::Straight;
//!
//! let beam = Straight::segment([0.0, 0.0], [10.0, 0.0]);
//! assert_eq!(beam.distance([13.0, 4.0]), 5.0);
//! ```

mod bounds;
mod capsule;
mod intersection;
mod point;
mod polynomial;
mod straight;
mod stretch;
mod sweep;

pub(crate) use bounds::Bounds;
pub(crate) use capsule::Capsule;
pub use intersection::Intersection;
pub use point::Point;
pub use straight::{Extent, Straight};
pub use stretch::Stretch;
pub use sweep::{Approach, Sweep};
