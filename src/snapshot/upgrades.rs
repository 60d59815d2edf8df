//! What upgrades put on the floor.

use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    geometry::Straight,
    model::{Countdown, Seat, Upgrade},
};

/// The choice between two waves. It has no offers at any other time.
#[derive(Clone, Default, Serialize)]
pub(crate) struct ChoiceSnapshot {
    pub offers: Vec<Offer>,
    /// No offer can be taken until this has run out.
    pub arming: Countdown,
    /// The game goes on without a choice when this runs out.
    pub time_limit: Countdown,
    /// Each hero may take one offer, and these have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub served: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Offer {
    pub upgrade: Upgrade,
    pub at: Vec2,
}

/// A segment, or a point, that marks and brands any troop whose hull comes within `radius` of it.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Snare {
    pub upgrade: Upgrade,
    pub ends: [Vec2; 2],
    pub radius: f32,
    pub life: Countdown,
    /// Who laid it.
    #[serde(skip_serializing_if = "Seat::is_first")]
    pub seat: Seat,
}

impl Snare {
    pub fn line(&self) -> Straight {
        Straight::segment(self.ends[0], self.ends[1])
    }
}
