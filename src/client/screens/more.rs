//! The screen that leads to all that a player only reads or looks back on.

use crate::client::{board::BoardInUse, prelude::*, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::More), spawn_more);
}

fn spawn_more(mut commands: Commands, board: Res<BoardInUse>) {
    let rows = Children::spawn((
        Spawn(link("How to play", Screen::HowToPlay)),
        Spawn(link("High scores", Screen::Scores)),
        row_if(board.0.is_some(), link("Daily board", Screen::Board)),
        Spawn(link("Replays", Screen::Replays)),
        Spawn(link("Feats", Screen::Feats)),
        Spawn(link("Credits", Screen::Credits)),
        Spawn(back()),
    ));
    commands.spawn(page(Screen::More, 620, children![title("More"), (Menu, rows)]));
}
