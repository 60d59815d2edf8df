//! Snares: segments on the floor that mark robots, by the same distance to a segment that the beam kills by. Most
//! upgrades, and some ships, work by laying them.

mod list;
mod spring;

use bevy_app::App;
pub(super) use list::Snares;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, spring::plugin));
}
