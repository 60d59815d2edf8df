//! A turning shape against a moving point.
//!
//! Seen from the shape, the shape stands still and the point travels along a curve. A short span
//! of that curve stays close to its chord, and the distance from a chord to a straight shape is
//! exact. So both queries halve the curve, dropping each span that cannot matter even if it
//! bulges as far as it can, until the bulge is below [`Sweep::TOLERANCE`]. Nothing is sampled, so
//! nothing can be stepped over.
//!
//! Chords say little about a span that makes whole turns. But turning never changes a distance from
//! the pivot, so such a span is also dropped if the point stays outside the ring that the shape covers.

use std::{cell::Cell, f64::consts::TAU};

use bevy_math::DVec2;

use super::{
    point::{Point, widen},
    straight::{Extent, Straight},
};

/// A shape that turns about a pivot, and may also slide, at a steady rate from time 0 to time 1.
///
/// A sweep is a start and a signed angle rather than two poses, which could not tell a quarter turn
/// from three quarters the other way.
///
/// ```
/// use doomsweep::geometry::{Straight, Sweep};
///
/// let arm = Straight::segment([0.0, 0.0], [10.0, 0.0]);
/// let half_turn = Sweep::new(arm, [0.0, 0.0], std::f32::consts::PI);
///
/// // Both end poses are far from this point, but halfway the tip passes 2 from it.
/// let approach = half_turn.closest_approach([0.0, 12.0], [0.0, 12.0]);
/// assert!((approach.distance - 2.0).abs() < 0.001);
/// assert!((approach.time - 0.5).abs() < 0.01);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    start: Straight,
    pivot: DVec2,
    radians: f64,
    shift: DVec2,
}

/// When a point and a [`Sweep`] or a [`Stretch`](super::Stretch) are nearest, and how near they are then.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approach {
    /// From 0 to 1.
    pub time: f32,
    /// The distance at that time.
    pub distance: f32,
}

impl Sweep {
    /// The most that a query's distance is off by, before it is rounded to `f32`. For a point that is
    /// more than 50,000 from the pivot, it is instead two billionths of that distance.
    pub const TOLERANCE: f32 = 1e-4;

    /// `start` turns about `pivot` by `radians`, counter-clockwise if positive.
    pub fn new(start: Straight, pivot: impl Into<Point>, radians: f32) -> Self {
        Self { start, pivot: widen(pivot), radians: radians.into(), shift: DVec2::ZERO }
    }

    /// The same turn while the shape and its pivot also travel by `shift`.
    #[must_use]
    pub fn shifted(self, shift: impl Into<Point>) -> Self {
        Self { shift: widen(shift), ..self }
    }

    /// The shape's pose at `time`.
    pub fn at(&self, time: f32) -> Straight {
        let time = f64::from(time);
        let turn = DVec2::from_angle(self.radians * time);
        let place = |point| self.pivot + self.shift * time + turn.rotate(point - self.pivot);
        Straight { start: place(self.start.start), end: place(self.start.end), ..self.start }
    }

    /// How near the shape comes to a point that moves steadily from `from` to `to` meanwhile. The
    /// distance is NaN if any number is not finite.
    pub fn closest_approach(&self, from: impl Into<Point>, to: impl Into<Point>) -> Approach {
        let curve = Curve::new(self, widen(from), widen(to));
        if !curve.is_finite() {
            return Approach { time: 0.0, distance: f32::NAN };
        }
        let mut best = Best { time: 0.0, distance: curve.distance(0.0) };
        curve.improve(curve.whole(), &mut best);
        Approach { time: best.time as f32, distance: best.distance as f32 }
    }

    /// The first time at which the shape is within `radius` of that moving point. There is none if
    /// the radius is negative or NaN, or any other number is not finite.
    ///
    /// ```
    /// # use doomsweep::geometry::{Straight, Sweep};
    /// let wall = Sweep::new(Straight::segment([0.0, -5.0], [0.0, 5.0]), [0.0, 0.0], 0.0);
    /// let time = wall.first_contact([-10.0, 0.0], [10.0, 0.0], 5.0).unwrap();
    /// assert!((time - 0.25).abs() < 0.001);
    /// ```
    pub fn first_contact(&self, from: impl Into<Point>, to: impl Into<Point>, radius: f32) -> Option<f32> {
        let curve = Curve::new(self, widen(from), widen(to));
        if !(curve.is_finite() && radius >= 0.0) {
            None
        } else if self.start.gap(self.pivot + curve.offset).length() <= radius.into() {
            // A point that starts inside needs no trigonometry.
            Some(0.0)
        } else {
            curve.enter(curve.whole(), radius.into()).map(|time| time as f32)
        }
    }

    /// The same movement between two times, as a sweep of its own.
    pub(crate) fn part(&self, [from, to]: [f32; 2]) -> Self {
        let duration = f64::from(to - from);
        let pivot = self.pivot + self.shift * f64::from(from);
        Self { start: self.at(from), pivot, radians: self.radians * duration, shift: self.shift * duration }
    }

    /// The most that any point between the shape's two defining points travels.
    pub(crate) fn travel(&self) -> f32 {
        let reach = self.pivot.distance(self.start.start).max(self.pivot.distance(self.start.end));
        (self.radians.abs() * reach + self.shift.length()) as f32
    }
}

/// The point's path as seen from the shape.
struct Curve<'a> {
    sweep: &'a Sweep,
    /// From the pivot to the point, at time 0.
    offset: DVec2,
    velocity: DVec2,
    /// An upper bound on the curve's acceleration: the centrifugal and Coriolis terms.
    acceleration: f64,
    /// A leaf's chord is off by at most this, and a leaf may be dropped by as much again.
    flat: f64,
    /// How many more times a span may be halved. Only a point that grazes the shape turn after turn
    /// uses them up.
    halvings: Cell<u32>,
}

#[derive(Clone, Copy)]
struct Span {
    from: f64,
    to: f64,
    chord: Straight,
}

/// The closest approach that the search has found so far.
struct Best {
    time: f64,
    distance: f64,
}

impl Span {
    fn time(&self, along: f64) -> f64 {
        self.from + (self.to - self.from) * along
    }
}

impl<'a> Curve<'a> {
    /// Far from the pivot, the tolerance is this fraction of the distance, which `f32` cannot resolve either.
    const RELATIVE_TOLERANCE: f64 = 1e-9;
    const MOST_HALVINGS: u32 = 100_000;

    fn new(sweep: &'a Sweep, from: DVec2, to: DVec2) -> Self {
        let offset = from - sweep.pivot;
        let velocity = to - from - sweep.shift;
        let spin = sweep.radians.abs();
        let speed = velocity.length();
        let acceleration = spin * spin * (offset.length() + speed) + 2.0 * spin * speed;
        let flat = f64::from(Sweep::TOLERANCE / 2.0).max(Self::RELATIVE_TOLERANCE * (offset.length() + speed));
        Self { sweep, offset, velocity, acceleration, flat, halvings: Cell::new(Self::MOST_HALVINGS) }
    }

    /// The acceleration is made of every number of the query but the shape's own.
    fn is_finite(&self) -> bool {
        self.acceleration.is_finite() && self.sweep.start.direction().is_finite()
    }

    /// Uses up one halving, and says whether there was one left.
    fn may_halve(&self) -> bool {
        let left = self.halvings.get();
        self.halvings.set(left.saturating_sub(1));
        left > 0
    }

    fn radians(&self, span: Span) -> f64 {
        self.sweep.radians.abs() * (span.to - span.from)
    }

    /// The shape makes a whole turn while the point all but stands still, so it covers its whole ring.
    fn is_blur(&self, span: Span) -> bool {
        self.radians(span) >= TAU && span.to - span.from <= Self::RELATIVE_TOLERANCE
    }

    /// How far the point stays from the ring that the shape covers. It is 0 for a span that turns so
    /// little that its chord says more.
    fn distance_from_ring(&self, span: Span) -> f64 {
        if self.radians(span) < 1.0 {
            return 0.0;
        }
        let radii = |line: Straight, centre: DVec2| {
            let is_bounded = line.extent == Extent::Segment || line.is_point();
            let furthest =
                if is_bounded { line.start.distance(centre).max(line.end.distance(centre)) } else { f64::INFINITY };
            (line.gap(centre).length(), furthest)
        };
        let start = self.offset + self.velocity * span.from;
        let end = self.offset + self.velocity * span.to;
        let (nearest, furthest) = radii(Straight { start, end, extent: Extent::Segment }, DVec2::ZERO);
        let (inner, outer) = radii(self.sweep.start, self.sweep.pivot);
        (nearest - outer).max(inner - furthest).max(0.0)
    }

    fn at(&self, time: f64) -> DVec2 {
        let unturn = DVec2::from_angle(-self.sweep.radians * time);
        self.sweep.pivot + unturn.rotate(self.offset + self.velocity * time)
    }

    fn distance(&self, time: f64) -> f64 {
        self.sweep.start.gap(self.at(time)).length()
    }

    fn whole(&self) -> Span {
        let chord = Straight { start: self.at(0.0), end: self.at(1.0), extent: Extent::Segment };
        Span { from: 0.0, to: 1.0, chord }
    }

    fn halves(&self, span: Span) -> [Span; 2] {
        let time = span.time(0.5);
        let middle = self.at(time);
        [
            Span { to: time, chord: Straight { end: middle, ..span.chord }, ..span },
            Span { from: time, chord: Straight { start: middle, ..span.chord }, ..span },
        ]
    }

    /// How far the curve can stray from the span's chord: the error of linear interpolation.
    fn bulge(&self, span: Span) -> f64 {
        let duration = span.to - span.from;
        self.acceleration * duration * duration / 8.0
    }

    /// Where along the chord it is nearest to the shape, and how near. That is where they cross,
    /// or else an end of one of them is involved.
    fn nearest(&self, chord: Straight) -> (f64, f64) {
        let shape = self.sweep.start;
        let side = |point: DVec2| shape.direction().perp_dot(point - shape.start);
        let before = side(chord.start);
        let after = side(chord.end);
        let crossing = if before * after < 0.0 { before / (before - after) } else { 0.0 };
        let mut best_along = 0.0;
        let mut best_squared = shape.gap(chord.start).length_squared();
        for along in [crossing, chord.project(shape.start), chord.project(shape.end), 1.0] {
            let squared = shape.gap(chord.at(along)).length_squared();
            if squared < best_squared {
                best_along = along;
                best_squared = squared;
            }
        }
        (best_along, best_squared.sqrt())
    }

    /// Searches a span for an approach that is closer than the best so far.
    fn improve(&self, span: Span, best: &mut Best) {
        let from_ring = self.distance_from_ring(span);
        if from_ring >= best.distance - self.flat {
            return;
        }
        if self.is_blur(span) {
            *best = Best { time: span.from, distance: from_ring };
            return;
        }
        let (along, distance) = self.nearest(span.chord);
        let time = span.time(along);
        let on_curve = self.distance(time);
        if on_curve < best.distance {
            *best = Best { time, distance: on_curve };
        }
        let bulge = self.bulge(span);
        let may_be_closer = best.distance > self.flat && distance - bulge < best.distance - self.flat;
        if bulge > self.flat && may_be_closer && self.may_halve() {
            // The more promising half goes first, so that the other can be dropped.
            let mut halves = self.halves(span);
            if self.distance_from_ring(halves[1]) < self.distance_from_ring(halves[0]) {
                halves.reverse();
            }
            for half in halves {
                self.improve(half, best);
            }
        }
    }

    /// The first time in a span at which the point is within `radius` of the shape.
    fn enter(&self, span: Span, radius: f64) -> Option<f64> {
        let within = |along| self.sweep.start.gap(span.chord.at(along)).length() <= radius;
        if within(0.0) {
            return Some(span.from);
        } else if self.distance_from_ring(span) > radius {
            return None;
        } else if self.is_blur(span) {
            return Some(span.from);
        }
        let (nearest, distance) = self.nearest(span.chord);
        let bulge = self.bulge(span);
        if bulge > self.flat && distance - bulge <= radius {
            // A point that has grazed the radius for this long is taken to reach it.
            return if self.may_halve() {
                self.halves(span).into_iter().find_map(|half| self.enter(half, radius))
            } else {
                Some(span.from)
            };
        }
        // Along a chord the distance only falls until its nearest point, so bisection is safe.
        (distance <= radius).then(|| {
            let mut outside = 0.0;
            let mut inside = nearest;
            for _ in 0..f32::MANTISSA_DIGITS {
                let middle = (outside + inside) / 2.0;
                if within(middle) {
                    inside = middle;
                } else {
                    outside = middle;
                }
            }
            span.time(inside)
        })
    }
}
