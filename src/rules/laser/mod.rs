//! The doom laser: how it turns, where its beams end up, and what they do to whatever is near.

mod emitter;
mod kill_zone;
mod nearby;
mod pace;
mod slices;
mod trace;
mod turning;

use bevy_app::App;
pub(super) use emitter::Emitter;
pub(super) use kill_zone::apply_kill_zone;
pub(super) use pace::Boost;
pub(super) use trace::FixtureStruck;
pub(super) use turning::{Carrier, Laser};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((turning::plugin, pace::plugin, trace::plugin, kill_zone::plugin));
}
