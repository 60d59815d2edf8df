//! Health, which for a hero is the shield, and the blow that ends it.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{rules::registry::Register, snapshot::Cause};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Health>().track_component::<Burn>();
}

#[derive(Component, Clone, Serialize)]
pub(crate) struct Health {
    points: f32,
    guard: Guard,
    fatal: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Guard {
    None,
    /// A halo does not burn the body, though a kill zone kills it.
    Insulation,
    /// Beams do not kill or burn the body, and a boss's attacks do not hurt it; see `boss.bite`.
    Armour,
    /// Nothing hurts the body.
    Total,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Blow {
    pub cause: Cause,
    /// When it landed, from 0 to 1 through the tick.
    pub time: f32,
    /// For a kill zone, the beam's place among the tick's swept beams.
    pub beam: Option<u32>,
}

/// What the halo did in the latest tick. Only the kill zone writes it.
#[derive(Component, Clone, Copy, Default, Serialize)]
pub(crate) struct Burn {
    /// A fraction of the halo's full damage.
    pub strength: f32,
    pub damage: f32,
}

impl Health {
    pub fn new(points: f32, guard: Guard) -> Self {
        Self { points, guard, fatal: None }
    }

    pub fn points(&self) -> f32 {
        self.points
    }

    pub fn guard(&self) -> Guard {
        self.guard
    }

    /// The blow that killed the body, until its death has been dealt with.
    pub fn fatal(&self) -> Option<Blow> {
        self.fatal
    }

    pub fn is_alive(&self) -> bool {
        self.fatal.is_none()
    }

    pub fn can_be_hurt(&self) -> bool {
        self.guard != Guard::Total && self.is_alive()
    }

    pub fn set_guard(&mut self, guard: Guard) {
        self.guard = guard;
    }

    /// Adds `points`, and leaves no more than `most`.
    pub fn mend(&mut self, points: f32, most: f32) {
        self.points = (self.points + points).min(most);
    }

    pub fn drain(&mut self) {
        self.points = 0.0;
    }

    /// Returns the points that were lost.
    pub fn hurt(&mut self, damage: f32, cause: Cause) -> f32 {
        self.hurt_at(1.0, damage, cause)
    }

    /// As [`Self::hurt`], for damage that is complete at `time` through the tick.
    #[inline]
    pub fn hurt_at(&mut self, time: f32, damage: f32, cause: Cause) -> f32 {
        if self.can_be_hurt() { self.wound(time, damage, cause) } else { 0.0 }
    }

    /// As [`Self::hurt_at`], whatever the guard. A boss is hurt so when the laser bites one of its parts.
    #[inline]
    pub fn wound(&mut self, time: f32, damage: f32, cause: Cause) -> f32 {
        let lost = damage.min(self.points);
        self.points -= lost;
        if self.points <= 0.0 {
            self.kill(Blow { cause, time, beam: None });
        }
        lost
    }

    /// Kills it whatever its guard. The first blow is the one that counts.
    pub fn kill(&mut self, blow: Blow) {
        self.fatal.get_or_insert(blow);
    }
}
