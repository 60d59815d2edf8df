//! Brands: what upgrades leave on a robot for good, each of which makes its reaping worth more.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{model::Upgrade, rules::registry::Register};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Brands>();
}

/// A bit for each upgrade, so the same one never counts twice.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Brands(u32);

impl Brands {
    /// Returns whether the brand is a new one.
    pub fn add(&mut self, upgrade: Upgrade) -> bool {
        let is_new = !self.has(upgrade);
        self.0 |= 1 << upgrade as u32;
        is_new
    }

    pub fn count(&self) -> u32 {
        self.0.count_ones()
    }

    /// The fraction that the brands add to a reap. `premium_of` gives what each one adds.
    pub fn premium(&self, premium_of: impl Fn(Upgrade) -> f32) -> f32 {
        Upgrade::ALL.iter().copied().filter(|&upgrade| self.has(upgrade)).map(premium_of).sum()
    }

    fn has(&self, upgrade: Upgrade) -> bool {
        self.0 & (1 << upgrade as u32) != 0
    }
}
