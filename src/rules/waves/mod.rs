//! Waves: what they hold, and when it is sent. The training has lessons in their place.

// The laser reads the director by this path, since the training, which is also here, reads the laser.
pub(super) mod director;
mod generate;
mod goal;
mod training;

use bevy_app::App;
pub(super) use director::Waves;
pub(super) use training::Training;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((director::plugin, goal::plugin, training::plugin));
}
