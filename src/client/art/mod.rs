//! Loads the pictures, sprite sheets and letters, and names the colours.

mod letters;
mod palette;
mod pictures;
mod seats;
mod sprites;

use bevy::prelude::*;
pub(crate) use letters::{Glyph, Letters};
pub(crate) use palette::{Paint, Palette, Tone};
pub(crate) use pictures::{Filter, Pictures};
pub(crate) use seats::{BadgeShape, seat_tone};
pub(crate) use sprites::{SpriteSheets, SpriteVariant};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(palette::plugin);
}

/// Starts to decode every picture but the scenery, and inserts the resources that hold them.
pub(super) fn load(app: &mut App) {
    let pictures = Pictures::new(app);
    let sheets = SpriteSheets::new(&pictures);
    let letters = Letters::new(&sheets);
    app.insert_resource(pictures).insert_resource(sheets).insert_resource(letters);
}
