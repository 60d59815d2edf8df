//! Upgrades: choosing one between waves, and what each does, in a file for each family. A fusion is in the file of the
//! family that sets it off.
//!
//! Some are elsewhere, beside the state that they change. The bargains and the pierce only change numbers, in
//! `model/in_force.rs` and `model/loadout.rs`, and the magnet is in `score/scrap.rs`. What a harpoon, a slingshot, a
//! web and a stasis do to a robot's movement is in `snares/spring.rs`.

mod cannon;
mod choice;
mod dash;
mod escort;
mod fitting;
mod graze;
mod prey;
mod reap;
mod reloads;
mod reverse;

use bevy_app::App;
pub(super) use choice::Choice;
pub(super) use fitting::{Chosen, Configured, refit, set_level};
pub(super) use reloads::Reloads;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fitting::plugin, choice::plugin, reloads::plugin));
    app.add_plugins((cannon::plugin, dash::plugin, graze::plugin, reverse::plugin, reap::plugin, escort::plugin));
}
