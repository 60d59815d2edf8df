//! Opens the window, and looks after its size, its pointer and how often it is drawn.

#[cfg(not(target_family = "wasm"))]
mod adapter;
mod first_picture;
mod frame_rate;
mod fullscreen;
mod open;
mod pointer;
mod size;

use bevy::prelude::*;
pub(super) use open::{open, run};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((first_picture::plugin, size::plugin, fullscreen::plugin, pointer::plugin, frame_rate::plugin));
}
