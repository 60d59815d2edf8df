//! A screen may borrow the arena for a scene of its own. The live run waits, and is then shown again.

use super::starting::wait_for_player;
use crate::client::{clock::Pace, prelude::*, signals::cut_scene};

pub(crate) fn borrow_arena_for(app: &mut App, screen: Screen) {
    app.init_resource::<StageBefore>()
        .add_systems(OnEnter(screen), borrow_arena)
        .add_systems(OnExit(screen), give_arena_back);
}

/// The stage to go back to.
#[derive(Resource, Default)]
struct StageBefore(Option<Stage>);

fn borrow_arena(mut commands: Commands, stage: Res<State<Stage>>, mut before: ResMut<StageBefore>) {
    if *stage != Stage::Borrowed {
        before.0 = Some(**stage);
    }
    commands.set_state(Stage::Borrowed);
}

fn give_arena_back(mut commands: Commands, stage: Res<State<Stage>>, before: Res<StageBefore>) {
    // A run that was started meanwhile has set a stage of its own.
    if *stage == Stage::Borrowed
        && let Some(before) = before.0
    {
        commands.set_state(before);
    }
    commands.trigger(Pace::Full);
    cut_scene(&mut commands);
    commands.run_system_cached(wait_for_player);
}
