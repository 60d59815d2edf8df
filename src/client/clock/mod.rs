//! Time in the window: when the rules tick, which moment of a tick is drawn, and when the picture stops for effect.

mod hit_stop;
mod time;

use bevy::prelude::*;
pub(super) use hit_stop::{DeathScene, WreckBurst};
pub(super) use time::{Clock, Pace, PlayerReady, RoomTime, Wait};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(time::plugin);
}
