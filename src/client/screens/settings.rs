//! The screen of settings.

use bevy::ecs::spawn::SpawnableList;

use crate::client::{
    board::BoardInUse,
    notices::Notice,
    platform::{Dropped, Host, Renderer, has_fullscreen},
    prelude::*,
    save::{ChangeSettings, ExportSave, SAVE_STEM, Setting, Settings},
    ui::{Ask, Question, kit::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn_settings)
        .add_systems(Update, (show_settings, show_typed).in_set(Frame::Present));
}

/// A dial that shows a setting and changes it.
pub(super) fn setting_row(label: &'static str, setting: Setting) -> impl Bundle {
    let turn =
        move |turned: On<Turned>, mut commands: Commands| commands.trigger(ChangeSettings::Turn(setting, turned.steps));
    (setting, dial(label), observe(turn))
}

/// A row whose value is typed in, as the answer to this question.
#[derive(Component)]
struct TypedRow(Question);

fn typed_row(label: &'static str, question: Question) -> impl Bundle {
    let ask = move |_: On<Activate>, mut commands: Commands, settings: Res<Settings>| {
        commands.trigger(Ask(question, typed(question, &settings).into()));
    };
    (TypedRow(question), button(label), observe(ask))
}

/// The saved answer to a [`TypedRow`]'s question.
fn typed(question: Question, settings: &Settings) -> &str {
    if question == Question::BoardAddress { &settings.board } else { &settings.name }
}

fn spawn_settings(mut commands: Commands) {
    let rows = Children::spawn((sound_and_picture_rows(), play_rows(), save_rows(), Spawn(back())));
    let menu = (Menu, MenuHeight(800.0), rows);
    commands.spawn(page(Screen::Settings, 720, children![title("Settings"), menu, hint_line()]));
}

fn sound_and_picture_rows() -> impl SpawnableList<ChildOf> {
    (
        Spawn(setting_row("Master volume", Setting::MasterVolume)),
        Spawn(setting_row("Music", Setting::MusicVolume)),
        Spawn(setting_row("Effects", Setting::EffectsVolume)),
        Spawn(setting_row("Mute", Setting::Mute)),
        row_if(has_fullscreen(), setting_row("Fullscreen", Setting::Fullscreen)),
        Spawn((
            setting_row("Graphics", Setting::Graphics),
            Hint("Low leaves out the sky and the lighting. Auto goes there if it must."),
        )),
        Spawn((setting_row("Bloom", Setting::Bloom), Hint("A softer glow. Slow without a graphics card."))),
        Spawn(setting_row("Screen shake", Setting::Shake)),
        Spawn(setting_row("Reduced flashes", Setting::ReducedFlashes)),
        Spawn((
            setting_row("High contrast", Setting::HighContrast),
            Hint("Colours that stay apart with red-green colour blindness."),
        )),
    )
}

fn play_rows() -> impl SpawnableList<ChildOf> {
    const ASSIST: Hint = Hint("An assist: scores go in the custom tables.");
    (
        Spawn((
            setting_row("Left-handed touch", Setting::LeftHanded),
            Hint("The right thumb moves, and the left aims."),
        )),
        Spawn((
            typed_row("Daily board", Question::BoardAddress),
            Hint("The address of a server to send rushes to. With none, the game stays offline."),
        )),
        Spawn((
            typed_row("Name", Question::PlayerName),
            Hint("It is shown on the board beside the runs that you send."),
        )),
        Spawn((setting_row("Ghost", Setting::Ghost), Hint("In a rush, your best run of that seed flies beside you."))),
        Spawn((setting_row("Game speed", Setting::Speed), ASSIST)),
        Spawn((setting_row("Auto-aim", Setting::AutoAim), ASSIST)),
        Spawn((setting_row("Auto-fire", Setting::AutoFire), ASSIST)),
        Spawn(link("Controls", Screen::Controls)),
    )
}

fn save_rows() -> impl SpawnableList<ChildOf> {
    (
        Spawn((
            button("Export the save"),
            on_activate(ExportSave),
            Hint("A file of your scores, settings and name. Keep it to yourself."),
        )),
        Spawn((
            button("Import a save"),
            observe(import),
            Hint("Adds its scores and feats to yours, and takes its settings."),
        )),
    )
}

fn import(_: On<Activate>, host: Res<Host>, mut dropped: MessageWriter<Dropped>, mut notices: MessageWriter<Notice>) {
    if let Err(error) = host.import(SAVE_STEM, &mut dropped) {
        notices.write(Notice(format!("No save was found: {error}.")));
    }
}

fn show_settings(settings: Res<Settings>, renderer: Res<Renderer>, mut rows: Query<(&Setting, &mut RowValue)>) {
    for (setting, mut value) in &mut rows {
        value.set_if_neq(RowValue(setting.value(&settings, &renderer)));
    }
}

fn show_typed(settings: Res<Settings>, board: Res<BoardInUse>, mut rows: Query<(&TypedRow, &mut RowValue)>) {
    for (&TypedRow(question), mut value) in &mut rows {
        let line: &str = match (question, &board.0) {
            // A board from the command line or the page is shown too, or "None" would promise that nothing is sent.
            (Question::BoardAddress, Some(address)) => address,
            _ => typed(question, &settings),
        };
        value.set_if_neq(RowValue(if line.is_empty() { "None".into() } else { shortened(line, 32) }));
    }
}
