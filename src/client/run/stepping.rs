//! Steps the live run, and hands it each edit of the config and the campaign.

use super::{controls::Controls, current::LiveRun, starting::has_arena};
use crate::{
    client::{
        live_files::{LiveConfig, SetCampaign},
        notices::Notice,
        prelude::*,
        save::Settings,
        seats::LocalSeat,
    },
    config::Config,
    intent::Orders,
    replay::Assists,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, step_rules.in_set(Ticking::Step).run_if(has_arena))
        .add_systems(Update, follow_config.in_set(Frame::Prepare).run_if(has_arena))
        .add_observer(follow_campaign);
}

/// The live run has played and recorded a tick. Whatever is permanent follows this and [`LiveRun::snapshot`], and
/// never the published snapshot, which may be behind or may be of a replay.
#[derive(Event)]
pub(crate) struct TickConfirmed;

fn step_rules(
    mut commands: Commands,
    controls: Res<Controls>,
    settings: Res<Settings>,
    local_seat: Res<LocalSeat>,
    live_run: ResMut<LiveRun>,
) {
    if live_run.snapshot().outcome.is_some() {
        return;
    }
    let LiveRun { recorder, pilots, is_assisted, best_chain_ticks, .. } = live_run.into_inner();
    let own_seat = local_seat.among(recorder.simulation().seats());
    if pilots.iter().all(|pilot| pilot.seat() != own_seat) {
        let orders = Orders::from(controls.intent);
        let is_trial = recorder.snapshot().setup.traits().is_trial;
        recorder.set_orders(own_seat, if is_trial { orders.with_coarse_movement() } else { orders });
    }
    for pilot in pilots {
        if let Some(intent) = pilot.steer(recorder.snapshot().seconds, recorder.snapshot()) {
            recorder.set_orders(pilot.seat(), intent.into());
        }
    }
    recorder.set_assists(settings.assists());
    *is_assisted |= settings.assists() != Assists::NONE;
    let best_chain = recorder.snapshot().tally.best_chain;
    recorder.step();
    if recorder.snapshot().tally.best_chain > best_chain {
        *best_chain_ticks = recorder.snapshot().ticks;
    }
    commands.trigger(TickConfirmed);
}

fn follow_config(live: Res<LiveConfig>, mut live_run: ResMut<LiveRun>) {
    // A run that was taken over keeps its replay's config until the designer makes a change.
    if !live.is_changed() || (live.is_added() && live_run.is_taken_over()) {
        return;
    }
    live_run.recorder.set_config(&live.config);
    if live_run.snapshot().outcome.is_none() && live.config != Config::default() {
        live_run.is_custom = true;
    }
}

fn follow_campaign(set: On<SetCampaign>, mut live_run: ResMut<LiveRun>, mut notices: MessageWriter<Notice>) {
    // An edit of the comments alone is no reason to start again.
    if live_run.recorder.setup().campaign == set.0 {
        return;
    }
    live_run.recorder.set_campaign(set.0.clone());
    let Snapshot { setup, outcome, .. } = live_run.snapshot();
    if !live_run.is_demo && outcome.is_none() && setup.traits().spawning.has_waves() {
        live_run.is_custom = true;
        notices.write(Notice("The campaign has changed, so the wave starts again".into()));
    }
}
