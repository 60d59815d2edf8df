//! A slider that runs from 0 to 1. Observe Bevy's `ValueChange<f32>` on it.

use bevy::ui_widgets::{Slider, SliderThumb, SliderValue, TrackClick};

use super::{
    layout::{row, set_length},
    paint::Fill,
    touchscreen::ForTouchscreen,
};
use crate::client::{art::Tone, prelude::*};

const THUMB_WIDTH: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_thumbs.after(Frame::Present));
}

/// Where the thumb is. Its owner sets it, from whatever the slider stands for.
#[derive(Component, Default, PartialEq)]
pub(crate) struct SliderPlace(pub f32);

/// `marks` lies along the way that the middle of the thumb travels.
pub(crate) fn slider(height: f32, marks: impl Bundle) -> impl Bundle {
    let absolute = |width, height| Node { position_type: PositionType::Absolute, width, height, ..default() };
    let thumb = Node { border_radius: BorderRadius::MAX, ..absolute(px(THUMB_WIDTH), px(THUMB_WIDTH)) };
    // The thumb's left edge travels along a rail that is one thumb shorter than the track.
    let rail = Node { flex_grow: 1.0, height: percent(100), margin: UiRect::right(px(THUMB_WIDTH)), ..row(0.0) };
    let along =
        Node { left: px(THUMB_WIDTH / 2.0), align_items: AlignItems::Center, ..absolute(percent(100), percent(100)) };
    (
        (SliderPlace::default(), Slider { track_click: TrackClick::Snap, ..default() }, Pickable::default()),
        Node { width: percent(100), height: px(height), ..row(0.0) },
        ForTouchscreen::tall_enough(),
        children![
            (absolute(percent(100), px(6)), Fill(Tone::Line.at(0.6))),
            (rail, children![(along, marks), (SliderThumb, Pickable::default(), thumb, Fill(Tone::Hero.into()))]),
        ],
    )
}

fn place_thumbs(
    mut commands: Commands,
    sliders: Query<(Entity, &SliderPlace), Changed<SliderPlace>>,
    family: Query<&Children>,
    mut thumbs: Query<&mut Node, With<SliderThumb>>,
) {
    for (slider, place) in &sliders {
        commands.entity(slider).insert(SliderValue(place.0));
        let mut thumbs = thumbs.iter_many_mut(family.iter_descendants(slider));
        while let Some(mut thumb) = thumbs.fetch_next() {
            set_length(&mut thumb, |node| &mut node.left, percent(100.0 * place.0));
        }
    }
}
