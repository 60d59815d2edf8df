//! The looks of the snares that are left on the floor, or carried.

use super::strokes::{Shape, chevron, diamond};
use crate::client::view::prelude::*;

/// A boat's wake: wide white chevrons within a faint edge.
pub(super) fn wake(shape: &Shape, pen: &mut Pen) {
    shape.edge(shape.radius, 3.0, Tone::White.at(0.35 * shape.strength), pen);
    for point in shape.points(30.0) {
        let tip = point + shape.along * 0.35 * shape.radius;
        chevron(tip, shape.along, 0.7 * shape.radius, 5.0, Tone::White.at(0.6 * shape.strength), pen);
    }
}

/// A beacon's arcs turn round the false ship.
pub(super) fn decoy(shape: &Shape, pen: &mut Pen) {
    for start in spokes(3, 3.0 * shape.seconds).map(Vec2::to_angle) {
        pen.arc(shape.from, shape.radius, [start, start + 1.2], 5.5, Tone::White.at(0.8 * shape.strength));
    }
}

/// A bow snaps backwards, with speed lines the way that the robots fly.
pub(super) fn slingshot(shape: &Shape, pen: &mut Pen) {
    let paint = Tone::White.at(shape.strength);
    let middle = shape.to.lerp(shape.from, shape.progress);
    let side = shape.across().to_angle();
    pen.arc(middle, shape.radius, [side - PI, side], 7.0, paint);
    for lane in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let tail = middle + shape.across() * lane * shape.radius;
        pen.sliver(tail - shape.along * (90.0 + 160.0 * shape.progress), tail, 6.0, paint.faded(0.7));
    }
}

/// The dart's dash leaves a row of slashes.
pub(super) fn slash(shape: &Shape, pen: &mut Pen) {
    let half = shape.across() * shape.radius + shape.along * 16.0;
    for point in shape.points(34.0) {
        pen.sliver(point + half, point - half, 11.0, Tone::Hero.at(shape.strength));
    }
}

/// Gold teeth run along both sides of the beam.
pub(super) fn parry(shape: &Shape, pen: &mut Pen) {
    // The halo lies over this, so the teeth stand at the very edge of what is marked, where it is thinnest.
    for side in [shape.across(), -shape.across()] {
        let edge = side * shape.radius;
        pen.line(shape.from + edge, shape.to + edge, 4.0, Tone::Gold);
        for point in shape.points(30.0) {
            diamond(point + edge + side * 8.0, side, 16.0, Tone::White.into(), pen);
        }
    }
}

/// Gold waves roll out to both sides from where the beam turned round, and stop at the wall.
pub(super) fn backlash(shape: &Shape, arena_radius: f32, pen: &mut Pen) {
    const WAVES: u32 = 3;
    for wave in 0..WAVES {
        let fraction = (wave as f32 / WAVES as f32 + 0.8 * shape.seconds).fract();
        for side in [shape.across(), -shape.across()] {
            let offset = side * shape.radius * fraction;
            if let Some(crest) = Straight::segment(shape.from + offset, shape.to + offset).inside_disc(arena_radius) {
                pen.dashes(crest.start().into(), crest.end().into(), 9.0, Tone::Gold.at(0.8 * shape.strength));
            }
        }
    }
}

/// Four gold clamps grip the hub.
pub(super) fn brake(shape: &Shape, pen: &mut Pen) {
    for outward in spokes(4, PI / 4.0) {
        let angles = [outward.to_angle() - 0.5, outward.to_angle() + 0.5];
        for (extra, tone) in [(6.0, Tone::Void), (0.0, Tone::Gold)] {
            let paint = tone.at(shape.strength);
            pen.arc(Vec2::ZERO, shape.radius + 20.0, angles, 14.0 + extra, paint);
            pen.line(outward * (shape.radius + 24.0), outward * (shape.radius + 62.0), 16.0 + extra, paint);
        }
    }
}

/// A ring of spores.
pub(super) fn contagion(shape: &Shape, pen: &mut Pen) {
    let distance = shape.radius * (0.5 + 0.5 * shape.progress);
    for outward in spokes(7, shape.from.x) {
        // A horde sheds spores by the hundred, so each is two triangles.
        diamond(shape.from + outward * distance, outward, 11.0, Tone::Mint.at(shape.strength), pen);
    }
}

/// Embers flicker on a patch of the floor.
pub(super) fn cinders(shape: &Shape, pen: &mut Pen) {
    const EMBERS: u32 = 9;
    for ember in 0..EMBERS {
        let seed = shape.from.x + ember as f32;
        let distance = shape.radius * ((ember + 1) as f32 / EMBERS as f32).sqrt();
        let foot = shape.from + Vec2::from_angle(2.4 * seed) * distance;
        let height = 24.0 + 8.0 * ops::sin(9.0 * shape.seconds + seed);
        pen.sliver(foot, foot + Vec2::Y * height, 13.0, Tone::Gold.at(0.85 * shape.strength));
    }
}

/// A chain, whose links are as wide as it marks.
pub(super) fn tether(shape: &Shape, pen: &mut Pen) {
    pen.line(shape.from, shape.to, 4.0, Tone::Azure);
    let half = shape.across() * shape.radius.max(8.0);
    for link in shape.points(32.0) {
        let corners = [link + half, link + shape.along * 16.0, link - half, link - shape.along * 16.0];
        pen.outline(&corners, 4.5, Tone::Azure.at(0.9));
    }
}

/// A moon on a rod, with a trail along its orbit.
pub(super) fn satellite(shape: &Shape, hero: Vec2, pen: &mut Pen) {
    let angle = shape.along.to_angle();
    pen.arc(hero, hero.distance(shape.to), [angle - 0.9, angle], 4.5, Tone::Azure.at(0.6));
    shape.bright_line(7.0, Tone::Azure, pen);
    pen.disc(shape.to, 12.0, Tone::Azure);
    pen.disc(shape.to, 6.0, Tone::White);
}

/// A wall with battlements.
pub(super) fn bastion(shape: &Shape, pen: &mut Pen) {
    shape.edge(shape.radius, 3.0, Tone::Azure.at(0.5 * shape.strength), pen);
    for (extra, tone) in [(5.0, Tone::Void), (0.0, Tone::Azure)] {
        pen.line(shape.from, shape.to, 12.0 + extra, tone.at(shape.strength));
        for merlon in shape.points(26.0) {
            pen.line(merlon, merlon - shape.across() * (17.0 + extra / 2.0), 13.0 + extra, tone.at(shape.strength));
        }
    }
    pen.line(shape.from, shape.to, 5.0, Tone::White.at(shape.strength));
}
