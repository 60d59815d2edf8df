//! Things that are only seen: fire, sparks, ripples and words.

mod cues;
mod finale;
mod fire;
mod flashes;
mod headlines;
mod particles;
mod popups;
mod spawn;

use bevy::prelude::*;
pub(super) use fire::Fires;
pub(super) use flashes::Flashes;
pub(super) use particles::{Particle, Particles};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((particles::plugin, fire::plugin, flashes::plugin, popups::plugin, headlines::plugin));
    app.add_plugins((cues::plugin, finale::plugin));
}
