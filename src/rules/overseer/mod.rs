//! A match of Overseer, in which one seat drives the laser and drops the packs, and the others try to last.

mod console;
mod rounds;

use bevy_app::App;
pub(super) use console::Console;
pub(super) use rounds::{Rounds, pointers_start};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((console::plugin, rounds::plugin));
}
