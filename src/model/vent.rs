//! The hub's vent: the floor round the hub, which heats while a hero stands on it and then flares.

use bevy_math::Vec2;
use serde::Serialize;

use super::{countdown::Countdown, tuning::VentTuning};

impl VentTuning {
    /// Whether a hero whose centre is at `point` stands on the vent.
    pub fn covers(&self, point: Vec2) -> bool {
        point.length_squared() < self.radius * self.radius
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum VentState {
    /// The heat runs from 0 to 1.
    Heating(f32),
    /// The vent is at full heat, and flares when this runs out, whoever has left it meanwhile.
    Warning(Countdown),
    Flaring(Countdown),
}

impl VentState {
    /// The time until the next flare for a hero who stays on the vent, which is zero during one.
    pub fn seconds_to_flare(self, vent: &VentTuning) -> f32 {
        match self {
            Self::Heating(heat) => (1.0 - heat) * vent.heat_seconds + vent.warning_seconds,
            Self::Warning(wait) => wait.seconds_left(),
            Self::Flaring(_) => 0.0,
        }
    }
}
