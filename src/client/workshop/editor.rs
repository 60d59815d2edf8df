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
        draft::{Draft, Part, Setting},
    },
    model::Ending,
};

/// It plays the wave, and comes back from playing it.
const PLAY_LETTER: char = 'p';

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit)
        .add_observer(rename_wave)
        .add_observer(return_to_editor)
        .add_systems(PreUpdate, take_shortcuts.in_set(Frame::Command).run_if(resource_exists::<Editor>));
}

/// It stays while other screens are in front, so that playing a wave loses nothing.
#[derive(Resource)]
pub(crate) struct Editor {
    pub(super) draft: Draft,
    /// This counts from 0, as `part` does.
    pub(super) wave: usize,
    pub(super) part: Part,
    /// The text as it was last opened or saved, and the file that has it.
    pub(super) saved: String,
    pub(super) file: Option<PathBuf>,
}

#[derive(Event, Clone)]
pub(super) enum Edit {
    /// Moves this many waves along.
    Wave(i32),
    Select(Part),
    /// These act on what is selected.
    Set(Vec<Setting>),
    Add,
    Remove,
    MovePackTo(usize),
    /// Undoes an edit, or with a positive number redoes one.
    History(i32),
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

    pub fn is_being_tried(&self, setup: &Setup) -> bool {
        setup.traits().ending == Ending::OneWave && setup.campaign == *self.draft.campaign()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft.text() != self.saved
    }

    /// The selected wave, to be practised.
    pub(super) fn setup(&self) -> Setup {
        Setup { wave: self.wave as u32 + 1, campaign: self.draft.campaign().clone(), ..Setup::new(Mode::Practice) }
    }

    fn apply(&mut self, edit: Edit) -> Result<(), ConfigError> {
        let Self { draft, wave, part, .. } = self;
        match edit {
            Edit::Wave(steps) => {
                *wave = (*wave as i32 + steps).rem_euclid(draft.campaign().waves.len() as i32) as usize
            }
            Edit::Select(selected) => *part = selected,
            Edit::Set(settings) => draft.set(*wave, *part, settings)?,
            Edit::Add => {
                let (next_wave, next_part) = match *part {
                    Part::Wave => (*wave + 1, Part::Wave),
                    Part::Arm(_) => (*wave, Part::Arm(draft.pattern(*wave).arms.len())),
                    Part::Pack(pack) => (*wave, Part::Pack(draft.wave(*wave).packs.len().min(pack + 1))),
                };
                draft.add(next_wave, next_part)?;
                (*wave, *part) = (next_wave, next_part);
            }
            // A boss may have no packs.
            Edit::Remove | Edit::MovePackTo(_)
                if matches!(part, Part::Pack(_)) && draft.wave(*wave).packs.is_empty() => {}
            Edit::Remove => draft.remove(*wave, *part)?,
            Edit::MovePackTo(to) => {
                if let Part::Pack(from) = part {
                    let to = to.min(draft.wave(*wave).packs.len() - 1);
                    draft.move_pack(*wave, std::mem::replace(from, to), to)?;
                }
            }
            Edit::History(1..) => draft.redo(),
            Edit::History(_) => draft.undo(),
            Edit::Dragging(is_dragging) => draft.set_dragging(is_dragging),
            Edit::Play => {}
        }
        Ok(())
    }

    /// What was selected may be gone.
    fn mend_selection(&mut self) {
        self.wave = self.wave.min(self.draft.campaign().waves.len() - 1);
        match &mut self.part {
            Part::Wave => {}
            Part::Arm(arm) => *arm = (*arm).min(self.draft.pattern(self.wave).arms.len() - 1),
            Part::Pack(pack) => *pack = (*pack).min(self.draft.wave(self.wave).packs.len().saturating_sub(1)),
        }
    }
}

fn edit(edit: On<Edit>, mut commands: Commands, mut editor: ResMut<Editor>, mut notices: MessageWriter<Notice>) {
    if let Edit::Play = *edit {
        let Setup { campaign, mode, wave, .. } = editor.setup();
        commands.trigger(Play::Campaign { campaign, mode, wave });
    }
    notices
        .write_batch(editor.apply(edit.clone()).err().map(|error| Notice(format!("Not changed: {}", error.problem()))));
    editor.mend_selection();
}

fn rename_wave(answer: On<Answer>, mut commands: Commands) {
    if answer.0 == Question::WaveName {
        commands.trigger(Edit::Set(vec![("name", Some(answer.1.as_str().into()))]));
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
        commands.trigger(Edit::Remove);
    }
    let may_return =
        |key| editor.is_being_tried(&snapshot.setup) && settings.bindings.holder(Binding::Key(key)).is_none();
    for &shortcut in shortcuts.read() {
        match (screen.get(), shortcut) {
            (Screen::Editor, Shortcut::Letter(PLAY_LETTER, _)) => commands.trigger(Edit::Play),
            (Screen::Editor, Shortcut::Undo) => commands.trigger(Edit::History(-1)),
            (Screen::Editor, Shortcut::Redo) => commands.trigger(Edit::History(1)),
            (Screen::Playing | Screen::Paused | Screen::Ended, Shortcut::Letter(PLAY_LETTER, key))
                if may_return(key) =>
            {
                commands.trigger(ReturnToEditor);
            }
            _ => {}
        }
    }
}
