//! A hero: what it is told to do, what it can do, and what it can lose.

mod cannon;
mod lives;
mod orders;
mod reverse;
mod steering;
mod touch;

use bevy_app::App;
pub(super) use cannon::Reload;
pub(super) use lives::{Lives, new_hero};
pub(super) use reverse::{Charge, Graze};
pub(super) use steering::{Aim, Dash, Protection};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((orders::plugin, steering::plugin, cannon::plugin, touch::plugin, reverse::plugin, lives::plugin));
}
