//! Asks for a line of text. The screen has no menu, so that Space and the letters are only typed.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::kit::*;
use crate::client::{
    input::{Actions, Navigate, Shortcut},
    notices::Notice,
    platform::{Host, IS_DESKTOP, Pasted, prompt},
    prelude::*,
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
    WaveName,
    PlayerName,
    BoardAddress,
}

/// It comes with the text to start from.
#[derive(Event, Clone)]
pub(crate) struct Ask(pub Question, pub String);

#[derive(Event)]
pub(crate) struct Answer(pub Question, pub String);

#[derive(Resource)]
struct Typing(Question, String);

impl Typing {
    /// It takes as much of `text` as there is room for.
    fn add(&mut self, text: &str) {
        let Self(question, line) = self;
        let room = question.form().1.saturating_sub(line.chars().count());
        line.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
    }
}

#[derive(Component)]
struct TypedText;

impl Question {
    /// Its heading, and the most characters that an answer may have.
    fn form(self) -> (&'static str, usize) {
        match self {
            Self::WaveName => ("The wave's name", 40),
            Self::PlayerName => ("Your name", NAME_LETTERS),
            Self::BoardAddress => ("The board's address", 200),
        }
    }
}

fn ask(ask: On<Ask>, mut commands: Commands, layout: Res<Layout>) {
    // A phone shows its keyboard only for a text box of the browser's.
    if layout.is_touchscreen() && !IS_DESKTOP {
        let (question, most) = ask.0.form();
        let line = prompt(question, &ask.1).map(|line| line.trim().chars().take(most).collect());
        return line.into_iter().for_each(|line| commands.trigger(Answer(ask.0, line)));
    }
    commands.insert_resource(Typing(ask.0, ask.1.clone()));
    commands.trigger(Goto::Open(Screen::Typing));
}

fn spawn_prompt(mut commands: Commands, typing: Res<Typing>) {
    let lines = children![
        heading(typing.0.form().0),
        (
            TypedText,
            text(format!("{}|", typing.1), 32.0, Tone::Hero),
            TextLayout::linebreak(LineBreak::WordOrCharacter)
        ),
        text("Enter keeps it, and Esc or a click does not.", 19.0, Tone::Dim),
    ];
    let cancel = |_: On<Pointer<Press>>, mut commands: Commands| commands.trigger(Goto::Back);
    commands.spawn((page(Screen::Typing, 860, children![(header(), lines)]), observe(cancel)));
}

fn paste(
    host: Res<Host>,
    screen: Res<State<Screen>>,
    mut shortcuts: MessageReader<Shortcut>,
    mut pasted: ParamSet<(MessageWriter<Pasted>, MessageReader<Pasted>)>,
    typing: Option<ResMut<Typing>>,
    mut notices: MessageWriter<Notice>,
) {
    let is_asked_for = shortcuts.read().any(|&shortcut| shortcut == Shortcut::Paste);
    let Some(mut typing) = typing.filter(|_| *screen == Screen::Typing) else { return pasted.p1().clear() };
    if is_asked_for {
        host.paste(&mut pasted.p0());
    }
    for Pasted(text) in pasted.p1().read() {
        match text {
            Ok(text) => typing.add(text.trim()),
            Err(why) => _ = notices.write(Notice(format!("Nothing was pasted: {why}"))),
        }
    }
}

/// It runs on every screen, so that the key which opened this one has been read by then.
fn take_keys(
    mut commands: Commands,
    actions: Actions<Navigate>,
    mut keys: MessageReader<KeyboardInput>,
    typing: Option<ResMut<Typing>>,
    shown: Option<Single<&mut Text, With<TypedText>>>,
) {
    let Some((mut typing, mut shown)) = typing.zip(shown) else { return keys.clear() };
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        match key.logical_key {
            Key::Enter if !key.repeat => {
                commands.trigger(Goto::Back);
                commands.trigger(Answer(typing.0, typing.1.trim().into()));
            }
            Key::Backspace => _ = typing.1.pop(),
            _ => typing.add(key.text.as_deref().unwrap_or_default()),
        }
    }
    shown.set_if_neq(Text(format!("{}|", typing.1)));
    if actions.just_pressed(&Navigate::Back) {
        commands.trigger(Goto::Back);
    }
}
