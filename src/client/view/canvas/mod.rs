//! What the picture is drawn with: shapes, sprites and text that are asked for afresh each frame.
//!
//! [`Sketch`] takes the shapes, [`Stamps`] the sprites and [`Labels`] the text. Each is a resource that systems fill
//! during a frame, and each has a `commit` system that empties it into ordinary entities for Bevy to render.

mod gamma;
mod labels;
mod materials;
mod pen;
mod sketch;
mod stamps;

use bevy::prelude::*;
pub(crate) use labels::Labels;
pub(super) use materials::Lit;
pub(crate) use pen::Pen;
pub(crate) use sketch::{Layer, Sketch};
pub(super) use stamps::Stamps;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gamma::plugin, materials::plugin, sketch::plugin, stamps::plugin, labels::plugin));
}
