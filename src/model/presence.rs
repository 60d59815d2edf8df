//! Whether a seat's hero is in the fight.

use bevy_ecs::component::Component;
use serde::Serialize;

use super::countdown::Countdown;

/// Only a hero who is flying acts, is hunted and can be hurt.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) enum Presence {
    Flying,
    /// The hero has died among partners, and waits where it fell.
    Down(Beacon),
    /// The seat was taken in mid-wave, and its hero enters once that wave is over.
    Waiting,
    /// The seat's player has left.
    Away,
    /// The seat drives the laser. Its position is the pointer, where a pack would be dropped.
    Overseeing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Beacon {
    /// When this runs out the hero comes back by itself, if there is a life to spare.
    pub time_left: Countdown,
    /// What that time was at first.
    pub seconds: f32,
    /// How far a rescue has got, from 0 to 1.
    pub rescue: f32,
}

impl Beacon {
    pub fn new(seconds: f32) -> Self {
        Self { time_left: Countdown::new(seconds), seconds, rescue: 0.0 }
    }
}

impl Presence {
    pub fn is_flying(self) -> bool {
        self == Self::Flying
    }

    /// Whether the hero has a body on the floor, and so has a part in the wave.
    pub fn is_flying_or_down(self) -> bool {
        matches!(self, Self::Flying | Self::Down(_))
    }

    pub fn beacon(self) -> Option<Beacon> {
        if let Self::Down(beacon) = self { Some(beacon) } else { None }
    }
}
