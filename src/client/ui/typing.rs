//! Asks for a line of text. The screen has no menu, so that Space and the letters are only typed.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::kit::*;
use crate::{
    client::{
        input::{Actions, Navigate, Shortcut},
        notices::Notice,
        platform::{Host, IS_DESKTOP, Pasted, prompt},
        prelude::*,
    },
    config::campaign::MOST_SAY_LETTERS,
};

/// The longest name that a board takes.
pub(crate) const NAME_LETTERS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(OnEnter(Screen::Typing), spawn_prompt)
        .add_systems(PreUpdate, (paste, take_keys).chain().in_set(Frame::Command));
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    /// The value of the editor's field that has this label.
    Field(&'static str),
    PlayerName,
    BoardAddress,
    RoomCode,
}

impl Question {
    fn heading(self) -> &'static str {
        match self {
            Self::Field(label) => label,
            Self::PlayerName => "Your name",
            Self::BoardAddress => "The board's address",
            Self::RoomCode => "The room's code",
        }
    }

    /// The most characters that an answer may have.
    fn most_letters(self) -> usize {
        match self {
            Self::Field(_) => MOST_SAY_LETTERS,
            Self::PlayerName => NAME_LETTERS,
            // A whole link may be pasted for a code.
            Self::BoardAddress | Self::RoomCode => 200,
        }
    }
}

/// Asks the player a question, with the text to start from.
#[derive(Event, Clone)]
pub(crate) struct Ask(pub Question, pub String);

/// The line that the player typed for a question. None is triggered if they cancel.
#[derive(Event)]
pub(crate) struct Answer(pub Question, pub String);

/// The question that is open, and what has been typed so far.
#[derive(Resource)]
struct Typing {
    question: Question,
    line: String,
}

impl Typing {
    /// Adds as much of `text` as there is room for.
    fn add(&mut self, text: &str) {
        let room = self.question.most_letters().saturating_sub(self.line.chars().count());
        self.line.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }

    fn line_with_caret(&self) -> String {
        format!("{}|", self.line)
    }
}

#[derive(Component)]
struct TypedText;

fn ask(ask: On<Ask>, mut commands: Commands, layout: Res<Layout>) {
    let Ask(question, line) = ask.event().clone();
    // A phone shows its keyboard only for a text box of the browser's.
    if layout.is_touchscreen() && !IS_DESKTOP {
        if let Some(typed) = prompt(question.heading(), &line) {
            let answer = typed.trim().chars().take(question.most_letters()).collect();
            commands.trigger(Answer(question, answer));
        }
    } else {
        commands.insert_resource(Typing { question, line });
        commands.trigger(Goto::Open(Screen::Typing));
    }
}

fn spawn_prompt(mut commands: Commands, typing: Res<Typing>) {
    let lines = children![
        heading(typing.question.heading()),
        (
            TypedText,
            text(typing.line_with_caret(), 32.0, Tone::Hero),
            TextLayout::linebreak(LineBreak::WordOrCharacter)
        ),
        text("Enter keeps it, and Esc or a click does not.", 19.0, Tone::Dim),
    ];
    let cancel = |_: On<Pointer<Press>>, mut commands: Commands| commands.trigger(Goto::Back);
    commands.spawn((page(Screen::Typing, 860, children![(header(), lines)]), observe(cancel)));
}

/// Asks for the clipboard's text, and types it when it comes: at once on a desktop, and later in a browser.
///
/// A system cannot have a writer and a reader of one message at the same time. A `ParamSet` lends it one at a time,
/// as `p0` and `p1`.
fn paste(
    host: Res<Host>,
    screen: Res<State<Screen>>,
    mut shortcuts: MessageReader<Shortcut>,
    mut pasted: ParamSet<(MessageWriter<Pasted>, MessageReader<Pasted>)>,
    typing: Option<ResMut<Typing>>,
    mut notices: MessageWriter<Notice>,
) {
    let is_asked_for = shortcuts.read().any(|&shortcut| shortcut == Shortcut::Paste);
    let (Some(mut typing), Screen::Typing) = (typing, screen.get()) else {
        pasted.p1().clear();
        return;
    };
    if is_asked_for {
        host.paste(&mut pasted.p0());
    }
    for Pasted(text) in pasted.p1().read() {
        match text {
            Ok(text) => typing.add(text.trim()),
            Err(why) => {
                notices.write(Notice(format!("Nothing was pasted: {why}")));
            }
        }
    }
}

/// Types what is pressed. This system runs on every screen, so that the key which opened the prompt is not typed.
fn take_keys(
    mut commands: Commands,
    actions: Actions<Navigate>,
    mut keys: MessageReader<KeyboardInput>,
    typing: Option<ResMut<Typing>>,
    shown: Option<Single<&mut Text, With<TypedText>>>,
) {
    let (Some(mut typing), Some(mut shown)) = (typing, shown) else {
        keys.clear();
        return;
    };
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        match key.logical_key {
            Key::Enter if !key.repeat => {
                commands.trigger(Goto::Back);
                commands.trigger(Answer(typing.question, typing.line.trim().into()));
            }
            Key::Backspace => {
                typing.line.pop();
            }
            _ => typing.add(key.text.as_deref().unwrap_or_default()),
        }
    }
    shown.set_if_neq(Text(typing.line_with_caret()));
    if actions.just_pressed(&Navigate::Back) {
        commands.trigger(Goto::Back);
    }
}
