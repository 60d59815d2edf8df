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
    /// In the arena's units.
    pub at: Option<Vec2>,
    pub has_just_moved: bool,
    /// It is over the interface, or its button went down there.
    pub is_busy: bool,
}

fn follow_mouse(
    framing: Res<Framing>,
    window: Single<&Window>,
    hovered: Res<HoverMap>,
    buttons: Res<ButtonInput<MouseButton>>,
    nodes: Query<(), With<Node>>,
    mut cursor: ResMut<Cursor>,
    mut before: Local<Option<Vec2>>,
) {
    let on_screen = window.cursor_position().or(*before);
    cursor.has_just_moved = std::mem::replace(&mut *before, on_screen) != on_screen;
    cursor.at = on_screen.map(|point| framing.in_arena(point));
    if buttons.just_pressed(MouseButton::Left) || !buttons.pressed(MouseButton::Left) {
        let mut under = hovered.get(&PointerId::Mouse).into_iter().flat_map(|hits| hits.keys());
        cursor.is_busy = under.any(|&entity| nodes.contains(entity));
    }
}
