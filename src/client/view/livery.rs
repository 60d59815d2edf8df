//! Each seat's livery: a badge, and a pattern for its shots and its trail. A player finds their own by shape alone.

use super::prelude::*;
use crate::{
    client::art::{BadgeShape, seat_tone},
    model::Seat,
};

/// The marks of a pattern lie this far apart.
const PITCH: f32 = 22.0;

/// Outlines the seat's shape round a circle of this radius. It is far larger than any robot of a horde, and light on
/// dark, so it stands out with no help from colour.
pub(super) fn draw_collar(seat: Seat, at: Vec2, radius: f32, pen: &mut Pen) {
    let square = |turn: Rot2| {
        [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(|corner| at + turn * Vec2::from(corner) * radius)
    };
    for (width, tone) in [(13.0, Tone::Void), (7.0, seat_tone(seat)), (2.0, Tone::White)] {
        match BadgeShape::of(seat) {
            BadgeShape::Disc => pen.ring(at, radius, width, tone),
            BadgeShape::Square => pen.outline(&square(Rot2::IDENTITY), width, tone),
            BadgeShape::Diamond => pen.outline(&square(Rot2::FRAC_PI_4), width, tone),
            BadgeShape::Shield => {
                let [top_right, top_left, ..] = square(Rot2::IDENTITY);
                pen.line(at - Vec2::X * radius, top_left, width, tone);
                pen.line(top_left, top_right, width, tone);
                pen.line(top_right, at + Vec2::X * radius, width, tone);
                pen.arc(at, radius, [PI, TAU], width, tone);
            }
        }
    }
}

/// The seat's number on its own shape, over all else.
pub(super) fn draw_badge(seat: Seat, at: Vec2, framing: &Framing, sketch: &mut Sketch, labels: &mut Labels) {
    let size = framing.legible(30.0);
    let pen = sketch.on(Layer::Top);
    for (outline, tone) in [(3.0, Tone::Void), (0.0, seat_tone(seat))] {
        let half = (0.62 * size + outline) * framing.zoom;
        let bar = |pen: &mut Pen, from: Vec2, to: Vec2, half: f32| {
            pen.line(at + from * half, at + to * half, 2.0 * half, tone)
        };
        match BadgeShape::of(seat) {
            BadgeShape::Disc => pen.disc(at, half, tone),
            BadgeShape::Square => bar(pen, Vec2::NEG_X, Vec2::X, 0.9 * half),
            BadgeShape::Diamond => bar(pen, Vec2::from_angle(PI / 4.0), -Vec2::from_angle(PI / 4.0), 0.88 * half),
            BadgeShape::Shield => {
                pen.disc(at, 0.92 * half, tone);
                bar(pen, Vec2::ZERO, Vec2::Y, 0.92 * half);
            }
        }
    }
    labels.put(seat.number().to_string(), at, size, Tone::Void);
}

/// Draws a segment in a seat's pattern: one line, two rails, chevrons or beads. The pattern is `width` across.
pub(super) fn draw_pattern(seat: Seat, [from, to]: [Vec2; 2], width: f32, strength: f32, pen: &mut Pen) {
    let paint = seat_tone(seat).at(strength);
    let along = (to - from).normalize_or(Vec2::X);
    let side = along.perp() * width / 2.0;
    let count = (from.distance(to) / PITCH).round().clamp(1.0, 60.0);
    let marks = (1..=count as u32).map(|mark| from.lerp(to, mark as f32 / count));
    match BadgeShape::of(seat) {
        BadgeShape::Disc => pen.line(from, to, 0.45 * width, paint),
        BadgeShape::Square => {
            for rail in [side, -side] {
                pen.line(from + rail, to + rail, 0.22 * width, paint);
            }
        }
        BadgeShape::Diamond => {
            for tip in marks {
                for wing in [side, -side] {
                    pen.line(tip, tip + wing - along * width / 2.0, 0.22 * width, paint);
                }
            }
        }
        BadgeShape::Shield => {
            for bead in marks {
                // A square is far fewer triangles than a disc, and at this size looks the same.
                pen.line(bead - along * 0.26 * width, bead + along * 0.26 * width, 0.52 * width, paint);
            }
        }
    }
}
