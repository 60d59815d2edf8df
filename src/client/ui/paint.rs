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

fn paint(
    palette: Res<Palette>,
    mut inked: Query<(Ref<Ink>, AnyOf<(&mut TextColor, &mut ImageNode)>)>,
    mut filled: Query<(Ref<Fill>, &mut BackgroundColor)>,
) {
    for (ink, (text, image)) in inked.iter_mut().filter(|(ink, _)| ink.is_changed() || palette.is_changed()) {
        let color = palette.color(ink.0).into();
        text.into_iter().for_each(|mut text| text.0 = color);
        image.into_iter().for_each(|mut image| image.color = color);
    }
    for (fill, mut background) in filled.iter_mut().filter(|(fill, _)| fill.is_changed() || palette.is_changed()) {
        background.0 = palette.color(fill.0).into();
    }
}
