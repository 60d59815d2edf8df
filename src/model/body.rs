//! What the rules and their snapshot both say of a body: which it is, where it went and what it holds.

use bevy_ecs::component::Component;
use bevy_math::Vec2;
use serde::Serialize;

use super::seat::Seat;
use crate::geometry::Straight;

/// A body's number in the order of spawning. Unlike an `Entity` or the order of a query, it is the
/// same in every run and every clone.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Serial(pub u64);

/// The heroes are spawned first, in the order of their seats.
impl From<Seat> for Serial {
    fn from(seat: Seat) -> Self {
        Self(seat.index() as u64)
    }
}

/// A body's straight path over the latest tick.
#[derive(Component, Clone, Copy, Debug, Serialize)]
pub(crate) struct Position {
    pub before: Vec2,
    pub now: Vec2,
}

impl Position {
    /// Appearing somewhere is not a journey, so it sweeps nothing.
    pub fn at(point: Vec2) -> Self {
        Self { before: point, now: point }
    }

    /// Where it was at `time`, from 0 to 1 through the tick.
    pub fn during(&self, time: f32) -> Vec2 {
        self.before + self.stride() * time
    }

    pub fn stride(&self) -> Vec2 {
        self.now - self.before
    }

    /// Whether two bodies came this near to each other at any time in the tick.
    #[inline]
    pub fn comes_within(&self, other: &Self, radius: f32) -> bool {
        let before = self.before - other.before;
        let now = self.now - other.now;
        // Most pairs stay far apart along one axis, which takes no square root to see.
        before.min(now).max(-before.max(now)).max_element() <= radius
            && Straight::segment(before, now).distance(Vec2::ZERO) <= radius
    }
}

/// What a step needs to know of the body that takes it.
#[derive(Clone, Copy)]
pub(crate) struct Hull {
    pub radius: f32,
    /// A boss is too large for a portal.
    pub fits_portals: bool,
}

/// A shield or mirror that a robot holds towards the hub.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub(crate) struct Plate {
    pub surface: Surface,
    pub length: f32,
    /// From the robot's centre towards the hub.
    pub offset: f32,
    /// Radians away from facing the hub.
    pub tilt: f32,
    /// The fraction of the latest tick for which a beam ended on it.
    pub struck: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum Surface {
    /// Beams pass through.
    #[default]
    Down,
    Shield,
    /// Still down, but about to be a mirror.
    Rising,
    Mirror,
}

impl Surface {
    /// A mirror that has been held up for `seconds`. It is previewed for `warning_seconds` before it reflects.
    pub fn of_mirror(seconds: f32, warning_seconds: f32) -> Self {
        if seconds == 0.0 {
            Self::Down
        } else if seconds <= warning_seconds {
            Self::Rising
        } else {
            Self::Mirror
        }
    }
}

impl Plate {
    /// Whether a beam would end on it.
    pub fn is_up(&self) -> bool {
        matches!(self.surface, Surface::Shield | Surface::Mirror)
    }

    pub fn ends(&self, holder: Vec2) -> [Vec2; 2] {
        let inward = -holder.normalize_or(Vec2::X);
        let half = Vec2::from_angle(self.tilt).rotate(inward.perp()) * self.length / 2.0;
        let middle = holder + inward * self.offset;
        [middle - half, middle + half]
    }
}
