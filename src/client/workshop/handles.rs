//! Handles on the turning pattern: each arm's pivot and its two ends.

use bevy::picking::hover::Hovered;
use toml_edit::Value;

use super::{
    editor::{Edit, Editor},
    preview::Preview,
};
use crate::{
    client::{
        display::Framing,
        prelude::*,
        ui::kit::*,
        view::{Draw, Labels, Layer, Sketch},
    },
    config::draft::{Part, Setting, number},
    model::{Arm, ArmDesign, MAX_ARMS},
};

/// How near to a handle the pointer picks it up, in the interface's units.
const REACH: f32 = 27.0;
/// Lengths and places snap to this share, and angles to this many degrees, so that the file stays readable.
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
struct ArmHandle(usize, Grip);

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Inner,
    Outer,
    Pivot,
}

impl Grip {
    /// An end that lies beyond the wall has its handle where the arm leaves the arena.
    fn on(self, arm: &Arm, tuning: &Tuning) -> Vec2 {
        let line = arm.line().inside_disc(0.92 * tuning.arena.radius).unwrap_or(arm.line());
        match self {
            Self::Inner => line.start().into(),
            Self::Outer => line.end().into(),
            Self::Pivot => arm.pivot,
        }
    }

    fn dragged_to(self, at: Vec2, arm: &Arm, design: &ArmDesign, tuning: &Tuning) -> Vec<Setting> {
        let snap = |value: f32, step: f32| (value / step).round() * step;
        let (out, hub) = (at - arm.pivot, tuning.arena.hub_radius);
        let reach = snap((out.length() - hub) / (tuning.laser.outer_radius - hub).max(1.0), SNAP);
        match self {
            Self::Pivot => {
                let pivot = (Vec2::from(design.pivot) + out / tuning.arena.radius).to_array();
                vec![("pivot", Some(Value::from_iter(pivot.map(|share| number(snap(share, SNAP).clamp(-1.0, 1.0))))))]
            }
            Self::Inner => vec![("inner", Some(number(reach.min(design.outer - SNAP).max(0.0))))],
            Self::Outer => {
                let turn = arm.direction.angle_to(out.normalize_or(arm.direction)).to_degrees();
                let start = snap(design.start_degrees + turn, SNAP_DEGREES).rem_euclid(360.0);
                // An arm that still reaches the wall is only being turned.
                let is_only_turned = at.length() > 0.85 * tuning.arena.radius && reach < design.outer;
                let outer = if is_only_turned { design.outer } else { reach.max(design.inner + SNAP).min(2.0) };
                vec![("start_degrees", Some(number(start))), ("outer", Some(number(outer)))]
            }
        }
    }
}

fn spawn_handles(mut commands: Commands) {
    for handle @ ArmHandle(index, grip) in
        (0..MAX_ARMS).flat_map(|arm| [Grip::Inner, Grip::Outer, Grip::Pivot].map(|grip| ArmHandle(arm, grip)))
    {
        let take = move |_: On<Pointer<Press>>, mut commands: Commands, mut preview: ResMut<Preview>| {
            preview.is_held = grip != Grip::Pivot;
            commands.trigger(Edit::Select(Part::Arm(index)));
            commands.trigger(Edit::Dragging(true));
        };
        let drag =
            move |drag: On<Pointer<Drag>>, mut commands: Commands, framing: Res<Framing>, snapshot: Res<Snapshot>| {
                if let Some((arm, design)) = snapshot.laser.arms.get(index).zip(snapshot.laser.pattern.arms.get(index))
                {
                    let at = framing.in_arena(drag.pointer_location.position);
                    commands.trigger(Edit::Set(grip.dragged_to(at, arm, design, &snapshot.tuning)));
                }
            };
        commands
            .spawn((handle, DespawnOnExit(Screen::Editor), handle_box(2.0 * REACH)))
            .observe(take)
            .observe(drag)
            .observe(|_: On<Pointer<DragEnd>>, mut commands: Commands| commands.run_system_cached(let_go))
            .observe(|_: On<Pointer<Release>>, mut commands: Commands| commands.run_system_cached(let_go));
    }
}

fn let_go(mut commands: Commands, mut preview: ResMut<Preview>) {
    preview.is_held = false;
    commands.trigger(Edit::Dragging(false));
}

fn show_handles(
    snapshot: Res<Snapshot>,
    editor: Res<Editor>,
    framing: Res<Framing>,
    mut handles: Query<(&ArmHandle, &Hovered, &mut Node, &mut GlobalZIndex)>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    for (&ArmHandle(index, grip), hovered, mut node, mut depth) in &mut handles {
        let arm = snapshot.laser.arms.get(index);
        display_if(arm.is_some(), &mut node);
        let Some(arm) = arm else { continue };
        let (at, is_selected) = (grip.on(arm, &snapshot.tuning), editor.part == Part::Arm(index));
        set_place(&mut node, framing.in_interface(at));
        // Arms often share a pivot, and then it is the selected arm's that is picked up.
        depth.set_if_neq(GlobalZIndex(2 + i32::from(is_selected)));

        // A phone draws the number larger, and its disc must grow with it.
        let radius = framing.legible(19.0) * framing.zoom * if hovered.get() { 1.05 } else { 0.85 };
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
