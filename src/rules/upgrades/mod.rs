//! Upgrades: choosing one between waves, and what each does, in a file for each family.
//!
//! Those that only change a number are in `config/fitted.rs`. The encore is part of the score
//! and the magnet of scrap, because only those rules may write what they change.

mod cannon;
mod choice;
mod dash;
mod fitting;
mod graze;
mod reap;
mod snares;

use bevy_app::App;
pub(super) use choice::Choice;
pub(super) use fitting::{Configured, refit, set_level};
pub(super) use snares::Snares;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fitting::plugin, choice::plugin, snares::plugin));
    app.add_plugins((cannon::plugin, dash::plugin, graze::plugin, reap::plugin));
}
