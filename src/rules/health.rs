//! Health, which for the hero is the shield, and the blow that ends it.

use serde::Serialize;

use super::prelude::*;

#[derive(Component)]
pub(crate) struct Health {
    pub points: f32,
    pub guard: Guard,
    /// Set from the fatal blow until the death is dealt with.
    pub fatal: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guard {
    None,
    /// Beams do not kill or burn it; see `boss.bite`.
    Armour,
    /// Nothing hurts it.
    Total,
}

/// What dealt a fatal blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// The kill zone of an arm or its reflection.
    Laser,
    /// The halo of an arm or its reflection.
    Halo,
    /// The kill zone or halo of a sniper's line.
    Sniper,
    /// A robot's touch.
    Robot,
    /// An explosion.
    Blast,
    /// The hero's cannon.
    Cannon,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub cause: Cause,
    /// From 0 to 1 through the tick.
    pub time: f32,
    /// For the hero in a kill zone: the hero and the beam at their closest approach.
    pub closest: Option<(Vec2, Straight)>,
}

impl Health {
    pub fn new(points: f32, guard: Guard) -> Self {
        Self { points, guard, fatal: None }
    }

    pub fn can_be_hurt(&self) -> bool {
        self.guard != Guard::Total && self.fatal.is_none()
    }

    pub fn hurt(&mut self, damage: f32, cause: Cause) {
        if !self.can_be_hurt() {
            return;
        }
        self.points -= damage.min(self.points);
        if self.points <= 0.0 {
            self.destroy(cause);
        }
    }

    /// Whatever its guard.
    pub fn destroy(&mut self, cause: Cause) {
        self.fatal.get_or_insert(Blow { cause, time: 1.0, closest: None });
    }
}
