//! Asks for a line of text. The screen has no menu, so that Space and the letters are only typed.

use bevy::input::keyboard::{Key, KeyboardInput};

use super::kit::*;
use crate::client::{
    input::{Actions, Navigate},
    platform::{IS_DESKTOP, prompt},
    prelude::*,
};

/// The longest name that a board takes.
pub(crate) const NAME_LETTERS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_systems(OnEnter(Screen::Typing), spawn_prompt)
        .add_systems(PreUpdate, take_keys.in_set(Frame::Command));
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
    if layout.is_touch() && !IS_DESKTOP {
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

/// It runs on every screen, so that the key which opened this one has been read by then.
fn take_keys(
    mut commands: Commands,
    actions: Actions<Navigate>,
    mut keys: MessageReader<KeyboardInput>,
    typing: Option<ResMut<Typing>>,
    shown: Option<Single<&mut Text, With<TypedText>>>,
) {
    let Some((typing, mut shown)) = typing.zip(shown) else { return keys.clear() };
    let Typing(question, line) = typing.into_inner();
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        match key.logical_key {
            Key::Enter if !key.repeat => {
                commands.trigger(Goto::Back);
                commands.trigger(Answer(*question, line.trim().into()));
            }
            Key::Backspace => _ = line.pop(),
            _ => {
                let room = question.form().1.saturating_sub(line.chars().count());
                line.extend(
                    key.text.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_control()).take(room),
                );
            }
        }
    }
    shown.set_if_neq(Text(format!("{line}|")));
    if actions.just_pressed(&Navigate::Back) {
        commands.trigger(Goto::Back);
    }
}
