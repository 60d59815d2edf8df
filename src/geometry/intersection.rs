//! Where two straight shapes meet.

use bevy_math::DVec2;

use super::{
    point::{Point, narrow},
    straight::{Extent, Straight},
};

/// What two [`Straight`]s have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection {
    /// The shapes meet at one point.
    Point(Point),
    /// The shapes are collinear, and both cover this stretch.
    Overlap(Straight),
}

impl Straight {
    /// What this shape has in common with `other`. Ends count, so a shape that ends on the other meets it in a point.
    /// Parallel shapes never meet unless they are exactly collinear.
    ///
    /// ```
    /// use doomsweep::geometry::{Intersection, Straight};
    ///
    /// let beam = Straight::segment([0.0, 0.0], [10.0, 0.0]);
    /// let shield = Straight::segment([4.0, -1.0], [4.0, 1.0]);
    /// assert_eq!(beam.intersection(&shield), Some(Intersection::Point([4.0, 0.0])));
    /// ```
    pub fn intersection(&self, other: &Self) -> Option<Intersection> {
        if !(self.direction() + other.direction()).is_finite() {
            return None;
        }
        if self.is_point() {
            return other.passes_through(self.start).then(|| Intersection::Point(self.start()));
        }
        if other.is_point() {
            return other.intersection(self);
        }
        let offset = other.start - self.start;
        let skew = self.direction().perp_dot(other.direction());
        if skew == 0.0 {
            return if offset.perp_dot(self.direction()) == 0.0 { self.overlap(other) } else { None };
        }
        let along_self = offset.perp_dot(other.direction()) / skew;
        let along_other = offset.perp_dot(self.direction()) / skew;
        (self.reaches(along_self) && other.reaches(along_other))
            .then(|| Intersection::Point(narrow(self.at(along_self))))
    }

    /// The point nearest to this shape's start at which it meets `other`.
    pub(crate) fn first_meeting(&self, other: &Self) -> Option<Point> {
        self.intersection(other).map(|common| match common {
            Intersection::Point(point) => point,
            Intersection::Overlap(stretch) => stretch.closest_point(self.start()),
        })
    }

    fn reaches(&self, t: f64) -> bool {
        let (first, last) = self.extent.limits();
        (first..=last).contains(&t)
    }

    fn passes_through(&self, point: DVec2) -> bool {
        if self.is_point() {
            return point == self.start;
        }
        (point - self.start).perp_dot(self.direction()) == 0.0 && self.reaches(self.along(point))
    }

    fn along(&self, point: DVec2) -> f64 {
        Self { extent: Extent::Line, ..*self }.project(point)
    }

    /// For collinear shapes: the overlap of their ranges along `self`.
    fn overlap(&self, other: &Self) -> Option<Intersection> {
        let origin = self.along(other.start);
        let tip = self.along(other.end);
        let (first, last) = other.extent.limits();
        let place = |t: f64| if t == 1.0 { tip } else { origin + t * (tip - origin) };
        let one_end = place(first);
        let other_end = place(last);
        let (first, last) = self.extent.limits();
        let low = first.max(one_end.min(other_end));
        let high = last.min(one_end.max(other_end));
        if low >= high {
            return (low == high).then(|| Intersection::Point(narrow(self.at(low))));
        }
        let (start, end, extent) = match (low.is_finite(), high.is_finite()) {
            (true, true) => (low, high, Extent::Segment),
            (true, false) => (low, low + 1.0, Extent::Ray),
            (false, true) => (high, high - 1.0, Extent::Ray),
            (false, false) => (0.0, 1.0, Extent::Line),
        };
        Some(Intersection::Overlap(Self { start: self.at(start), end: self.at(end), extent }))
    }
}
