//! What is written over the arena. Each file marks its own texts and keeps them up to date.

mod banners;
mod boss;
mod chain;
mod corners;
mod feats;
mod frame_times;
mod gauges;
mod lessons;
mod phone;
mod score;
mod status;
mod thumb_controls;
mod upgrades;
mod wave;

use bevy::prelude::*;
pub(super) use frame_times::median_and_99th;
pub(super) use upgrades::rack;
pub(super) use wave::track;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((corners::plugin, score::plugin, chain::plugin, wave::plugin, gauges::plugin, status::plugin));
    app.add_plugins((
        boss::plugin,
        lessons::plugin,
        banners::plugin,
        frame_times::plugin,
        upgrades::plugin,
        feats::plugin,
        phone::plugin,
        thumb_controls::plugin,
    ));
}
