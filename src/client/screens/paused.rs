//! The pause menu.

use crate::client::{
    prelude::*,
    run::Play,
    ui::kit::*,
    workshop::{Editor, ReturnToEditor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Paused), spawn_pause_menu);
}

fn spawn_pause_menu(
    mut commands: Commands,
    stage: Res<State<Stage>>,
    snapshot: Res<Snapshot>,
    editor: Option<Res<Editor>>,
) {
    let rows = Children::spawn((
        Spawn((button("Resume"), on_activate(Goto::Back))),
        SpawnIter(snapshot.lesson.map(|_| (button("Skip the training"), on_activate(Play::AfterTraining))).into_iter()),
        SpawnIter(
            editor
                .filter(|editor| editor.is_being_tried(&snapshot.setup))
                .map(|_| (button("Editor"), on_activate(ReturnToEditor)))
                .into_iter(),
        ),
        Spawn((button("Restart"), on_activate(Play::Again))),
        SpawnIter((*stage == Stage::Lab).then(|| link("Lab values", Screen::LabValues)).into_iter()),
        Spawn(link("How to play", Screen::HowToPlay)),
        Spawn(link("Settings", Screen::Settings)),
        Spawn((button("Title"), on_activate(Play::Demo))),
    ));
    commands.spawn(page(Screen::Paused, 720, children![title("Paused"), (Menu, rows)]));
}
