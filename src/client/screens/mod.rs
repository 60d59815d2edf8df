//! A file for each [`Screen`], which spawns it on entering. The lab and the workshop have their own.
//!
//! Most follow one pattern. An `OnEnter` system spawns the page with a marker component on each text that can change,
//! and an `Update` system writes those texts from the game's state. `credits.rs` is the shortest to start with.

mod catalogue;
mod controls;
mod credits;
mod daily_board;
mod ended;
mod feats;
mod how_to_play;
mod modes;
mod paused;
mod playing;
mod practice;
mod rebind;
mod replays;
mod scores;
mod send_runs;
mod settings;
mod settling;
mod start_notices;
mod timeline;
mod title;
mod viewer;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, modes::plugin, practice::plugin, how_to_play::plugin, catalogue::plugin));
    app.add_plugins((scores::plugin, settings::plugin, controls::plugin, rebind::plugin, credits::plugin));
    app.add_plugins((start_notices::plugin, playing::plugin, paused::plugin, ended::plugin));
    app.add_plugins((settling::plugin, feats::plugin));
    app.add_plugins((replays::plugin, viewer::plugin, timeline::plugin, daily_board::plugin, send_runs::plugin));
}
