//! Draws upgrades: those on offer, those at work on the floor, and those fitted to the ship.
//!
//! Each has a shape of its own and the colour of its family, so that five at once can be told apart. None is red.

mod fittings;
mod fusions;
mod offers;
mod shots;
mod snares;
mod strokes;
mod traps;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((offers::plugin, snares::plugin, fittings::plugin));
}
