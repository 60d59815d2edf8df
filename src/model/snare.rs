//! Snares: what upgrades and ships put on the floor.

use std::fmt;

use bevy_math::Vec2;
use serde::Serialize;

use super::{countdown::Countdown, seat::Seat, ship::Ship, upgrade::Upgrade};
use crate::geometry::Straight;

/// An upgrade, a ship's own rule, or the line between two heroes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Gear {
    Upgrade(Upgrade),
    Ship(Ship),
    /// One hero's half of the line, from itself to the middle.
    Line,
}

impl From<Upgrade> for Gear {
    fn from(upgrade: Upgrade) -> Self {
        Self::Upgrade(upgrade)
    }
}

impl From<Ship> for Gear {
    fn from(ship: Ship) -> Self {
        Self::Ship(ship)
    }
}

impl fmt::Display for Gear {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Upgrade(upgrade) => upgrade.fmt(out),
            Self::Ship(ship) => ship.fmt(out),
            Self::Line => out.write_str("line"),
        }
    }
}

/// A segment, or a point, that marks any troop whose hull comes within `radius` of it. Some gear does more with it.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Snare {
    /// Who laid it.
    pub seat: Seat,
    pub gear: Gear,
    pub ends: [Vec2; 2],
    pub radius: f32,
    pub life: Countdown,
}

impl Snare {
    /// A snare that strikes at once still lasts this long, so that it can be seen.
    pub const FLASH_SECONDS: f32 = 0.25;

    /// A snare that lasts only for a flash.
    pub fn new(seat: Seat, gear: impl Into<Gear>, ends: [Vec2; 2], radius: f32) -> Self {
        Self { seat, gear: gear.into(), ends, radius, life: Countdown::new(Self::FLASH_SECONDS) }
    }

    /// As [`Self::new`], along a line.
    pub fn along(seat: Seat, gear: impl Into<Gear>, line: Straight, radius: f32) -> Self {
        Self::new(seat, gear, [line.start().into(), line.end().into()], radius)
    }

    pub fn lasting(self, seconds: f32) -> Self {
        Self { life: Countdown::new(seconds), ..self }
    }

    pub fn is(&self, gear: impl Into<Gear>) -> bool {
        self.gear == gear.into()
    }

    pub fn line(&self) -> Straight {
        Straight::segment(self.ends[0], self.ends[1])
    }

    pub fn middle(&self) -> Vec2 {
        self.ends[0].midpoint(self.ends[1])
    }
}
