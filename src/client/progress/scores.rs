//! Enters the live run's score, waves and medal as it is played, so that they are kept however the game is left.

use crate::{
    client::{
        platform::today,
        prelude::*,
        run::{LiveRun, TickConfirmed},
        save::{Achieved, Entry, Progress},
    },
    config::Campaign,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (record_run, enter_score, record_wave).chain().in_set(Frame::Follow))
        .add_observer(record_trial);
}

fn record_run(mut commands: Commands, live_run: Res<LiveRun>, progress: Res<Progress>) {
    let snapshot = live_run.snapshot();
    if !live_run.is_demo() && snapshot.ticks > 0 && progress.runs_since(live_run.id).is_none() {
        commands.trigger(Achieved::Run { run: live_run.id, seed: snapshot.setup.seed });
    }
}

fn enter_score(mut commands: Commands, live_run: Res<LiveRun>, mut entered: Local<Option<Entry>>) {
    let snapshot = live_run.snapshot();
    let Some(table) = live_run.table(&snapshot.setup) else { return };
    if snapshot.score.points == 0 {
        return;
    }
    let entry = Entry {
        category: table.category,
        score: snapshot.score.points,
        wave: snapshot.wave.number,
        won: snapshot.outcome == Some(Outcome::Won),
        seed: snapshot.setup.seed,
        ship: snapshot.own_hero().loadout.ship,
        rung: snapshot.setup.rung,
        date: today(),
        run: Some(live_run.id),
    };
    if *entered != Some(entry) {
        *entered = Some(entry);
        commands.trigger(Achieved::Score(entry));
    }
}

fn record_trial(_: On<TickConfirmed>, mut commands: Commands, live_run: Res<LiveRun>) {
    if let Some(grade) = live_run.snapshot().grade()
        && let Some(trial) = live_run.trial()
        && live_run.is_own_work()
    {
        commands.trigger(Achieved::Trial { trial, grade, run: live_run.id });
    }
}

fn record_wave(mut commands: Commands, live_run: Res<LiveRun>, progress: Res<Progress>) {
    let Snapshot { setup, wave, .. } = live_run.snapshot();
    let is_earned = setup.last_wave().is_some() && setup.wave == 1 && live_run.is_own_work();
    let is_new = wave.number > progress.furthest_wave || !progress.waves_met.contains(&wave.design.name);
    if is_earned && is_new && setup.campaign == Campaign::default() {
        commands.trigger(Achieved::Wave { slot: wave.number, name: wave.design.name.clone() });
    }
}
