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
    app.add_systems(Last, store_changes.after(ExitSystems));
}

/// Reads the save into the [`Settings`] and [`Progress`] resources.
pub(crate) fn load_save(app: &mut App) {
    let (found, notice) = load(app.world().resource()).unwrap_or_else(|problem| (default(), Some(problem)));
    // Entering the scores afresh sorts those of a file that was edited by hand.
    let mut saved = Saved { settings: found.settings, ..default() };
    saved.progress.absorb(&found.progress);
    if let Some(notice) = &notice {
        app.add_message::<Notice>().world_mut().write_message(Notice(notice.clone()));
    }
    app.insert_resource(saved.settings.clone()).insert_resource(saved.progress.clone());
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
    /// The latest thing that the user was told, which is not repeated at every kill.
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
        match if is_exiting { Some(block_on(&mut write)) } else { check_ready(&mut write) } {
            Some(loaded) => autosave.take_in(loaded, &mut commands),
            None => autosave.write = Some(write),
        }
    }
    if autosave.write.is_some() || (*settings == autosave.sent.settings && *progress == autosave.sent.progress) {
        return;
    }
    autosave.sent = Saved { settings: settings.clone(), progress: progress.clone(), ..default() };
    let (host, ours, before) = (host.clone(), autosave.sent.clone(), autosave.stored_settings.clone());
    if is_exiting {
        autosave.take_in(store(&host, &ours, &before), &mut commands);
    } else {
        autosave.write = Some(IoTaskPool::get().spawn(async move { store(&host, &ours, &before) }));
    }
}

impl Autosave {
    /// Whether the save was last read or written with nothing amiss.
    pub fn is_sound(&self) -> bool {
        self.notice.is_none()
    }

    fn take_in(&mut self, loaded: Loaded, commands: &mut Commands) {
        let notice = match loaded {
            Ok((saved, notice)) => {
                self.stored_settings = self.sent.settings.clone();
                commands.trigger(Achieved::Elsewhere(saved.progress));
                notice
            }
            Err(problem) => Some(problem),
        };
        if let Some(text) = notice.clone().filter(|_| notice != self.notice) {
            commands.write_message(Notice(text));
        }
        self.notice = notice;
    }
}
