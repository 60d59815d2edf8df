//! The selected wave's pattern, turning in an empty arena.

use super::editor::Editor;
use crate::{
    client::{
        prelude::*,
        session::{Clock, LiveConfig, SceneCut, lend_arena_to},
        ui::Cursor,
    },
    headless::Simulation,
    snapshot::Beams,
};

/// With the pointer over the arena it turns at this share of its speed, so that a handle can be caught.
const CATCHABLE: f64 = 0.15;

pub(super) fn plugin(app: &mut App) {
    lend_arena_to(app, Screen::Editor);
    app.init_resource::<Preview>()
        .add_systems(OnEnter(Screen::Editor), |mut commands: Commands| commands.trigger(SceneCut))
        .add_systems(Update, turn_pattern.before(Frame::Follow).run_if(in_state(Screen::Editor)));
}

#[derive(Resource, Default)]
pub(super) struct Preview {
    phase: f64,
    /// An arm's end is being dragged, so the arm stays under the pointer.
    pub is_held: bool,
}

fn turn_pattern(
    editor: Res<Editor>,
    live: Res<LiveConfig>,
    clock: Res<Clock>,
    cursor: Res<Cursor>,
    screen: Res<State<Screen>>,
    mut preview: ResMut<Preview>,
    snapshot: ResMut<Snapshot>,
) -> Result {
    let snapshot = snapshot.into_inner();
    if editor.is_changed() || live.is_changed() || screen.is_changed() {
        *snapshot = Simulation::new(&live.config, editor.setup())?.snapshot();
    }
    let Snapshot { laser, beams, tuning, .. } = snapshot;
    let is_pointed_at = cursor.at.is_some_and(|at| at.length() < 1.05 * tuning.arena.radius);
    if !preview.is_held {
        preview.phase += laser.rate * f64::from(clock.delta) * if is_pointed_at { CATCHABLE } else { 1.0 };
    }
    laser.phase = preview.phase;
    laser.arms = laser.forecast(0.0, tuning).collect();
    *beams = Beams::at_rest(&laser.arms);
    Ok(())
}
