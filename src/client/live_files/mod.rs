//! The config and the campaign in force, which follow their files while the game runs.

mod campaign;
mod config;
mod file_watch;

use bevy::prelude::*;
pub(super) use campaign::{LiveCampaign, SetCampaign};
pub(super) use config::{EditConfig, LiveConfig};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((config::plugin, campaign::plugin));
}
