//! A handle over each grip, for the pointer to pick up.

use bevy::picking::hover::Hovered;

use super::{
    editor::Editor,
    edits::EditDraft,
    grips::{Grip, grips},
    preview::Preview,
};
use crate::client::{
    display::Framing,
    prelude::*,
    ui::kit::*,
    view::{Draw, Labels, Layer, Sketch},
};

/// How near to a handle the pointer picks it up, in the interface's units.
const REACH: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Editor), let_go)
        .add_systems(Update, show_handles.in_set(Draw::Overlays).run_if(in_state(Screen::Editor)));
}

/// An invisible box for Bevy's picking to find. It stands for a grip, or is spare.
///
/// Handles are never despawned while the editor is open, since a drag ends with the entity that it began on.
#[derive(Component, Default)]
#[require(Pickable, Hovered, GlobalZIndex(2))]
struct Handle(Option<Grip>);

fn spawn_handle(commands: &mut Commands) {
    // An observer that is added to an entity hears only the events that are aimed at that entity.
    commands
        .spawn((Handle::default(), DespawnOnExit(Screen::Editor), handle_box(2.0 * REACH)))
        .observe(pick_up)
        .observe(drag)
        .observe(|_: On<Pointer<DragEnd>>, mut commands: Commands| commands.run_system_cached(let_go))
        .observe(|_: On<Pointer<Release>>, mut commands: Commands| commands.run_system_cached(let_go));
}

fn pick_up(
    press: On<Pointer<Press>>,
    mut commands: Commands,
    handles: Query<&Handle>,
    editor: Res<Editor>,
    mut preview: ResMut<Preview>,
) {
    let Ok(&Handle(Some(grip))) = handles.get(press.entity) else { return };
    preview.held = Some(grip);
    let (tab, item) = grip.selection(editor.tab);
    commands.trigger(EditDraft::Select(tab, item));
    commands.trigger(EditDraft::Dragging(true));
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    framing: Res<Framing>,
    snapshot: Res<Snapshot>,
    editor: Res<Editor>,
    preview: Res<Preview>,
) {
    let at = framing.in_arena(drag.pointer_location.position);
    if let Some(grip) = preview.held
        && grip.is_selected(&editor)
        && let Some(assignments) = grip.dragged_to(at, &editor, &snapshot)
    {
        commands.trigger(EditDraft::Set(assignments));
    }
}

fn let_go(mut commands: Commands, mut preview: ResMut<Preview>) {
    preview.held = None;
    commands.trigger(EditDraft::Dragging(false));
}

fn show_handles(
    mut commands: Commands,
    snapshot: Res<Snapshot>,
    editor: Res<Editor>,
    framing: Res<Framing>,
    mut handles: Query<(&mut Handle, &Hovered, &mut Node, &mut GlobalZIndex)>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    let mut grips = grips(&editor, &snapshot).into_iter();
    for (mut handle, hovered, mut node, mut depth) in &mut handles {
        let next = grips.next();
        handle.0 = next.map(|(grip, _)| grip);
        display_if(next.is_some(), &mut node);
        let Some((grip, at)) = next else { continue };
        let is_selected = grip.is_selected(&editor);
        set_place(&mut node, framing.in_interface(at));
        // Handles often lie on each other, and then the selected item's must be on top.
        depth.set_if_neq(GlobalZIndex(2 + i32::from(is_selected)));

        let look = Look { is_selected, is_hovered: hovered.get() };
        draw_handle(grip, at, look, &framing, &mut sketch, &mut labels);
    }
    for _without_a_handle in grips {
        spawn_handle(&mut commands);
    }
}

struct Look {
    is_selected: bool,
    is_hovered: bool,
}

/// A pivot and a fixture have a ring, which hides nothing. An end has a disc, and so has a pack.
fn draw_handle(grip: Grip, at: Vec2, look: Look, framing: &Framing, sketch: &mut Sketch, labels: &mut Labels) {
    let unit = framing.zoom;
    // A phone draws the number larger, and its disc must grow with it.
    let radius = framing.legible(19.0) * unit * if look.is_hovered { 1.05 } else { 0.85 };
    let usual_tone = if matches!(grip, Grip::Pack(_)) { Tone::Violet } else { Tone::White };
    let tone = if look.is_selected { Tone::Hero } else { usual_tone };
    let pen = sketch.on(Layer::Top);
    match grip {
        Grip::Pivot(_) | Grip::Fixture(_) => {
            let radius = if matches!(grip, Grip::Pivot(_)) && look.is_selected { radius + 8.0 * unit } else { radius };
            pen.ring(at, radius, 9.0 * unit, Tone::Void);
            pen.ring(at, radius, 5.0 * unit, tone);
        }
        Grip::FixtureEnd { .. } => {
            pen.disc(at, 0.65 * radius + 3.0 * unit, Tone::Void);
            pen.disc(at, 0.65 * radius, tone);
        }
        Grip::Inner(index) | Grip::Outer(index) | Grip::Pack(index) => {
            pen.disc(at, radius + 3.0 * unit, Tone::Void);
            pen.disc(at, radius, tone);
            labels.put((index + 1).to_string(), at, 19.0, Tone::Void);
        }
    }
}
