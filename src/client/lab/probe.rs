//! The probe: a harmless beam and a point to drag about, measured as the kill zone would.

use crate::{
    client::{
        input::Pointer,
        menus::Menus,
        prelude::*,
        view::{Draw, Framing, Labels, Layer, Sketch, Tone, draw_measure, draw_zone_edges},
    },
    geometry::Extent,
};

pub(super) fn plugin(app: &mut App) {
    let handles = [Vec2::new(-330.0, 150.0), Vec2::new(-90.0, 300.0), Vec2::new(-160.0, 195.0)];
    let is_in_use = |run: Res<Run>, probe: Res<Probe>| run.setup.mode == Mode::Lab && probe.is_shown;
    app.insert_resource(Probe { handles, extent: Extent::Segment, is_shown: true, held: None })
        .add_systems(Update, (drag_handles, draw_probe).chain().in_set(Draw::Overlays).run_if(is_in_use));
}

#[derive(Resource)]
pub(super) struct Probe {
    /// The beam's two ends, then the point.
    handles: [Vec2; 3],
    pub extent: Extent,
    pub is_shown: bool,
    held: Option<usize>,
}

impl Probe {
    pub fn beam(&self) -> Straight {
        Straight::new(self.handles[0], self.handles[1], self.extent)
    }

    pub fn point(&self) -> Vec2 {
        self.handles[2]
    }

    pub fn distance(&self) -> f32 {
        self.beam().distance(self.point())
    }

    /// The handle that is being dragged, or that a click would pick up.
    pub fn handle_under(&self, pointer: &Pointer, framing: &Framing) -> Option<usize> {
        const REACH: f32 = 24.0;
        let is_near =
            |handle: &Vec2| self.is_shown && pointer.at.is_some_and(|at| at.distance(*handle) < REACH * framing.zoom);
        self.held.or_else(|| self.handles.iter().rposition(is_near))
    }
}

fn drag_handles(
    (tuning, framing, pointer, menus): (Res<Tuning>, Res<Framing>, Res<Pointer>, Res<Menus>),
    mouse: Res<ButtonInput<MouseButton>>,
    mut probe: ResMut<Probe>,
) {
    if !mouse.pressed(MouseButton::Left) || menus.is_open() {
        probe.held = None;
    } else if mouse.just_pressed(MouseButton::Left) {
        probe.held = probe.handle_under(&pointer, &framing);
    }
    if let (Some(held), Some(at)) = (probe.held, pointer.at) {
        probe.handles[held] = at.round();
    }
    probe.handles = probe.handles.map(|handle| handle.clamp_length_max(tuning.arena.radius));
}

fn draw_probe(
    (tuning, framing, pointer): (Res<Tuning>, Res<Framing>, Res<Pointer>),
    probe: Res<Probe>,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    if let Some(part) = probe.beam().inside_disc(tuning.arena.radius + 1.0) {
        draw_zone_edges([part.start().into(), part.end().into()], &tuning, &mut sketch);
    }
    draw_measure(probe.point(), &probe.beam(), Tone::White.into(), &tuning, &mut sketch, &mut labels);
    for (index, (handle, name)) in probe.handles.into_iter().zip(["A", "B", "P"]).enumerate() {
        let tone = if probe.handle_under(&pointer, &framing) == Some(index) { Tone::Hero } else { Tone::White };
        sketch.on(Layer::Top).disc(handle, 12.0 * framing.zoom, tone);
        labels.put(name.into(), handle, 16.0, Tone::Void);
    }
}
