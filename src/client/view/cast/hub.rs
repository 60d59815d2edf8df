//! The hub is a character: its eye follows the hero, swells with each meal, and shuts when it is beaten.

use crate::{
    client::{
        art::Pictures,
        view::{
            hazards::{arms_in, is_laser_on},
            prelude::*,
        },
    },
    model::Role,
};

/// The pictures are drawn for a hub of this radius.
const DRAWN_RADIUS: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_housing, draw_eye).chain().in_set(Draw::Hero));
}

fn draw_housing(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    pictures: Res<Pictures>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
) {
    let radius = snapshot.tuning.arena.hub_radius;
    let part =
        |name| Sprite { image: pictures.named(name), ..Sprite::sized(Vec2::splat(128.0 * radius / DRAWN_RADIUS)) };
    let boss = snapshot.boss().map(|boss| boss.kind).or(clock.hit_stop.wreck.map(|wreck| wreck.kind));
    if boss.is_none_or(|kind| kind.role() != Role::HubBoss) {
        stamps.put(part("hub"), Depth::Hub.facing(Vec2::ZERO, -0.3 * snapshot.laser.phase as f32));
    }
    for arm in arms_in(0.0, &snapshot, &clock).filter(|arm| arm.carrier.is_none() && is_laser_on(&snapshot, &clock)) {
        // Only a nozzle inside the hub may cover any of the beam, since nobody can stand there.
        if arm.pivot == Vec2::ZERO && arm.inner <= radius {
            stamps.put(part("nozzle"), Depth::Nozzle.facing(Vec2::ZERO, arm.direction.to_angle()));
        } else if arm.pivot != Vec2::ZERO {
            let pen = sketch.on(Layer::Low);
            for (grown, tone) in [(3.0, Tone::Void), (0.0, Tone::Steel)] {
                pen.line(arm.pivot, arm.pivot + arm.direction * arm.inner, 10.0 + 2.0 * grown, tone);
                pen.disc(arm.pivot, 16.0 + grown, tone);
            }
            pen.disc(arm.pivot, 11.0, Tone::Void);
            pen.disc(arm.pivot, 7.5, Tone::Danger);
        }
    }
}

fn draw_eye(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    pictures: Res<Pictures>,
    mut cues: MessageReader<TimedCue>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
    mut gulp: Local<f32>,
) {
    let Snapshot { tuning, laser, .. } = &*snapshot;
    let meals = cues.read().filter(|timed| matches!(timed.cue, Cue::Fed(_))).count();
    *gulp = (*gulp + 0.6 * meals as f32).min(1.0) * ops::exp(-3.5 * clock.delta);
    let fullness = laser.fed / tuning.laser.max_speedup.max(laser.fed).max(f32::EPSILON);
    let radius = tuning.arena.hub_radius * (0.5 + 0.2 * fullness + 0.22 * *gulp);

    let is_awake = is_laser_on(&snapshot, &clock);
    let color = LinearRgba::from_vec3(Vec3::splat(if is_awake { 1.0 } else { 0.18 })).into();
    stamps.put(
        Sprite { image: pictures.named("eye"), color, ..Sprite::sized(Vec2::splat(2.1 * radius)) },
        Depth::Eye.at(Vec2::ZERO),
    );
    if is_awake {
        let gaze = snapshot.hero().position.during(clock.tick_fraction).normalize_or(Vec2::X);
        let slit = (-4..=4).map(|step| step as f32 / 4.0).map(|along| {
            let middle = radius * (0.3 * gaze + 0.6 * along * gaze.perp());
            let half = gaze * radius * (0.15 + 0.15 * fullness) * (1.0 - along * along);
            [(-1.4, 0.0), (-0.8, 1.0), (0.8, 1.0), (1.4, 0.0)]
                .map(|(side, strength)| (middle + half * side, Tone::Void.at(strength)))
        });
        sketch.on(Layer::Top).strip(slit);
    }
}
