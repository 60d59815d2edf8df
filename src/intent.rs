//! The only way in for a player or a bot.

use std::f64::consts::{FRAC_PI_2, TAU};

use bevy_ecs::component::Component;
use bevy_math::{DVec2, Vec2, ops};
use serde::Serialize;

use crate::geometry::Point;

/// What a hero is told to do. It holds until it is replaced, except for the presses, which
/// the next tick uses up.
///
/// The rules round each direction to a 65,536th of a turn, and the speed to a 200th of full. A vector
/// that is not finite counts as zero.
///
/// The Overseer of a match steers its pointer by `movement`, drops a pack by `fire`, and calls a surge by `dash`.
///
/// ```
/// let mut intent = doomsweep::Intent::default();
/// intent.aim = [0.0, 1.0];
/// intent.fire = true;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Intent {
    /// A direction. Length 1 or more is full speed.
    pub movement: Point,
    /// A direction. Zero keeps the last aim.
    pub aim: Point,
    /// Fire whenever the cannon is loaded.
    pub fire: bool,
    /// A press: dash along the movement, or else the aim.
    pub dash: bool,
    /// A press: spend a full meter on reversing the laser.
    pub reverse: bool,
    /// A press: the Overseer calls a brake. It does nothing for a hero.
    pub brake: bool,
}

impl Intent {
    /// What is left of an intent after a tick.
    pub(crate) fn without_presses(self) -> Self {
        Self { dash: false, reverse: false, brake: false, ..self }
    }
}

/// An intent as the rules hold it. It is quantised, so a few bytes a tick record exactly what was played.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Orders {
    pub direction: Option<Bearing>,
    pub throttle: u8,
    pub aim: Option<Bearing>,
    pub fire: bool,
    pub dash: bool,
    pub reverse: bool,
    pub brake: bool,
}

impl From<Intent> for Orders {
    fn from(Intent { movement, aim, fire, dash, reverse, brake }: Intent) -> Self {
        let direction = Bearing::of(movement);
        let fraction = direction.map_or(0.0, |_| Vec2::from(movement).length().min(1.0));
        let throttle = (fraction * f32::from(Self::FULL_THROTTLE)).round() as u8;
        Self { direction, throttle, aim: Bearing::of(aim), fire, dash, reverse, brake }
    }
}

impl From<Orders> for Intent {
    fn from(orders: Orders) -> Self {
        let Orders { fire, dash, reverse, brake, .. } = orders;
        let movement = orders.direction().unwrap_or_default() * orders.throttle();
        Self { movement: movement.into(), aim: orders.aim().unwrap_or_default().into(), fire, dash, reverse, brake }
    }
}

impl Orders {
    /// This many steps make halves, tenths and hundredths of full speed exact.
    pub const FULL_THROTTLE: u8 = 200;

    /// What is left of the orders after a tick.
    pub fn without_presses(&self) -> Self {
        Self { dash: false, reverse: false, brake: false, ..*self }
    }

    /// The same orders, with any press of `earlier` ones that were never played.
    pub fn with_presses_of(self, earlier: Self) -> Self {
        Self {
            dash: self.dash || earlier.dash,
            reverse: self.reverse || earlier.reverse,
            brake: self.brake || earlier.brake,
            ..self
        }
    }

    /// The same orders with one of 64 directions, and a speed in fifths of full. A stick never holds still, and the
    /// proof of a trial that was flown with one would otherwise not fit in a link.
    pub fn with_coarse_movement(self) -> Self {
        const BEARING_STEP: u16 = 1 << 10;
        const THROTTLE_STEP: u8 = Orders::FULL_THROTTLE / 5;
        let nearest = |Bearing(exact)| Bearing(exact.wrapping_add(BEARING_STEP / 2) / BEARING_STEP * BEARING_STEP);
        let throttle = (self.throttle + THROTTLE_STEP / 2) / THROTTLE_STEP * THROTTLE_STEP;
        Self { direction: self.direction.map(nearest), throttle, ..self }
    }

    /// The way to move, as a unit vector.
    pub fn direction(&self) -> Option<Vec2> {
        self.direction.map(Bearing::unit_vector)
    }

    /// How fast to move, from 0 to 1.
    pub fn throttle(&self) -> f32 {
        f32::from(self.throttle) / f32::from(Self::FULL_THROTTLE)
    }

    /// The way to aim, as a unit vector.
    pub fn aim(&self) -> Option<Vec2> {
        self.aim.map(Bearing::unit_vector)
    }
}

/// A direction, in 65,536ths of a turn counter-clockwise from +x.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Bearing(pub u16);

impl Bearing {
    const QUARTER: u16 = 1 << 14;

    /// A vector that is zero or not finite has none.
    fn of(vector: Point) -> Option<Self> {
        let unit = Vec2::from(vector).as_dvec2().try_normalize()?.as_vec2();
        let turns = f64::from(ops::atan2(unit.y, unit.x)) / TAU;
        Some(Self((turns * 4.0 * f64::from(Self::QUARTER)).round() as i32 as u16))
    }

    /// Whole quarter turns only swap coordinates, so the four axes come out exact.
    fn unit_vector(self) -> Vec2 {
        let within_quarter = f64::from(self.0 % Self::QUARTER) / f64::from(Self::QUARTER);
        let mut unit = DVec2::from_angle(within_quarter * FRAC_PI_2).as_vec2();
        for _ in 0..self.0 / Self::QUARTER {
            unit = unit.perp();
        }
        unit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bearing_survives_a_round_trip_and_the_axes_are_exact() {
        for bearing in (0..=u16::MAX).map(Bearing) {
            assert_eq!(Bearing::of(bearing.unit_vector().into()), Some(bearing));
        }
        for axis in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            assert_eq!(Bearing::of((axis * 1e30).into()).map(Bearing::unit_vector), Some(axis));
        }
    }
}
