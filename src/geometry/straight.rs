//! Segments, rays and lines, and the closest point on them.

use bevy_math::DVec2;

use super::point::{Point, narrow, widen};

/// How far a [`Straight`] reaches beyond its two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Extent {
    /// Ends at both points.
    Segment,
    /// Starts at the first point and runs on past the second.
    Ray,
    /// Runs on past both.
    Line,
}

impl Extent {
    /// The values of `t` for which `start + t × (end - start)` belongs to the shape.
    pub(super) fn limits(self) -> (f64, f64) {
        match self {
            Self::Segment => (0.0, 1.0),
            Self::Ray => (0.0, f64::INFINITY),
            Self::Line => (f64::NEG_INFINITY, f64::INFINITY),
        }
    }
}

/// A segment, ray or line through two points. If they coincide, it is that single point.
///
/// ```
/// use doomsweep::geometry::{Extent, Straight};
///
/// let distance = |extent| Straight::new([0.0, 0.0], [10.0, 0.0], extent).distance([-3.0, 4.0]);
/// assert_eq!(distance(Extent::Ray), 5.0);
/// assert_eq!(distance(Extent::Line), 4.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Straight {
    pub(super) start: DVec2,
    pub(super) end: DVec2,
    pub(super) extent: Extent,
}

impl Straight {
    /// The shape of this extent from `start` through `end`.
    pub fn new(start: impl Into<Point>, end: impl Into<Point>, extent: Extent) -> Self {
        Self { start: widen(start), end: widen(end), extent }
    }

    /// The segment between two points.
    pub fn segment(start: impl Into<Point>, end: impl Into<Point>) -> Self {
        Self::new(start, end, Extent::Segment)
    }

    /// The first of the two points.
    pub fn start(&self) -> Point {
        narrow(self.start)
    }

    /// The second of the two points.
    pub fn end(&self) -> Point {
        narrow(self.end)
    }

    /// How far the shape reaches beyond its two points.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The point of this shape that is nearest to `point`.
    ///
    /// ```
    /// # use doomsweep::geometry::Straight;
    /// let beam = Straight::segment([0.0, 0.0], [10.0, 0.0]);
    /// assert_eq!(beam.closest_point([4.0, 3.0]), [4.0, 0.0]);
    /// assert_eq!(beam.closest_point([25.0, 3.0]), [10.0, 0.0]);
    /// ```
    pub fn closest_point(&self, point: impl Into<Point>) -> Point {
        narrow(self.at(self.project(widen(point))))
    }

    /// The distance from `point` to its [closest point](Self::closest_point).
    #[inline]
    pub fn distance(&self, point: impl Into<Point>) -> f32 {
        self.gap(widen(point)).length() as f32
    }

    /// The part of this shape inside the disc of `radius` around the origin, as a segment that
    /// points the same way.
    pub(crate) fn inside_disc(&self, radius: f32) -> Option<Self> {
        let middle = Self { extent: Extent::Line, ..*self }.project(DVec2::ZERO);
        let half_chord_squared = f64::from(radius * radius) - self.at(middle).length_squared();
        if half_chord_squared < 0.0 {
            return None;
        }
        if self.is_point() {
            return Some(*self);
        }
        let half_chord = (half_chord_squared / self.direction().length_squared()).sqrt();
        let (first, last) = self.extent.limits();
        let enter = first.max(middle - half_chord);
        let leave = last.min(middle + half_chord);
        (enter <= leave).then(|| Self { start: self.at(enter), end: self.at(leave), extent: Extent::Segment })
    }

    /// Where `point` falls along the shape, as the `t` of [`Self::at`].
    ///
    /// The dot product measures how far the point lies along the direction. Distance grows
    /// steadily on either side of that foot, so clamping it to the extent keeps it the nearest.
    #[inline]
    pub(super) fn project(&self, point: DVec2) -> f64 {
        if self.is_point() {
            return 0.0;
        }
        let direction = self.direction();
        let (first, last) = self.extent.limits();
        ((point - self.start).dot(direction) / direction.length_squared()).clamp(first, last)
    }

    /// From the closest point to `point`.
    #[inline]
    pub(super) fn gap(&self, point: DVec2) -> DVec2 {
        point - self.start - self.direction() * self.project(point)
    }

    pub(super) fn at(&self, t: f64) -> DVec2 {
        self.start + self.direction() * t
    }

    pub(super) fn direction(&self) -> DVec2 {
        self.end - self.start
    }

    pub(super) fn is_point(&self) -> bool {
        self.direction().length_squared() == 0.0
    }
}
