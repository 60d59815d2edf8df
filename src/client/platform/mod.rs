//! The machine that the game runs on. `native` and `web` hold all that differs between a desktop
//! and a browser, under the same names.

mod calendar;
mod dropped;
#[cfg(not(target_family = "wasm"))]
mod native;
mod renderer;
#[cfg(target_family = "wasm")]
mod web;

use bevy::app::{App, First};
pub(super) use calendar::{is_day, is_open_day, today};
pub(super) use dropped::{Dropped, Pasted};
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::*;
pub(super) use renderer::Renderer;
#[cfg(target_family = "wasm")]
pub(super) use web::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(renderer::plugin).add_message::<Dropped>().add_message::<Pasted>();
    app.add_systems(First, take_drops_and_pastes);
}
