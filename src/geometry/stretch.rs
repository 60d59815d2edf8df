//! A segment whose two ends both move, against a moving point.
//!
//! Seen from the point, each end travels along a straight line. The distance is to one end, or else it is the area
//! that the ends span over the length between them. Each of those turns from falling to rising only where a polynomial
//! of at most third degree is zero. Between such times the distance only rises or only falls, so nothing is sampled.

use bevy_math::DVec2;

use super::{
    point::{Point, widen},
    polynomial::{Cubic, first_time},
    straight::{Extent, Straight},
    sweep::Approach,
};

/// A segment whose ends each move steadily, and each in its own way, from time 0 to time 1.
///
/// Unlike a [`Sweep`](super::Sweep), it may grow, shrink to a point or turn inside out on the way.
///
/// ```
/// use doomsweep::geometry::Stretch;
///
/// // A rope between two walkers, who part as they go up.
/// let rope = Stretch::new([[-1.0, 0.0], [1.0, 0.0]], [[-9.0, 10.0], [9.0, 10.0]]);
/// assert!(rope.closest_approach([4.0, 5.0], [4.0, 5.0]).distance < 0.001);
/// assert!(rope.closest_approach([8.0, 0.0], [8.0, 0.0]).distance > 5.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    before: [DVec2; 2],
    after: [DVec2; 2],
}

impl Stretch {
    /// The segment's two ends at time 0, and the same two at time 1. Any of the four may coincide.
    pub fn new<P: Into<Point>>(before: [P; 2], after: [P; 2]) -> Self {
        Self { before: before.map(widen), after: after.map(widen) }
    }

    /// The segment at `time`.
    ///
    /// ```
    /// # use doomsweep::geometry::{Straight, Stretch};
    /// let growing = Stretch::new([[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [8.0, 0.0]]);
    /// assert_eq!(growing.at(0.5), Straight::segment([0.0, 0.0], [4.0, 0.0]));
    /// ```
    pub fn at(&self, time: f32) -> Straight {
        self.pose(time.into())
    }

    /// How near the segment comes to a point that moves steadily from `from` to `to` meanwhile. The distance is NaN if
    /// any number is not finite.
    pub fn closest_approach(&self, from: impl Into<Point>, to: impl Into<Point>) -> Approach {
        let Some(relative) = self.seen_from(widen(from), widen(to)) else {
            return Approach { time: 0.0, distance: f32::NAN };
        };
        let mut best_time = 0.0;
        for time in relative.turning_points() {
            if relative.distance(time) < relative.distance(best_time) {
                best_time = time;
            }
        }
        Approach { time: best_time as f32, distance: relative.distance(best_time) as f32 }
    }

    /// The first time at which the segment is within `radius` of that moving point. There is none if the radius is
    /// negative or NaN, or any other number is not finite.
    ///
    /// ```
    /// # use doomsweep::geometry::Stretch;
    /// let growing = Stretch::new([[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [8.0, 0.0]]);
    /// let time = growing.first_contact([7.0, 0.0], [7.0, 0.0], 1.0).unwrap();
    /// assert!((time - 0.75).abs() < 0.001);
    /// ```
    pub fn first_contact(&self, from: impl Into<Point>, to: impl Into<Point>, radius: f32) -> Option<f32> {
        /// A crossing is found only to within rounding, and must count even for a radius of zero.
        const ROUNDING: f64 = 1e-9;
        let relative = self.seen_from(widen(from), widen(to)).filter(|_| radius >= 0.0)?;
        // Most that are asked about are never near, and the distance changes by no more than the travel.
        if relative.distance(0.5) > f64::from(radius) + f64::from(relative.travel()) + ROUNDING {
            return None;
        }
        let is_within = |time| relative.distance(time) <= f64::from(radius).max(ROUNDING);
        if is_within(0.0) {
            return Some(0.0);
        }
        let mut outside = 0.0;
        for time in relative.turning_points() {
            if is_within(time) {
                return Some(first_time([outside, time], is_within) as f32);
            }
            outside = time;
        }
        None
    }

    /// The most that any of its points travels.
    pub(crate) fn travel(&self) -> f32 {
        self.before[0].distance(self.after[0]).max(self.before[1].distance(self.after[1])) as f32
    }

    fn pose(&self, time: f64) -> Straight {
        let [start, end] = [0, 1].map(|end| self.before[end].lerp(self.after[end], time));
        Straight { start, end, extent: Extent::Segment }
    }

    /// The same movement with the point standing still at the origin, if every number is finite.
    fn seen_from(&self, from: DVec2, to: DVec2) -> Option<Self> {
        let before = self.before.map(|end| end - from);
        let after = self.after.map(|end| end - to);
        before.iter().chain(&after).all(|end| end.is_finite()).then_some(Self { before, after })
    }

    fn distance(&self, time: f64) -> f64 {
        self.pose(time).gap(DVec2::ZERO).length()
    }

    /// Every time at which the distance from the origin may stop rising or falling, in order and ending with 1.
    fn turning_points(&self) -> Vec<f64> {
        let [start, end] = self.before;
        let start_stride = self.after[0] - start;
        let end_stride = self.after[1] - end;
        let span = end - start;
        let span_stride = end_stride - start_stride;

        let [a0, a1, a2] = [
            start.perp_dot(end),
            start.perp_dot(end_stride) + start_stride.perp_dot(end),
            start_stride.perp_dot(end_stride),
        ];
        let [l0, l1, l2] = [span.length_squared(), 2.0 * span.dot(span_stride), span_stride.length_squared()];
        let area = Cubic([a0, a1, a2, 0.0]);
        // With L for the squared length, area² / L is level where 2 area′ L − area L′ is zero.
        let slope =
            Cubic([2.0 * a1 * l0 - a0 * l1, a1 * l1 + 4.0 * a2 * l0 - 2.0 * a0 * l2, 3.0 * a2 * l1, 2.0 * a2 * l2]);

        let mut times = area.sign_changes();
        times.extend(slope.sign_changes());
        // Each end comes nearest once, and the segment is shortest once.
        for (place, stride) in [(start, start_stride), (end, end_stride), (span, span_stride)] {
            times.push(Straight { start: place, end: place + stride, extent: Extent::Segment }.project(DVec2::ZERO));
        }
        times.push(1.0);
        times.sort_by(f64::total_cmp);
        times
    }
}
