//! The screen that lists the waves that can be practised.

use crate::{
    client::{live_files::LiveCampaign, prelude::*, run::Play, save::Progress, ui::kit::*},
    config::Campaign,
};

/// The list stops here. `--wave` reaches the rest of a longer campaign.
const MOST_WAVES: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Practice), spawn_practice);
}

fn spawn_practice(mut commands: Commands, live: Res<LiveCampaign>, progress: Res<Progress>) {
    let campaign = &live.campaign;
    // Only the game's own campaign keeps a wave shut until it has been met.
    let is_all_open = *campaign != Campaign::default();
    let mut open: Vec<_> = campaign.waves.iter().enumerate().collect();
    open.retain(|(_, wave)| is_all_open || progress.waves_met.contains(&wave.name));
    open.sort_by_key(|(_, wave)| wave.slot);
    let mut waves = Vec::new();
    for (place, wave) in open.into_iter().take(MOST_WAVES) {
        let start = on_activate(Play::Practice { campaign: campaign.clone(), place });
        waves.push((button(format!("{}   {}", wave.slot, wave.name)), start));
    }
    let rows = Children::spawn((SpawnIter(waves.into_iter()), Spawn(back())));
    commands.spawn(page(Screen::Practice, 720, children![title("Practice"), (Menu, rows)]));
}
