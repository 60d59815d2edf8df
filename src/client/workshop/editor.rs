//! The draft that is open, what is selected in it, and every way of changing either.

use std::path::PathBuf;

use crate::{
    client::{
        input::Shortcut,
        notices::Notice,
        prelude::*,
        run::Play,
        save::{Binding, Settings},
        ui::{Answer, Question},
    },
    config::{
        ConfigError, Setup,
        draft::{Assignment, Draft, Part},
    },
    model::Ending,
};

/// This key plays the selected wave, and also comes back from playing it.
const PLAY_LETTER: char = 'p';

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_draft)
        .add_observer(rename_wave)
        .add_observer(return_to_editor)
        .add_systems(PreUpdate, take_shortcuts.in_set(Frame::Command).run_if(resource_exists::<Editor>));
}

/// The editor's resource stays while other screens are in front, so that playing a wave loses nothing.
#[derive(Resource)]
pub(crate) struct Editor {
    pub(super) draft: Draft,
    /// The selected wave, counted from 0.
    pub(super) wave: usize,
    pub(super) part: Part,
    /// The text as it was last opened or saved.
    pub(super) saved: String,
    /// The file that the text was opened from or saved to.
    pub(super) file: Option<PathBuf>,
}

#[derive(Event, Clone)]
pub(super) enum EditDraft {
    /// Moves this many waves along.
    Wave(i32),
    Select(Part),
    /// Sets keys of the selected part.
    Set(Vec<Assignment>),
    /// Adds another part of the selected kind, and selects it.
    Add,
    /// Removes the selected part.
    Remove,
    /// Moves the selected pack to this index.
    MovePackTo(usize),
    /// Undoes an edit, or with a positive number redoes one.
    History(i32),
    /// Begins or ends a drag, whose edits are undone as one.
    Dragging(bool),
    Play,
}

/// Ends the run that was trying a wave.
#[derive(Event, Clone)]
pub(crate) struct ReturnToEditor;

impl Editor {
    pub(super) fn new(draft: Draft, file: Option<PathBuf>) -> Self {
        Self { saved: draft.text().into(), draft, wave: 0, part: Part::Wave, file }
    }

    /// Whether a run with this setup is playing one wave of the draft.
    pub fn is_being_tried(&self, setup: &Setup) -> bool {
        setup.traits().ending == Ending::OneWave && setup.campaign == *self.draft.campaign()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft.text() != self.saved
    }

    /// The selected wave, to be practised.
    pub(super) fn setup(&self) -> Setup {
        let campaign = self.draft.campaign().clone();
        let seed = campaign.seed_that_picks(self.wave, 1);
        Setup { wave: campaign.waves[self.wave].slot, seed, campaign, ..Setup::new(Mode::Practice) }
    }

    fn apply(&mut self, edit: EditDraft) -> Result<(), ConfigError> {
        match edit {
            EditDraft::Wave(steps) => {
                let waves = self.draft.campaign().waves.len() as i32;
                self.wave = (self.wave as i32 + steps).rem_euclid(waves) as usize;
            }
            EditDraft::Select(part) => self.part = part,
            EditDraft::Set(assignments) => self.draft.set(self.wave, self.part, assignments)?,
            EditDraft::Add => self.add_part()?,
            EditDraft::Remove | EditDraft::MovePackTo(_) if self.is_on_missing_pack() => {}
            EditDraft::Remove => self.draft.remove(self.wave, self.part)?,
            EditDraft::MovePackTo(to) => self.move_pack_to(to)?,
            EditDraft::History(1..) => self.draft.redo(),
            EditDraft::History(_) => self.draft.undo(),
            EditDraft::Dragging(is_dragging) => self.draft.set_dragging(is_dragging),
            EditDraft::Play => {}
        }
        Ok(())
    }

    /// A boss's wave may have no packs, and yet its packs can be selected, so that the first can be added.
    fn is_on_missing_pack(&self) -> bool {
        matches!(self.part, Part::Pack(_)) && self.draft.wave(self.wave).packs.is_empty()
    }

    fn add_part(&mut self) -> Result<(), ConfigError> {
        let wave = if self.part == Part::Wave { self.wave + 1 } else { self.wave };
        let part = match self.part {
            Part::Wave => Part::Wave,
            Part::Arm(_) => Part::Arm(self.draft.pattern(wave).arms.len()),
            Part::Pack(pack) => Part::Pack(self.draft.wave(wave).packs.len().min(pack + 1)),
        };
        self.draft.add(wave, part)?;
        self.wave = wave;
        self.part = part;
        Ok(())
    }

    fn move_pack_to(&mut self, to: usize) -> Result<(), ConfigError> {
        let Part::Pack(from) = self.part else { return Ok(()) };
        let to = to.min(self.draft.wave(self.wave).packs.len() - 1);
        self.part = Part::Pack(to);
        self.draft.move_pack(self.wave, from, to)
    }

    /// An edit may have removed what was selected, and then the last of its kind is selected instead.
    fn mend_selection(&mut self) {
        self.wave = self.wave.min(self.draft.campaign().waves.len() - 1);
        match &mut self.part {
            Part::Wave => {}
            Part::Arm(arm) => *arm = (*arm).min(self.draft.pattern(self.wave).arms.len().saturating_sub(1)),
            Part::Pack(pack) => *pack = (*pack).min(self.draft.wave(self.wave).packs.len().saturating_sub(1)),
        }
    }
}

fn edit_draft(
    edit: On<EditDraft>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut notices: MessageWriter<Notice>,
) {
    if let EditDraft::Play = *edit {
        commands.trigger(Play::Practice { campaign: editor.draft.campaign().clone(), place: editor.wave });
    }
    if let Err(error) = editor.apply(edit.clone()) {
        notices.write(Notice(format!("Not changed: {}", error.problem())));
    }
    editor.mend_selection();
}

fn rename_wave(answer: On<Answer>, mut commands: Commands) {
    if let Answer(Question::WaveName, name) = &*answer {
        commands.trigger(EditDraft::Set(vec![("name", Some(name.as_str().into()))]));
    }
}

fn return_to_editor(_: On<ReturnToEditor>, mut commands: Commands) {
    commands.trigger(Play::Demo);
    commands.trigger(Goto::Through(&[Screen::Title, Screen::Workshop], Screen::Editor));
}

fn take_shortcuts(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    snapshot: Res<Snapshot>,
    editor: Res<Editor>,
    mut shortcuts: MessageReader<Shortcut>,
) {
    if *screen == Screen::Editor && keys.just_pressed(KeyCode::Delete) {
        commands.trigger(EditDraft::Remove);
    }
    // A key that the player has bound to a control keeps that job during a run.
    let may_return =
        |key| editor.is_being_tried(&snapshot.setup) && settings.bindings.holder(Binding::Key(key)).is_none();
    for &shortcut in shortcuts.read() {
        match (screen.get(), shortcut) {
            (Screen::Editor, Shortcut::Letter(PLAY_LETTER, _)) => commands.trigger(EditDraft::Play),
            (Screen::Editor, Shortcut::Undo) => commands.trigger(EditDraft::History(-1)),
            (Screen::Editor, Shortcut::Redo) => commands.trigger(EditDraft::History(1)),
            (Screen::Playing | Screen::Paused | Screen::Ended, Shortcut::Letter(PLAY_LETTER, key))
                if may_return(key) =>
            {
                commands.trigger(ReturnToEditor);
            }
            _ => {}
        }
    }
}
