//! A hero: what it is told to do, what it can do, and what it can lose.

mod cannon;
mod dash;
mod lives;
mod mines;
mod orders;
mod reverse;
mod steering;
mod strike;
mod touch;

use bevy_app::App;
pub(super) use cannon::Reload;
pub(super) use dash::Dash;
pub(super) use lives::{Falls, Lives, Respawner, new_hero, new_life, out_of_the_fight, starting_place};
pub(super) use reverse::{Charge, Graze};
pub(super) use steering::{Aim, Protection};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((orders::plugin, steering::plugin, dash::plugin, cannon::plugin, mines::plugin));
    app.add_plugins((touch::plugin, reverse::plugin, lives::plugin));
}
