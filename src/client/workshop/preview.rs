//! The selected wave's pattern, turning among its fixtures.

use super::editor::Editor;
use crate::{
    client::{
        clock::Clock, display::Cursor, live_files::LiveConfig, prelude::*, run::borrow_arena_for, scene::PreviewScene,
        signals::cut_scene,
    },
    model::Beams,
    simulation::Simulation,
};

/// With the pointer over the arena the pattern turns at this fraction of its speed, so that a handle can be caught.
const CATCHABLE_SPEED: f64 = 0.15;

pub(super) fn plugin(app: &mut App) {
    borrow_arena_for(app, Screen::Editor);
    app.init_resource::<Preview>()
        .add_systems(OnEnter(Screen::Editor), |mut commands: Commands| cut_scene(&mut commands))
        .add_systems(Update, turn_pattern.in_set(Frame::Prepare).run_if(in_state(Screen::Editor)));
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
    mut scene: ResMut<PreviewScene>,
) -> Result {
    if editor.is_changed() || live.is_changed() || screen.is_changed() {
        scene.0 = Some(Simulation::new(&live.config, editor.setup())?.snapshot());
    }
    let Some(Snapshot { laser, beams, deck, tuning, .. }) = &mut scene.0 else { return Ok(()) };
    let is_pointed_at = cursor.at.is_some_and(|at| at.length() < 1.05 * tuning.arena.radius);
    if !preview.is_held {
        let speed = if is_pointed_at { CATCHABLE_SPEED } else { 1.0 };
        laser.seconds += f64::from(clock.delta) * speed;
        preview.phase += laser.rate * f64::from(clock.delta) * speed;
    }
    laser.phase = preview.phase;
    laser.arms = laser.forecast(0.0, tuning).collect();
    *beams = Beams::at_rest(&laser.arms, deck, tuning);
    Ok(())
}
