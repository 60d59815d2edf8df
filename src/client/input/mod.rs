//! Reads the keyboard, the mouse, pads and the touchscreen.

mod actions;
mod devices;
mod prompts;
mod shortcuts;
mod thumbs;

pub(super) use actions::{Actions, Navigate, Stick};
use bevy::prelude::*;
pub(super) use devices::Devices;
pub(super) use prompts::Prompts;
pub(super) use shortcuts::Shortcut;
pub(super) use thumbs::{FloatingStick, Thumbs};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((devices::plugin, actions::plugin, shortcuts::plugin, thumbs::plugin));
}
