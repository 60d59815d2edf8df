//! The laser's hum, by which you can hear where the beam is.

use super::{
    mixer::{Mixer, Playback, panning},
    voices::HUM_BUDGET,
};
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, steer_hum.in_set(Frame::Present));
}

/// The hum grows louder and higher as the nearest beam closes in, and comes from the beam's side of the hero.
fn steer_hum(snapshot: Res<Snapshot>, screen: Res<State<Screen>>, mut mixer: Mixer) {
    let tuning = &snapshot.tuning;
    let hero = snapshot.own_hero().position.now;
    let Some(beam) = snapshot.beams.nearest(hero) else {
        mixer.steer_hum(Playback { gain: 0.0, pitch: 1.0, panning: 0.0 });
        return;
    };
    let to_beam = Vec2::from(beam.closest_point(hero)) - hero;
    let clearance = to_beam.length() - tuning.laser.kill_radius;
    let nearness = (1.0 - clearance / (0.7 * tuning.arena.radius)).clamp(0.0, 1.0).powi(2);

    let is_fighting = screen.is_in_motion() && *screen != Screen::Editor && snapshot.outcome.is_none();
    let is_heard = is_fighting && snapshot.laser.power.is_lit();
    let gain = if is_heard { HUM_BUDGET * (0.25 + 0.75 * nearness) } else { 0.0 };
    mixer.steer_hum(Playback { gain, pitch: 1.0 + nearness, panning: panning(4.0 * to_beam.x, tuning) });
}
