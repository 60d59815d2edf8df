//! The screen that gives the licence, and credits what the game is built with.

use crate::client::{prelude::*, ui::kit::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), spawn_credits);
}

fn spawn_credits(mut commands: Commands) {
    let lines = [
        concat!("Doomsweep ", env!("CARGO_PKG_VERSION"), " is free software, under the MIT or Apache-2.0 licence."),
        "Its pictures, sounds and music were made for it.",
        "Built with Bevy, Kira, leafwing-input-manager, FunDSP and resvg.",
        "Set in Inter, by the Inter Project Authors (SIL Open Font License).",
    ];
    let lines = SpawnIter(lines.into_iter().map(|line| text(line, 22.0, Tone::Dim)));
    let top = (header(), Children::spawn((Spawn(heading("Credits")), lines)));
    commands.spawn(page(Screen::Credits, 860, children![top, (Menu, children![back()])]));
}
