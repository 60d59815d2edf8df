//! Hands the run's replay to the archive as it grows, and offers it to the end screen.

use bevy::window::ExitSystems;

use super::{current::Session, live_config::LiveConfig, run::Begin, viewing::Watch};
use crate::{
    client::{
        notices::Notice,
        prelude::*,
        save::{Archive, ArchiveWork},
    },
    replay::{Recorder, Unverified},
};

const RUN_UP_SECONDS: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, keep_chunks.after(ExitSystems).before(ArchiveWork))
        .add_systems(OnTransition { exited: Screen::Playing, entered: Screen::Paused }, note_pause)
        .add_systems(OnTransition { exited: Screen::Playing, entered: Screen::Viewer }, note_pause)
        .add_observer(use_this_run);
}

#[derive(Event, Clone, Copy)]
pub(crate) enum ThisRun {
    Watch,
    /// Takes it over from shortly before its last death.
    Retry,
}

fn keep_chunks(
    mut session: ResMut<Session>,
    mut archive: ResMut<Archive>,
    mut exits: MessageReader<AppExit>,
    mut notices: MessageWriter<Notice>,
    mut was_full: Local<bool>,
) {
    let session = session.bypass_change_detection();
    if exits.read().count() > 0 {
        session.keep_replay(&mut archive);
    } else if !session.is_demo {
        archive.keep(session.id, session.recorder.finished());
    }
    if !std::mem::replace(&mut *was_full, session.recorder.is_full()) && *was_full && !session.is_demo {
        notices.write(Notice("This run's replay is at its limit, and ends here. The run goes on.".into()));
    }
}

fn note_pause(mut session: ResMut<Session>) {
    session.recorder.pause();
}

fn use_this_run(
    wish: On<ThisRun>,
    mut commands: Commands,
    live: Res<LiveConfig>,
    mut session: ResMut<Session>,
    mut notices: MessageWriter<Notice>,
) {
    match *wish {
        ThisRun::Watch => commands.trigger(Watch(session.recorder.replay())),
        ThisRun::Retry => match before_last_death(&mut session) {
            Ok(mut recorder) => {
                recorder.set_config(&live.config);
                commands.trigger(Begin(Session::taking_over(recorder)));
            }
            Err(why) => _ = notices.write(Notice(format!("It cannot be tried again: {why}."))),
        },
    }
}

fn before_last_death(session: &mut Session) -> Result<Recorder, Unverified> {
    let mut playback = session.recorder.replay().play()?;
    playback.go_to(session.last_death().unwrap_or_default())?;
    playback.seek(playback.snapshot().seconds - RUN_UP_SECONDS)?;
    playback.record_from_here()
}
