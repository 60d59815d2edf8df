//! Brands: what upgrades leave on a robot for good, each of which makes its reaping worth more.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{
    model::{Tuning, Upgrade},
    rules::registry::Register,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Brands>();
}

/// A bit for each upgrade, so the same one never counts twice.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Brands(u32);

impl Brands {
    /// Returns whether it is a new one.
    pub fn add(&mut self, upgrade: Upgrade) -> bool {
        let is_new = !self.has(upgrade);
        self.0 |= 1 << upgrade as u32;
        is_new
    }

    pub fn count(&self) -> u32 {
        self.0.count_ones()
    }

    /// The share that they add to a reap.
    pub fn premium(&self, tuning: &Tuning) -> f32 {
        Upgrade::ALL.iter().filter(|&&upgrade| self.has(upgrade)).map(|&upgrade| tuning.upgrades.premium(upgrade)).sum()
    }

    fn has(&self, upgrade: Upgrade) -> bool {
        self.0 & (1 << upgrade as u32) != 0
    }
}
