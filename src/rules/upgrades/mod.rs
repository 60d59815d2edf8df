//! Upgrades: choosing one between waves, and what each does, in a file for each family.
//!
//! Some are elsewhere, beside the state that they change. The two bargains only scale numbers, in `model/in_force.rs`
//! and `model/loadout.rs`. The encore and half of the leech are in `score/points.rs`, and the magnet is in
//! `score/scrap.rs`.

mod cannon;
mod choice;
mod dash;
mod fitting;
mod graze;
mod reap;
mod snares;

use bevy_app::App;
pub(super) use choice::Choice;
pub(super) use fitting::{Chosen, Configured, refit, set_level};
pub(super) use snares::Snares;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fitting::plugin, choice::plugin, snares::plugin));
    app.add_plugins((cannon::plugin, dash::plugin, graze::plugin, reap::plugin));
}
