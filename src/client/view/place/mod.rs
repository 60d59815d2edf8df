//! Where the fight happens: the sky, the station, and what is marked on its deck.

mod floor;
mod lighting;
mod scenery;
mod surfaces;

use bevy::prelude::*;
pub(crate) use scenery::Scenery;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scenery::plugin, surfaces::plugin, floor::plugin));
}
