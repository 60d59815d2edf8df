//! Draws the hero, the hub and the robots. The bosses have a folder of their own.

mod emotes;
mod ghost;
mod hero;
mod hub;
mod landing;
mod overseer;
mod party;
mod robots;
mod ships;
mod telegraphs;

use bevy::prelude::*;
pub(super) use hero::gauge_radius;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((robots::plugin, telegraphs::plugin, hub::plugin, ghost::plugin, hero::plugin));
    app.add_plugins((landing::plugin, ships::plugin, party::plugin, overseer::plugin, emotes::plugin));
}
