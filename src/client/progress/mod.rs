//! What a run earns. All of it follows the live run's confirmed ticks, and never what is on show.

mod feats;
mod scores;

use bevy::prelude::*;
pub(super) use feats::NewFeats;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scores::plugin, feats::plugin));
}
