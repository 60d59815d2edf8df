//! The run in the window: starting it, feeding it intents and config, recording it, and deciding when it ticks.

mod clock;
mod controls;
mod current;
mod difficulty;
mod feats;
mod file_watch;
mod ghost;
mod lending;
mod live_campaign;
mod live_config;
mod moments;
mod recording;
mod records;
mod rewind;
mod run;
mod unlocks;
mod viewing;

use bevy::prelude::*;
pub(super) use clock::{Clock, DeathScene, Pace, SceneCut, Wait, WreckBurst};
pub(super) use controls::Controls;
pub(super) use current::Session;
pub(super) use difficulty::ChosenDifficulty;
pub(super) use feats::NewFeats;
pub(super) use ghost::{Ghost, Race};
pub(super) use lending::lend_arena_to;
pub(super) use live_campaign::{LiveCampaign, SetCampaign};
pub(super) use live_config::{EditConfig, LiveConfig};
pub(super) use moments::{Moment, SectorInView};
pub(super) use recording::ThisRun;
pub(super) use run::Play;
pub(super) use unlocks::Unlocks;
pub(super) use viewing::{Transport, Viewing, Watch};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((live_config::plugin, difficulty::plugin, clock::plugin, controls::plugin));
    app.add_plugins((run::plugin, records::plugin, moments::plugin, rewind::plugin, feats::plugin));
    app.add_plugins((recording::plugin, viewing::plugin, ghost::plugin, live_campaign::plugin));
}
