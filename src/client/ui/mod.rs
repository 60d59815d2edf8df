//! The kit that the HUD, the screens and the lab are built from.

mod cursor;
mod detail;
mod focus;
mod framing;
mod images;
pub(super) mod kit;
mod layout;
mod lettering;
mod menu;
mod page;
mod paint;
mod palette;
mod scroll;
mod slider;
mod sprites;
mod text;
mod touch;
mod typing;
mod words;

use bevy::prelude::*;
pub(super) use cursor::Cursor;
pub(super) use detail::Detail;
pub(super) use focus::MenuSound;
pub(super) use framing::{Framing, Layout};
pub(super) use images::{Filter, Pictures};
pub(super) use lettering::Letters;
pub(super) use palette::{Paint, Palette, Tone};
pub(super) use sprites::{Coat, SpriteSheets};
pub(super) use text::Typeface;
pub(super) use typing::{Answer, Ask, NAME_LETTERS, Question};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((palette::plugin, paint::plugin, images::plugin, sprites::plugin, lettering::plugin));
    app.add_plugins((detail::plugin, framing::plugin, text::plugin, cursor::plugin, menu::plugin, focus::plugin));
    app.add_plugins((slider::plugin, typing::plugin, touch::plugin, scroll::plugin));
}
