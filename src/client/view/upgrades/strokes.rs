//! What the looks of the snares are made of.

use crate::{client::view::prelude::*, model::Snare};

const FADE_SECONDS: f32 = 0.15;

/// A snare, with all that it takes to draw it.
pub(super) struct Shape {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    /// A unit vector from `from` to `to`.
    pub along: Vec2,
    /// This falls from 1 to 0 as the snare's time runs out.
    pub strength: f32,
    /// For a snare that lasts only for a flash, this rises from 0 to 1 over its life.
    pub progress: f32,
    /// The picture's clock.
    pub seconds: f32,
}

impl Shape {
    pub fn of(snare: &Snare, clock: &Clock) -> Self {
        let [from, to] = snare.ends;
        let seconds_left = snare.life.seconds_left();
        Self {
            from,
            to,
            radius: snare.radius,
            along: (to - from).normalize_or(Vec2::X),
            strength: (seconds_left / FADE_SECONDS).min(1.0),
            progress: (1.0 - seconds_left / Snare::FLASH_SECONDS).max(0.0),
            seconds: clock.seconds,
        }
    }

    pub fn across(&self) -> Vec2 {
        self.along.perp()
    }

    /// Points along the segment, about `spacing` apart, with none at either end.
    pub fn points(&self, spacing: f32) -> impl Iterator<Item = Vec2> {
        const MOST_POINTS: f32 = 60.0;
        let count = (self.from.distance(self.to) / spacing).clamp(1.0, MOST_POINTS).round();
        (0..count as u32).map(move |index| self.from.lerp(self.to, (index as f32 + 0.5) / count))
    }

    /// Draws the edge of all that is within `radius` of the segment. A filled field would be slow, and hide the crowd.
    pub fn edge(&self, radius: f32, width: f32, paint: Paint, pen: &mut Pen) {
        for (end, side) in [(self.from, self.across()), (self.to, -self.across())] {
            pen.line(self.from + side * radius, self.to + side * radius, width, paint);
            pen.arc(end, radius, [side.to_angle(), side.to_angle() + PI], width, paint);
        }
    }

    /// Draws a line in `tone` with a white core.
    pub fn bright_line(&self, width: f32, tone: Tone, pen: &mut Pen) {
        pen.line(self.from, self.to, width, tone.at(self.strength));
        pen.line(self.from, self.to, 0.35 * width, Tone::White.at(self.strength));
    }

    /// Draws lightning from end to end, whose kinks stray up to `sway` to either side.
    pub fn bolt(&self, sway: f32, width: f32, paint: Paint, pen: &mut Pen) {
        let mut from = self.from;
        let kinks = self.points(26.0).map(|point| point + self.across() * sway * (2.0 * jitter(point.x) - 1.0));
        for to in kinks.chain([self.to]) {
            pen.line(from, to, width, paint);
            from = to;
        }
    }
}

pub(super) fn chevron(tip: Vec2, forward: Vec2, size: f32, width: f32, paint: Paint, pen: &mut Pen) {
    for wing in [forward.perp(), -forward.perp()] {
        pen.line(tip, tip + (wing - 0.8 * forward) * size, width, paint);
    }
}

/// Draws a filled diamond that is `length` from its middle to its point, and half as wide.
pub(super) fn diamond(at: Vec2, forward: Vec2, length: f32, paint: Paint, pen: &mut Pen) {
    let corners = [forward, 0.5 * forward.perp(), -forward, -0.5 * forward.perp()];
    pen.quad(corners.map(|corner| at + corner * length), paint);
}

pub(super) fn cross(at: Vec2, arm: Vec2, width: f32, paint: Paint, pen: &mut Pen) {
    for half in [arm, arm.perp()] {
        pen.line(at - half, at + half, width, paint);
    }
}
