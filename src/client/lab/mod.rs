//! The lab's tools: sliders over the live config, control of time, and a probe.

mod dials;
mod panels;
mod probe;

pub(super) use dials::DIALS;
use strum::VariantArray;

use super::{live_config::LiveConfig, menus::cycle, prelude::*};
use crate::config::Falloff;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panels::plugin, probe::plugin));
}

pub(super) fn cycle_falloff(world: &mut World, steps: i32) {
    let config = &mut world.resource_mut::<LiveConfig>().config;
    let next = cycle(Falloff::VARIANTS, config.tuning.laser.falloff, steps);
    config.set("laser.falloff", &next.to_string()).expect("every falloff is valid");
}

/// Writes the changed keys back to the config file.
pub(super) fn save(world: &mut World) {
    world.resource_scope(|world, mut notices: Mut<Notices>| {
        world.resource::<LiveConfig>().save(world.resource(), &mut notices)
    });
}
