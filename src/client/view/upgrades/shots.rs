//! The looks of the snares that are fired or thrown.

use super::strokes::{Shape, chevron, cross, diamond};
use crate::client::view::prelude::*;

/// A line with a trident's head.
pub(super) fn fork(shape: &Shape, pen: &mut Pen) {
    let paint = Tone::Hero.at(shape.strength);
    shape.bright_line(6.0, Tone::Hero, pen);
    chevron(shape.to - shape.along * 18.0, -shape.along, shape.radius.max(10.0), 4.0, paint, pen);
}

/// A string of beads, with a ring where it strikes.
pub(super) fn ricochet(shape: &Shape, pen: &mut Pen) {
    for bead in shape.points(24.0) {
        diamond(bead, shape.along, 9.0, Tone::White.at(shape.strength), pen);
    }
    pen.ring(shape.to, 10.0 + 20.0 * shape.progress, 5.5, Tone::Hero.at(shape.strength));
}

/// Barbed wire between two posts.
pub(super) fn tripwire(shape: &Shape, pen: &mut Pen) {
    let paint = Tone::Hero.at(0.85 * shape.strength);
    pen.line(shape.from, shape.to, 4.0, paint);
    for barb in shape.points(48.0) {
        for side in [shape.across(), -shape.across()] {
            let half = (shape.along + side) * 7.0;
            pen.sliver(barb - half, barb + half, 5.5, paint);
        }
    }
    for post in [shape.from, shape.to] {
        pen.line(post - shape.across() * 9.0, post + shape.across() * 9.0, 5.0, Tone::White.at(shape.strength));
    }
}

/// Two rails with sleepers, and a bolt down the middle.
pub(super) fn rail(shape: &Shape, pen: &mut Pen) {
    let half = shape.across() * shape.radius;
    for side in [half, -half] {
        pen.line(shape.from + side, shape.to + side, 5.0, Tone::Hero.at(shape.strength));
    }
    for sleeper in shape.points(34.0) {
        pen.line(sleeper - half, sleeper + half, 5.0, Tone::Hero.light(0.5 * shape.strength));
    }
    shape.bright_line(14.0 * shape.strength, Tone::Hero, pen);
}

/// A cloud of pellets that spreads as it flies.
pub(super) fn tail_gun(shape: &Shape, pen: &mut Pen) {
    const PELLETS: u32 = 18;
    for pellet in 0..PELLETS {
        let seed = shape.to.x + pellet as f32;
        let side = 2.0 * pellet as f32 / (PELLETS - 1) as f32 - 1.0;
        let flight = shape.to + shape.across() * side * shape.radius * 1.2 - shape.from;
        let head = shape.from + flight * (0.35 + 0.45 * jitter(seed) + 0.35 * shape.progress);
        pen.sliver(head, head - flight.normalize_or_zero() * 26.0, 7.0, Tone::Hero.at(shape.strength));
    }
}

/// A barb on a rope, with arrows that stream in from as far as it drags.
pub(super) fn harpoon(shape: &Shape, hero: Vec2, pull_radius: f32, pen: &mut Pen) {
    let paint = Tone::Hero.at(shape.strength);
    let forward = (shape.to - hero).normalize_or(Vec2::X);
    pen.line(hero, shape.to, 4.0, Tone::White.at(0.7 * shape.strength));
    diamond(shape.to, forward, 20.0, Tone::White.at(shape.strength), pen);
    chevron(shape.to - forward * 8.0, forward, 16.0, 4.0, paint, pen);
    pen.ring(shape.to, shape.radius, 4.5, paint);
    let distance = pull_radius.lerp(shape.radius, (1.5 * shape.seconds).fract());
    for outward in spokes(10, 0.0) {
        chevron(shape.to + outward * distance, -outward, 11.0, 5.5, paint, pen);
    }
}

/// A gold splinter with a streak behind it.
pub(super) fn shrapnel(shape: &Shape, pen: &mut Pen) {
    let head = shape.from.lerp(shape.to, 0.4 + 0.6 * shape.progress);
    pen.sliver(head, shape.from, 7.0, Tone::Gold.at(0.8 * shape.strength));
    diamond(head, shape.along, 14.0, Tone::White.at(shape.strength), pen);
}

/// A ring under the turret, and a tracer that ends in crosshairs for each shot.
pub(super) fn sentry(shape: &Shape, pen: &mut Pen) {
    let paint = Tone::Azure.at(shape.strength);
    if shape.from == shape.to {
        pen.ring(shape.from, 32.0, 5.0, paint);
    } else {
        pen.dashes(shape.from, shape.to, 4.0, paint);
        cross(shape.to, Vec2::X * 22.0, 5.0, paint, pen);
    }
}
