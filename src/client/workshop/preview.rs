//! The selected wave's pattern, turning among its fixtures.

use std::f64::consts::TAU;

use super::{
    editor::Editor,
    grips::{Grip, grips},
    tab::Tab,
};
use crate::{
    client::{
        clock::Clock, display::Cursor, live_files::LiveConfig, prelude::*, run::borrow_arena_for, scene::PreviewScene,
        signals::cut_scene,
    },
    model::{Beams, LitBeam},
    simulation::Simulation,
};

/// With the pointer over the arena the pattern turns at this fraction of its speed, so that a handle can be caught.
const CATCHABLE_SPEED: f64 = 0.15;
/// A sweep is shown as this many moments.
const MOMENTS: u32 = 180;

pub(super) fn plugin(app: &mut App) {
    borrow_arena_for(app, Screen::Editor);
    app.init_resource::<Preview>()
        .add_systems(OnEnter(Screen::Editor), |mut commands: Commands| cut_scene(&mut commands))
        .add_systems(Update, (set_scene, turn_pattern).chain().in_set(Frame::Prepare).run_if(in_state(Screen::Editor)));
}

#[derive(Resource, Default)]
pub(super) struct Preview {
    phase: f64,
    /// What is being dragged.
    pub held: Option<Grip>,
    /// Where the beams are all through a turn of the first arm. It is empty unless the fixtures' tab is open.
    pub sweep: Vec<Moment>,
}

pub(super) struct Moment {
    phase: f64,
    /// The pieces of beam that come straight from an arm.
    pub direct: Vec<LitBeam>,
    /// Those that a mirror or a portal has thrown.
    pub thrown: Vec<LitBeam>,
}

fn set_scene(
    editor: Res<Editor>,
    live: Res<LiveConfig>,
    screen: Res<State<Screen>>,
    mut preview: ResMut<Preview>,
    mut scene: ResMut<PreviewScene>,
) -> Result {
    if editor.is_changed() || live.is_changed() || screen.is_changed() {
        let mut snapshot = Simulation::new(&live.config, editor.setup())?.snapshot();
        snapshot.laser.pattern = editor.pattern().in_play(snapshot.tuning.laser.second_arm);
        preview.sweep = if editor.tab == Tab::Fixtures { whole_sweep(&mut snapshot) } else { Vec::new() };
        scene.0 = Some(snapshot);
    }
    Ok(())
}

fn turn_to(phase: f64, snapshot: &mut Snapshot) {
    let Snapshot { laser, beams, deck, tuning, .. } = snapshot;
    laser.phase = phase;
    laser.arms = laser.forecast(0.0, tuning).collect();
    *beams = Beams::at_rest(&laser.arms, deck, tuning);
}

fn whole_sweep(snapshot: &mut Snapshot) -> Vec<Moment> {
    let turn = TAU / f64::from(snapshot.laser.pattern.arms[0].speed.abs().max(0.1));
    let moment_at = |moment: u32| {
        let phase = turn * f64::from(moment) / f64::from(MOMENTS);
        turn_to(phase, snapshot);
        let is_direct = |beam: &LitBeam| {
            let is_along = |arm: Straight| arm.distance(beam.start()) < 1.0 && arm.distance(beam.end()) < 1.0;
            snapshot.laser.arms.iter().any(|arm| is_along(arm.line()))
        };
        let (direct, thrown) = snapshot.beams.now.iter().copied().partition(is_direct);
        Moment { phase, direct, thrown }
    };
    (0..MOMENTS).map(moment_at).collect()
}

fn turn_pattern(
    editor: Res<Editor>,
    clock: Res<Clock>,
    cursor: Res<Cursor>,
    mut preview: ResMut<Preview>,
    mut scene: ResMut<PreviewScene>,
) {
    let Some(snapshot) = &mut scene.0 else { return };
    match preview.held {
        // An arm stays under the pointer that holds its end.
        Some(Grip::Inner(_) | Grip::Outer(_)) => {}
        // The beam stays on a fixture that is being dragged, to show what it will do there.
        Some(held @ (Grip::Fixture(_) | Grip::FixtureEnd { .. })) => {
            if let Some(phase) = phase_on(held, &editor, snapshot, &preview.sweep) {
                preview.phase = phase;
            }
        }
        Some(Grip::Pivot(_) | Grip::Pack(_)) | None => {
            let is_pointed_at = cursor.at.is_some_and(|at| at.length() < 1.05 * snapshot.tuning.arena.radius);
            let seconds = f64::from(clock.delta) * if is_pointed_at { CATCHABLE_SPEED } else { 1.0 };
            snapshot.laser.seconds += seconds;
            preview.phase += snapshot.laser.rate * seconds;
        }
    }
    turn_to(preview.phase, snapshot);
}

/// The phase at which an arm comes nearest to the middle of the held fixture, or to the held one of two portals.
fn phase_on(held: Grip, editor: &Editor, snapshot: &Snapshot, sweep: &[Moment]) -> Option<f64> {
    let grips = grips(editor, snapshot);
    let place_of = |wanted| grips.iter().find(|&&(grip, _)| grip == wanted).map(|&(_, at)| at);
    let target = place_of(Grip::Fixture(editor.item)).or(place_of(held))?;
    let distance = |moment: &Moment| moment.direct.iter().map(|beam| beam.distance(target)).fold(f32::MAX, f32::min);
    sweep.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|moment| moment.phase)
}
