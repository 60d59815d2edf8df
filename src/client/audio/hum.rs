//! The laser's hum, by which you can hear where the beam is.

use super::{
    mixer::{Mixer, Playback, panning},
    voices::HUM_BUDGET,
};
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, steer_hum.in_set(Frame::Present));
}

/// The hum grows louder and higher as the nearest beam closes in, and is on its side of the hero.
fn steer_hum(snapshot: Res<Snapshot>, screen: Res<State<Screen>>, mut mixer: Mixer) {
    let (Snapshot { tuning, beams, .. }, hero) = (&*snapshot, snapshot.hero().position);
    let offset = Vec2::from(beams.nearest(hero.now).closest_point(hero.now)) - hero.now;
    let nearness =
        (1.0 - (offset.length() - tuning.laser.kill_radius) / (0.7 * tuning.arena.radius)).clamp(0.0, 1.0).powi(2);
    let gain = if !screen.is_in_motion()
        || *screen == Screen::Editor
        || snapshot.outcome.is_some()
        || !snapshot.laser.power.is_lit()
    {
        0.0
    } else {
        HUM_BUDGET * (0.25 + 0.75 * nearness)
    };
    mixer.steer_hum(Playback { gain, pitch: 1.0 + nearness, panning: panning(4.0 * offset.x, tuning) });
}
