//! The hub is a character: its eye follows the hero, swells with each meal, and shuts when it is beaten.

use crate::{
    client::{
        art::Pictures,
        view::{
            hazards::{arms_in, is_laser_on},
            prelude::*,
        },
    },
    model::Arm,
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
    let size = Vec2::splat(128.0 * radius / DRAWN_RADIUS);
    let sprite = |name| Sprite { image: pictures.named(name), ..Sprite::sized(size) };

    stamps.put(sprite("hub"), Depth::Hub.facing(Vec2::ZERO, -0.3 * snapshot.laser.phase as f32));

    if !is_laser_on(&snapshot, &clock) {
        return;
    }
    for arm in arms_in(0.0, &snapshot, &clock).filter(|arm| arm.carrier.is_none() && arm.pulse.is_ever_lit()) {
        if arm.pivot != Vec2::ZERO {
            draw_turret(&arm, sketch.on(Layer::Low));
        } else if arm.inner <= radius {
            // Only a nozzle inside the hub may cover any of the beam, since nobody can stand there.
            stamps.put(sprite("nozzle"), Depth::Nozzle.facing(Vec2::ZERO, arm.direction.to_angle()));
        }
    }
}

/// An arm whose pivot is away from the hub comes out of a small turret.
fn draw_turret(arm: &Arm, pen: &mut Pen) {
    for (outline, tone) in [(3.0, Tone::Void), (0.0, Tone::Steel)] {
        pen.line(arm.pivot, arm.pivot + arm.direction * arm.inner, 10.0 + 2.0 * outline, tone);
        pen.disc(arm.pivot, 16.0 + outline, tone);
    }
    pen.disc(arm.pivot, 11.0, Tone::Void);
    pen.disc(arm.pivot, 7.5, Tone::Danger);
}

fn draw_eye(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    pictures: Res<Pictures>,
    mut cues: MessageReader<TimedCue>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
    mut swelling: Local<f32>,
) {
    let Snapshot { tuning, laser, .. } = &*snapshot;
    let meals = cues.read().filter(|timed| matches!(timed.cue, Cue::Fed(_))).count();
    // Each meal swells the eye, and the swelling then dies away.
    *swelling = (*swelling + 0.6 * meals as f32).min(1.0) * ops::exp(-3.5 * clock.delta);
    let fullness = tuning.laser.fullness(laser.fed);
    let radius = tuning.arena.hub_radius * (0.5 + 0.2 * fullness + 0.22 * *swelling);

    let is_awake = is_laser_on(&snapshot, &clock);
    let brightness = if is_awake { 1.0 } else { 0.18 };
    let color = LinearRgba::from_vec3(Vec3::splat(brightness)).into();
    let eye = Sprite { image: pictures.named("eye"), color, ..Sprite::sized(Vec2::splat(2.1 * radius)) };
    stamps.put(eye, Depth::Eye.at(Vec2::ZERO));

    if is_awake {
        let gaze = snapshot.own_hero().position.during(clock.tick_fraction).normalize_or(Vec2::X);
        draw_pupil(gaze, radius, fullness, sketch.on(Layer::Top));
    }
}

/// The pupil is a slit across the line of the gaze. It widens as the laser is fed.
fn draw_pupil(gaze: Vec2, eye_radius: f32, fullness: f32, pen: &mut Pen) {
    let profile = [(-1.4, 0.0), (-0.8, 1.0), (0.8, 1.0), (1.4, 0.0)];
    pen.strip((-4..=4).map(|step| {
        // `along` runs from -1 at one tip of the slit to 1 at the other.
        let along = step as f32 / 4.0;
        let middle = eye_radius * (0.3 * gaze + 0.6 * along * gaze.perp());
        let half_width = gaze * eye_radius * (0.15 + 0.15 * fullness) * (1.0 - along * along);
        profile.map(|(side, strength)| (middle + half_width * side, Tone::Void.at(strength)))
    }));
}
