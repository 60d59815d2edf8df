//! The head-up display: all that is written over the arena.
//!
//! Unlike the arena's picture, the HUD is ordinary Bevy UI. Most files have a function that returns a bundle of nodes,
//! with marker components on those that change, and systems that find the markers and update them from the snapshot.
//! `corners.rs` spawns the bundles. A system with a `Single` parameter is skipped while its node does not exist.

mod banners;
mod boss;
mod chain;
mod corners;
mod feats;
mod frame_times;
mod gauges;
mod lessons;
mod phone;
mod room;
mod score;
mod seat_advice;
mod seat_cards;
mod status;
mod thumb_controls;
mod upgrades;
mod wave;
mod wave_track;

use bevy::prelude::*;
pub(super) use frame_times::median_and_99th;
pub(super) use upgrades::rack;
pub(super) use wave_track::track;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        corners::plugin,
        score::plugin,
        chain::plugin,
        wave::plugin,
        wave_track::plugin,
        gauges::plugin,
        status::plugin,
        seat_cards::plugin,
        seat_advice::plugin,
    ));
    app.add_plugins((
        boss::plugin,
        lessons::plugin,
        banners::plugin,
        frame_times::plugin,
        upgrades::plugin,
        feats::plugin,
        phone::plugin,
        thumb_controls::plugin,
        room::plugin,
    ));
}
