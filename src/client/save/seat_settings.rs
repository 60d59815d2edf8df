//! The assists and the bindings of each seat of a party. The first seat has those of a lone player.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use crate::{client::seats::Device, model::Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PartySettings {
    second: SeatSettings,
    third: SeatSettings,
    fourth: SeatSettings,
    pub(super) left_keys: Bindings,
    pub(super) right_keys: Bindings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SeatSettings {
    pub auto_aim: bool,
    pub auto_fire: bool,
    pub bindings: Bindings,
}

impl Default for PartySettings {
    fn default() -> Self {
        use KeyCode::*;
        Self {
            second: default(),
            third: default(),
            fourth: default(),
            left_keys: Bindings::of_keys([KeyW, KeyA, KeyS, KeyD], [KeyF, Space, KeyE, KeyQ]),
            right_keys: Bindings::of_keys([ArrowUp, ArrowLeft, ArrowDown, ArrowRight], [Slash, Enter, Period, Comma]),
        }
    }
}

impl PartySettings {
    pub fn is_default(&self) -> bool {
        *self == default()
    }

    /// The first seat has none here.
    pub(super) fn of(&self, seat: Seat) -> Option<&SeatSettings> {
        [None, Some(&self.second), Some(&self.third), Some(&self.fourth)][seat.index()]
    }

    pub(super) fn of_mut(&mut self, seat: Seat) -> Option<&mut SeatSettings> {
        [&mut self.second, &mut self.third, &mut self.fourth].into_iter().nth(seat.index().checked_sub(1)?)
    }
}

/// Names one set of bindings. A half of the keyboard keeps its keys whichever seat it has, since they lie where it is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keymap {
    Seat(Seat),
    LeftKeys,
    RightKeys,
}

impl Keymap {
    /// The bindings of a lone player.
    pub const MAIN: Self = Self::Seat(Seat::FIRST);

    /// The two halves share one keyboard, so no key may be in both.
    pub fn other_half(self) -> Option<Self> {
        match self {
            Self::LeftKeys => Some(Self::RightKeys),
            Self::RightKeys => Some(Self::LeftKeys),
            Self::Seat(_) => None,
        }
    }

    pub fn of(seat: Seat, device: Device) -> Self {
        match device {
            Device::LeftKeys => Self::LeftKeys,
            Device::RightKeys => Self::RightKeys,
            Device::KeysAndMouse | Device::Pad(_) => Self::Seat(seat),
        }
    }
}
