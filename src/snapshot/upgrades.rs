//! The upgrades that are on offer.

use bevy_math::Vec2;
use serde::Serialize;

use crate::model::{Countdown, Seat, Upgrade};

/// The choice between two waves. It has no offers at any other time.
#[derive(Clone, Default, Serialize)]
pub(crate) struct ChoiceSnapshot {
    pub offers: Vec<Offer>,
    /// No offer can be taken until this has run out.
    pub arming: Countdown,
    /// The game goes on without a choice when this runs out.
    pub time_limit: Countdown,
    /// Each hero may take one offer, and these have.
    pub served: Vec<Seat>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Offer {
    pub upgrade: Upgrade,
    pub at: Vec2,
}
