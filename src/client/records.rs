//! What a run leaves behind: progress, a score, and the screen that ends it.

use bevy::window::ExitSystems;

use super::{
    menus::{Menus, Page},
    platform,
    prelude::*,
    save::{Board, Entry, store_changes},
    session::{self, today},
};
use crate::{
    Campaign, Outcome, Report,
    rules::{score::Score, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (note_progress, end_run).chain().in_set(Frame::Follow))
        .add_systems(Last, record.run_if(on_message::<AppExit>).after(ExitSystems).before(store_changes));
}

impl Session {
    /// The table that this run competes in, if any.
    pub fn board(&self, run: &Run) -> Option<Board> {
        let board = Board { mode: run.setup.mode, difficulty: run.setup.difficulty, custom: self.is_custom };
        (self.pilot.is_none() && Board::MODES.contains(&board.mode)).then_some(board)
    }
}

fn note_progress(
    run: Res<Run>,
    waves: Res<Waves>,
    clock: Res<Clock>,
    mut session: ResMut<Session>,
    mut saved: ResMut<Saved>,
) {
    session.is_custom |= clock.is_running && saved.settings.has_assists();
    let is_own_arcade = run.setup.mode == Mode::Arcade && run.setup.wave == 1 && session.pilot.is_none();
    if is_own_arcade && waves.number > saved.furthest_wave && run.setup.campaign == Campaign::default() {
        saved.furthest_wave = waves.number;
    }
}

fn end_run(world: &mut World) {
    let (run, session) = (world.resource::<Run>(), world.resource::<Session>());
    if run.outcome.is_none() {
        return;
    }
    if session.is_demo {
        session::begin_demo(world);
    } else if run.setup.mode == Mode::Lab {
        let Session { pace, death, .. } = *session;
        session::restart(world);
        let mut session = world.resource_mut::<Session>();
        (session.pace, session.death) = (pace, death);
    } else if !session.is_recorded {
        platform::publish(&Report::of(world));
        record(world);
    } else if session.freeze <= 0.0 && !world.resource::<Menus>().is_open() {
        world.resource_mut::<Menus>().show(Page::Ended);
    }
}

/// Enters the run's score, once, whether it has ended or is being left.
pub(super) fn record(world: &mut World) {
    if std::mem::replace(&mut world.resource_mut::<Session>().is_recorded, true) {
        return;
    }
    let (run, score) = (world.resource::<Run>(), world.resource::<Score>().points);
    if let Some(board) = world.resource::<Session>().board(run).filter(|_| score > 0) {
        let (wave, won) = (world.resource::<Waves>().number, run.outcome == Some(Outcome::Won));
        let entry = Entry { board, score, wave, won, seed: run.setup.seed, date: today() };
        world.resource_mut::<Saved>().enter(entry);
    }
}
