//! The widgets that the HUD, the screens and the lab are built from.

mod badge;
mod focus;
pub(super) mod kit;
mod layout;
mod lettering;
mod menu;
mod page;
mod paint;
mod scroll;
mod slider;
mod taps;
mod text;
mod tile;
mod touchscreen;
mod typing;

use bevy::prelude::*;
pub(super) use focus::MenuSound;
pub(super) use text::Typeface;
pub(super) use typing::{Answer, Ask, NAME_LETTERS, Question};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((paint::plugin, lettering::plugin, text::plugin, menu::plugin, focus::plugin));
    app.add_plugins((slider::plugin, typing::plugin, touchscreen::plugin, taps::plugin, scroll::plugin));
}
