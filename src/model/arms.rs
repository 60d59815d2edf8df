//! Arms, and where a pattern puts them.
//!
//! A pose depends only on the laser's *phase*: the angle through which a steady arm would have
//! turned. Feeding makes the phase run faster and a reverse makes it run backwards, so every
//! pattern speeds up, reverses and can be forecast without any code of its own.

use std::f32::consts::TAU;

use bevy_math::{DVec2, FloatExt, Vec2, ops};
use serde::Serialize;

use super::{
    body::Serial,
    pattern::{ArmDesign, Motion, Pattern},
    tuning::Tuning,
};
use crate::geometry::Straight;

/// One arm at one moment.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Arm {
    pub pivot: Vec2,
    /// Radians, never wrapped, so that the difference of two poses is the angle swept.
    pub angle: f64,
    /// A unit vector at `angle`.
    pub direction: Vec2,
    pub inner: f32,
    pub outer: f32,
    /// Radians a second, counter-clockwise, with its stops and swings averaged out.
    pub spin: f32,
    pub carrier: Option<Serial>,
    /// A factor on the kill radius.
    pub width: f32,
    pub pulse: Pulse,
}

/// When an arm is lit. A pulse keeps to the clock, so neither feeding nor a reverse changes its beat.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Pulse {
    lit_seconds: f32,
    dark_seconds: f32,
    /// The time since it was last lit.
    age: f32,
}

impl Pulse {
    const STEADY: Self = Self { lit_seconds: 1.0, dark_seconds: 0.0, age: 0.0 };

    fn of(design: &ArmDesign, seconds: f64) -> Self {
        let &ArmDesign { lit_seconds, dark_seconds, delay_seconds, .. } = design;
        if dark_seconds == 0.0 {
            return Self::STEADY;
        }
        let age = (seconds - f64::from(delay_seconds)).rem_euclid(f64::from(lit_seconds + dark_seconds));
        Self { lit_seconds, dark_seconds, age: age as f32 }
    }

    pub fn is_lit(&self) -> bool {
        self.is_lit_in(0.0)
    }

    pub fn is_ever_lit(&self) -> bool {
        self.lit_seconds > 0.0
    }

    pub fn is_lit_in(&self, seconds: f32) -> bool {
        self.dark_seconds == 0.0 || self.after(seconds).age < self.lit_seconds
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: (self.age + seconds).rem_euclid(self.lit_seconds + self.dark_seconds), ..self }
    }

    /// The time until an arm that is dark is lit again, which is infinite for one that never is.
    pub fn seconds_to_light(&self) -> f32 {
        if self.is_ever_lit() { self.lit_seconds + self.dark_seconds - self.age } else { f32::INFINITY }
    }
}

impl Arm {
    pub fn new(pivot: Vec2, angle: f64, [inner, outer]: [f32; 2], spin: f32) -> Self {
        let direction = DVec2::from_angle(angle).as_vec2();
        Self { pivot, angle, direction, inner, outer, spin, carrier: None, width: 1.0, pulse: Pulse::STEADY }
    }

    pub fn line(&self) -> Straight {
        Straight::segment(self.pivot + self.direction * self.inner, self.pivot + self.direction * self.outer)
    }

    /// How far the arm has to turn to point at `point`: from 0 to a full turn.
    pub fn radians_until(&self, point: Vec2) -> f32 {
        let offset = point - self.pivot;
        (ops::atan2(self.direction.perp_dot(offset), self.direction.dot(offset)) * self.spin.signum()).rem_euclid(TAU)
    }

    /// Roughly when it will next pass over `point`; infinite if it never does, or will be dark then.
    pub fn seconds_until(&self, point: Vec2, margin: f32) -> f32 {
        let is_in_reach = (self.inner - margin..=self.outer + margin).contains(&point.distance(self.pivot));
        if !is_in_reach || self.spin == 0.0 {
            return f32::INFINITY;
        }
        let seconds = self.radians_until(point) / self.spin.abs();
        if self.pulse.is_lit_in(seconds) { seconds } else { f32::INFINITY }
    }

    /// The point at `radius` from the pivot and `radians` ahead of the arm.
    pub fn ahead(&self, radians: f32, radius: f32) -> Vec2 {
        self.pivot + Vec2::from_angle(radians * self.spin.signum()).rotate(self.direction) * radius
    }
}

/// Where a pattern was started.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Anchor {
    pub phase: f64,
    pub angle: f64,
}

/// The pattern's arms at `phase`, which is changing by `rate` radians a second, `seconds` after it was started.
pub(crate) fn poses<'a>(
    pattern: &'a Pattern,
    anchor: Anchor,
    phase: f64,
    rate: f32,
    seconds: f64,
    tuning: &'a Tuning,
) -> impl Iterator<Item = Arm> + 'a {
    let phase = phase - anchor.phase;
    pattern.arms.iter().map(move |design| {
        let (turned, sense) = travel(design, phase * f64::from(design.speed));
        let angle = anchor.angle + f64::from(design.start_degrees).to_radians() + turned;
        let mut pivot = Vec2::from(design.pivot);
        if design.orbit_radius > 0.0 {
            pivot +=
                DVec2::from_angle(anchor.angle + phase * f64::from(design.orbit_speed)).as_vec2() * design.orbit_radius;
        }
        let radius = |fraction| tuning.arena.hub_radius.lerp(tuning.laser.outer_radius, fraction);
        let radii = [radius(design.inner), radius(design.outer)];
        let arm = Arm::new(pivot * tuning.arena.radius, angle, radii, rate * design.speed * sense);
        Arm { width: design.width, pulse: Pulse::of(design, seconds), ..arm }
    })
}

/// How far an arm has turned when a steady one has turned by `steady`, and whether it is going the
/// same way (1) or back (-1).
fn travel(design: &ArmDesign, steady: f64) -> (f64, f32) {
    let stroke = f64::from(design.stroke_degrees).to_radians();
    let strokes = steady / stroke;
    match design.motion {
        Motion::Steady => (steady, 1.0),
        Motion::Ratchet => {
            let moving = (strokes - strokes.floor()) / f64::from(1.0 - design.rest);
            (stroke * (strokes.floor() + moving.min(1.0)), 1.0)
        }
        Motion::Pendulum => {
            let swing = DVec2::from_angle(strokes);
            (stroke * swing.y, swing.x.signum() as f32)
        }
    }
}
