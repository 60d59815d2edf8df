//! The save as a file to keep, or to carry to another machine.

use bevy::prelude::*;

use super::{
    changes::ChangeSettings,
    format::{Saved, Unreadable},
    scores::{Achieved, Progress},
    settings::Settings,
    store::{load, replace_secret},
};
use crate::client::{notices::Notice, platform::Host};

/// An exported save's name starts with this.
pub(crate) const SAVE_STEM: &str = "doomsweep-save";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(import);
}

#[derive(Event, Clone)]
pub(crate) struct ExportSave;

/// Adds this file's scores and feats to the player's, and takes over its settings and its name on the board.
#[derive(Event)]
pub(crate) struct ImportSave {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// What is in memory may be newer than what is stored, which alone has the secret.
fn present_save(host: &Host, settings: &Settings, progress: &Progress) -> Saved {
    let secret = load(host).map(|(stored, _)| stored.secret).unwrap_or_default();
    Saved { settings: settings.clone(), progress: progress.clone(), secret }
}

fn export(
    _: On<ExportSave>,
    host: Res<Host>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut notices: MessageWriter<Notice>,
) {
    let text = present_save(&host, &settings, &progress).text();
    let told = host.export(&format!("{SAVE_STEM}.json"), text.as_bytes());
    notices.write(Notice(told.unwrap_or_else(|error| format!("The save was not exported: {error}"))));
}

fn import(
    file: On<ImportSave>,
    mut commands: Commands,
    host: Res<Host>,
    settings: Res<Settings>,
    progress: Res<Progress>,
) {
    let told = take_in(&file.bytes, present_save(&host, &settings, &progress), &host, &mut commands);
    commands.write_message(Notice(match told {
        Ok(more) => {
            format!("{} is imported: its scores and feats are added, and its settings are in force.{more}", file.name)
        }
        Err(why) => format!("{} was not imported: {why}", file.name),
    }));
}

/// It returns anything more that the user should be told.
fn take_in(bytes: &[u8], ours: Saved, host: &Host, commands: &mut Commands) -> Result<String, String> {
    let (theirs, lost) = Saved::parse(bytes).map_err(|why| match why {
        Unreadable::Newer => "it is from a newer Doomsweep",
        Unreadable::Damaged => "it is damaged, or is not a Doomsweep save",
    })?;
    let mut more =
        lost.first().map(|first| format!(" Some of it cannot be read, such as {first}.")).unwrap_or_default();
    if !theirs.secret.is_empty() && theirs.secret != ours.secret {
        // The name that this installation has on a board can be had again only with its own secret.
        if !ours.secret.is_empty() {
            let kept = host.export("doomsweep-earlier-save.json", ours.text().as_bytes());
            more += &format!(" Your earlier save is kept. {}", kept.map_err(|error| error.to_string())?);
        }
        replace_secret(host, theirs.secret)?;
    }
    commands.trigger(Achieved::Elsewhere(theirs.progress.without_recent_runs()));
    commands.trigger(ChangeSettings::Import(theirs.settings.into()));
    Ok(more)
}
