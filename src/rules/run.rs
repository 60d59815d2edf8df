//! A run's clock and its ending.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::{Serialize, Serializer};

use super::{
    events::{CampaignChanged, CampaignTaken, ChoiceBegan, ChoiceEnded, RunEnded},
    registry::Register,
    tick::{Step, Tick},
};
use crate::{
    config::Setup,
    model::{Ending, Tuning, has_reached},
    snapshot::{Outcome, serialize_outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.track_resource::<Run>().copy_resource::<Tuning>();
    app.add_systems(Tick, advance_clock.in_set(Step::Clock))
        .add_observer(end_run)
        .add_observer(take_campaign)
        .add_observer(|_: On<ChoiceBegan>, mut run: ResMut<Run>| run.is_choosing = true)
        .add_observer(|_: On<ChoiceEnded>, mut run: ResMut<Run>| run.is_choosing = false);
}

#[derive(Resource, Clone, Serialize)]
pub(super) struct Run {
    #[serde(serialize_with = "without_inputs")]
    pub setup: Setup,
    pub ticks: u64,
    /// The time at the start of the tick in progress.
    pub seconds: f64,
    /// The same, without the choices between waves.
    pub fought_seconds: f64,
    pub is_choosing: bool,
    #[serde(serialize_with = "serialize_outcome")]
    pub outcome: Option<Outcome>,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        Self { setup, ticks: 0, seconds: 0.0, fought_seconds: 0.0, is_choosing: false, outcome: None }
    }
}

pub(super) fn is_fighting(run: Res<Run>) -> bool {
    !run.is_choosing
}

pub(super) fn is_party(run: Res<Run>) -> bool {
    run.setup.seats().len() > 1
}

pub(super) fn is_match(run: Res<Run>) -> bool {
    run.setup.traits().is_match()
}

/// The campaign is an input, as the config is, so the digest leaves it out.
fn without_inputs<S: Serializer>(setup: &Setup, serializer: S) -> Result<S::Ok, S::Error> {
    (setup.mode, setup.seed, setup.difficulty, setup.party.ships(), setup.rung, &setup.locked).serialize(serializer)
}

fn take_campaign(changed: On<CampaignChanged>, mut commands: Commands, mut run: ResMut<Run>) {
    run.setup = run.setup.with_campaign(changed.0.clone());
    commands.trigger(CampaignTaken);
}

fn end_run(ended: On<RunEnded>, mut run: ResMut<Run>) {
    run.outcome.get_or_insert(ended.0);
}

fn advance_clock(tuning: Res<Tuning>, mut run: ResMut<Run>) {
    run.ticks += 1;
    run.seconds += tuning.exact_tick_seconds();
    if !run.is_choosing {
        run.fought_seconds += tuning.exact_tick_seconds();
    }
    if run.setup.traits().ending == Ending::Clock && has_reached(run.fought_seconds, tuning.rush.seconds.into()) {
        run.outcome.get_or_insert(Outcome::Won);
    }
}
