//! Sound: effects for what happens, a hum for where the beam is, and music for how it is going.

mod effects;
mod hum;
mod mixer;
mod music;
mod sounds;
#[cfg(test)]
mod tests;
mod voices;

use bevy::prelude::*;
pub(super) use mixer::count_instances;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mixer::plugin, effects::plugin, hum::plugin, music::plugin));
}
