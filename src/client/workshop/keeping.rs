//! The editor never loses work. Each change is stored as a draft, which the next launch opens again, and a
//! draft that another is to replace is first saved as a file of its own.

use std::path::PathBuf;

use bevy::window::ExitSystems;

use super::editor::Editor;
use crate::{
    client::{notices::Notice, platform::Host, prelude::*},
    config::{Campaign, Source, draft::Draft},
};

/// A drag changes the text in every frame, and a disk may be slower than that.
const SECONDS_BETWEEN_WRITES: f64 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stored>()
        .add_systems(Startup, restore_draft)
        .add_systems(Last, store_draft.after(ExitSystems).run_if(resource_exists::<Editor>))
        .add_observer(open)
        .add_observer(save);
}

/// Opens the editor on another campaign, which may have a file to be saved to.
#[derive(Event)]
pub(super) struct Open(pub Draft, pub Option<PathBuf>);

#[derive(Event, Clone)]
pub(super) struct Save;

/// The draft that was last stored, and the real time at which it was.
#[derive(Resource, Default)]
struct Stored(Option<String>, f64);

fn restore_draft(
    mut commands: Commands,
    host: Res<Host>,
    mut stored: ResMut<Stored>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(bytes) = host.read_draft() else { return };
    match Source::decode("draft", &bytes).and_then(|source| Campaign::from_source(&source)) {
        Ok(campaign) => {
            stored.0 = Some(campaign.texts[1].to_string());
            commands.insert_resource(Editor { saved: String::new(), ..Editor::new(Draft::of(campaign), None) });
        }
        Err(error) => {
            let kept = host.export("draft.toml", &bytes).and_then(|told| host.write_draft(None).map(|()| told));
            notices.write(Notice(format!("The editor's {error}. {}", kept.unwrap_or_else(|error| error.to_string()))));
        }
    }
}

fn store_draft(
    time: Res<Time<Real>>,
    host: Res<Host>,
    editor: Res<Editor>,
    mut stored: ResMut<Stored>,
    mut exits: MessageReader<AppExit>,
    mut notices: MessageWriter<Notice>,
) {
    let (unsaved, now) = (editor.is_unsaved().then(|| editor.draft.text()), time.elapsed_secs_f64());
    let is_due = exits.read().count() > 0 || now >= stored.1 + SECONDS_BETWEEN_WRITES;
    if is_due && unsaved != stored.0.as_deref() {
        let failure = host.write_draft(unsaved).err();
        notices.write_batch(
            failure.map(|error| Notice(format!("The draft could not be stored, so save it soon: {error}"))),
        );
        *stored = Stored(unsaved.map(String::from), now);
    }
}

fn open(
    open: On<Open>,
    mut commands: Commands,
    host: Res<Host>,
    editor: Option<Res<Editor>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(old) = editor.filter(|old| old.is_unsaved()) {
        match host.export("unsaved-campaign.toml", old.draft.text().as_bytes()) {
            Ok(told) => _ = notices.write(Notice(format!("Your earlier draft was not saved, so it is kept. {told}"))),
            Err(error) => {
                notices.write(Notice(format!("Your draft cannot be set aside, so it stays open: {error}")));
                return;
            }
        }
    }
    commands.insert_resource(Editor::new(open.0.clone(), open.1.clone()));
    commands.trigger(Goto::Open(Screen::Editor));
}

fn save(_: On<Save>, host: Res<Host>, mut editor: ResMut<Editor>, mut notices: MessageWriter<Notice>) {
    notices.write(Notice(match host.save_campaign(editor.file.as_deref(), &editor.saved, editor.draft.text()) {
        Ok((file, told)) => {
            (editor.file, editor.saved) = (file, editor.draft.text().into());
            told
        }
        Err(error) => format!("Not saved: {error}"),
    }));
}
