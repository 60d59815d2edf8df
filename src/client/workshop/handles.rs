//! Handles on the turning pattern: each arm's pivot and its two ends.

use bevy::picking::hover::Hovered;
use toml_edit::Value;

use super::{
    editor::{EditDraft, Editor},
    preview::Preview,
};
use crate::{
    client::{
        display::Framing,
        prelude::*,
        ui::kit::*,
        view::{Draw, Labels, Layer, Sketch},
    },
    config::draft::{Assignment, Part, number},
    model::{Arm, ArmDesign, MAX_ARMS},
};

/// How near to a handle the pointer picks it up, in the interface's units.
const REACH: f32 = 27.0;
/// Lengths and places snap to this fraction, and angles to this many degrees, so that the file stays readable.
const SNAP: f32 = 0.02;
const SNAP_DEGREES: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_handles)
        .add_systems(OnExit(Screen::Editor), let_go)
        .add_systems(Update, show_handles.in_set(Draw::Overlays).run_if(in_state(Screen::Editor)));
}

/// An invisible box over a point of one arm, for Bevy's picking to find.
#[derive(Component, Clone, Copy)]
#[require(Pickable, Hovered, GlobalZIndex(2))]
struct ArmHandle {
    /// The arm's index in the pattern.
    index: usize,
    grip: Grip,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Inner,
    Outer,
    Pivot,
}

impl Grip {
    /// An end that lies beyond the wall has its handle where the arm leaves the arena.
    fn position(self, arm: &Arm, tuning: &Tuning) -> Vec2 {
        let line = arm.line().inside_disc(0.92 * tuning.arena.radius).unwrap_or(arm.line());
        match self {
            Self::Inner => line.start().into(),
            Self::Outer => line.end().into(),
            Self::Pivot => arm.pivot,
        }
    }

    /// The keys of the arm that change when this grip is dragged to a point of the arena.
    fn dragged_to(self, at: Vec2, arm: &Arm, design: &ArmDesign, tuning: &Tuning) -> Vec<Assignment> {
        let from_pivot = at - arm.pivot;
        let hub = tuning.arena.hub_radius;
        // The file gives an end as a fraction of the way from the hub to the laser's outer radius.
        let reach = snap((from_pivot.length() - hub) / (tuning.laser.outer_radius - hub).max(1.0), SNAP);
        match self {
            Self::Pivot => {
                let pivot = Vec2::from(design.pivot) + from_pivot / tuning.arena.radius;
                let coordinates = pivot.to_array().map(|fraction| number(snap(fraction, SNAP).clamp(-1.0, 1.0)));
                vec![("pivot", Some(Value::from_iter(coordinates)))]
            }
            Self::Inner => {
                let inner = reach.min(design.outer - SNAP).max(0.0);
                vec![("inner", Some(number(inner)))]
            }
            Self::Outer => {
                let turn = arm.direction.angle_to(from_pivot.normalize_or(arm.direction)).to_degrees();
                let start = snap(design.start_degrees + turn, SNAP_DEGREES).rem_euclid(360.0);
                // An arm that still reaches the wall is only being turned.
                let is_only_turned = at.length() > 0.85 * tuning.arena.radius && reach < design.outer;
                let outer = if is_only_turned { design.outer } else { reach.max(design.inner + SNAP).min(2.0) };
                vec![("start_degrees", Some(number(start))), ("outer", Some(number(outer)))]
            }
        }
    }
}

fn snap(value: f32, step: f32) -> f32 {
    (value / step).round() * step
}

/// Every arm that a pattern can have gets its handles now, and [`show_handles`] hides those that are not needed.
fn spawn_handles(mut commands: Commands) {
    for index in 0..MAX_ARMS {
        for grip in [Grip::Inner, Grip::Outer, Grip::Pivot] {
            spawn_handle(&mut commands, index, grip);
        }
    }
}

fn spawn_handle(commands: &mut Commands, index: usize, grip: Grip) {
    let pick_up = move |_: On<Pointer<Press>>, mut commands: Commands, mut preview: ResMut<Preview>| {
        preview.is_held = grip != Grip::Pivot;
        commands.trigger(EditDraft::Select(Part::Arm(index)));
        commands.trigger(EditDraft::Dragging(true));
    };
    let drag =
        move |drag: On<Pointer<Drag>>, mut commands: Commands, framing: Res<Framing>, snapshot: Res<Snapshot>| {
            let Some(arm) = snapshot.laser.arms.get(index) else { return };
            let Some(design) = snapshot.laser.pattern.arms.get(index) else { return };
            let at = framing.in_arena(drag.pointer_location.position);
            commands.trigger(EditDraft::Set(grip.dragged_to(at, arm, design, &snapshot.tuning)));
        };
    // An observer that is added to an entity hears only the events that are aimed at that entity.
    commands
        .spawn((ArmHandle { index, grip }, DespawnOnExit(Screen::Editor), handle_box(2.0 * REACH)))
        .observe(pick_up)
        .observe(drag)
        .observe(|_: On<Pointer<DragEnd>>, mut commands: Commands| commands.run_system_cached(let_go))
        .observe(|_: On<Pointer<Release>>, mut commands: Commands| commands.run_system_cached(let_go));
}

fn let_go(mut commands: Commands, mut preview: ResMut<Preview>) {
    preview.is_held = false;
    commands.trigger(EditDraft::Dragging(false));
}

fn show_handles(
    snapshot: Res<Snapshot>,
    editor: Res<Editor>,
    framing: Res<Framing>,
    mut handles: Query<(&ArmHandle, &Hovered, &mut Node, &mut GlobalZIndex)>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    for (&ArmHandle { index, grip }, hovered, mut node, mut depth) in &mut handles {
        let arm = snapshot.laser.arms.get(index);
        display_if(arm.is_some(), &mut node);
        let Some(arm) = arm else { continue };
        let at = grip.position(arm, &snapshot.tuning);
        let is_selected = editor.part == Part::Arm(index);
        set_place(&mut node, framing.in_interface(at));
        // Arms often have the same pivot, and then the selected arm's handle must be on top.
        depth.set_if_neq(GlobalZIndex(2 + i32::from(is_selected)));

        let hover_scale = if hovered.get() { 1.05 } else { 0.85 };
        // A phone draws the number larger, and its disc must grow with it.
        let radius = framing.legible(19.0) * framing.zoom * hover_scale;
        let pen = sketch.on(Layer::Top);
        let tone = if is_selected { Tone::Hero } else { Tone::White };
        if grip == Grip::Pivot {
            let grown = if is_selected { 8.0 * framing.zoom } else { 0.0 };
            pen.ring(at, radius + grown, 9.0 * framing.zoom, Tone::Void);
            pen.ring(at, radius + grown, 5.0 * framing.zoom, tone);
        } else {
            pen.disc(at, radius + 3.0 * framing.zoom, Tone::Void);
            pen.disc(at, radius, tone);
            labels.put((index + 1).to_string(), at, 19.0, Tone::Void);
        }
    }
}
