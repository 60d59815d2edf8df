//! The mouse: where it is in the arena, and whether the interface has it.

use bevy::{
    picking::{hover::HoverMap, pointer::PointerId},
    ui::picking_backend::UiPickingSettings,
};

use super::framing::Framing;
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // Only what is marked `Pickable` catches the pointer, so the HUD never blocks a shot.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.init_resource::<Cursor>()
        .add_systems(PreUpdate, follow_mouse.after(bevy::picking::PickingSystems::Last).before(Frame::Command));
}

#[derive(Resource, Default)]
pub(crate) struct Cursor {
    /// Where the mouse is, or last was, in the arena's units.
    pub at: Option<Vec2>,
    pub has_just_moved: bool,
    /// The mouse is over the interface, or its button went down there.
    pub is_busy: bool,
}

fn follow_mouse(
    framing: Res<Framing>,
    window: Single<&Window>,
    hovered: Res<HoverMap>,
    buttons: Res<ButtonInput<MouseButton>>,
    nodes: Query<(), With<Node>>,
    mut cursor: ResMut<Cursor>,
    mut last_position: Local<Option<Vec2>>,
) {
    // A mouse that has left the window counts as being where it was last seen.
    let position = window.cursor_position().or(*last_position);
    cursor.has_just_moved = position != *last_position;
    cursor.at = position.map(|point| framing.in_arena(point));
    *last_position = position;

    // A drag belongs to wherever it began, so it can neither fire from a slider nor stop firing over one.
    let is_dragging = buttons.pressed(MouseButton::Left) && !buttons.just_pressed(MouseButton::Left);
    if !is_dragging {
        let hits = hovered.get(&PointerId::Mouse);
        cursor.is_busy = hits.is_some_and(|hits| hits.keys().any(|&entity| nodes.contains(entity)));
    }
}
