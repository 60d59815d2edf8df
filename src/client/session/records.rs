//! What a run leaves behind. It is entered as it goes, so it is kept however the game is left.

use super::{current::Session, run::has_arena};
use crate::{
    client::{
        platform::today,
        prelude::*,
        save::{Achieved, Entry, Progress},
    },
    config::Campaign,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (note_run, enter_score, note_furthest_wave).chain().in_set(Frame::Follow).run_if(has_arena),
    );
}

fn note_run(mut commands: Commands, session: Res<Session>, snapshot: Res<Snapshot>, progress: Res<Progress>) {
    if !session.is_demo && snapshot.ticks > 0 && progress.runs_since(session.id).is_none() {
        commands.trigger(Achieved::Run { run: session.id, seed: snapshot.setup.seed });
    }
}

fn enter_score(
    mut commands: Commands,
    session: Res<Session>,
    snapshot: Res<Snapshot>,
    mut entered: Local<Option<Entry>>,
) {
    let Some(table) = session.table(&snapshot.setup).filter(|_| snapshot.score.points > 0) else {
        return;
    };
    let entry = Entry {
        board: table.board,
        score: snapshot.score.points,
        wave: snapshot.wave.number,
        won: snapshot.outcome == Some(Outcome::Won),
        seed: snapshot.setup.seed,
        ship: snapshot.setup.ship,
        rung: snapshot.setup.rung,
        date: today(),
        run: Some(session.id),
    };
    if entered.replace(entry) != Some(entry) {
        commands.trigger(Achieved::Score(entry));
    }
}

fn note_furthest_wave(mut commands: Commands, session: Res<Session>, snapshot: Res<Snapshot>, progress: Res<Progress>) {
    let Snapshot { setup, wave, .. } = &*snapshot;
    let is_earned = setup.last_wave().is_some() && setup.wave == 1 && session.counts();
    if is_earned && wave.number > progress.furthest_wave && setup.campaign == Campaign::default() {
        commands.trigger(Achieved::Wave(wave.number));
    }
}
