//! Draws upgrades: those on offer, those at work on the floor, and those fitted to the ship.

mod fittings;
mod offers;
mod snares;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((offers::plugin, snares::plugin, fittings::plugin));
}
