//! Hands the run's replay to the archive as it grows, and offers it to the end screen.

use bevy::window::ExitSystems;

use super::{current::Session, live_config::LiveConfig, run::Begin, viewing::Watch};
use crate::{
    client::{
        notices::Notice,
        platform::IS_DESKTOP,
        prelude::*,
        save::{Archive, ArchiveWork, Progress},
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
    progress: Res<Progress>,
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
        keep_what_is_new(session, &progress, &mut archive);
    }
    if !std::mem::replace(&mut *was_full, session.recorder.is_full()) && *was_full && !session.is_demo {
        notices.write(Notice("This run's replay is at its limit, and ends here. The run goes on.".into()));
    }
}

/// A window is told before it is closed, but a tab is not. So in a browser a high score does not wait for its
/// chunk to end, or its replay could score less than it does.
fn keep_what_is_new(session: &Session, progress: &Progress, archive: &mut Archive) {
    let (finished, now) = (session.recorder.finished(), session.recorder.snapshot());
    let (kept_ticks, kept_score) = archive.last_kept(session.id).unwrap_or_default();
    let is_chunk_in_progress_kept = (finished.ticks() + 1..=now.ticks).contains(&kept_ticks);
    if !IS_DESKTOP && now.score.points > kept_score && progress.has_run(session.id) {
        if archive.is_idle() {
            archive.keep(session.id, &session.recorder.draft());
        }
    } else if !is_chunk_in_progress_kept {
        archive.keep(session.id, finished);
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
