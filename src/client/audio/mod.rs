//! Sound: effects for what happens, a hum for where the beam is, and music for how it is going.

mod effects;
mod loops;
mod mixer;
mod voices;

pub(super) use mixer::count_instances;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(mixer::plugin)
        .add_systems(Update, (effects::play_effects, loops::steer_hum, loops::steer_music).in_set(Frame::Present));
}

/// From -1 at the left wall to 1 at the right, kept short of the extremes for headphones.
fn panning(offset: f32, tuning: &Tuning) -> f32 {
    0.7 * (offset / tuning.arena.radius).clamp(-1.0, 1.0)
}
