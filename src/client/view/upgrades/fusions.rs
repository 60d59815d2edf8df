//! The looks of the fusions' snares.

use super::strokes::{Shape, chevron, diamond};
use crate::client::view::prelude::*;

/// A cobweb, stretched over all that it holds.
pub(super) fn web(shape: &Shape, pen: &mut Pen) {
    let paint = Tone::White.at(0.75 * shape.strength);
    let middle = shape.from.midpoint(shape.to);
    let half_length = middle.distance(shape.to) + shape.radius;
    let stretched = |unit: Vec2| shape.along * unit.x * half_length + shape.across() * unit.y * shape.radius;
    let threads: Vec<_> = spokes(10, 0.0).map(stretched).collect();
    for &thread in &threads {
        pen.line(middle, middle + thread * 1.1, 3.5, paint);
    }
    for fraction in [0.35, 0.68, 1.0] {
        let corners: Vec<_> = threads.iter().map(|&thread| middle + thread * fraction).collect();
        pen.outline(&corners, 3.5, paint);
    }
}

/// A blue arm, with arrows the way that it turns: 1 for counter-clockwise, or -1. It has no white core, so that it
/// is never taken for the laser.
pub(super) fn countersweep(shape: &Shape, sense: f32, pen: &mut Pen) {
    let forward = shape.across() * sense;
    pen.line(shape.from, shape.to, 2.0 * shape.radius, Tone::Azure.light(0.4));
    shape.edge(shape.radius, 5.0, Tone::Hero.into(), pen);
    for point in shape.points(44.0) {
        chevron(point + forward * 7.0, forward, 12.0, 4.0, Tone::Hero.into(), pen);
    }
}

/// A ring of tall gold flames.
pub(super) fn pyre(shape: &Shape, pen: &mut Pen) {
    pen.ring(shape.from, shape.radius, 6.0, Tone::Gold.at(shape.strength));
    for outward in spokes(36, 0.0) {
        let foot = shape.from + outward * shape.radius;
        let height = 30.0 + 34.0 * jitter(outward.x + (12.0 * shape.seconds).floor());
        pen.sliver(foot, foot - outward * height, 20.0, Tone::Gold.at(0.85 * shape.strength));
    }
}

/// Thick white lightning, with a ring at each end.
pub(super) fn storm(shape: &Shape, pen: &mut Pen) {
    shape.bolt(18.0, 9.0, Tone::Mint.light(0.6 * shape.strength), pen);
    shape.bolt(18.0, 5.0, Tone::White.at(shape.strength), pen);
    for end in [shape.from, shape.to] {
        pen.ring(end, 20.0, 5.0, Tone::Mint.at(shape.strength));
    }
}

/// Every robot stands in a crystal, and frost lines the wall.
pub(super) fn stasis(shape: &Shape, snapshot: &Snapshot, pen: &mut Pen) {
    const MOST_CRYSTALS: usize = 300;
    let paint = Tone::Azure.at(0.8 * shape.strength);
    for robot in snapshot.robots.iter().filter(|robot| robot.mark.is_running()).take(MOST_CRYSTALS) {
        diamond(robot.position.now, Vec2::Y, 3.6 * robot.radius.min(16.0), paint, pen);
    }
    for outward in spokes(48, 0.0) {
        pen.sliver(outward * shape.radius, outward * (shape.radius - 30.0 - 30.0 * jitter(outward.x)), 18.0, paint);
    }
}

/// A white spear, with a head at each wall.
pub(super) fn lance(shape: &Shape, pen: &mut Pen) {
    for side in [shape.across(), -shape.across()] {
        pen.dashes(
            shape.from + side * shape.radius,
            shape.to + side * shape.radius,
            4.0,
            Tone::Hero.at(shape.strength),
        );
    }
    pen.line(shape.from, shape.to, 9.0, Tone::White.at(shape.strength));
    for (end, outward) in [(shape.from, -shape.along), (shape.to, shape.along)] {
        diamond(end - outward * 56.0, outward, 56.0, Tone::Hero.at(shape.strength), pen);
        diamond(end - outward * 56.0, outward, 34.0, Tone::White.at(shape.strength), pen);
    }
}
