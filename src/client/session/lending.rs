//! A screen may borrow the arena for a scene of its own. The session's run waits, and is then put back.

use super::{
    clock::{Pace, SceneCut},
    current::Session,
    run::wait_for_player,
};
use crate::client::prelude::*;

pub(crate) fn lend_arena_to(app: &mut App, screen: Screen) {
    app.init_resource::<Lender>().add_systems(OnEnter(screen), lend).add_systems(OnExit(screen), take_back);
}

/// The stage to go back to.
#[derive(Resource, Default)]
struct Lender(Option<Stage>);

fn lend(mut commands: Commands, stage: Res<State<Stage>>, mut lender: ResMut<Lender>) {
    if *stage != Stage::Lent {
        lender.0 = Some(**stage);
    }
    commands.set_state(Stage::Lent);
}

fn take_back(
    mut commands: Commands,
    stage: Res<State<Stage>>,
    lender: Res<Lender>,
    session: Res<Session>,
    mut snapshot: ResMut<Snapshot>,
) {
    // A new run has set a stage of its own.
    if let Some(before) = lender.0.filter(|_| *stage == Stage::Lent) {
        commands.set_state(before);
    }
    snapshot.clone_from(session.recorder.snapshot());
    commands.trigger(Pace::Full);
    commands.trigger(SceneCut);
    commands.run_system_cached(wait_for_player);
}
