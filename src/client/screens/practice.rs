//! The screen that lists the waves that can be practised.

use crate::{
    client::{live_files::LiveCampaign, prelude::*, run::Play, save::Progress, ui::kit::*},
    config::Campaign,
};

/// The most waves that fit on the page. `--wave` reaches the rest of a longer campaign.
const MOST_WAVES: usize = 18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Practice), spawn_practice);
}

fn spawn_practice(mut commands: Commands, live: Res<LiveCampaign>, progress: Res<Progress>) {
    let campaign = &live.campaign;
    // Only the game's own campaign keeps a wave shut until it has been reached.
    let open_waves = if *campaign == Campaign::default() { progress.furthest_wave as usize } else { MOST_WAVES };
    let mut waves = Vec::new();
    for (wave, design) in (1..).zip(campaign.waves.iter().take(open_waves)) {
        let start = on_activate(Play::Mode { mode: Mode::Practice, wave });
        waves.push((button(format!("{wave}   {}", design.name)), start));
    }
    let rows = Children::spawn((SpawnIter(waves.into_iter()), Spawn(back())));
    commands.spawn(page(Screen::Practice, 720, children![title("Practice"), (Menu, rows)]));
}
