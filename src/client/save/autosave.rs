//! Loads the save, and stores every change as it happens, so that no way of stopping loses any.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
    window::ExitSystems,
};

use super::{
    format::Saved,
    scores::{Achieved, Progress},
    settings::Settings,
    store::{Loaded, load, store},
};
use crate::client::{notices::Notice, platform::Host};

pub(super) fn plugin(app: &mut App) {
    // Closing the window sends `AppExit` in `ExitSystems`. Running after that is the last chance to write.
    app.add_systems(Last, store_changes.after(ExitSystems));
}

/// Reads the save into the [`Settings`] and [`Progress`] resources.
pub(crate) fn load_save(app: &mut App) {
    let (found, notice) = load(app.world().resource()).unwrap_or_else(|problem| (default(), Some(problem)));
    // Entering the scores afresh sorts those of a file that was edited by hand.
    let mut saved = Saved { settings: found.settings, ..default() };
    saved.progress.absorb(&found.progress);
    if let Some(notice) = &notice {
        app.world_mut().write_message(Notice(notice.clone()));
    }
    app.insert_resource(saved.settings.clone());
    app.insert_resource(saved.progress.clone());
    app.insert_resource(Autosave { stored_settings: saved.settings.clone(), sent: saved, write: None, notice });
}

#[derive(Resource)]
pub(super) struct Autosave {
    /// What the latest write was given.
    sent: Saved,
    /// The settings as of the latest write that worked.
    stored_settings: Settings,
    /// A disk can take many frames over a write, so it happens in the background.
    write: Option<Task<Loaded>>,
    /// The latest thing that the user was told. Each new score is a write, and must not repeat the notice.
    notice: Option<String>,
}

fn store_changes(
    mut commands: Commands,
    host: Res<Host>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut exits: MessageReader<AppExit>,
    mut autosave: ResMut<Autosave>,
) {
    let is_exiting = exits.read().count() > 0;
    if let Some(mut write) = autosave.write.take() {
        let finished = if is_exiting { Some(block_on(&mut write)) } else { check_ready(&mut write) };
        let Some(loaded) = finished else {
            autosave.write = Some(write);
            return;
        };
        autosave.finish_write(loaded, &mut commands);
    }
    if *settings == autosave.sent.settings && *progress == autosave.sent.progress {
        return;
    }

    autosave.sent = Saved { settings: settings.clone(), progress: progress.clone(), ..default() };
    // A task may outlive this system, so it needs its own copies.
    let host = host.clone();
    let ours = autosave.sent.clone();
    let settings_before = autosave.stored_settings.clone();
    if is_exiting {
        autosave.finish_write(store(&host, &ours, &settings_before), &mut commands);
    } else {
        autosave.write = Some(IoTaskPool::get().spawn(async move { store(&host, &ours, &settings_before) }));
    }
}

impl Autosave {
    /// Whether the save was last read or written with nothing amiss.
    pub fn is_sound(&self) -> bool {
        self.notice.is_none()
    }

    fn finish_write(&mut self, loaded: Loaded, commands: &mut Commands) {
        let notice = match loaded {
            Ok((saved, notice)) => {
                self.stored_settings = self.sent.settings.clone();
                commands.trigger(Achieved::Elsewhere(saved.progress));
                notice
            }
            Err(problem) => Some(problem),
        };
        if notice != self.notice
            && let Some(text) = &notice
        {
            commands.write_message(Notice(text.clone()));
        }
        self.notice = notice;
    }
}
