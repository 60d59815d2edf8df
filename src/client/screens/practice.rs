//! The waves that can be practised.

use crate::{
    client::{live_files::LiveCampaign, prelude::*, run::Play, save::Progress, ui::kit::*},
    config::Campaign,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Practice), spawn_practice);
}

fn spawn_practice(mut commands: Commands, live: Res<LiveCampaign>, progress: Res<Progress>) {
    /// This many fit on the page, and `--wave` reaches the rest of a longer campaign.
    const MOST: usize = 18;
    let campaign = &live.campaign;
    let reached = if *campaign == Campaign::default() { progress.furthest_wave as usize } else { MOST };
    let waves = campaign.waves.iter().take(reached).zip(1..).map(|(design, wave)| {
        (button(format!("{wave}   {}", design.name)), on_activate(Play::Mode { mode: Mode::Practice, wave }))
    });
    let rows = Children::spawn((SpawnIter(waves.collect::<Vec<_>>().into_iter()), Spawn(back())));
    commands.spawn(page(Screen::Practice, 720, children![title("Practice"), (Menu, rows)]));
}
