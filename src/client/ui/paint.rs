//! Colours the interface from the palette in force.

use bevy::{prelude::*, ui::UiSystems};

use crate::client::art::{Paint, Palette};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint.before(UiSystems::Prepare));
}

/// The colour of text or of a picture.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Ink(pub Paint);

/// The colour of a box.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Fill(pub Paint);

/// Turns each [`Ink`] and [`Fill`] into Bevy's own colours. A `Ref` reads a component and knows if it has changed.
fn paint(
    palette: Res<Palette>,
    mut inked: Query<(Ref<Ink>, AnyOf<(&mut TextColor, &mut ImageNode)>)>,
    mut filled: Query<(Ref<Fill>, &mut BackgroundColor)>,
) {
    for (ink, (text, image)) in &mut inked {
        if ink.is_changed() || palette.is_changed() {
            let color = palette.color(ink.0).into();
            if let Some(mut text) = text {
                text.0 = color;
            }
            if let Some(mut image) = image {
                image.color = color;
            }
        }
    }
    for (fill, mut background) in &mut filled {
        if fill.is_changed() || palette.is_changed() {
            background.0 = palette.color(fill.0).into();
        }
    }
}
