//! The pause menu.

use super::trials::back_to_trials;
use crate::client::{
    prelude::*,
    run::{LiveRun, Play},
    ui::kit::*,
    upgrade_words::name_of_build,
    workshop::{Editor, ReturnToEditor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Paused), spawn_pause_menu);
}

fn spawn_pause_menu(
    mut commands: Commands,
    stage: Res<State<Stage>>,
    snapshot: Res<Snapshot>,
    live_run: Res<LiveRun>,
    editor: Option<Res<Editor>>,
) {
    let is_being_tried = editor.is_some_and(|editor| editor.is_being_tried(&snapshot.setup));
    let rows = Children::spawn((
        Spawn((button("Resume"), on_activate(Goto::Back))),
        row_if(snapshot.lesson.is_some(), (button("Skip the training"), on_activate(Play::AfterTraining))),
        row_if(is_being_tried, (button("Editor"), on_activate(ReturnToEditor))),
        Spawn((button("Restart"), on_activate(Play::Again))),
        SpawnIter(live_run.trial().map(back_to_trials).into_iter()),
        row_if(*stage == Stage::Lab, link("Lab values", Screen::LabValues)),
        Spawn(link("How to play", Screen::HowToPlay)),
        Spawn(link("Settings", Screen::Settings)),
        Spawn((button("Title"), on_activate(Play::Demo))),
    ));
    let build = text(name_of_build(&snapshot.own_hero().loadout), 22.0, Tone::Hero);
    let top = (header(), children![heading("Paused"), build]);
    commands.spawn(page(Screen::Paused, 720, children![top, (Menu, rows)]));
}
