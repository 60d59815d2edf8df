//! The laser's hum and the music's layers.

use super::{
    mixer::{Mixer, Tone},
    panning,
    voices::EFFECTS_BUDGET,
};
use crate::{
    client::{menus::Menus, prelude::*},
    rules::{beams::Beams, score::Score, waves::Waves},
};

const HUM_BUDGET: f32 = 0.1;
/// The music's layers together peak at 1.
const MUSIC_BUDGET: f32 = 0.98 - EFFECTS_BUDGET - HUM_BUDGET;

/// Louder and higher as the nearest beam closes in, and on its side of the hero.
pub(super) fn steer_hum(
    (tuning, beams, session, menus): (Res<Tuning>, Res<Beams>, Res<Session>, Res<Menus>),
    hero: Single<&Position, With<Hero>>,
    mut mixer: Mixer,
) {
    let offset = Vec2::from(beams.nearest(hero.now).closest_point(hero.now)) - hero.now;
    let nearness =
        (1.0 - (offset.length() - tuning.laser.kill_radius) / (0.7 * tuning.arena.radius)).clamp(0.0, 1.0).powi(2);
    let gain = if session.is_demo || menus.is_open() { 0.0 } else { HUM_BUDGET * (0.25 + 0.75 * nearness) };
    mixer.steer_hum(Tone { gain, pitch: 1.0 + nearness, panning: panning(4.0 * offset.x, &tuning) });
}

pub(super) fn steer_music(
    (time, tuning, session, menus): (Res<Time<Real>>, Res<Tuning>, Res<Session>, Res<Menus>),
    (waves, laser, score): (Res<Waves>, Res<Laser>, Res<Score>),
    robots: Query<(), With<Robot>>,
    mut mixer: Mixer,
    mut levels: Local<[f32; 5]>,
) {
    const CROWD: f32 = 16.0;
    let is_playing = !session.is_demo && !menus.is_open();
    let danger = robots.iter().len() as f32 / CROWD + laser.fed / tuning.laser.max_speedup.max(f32::EPSILON);
    let has_boss = waves.wave.boss.is_some();
    let layers = [
        ("loop_bass", true),
        ("loop_arpeggio", !is_playing || danger > 0.4),
        ("loop_drums", is_playing),
        ("loop_lead", is_playing && !has_boss && (danger > 1.0 || score.bonus.is_running())),
        ("loop_boss", is_playing && has_boss),
    ];
    for ((name, is_wanted), level) in layers.into_iter().zip(&mut *levels) {
        // Slow to leave, so that a lull between two packs does not break the tune.
        let rate = if is_wanted {
            1.0
        } else if is_playing && name != "loop_boss" && !has_boss {
            -0.15
        } else {
            -1.0
        };
        *level = (*level + rate * time.delta_secs()).clamp(0.0, 1.0);
        mixer.steer_music(name, MUSIC_BUDGET * *level);
    }
}
