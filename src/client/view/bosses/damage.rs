//! Damage stays on a boss, as cracks that smoke.

use crate::{
    client::{art::Pictures, view::prelude::*},
    model::Role,
    snapshot::RobotSnapshot,
};

/// `damage` runs from 0 to 1. `frame` places the body, and is scaled to the radius of its hull.
pub(super) fn draw_damage(
    body: &RobotSnapshot,
    damage: f32,
    frame: Transform,
    seconds: f32,
    pictures: &Pictures,
    stamps: &mut Stamps,
) {
    const MOST_CRACKS: f32 = 5.0;
    const GOLDEN_ANGLE: f32 = 2.4;
    let seed = (body.serial.0 % 97) as f32;
    let (count, distance, width) = match body.kind {
        // More and more of the links have one crack each.
        RobotKind::Link => (u32::from(jitter(seed) < 0.6 * damage), 0.2, 2.0),
        kind if kind.role() == Role::HubBoss => ((damage * MOST_CRACKS).ceil() as u32, 1.5, 1.3),
        _ => ((damage * MOST_CRACKS).ceil() as u32, 0.72, 1.2),
    };
    for crack in 0..count {
        let radians = seed + GOLDEN_ANGLE * crack as f32;
        let offset = (Vec2::from_angle(radians) * distance).extend(0.0);
        let place = frame * Transform::from_translation(offset).with_rotation(Quat::from_rotation_z(radians));
        stamps.put(pictures.sprite("cracks", Vec2::splat(width)), place);
        if crack.is_multiple_of(2) {
            draw_smoke(place.translation, seconds + radians, pictures, stamps);
        }
    }
}

/// A few puffs rise from `source` in turn, and grow as they fade.
fn draw_smoke(source: Vec3, seconds: f32, pictures: &Pictures, stamps: &mut Stamps) {
    const PUFFS: u32 = 4;
    for puff in 0..PUFFS {
        let age = (0.7 * seconds + puff as f32 / PUFFS as f32).fract();
        let drift = Vec3::new(14.0 * ops::sin(4.0 * age + puff as f32) - 16.0 * age, 80.0 * age, 0.0);
        let color = LinearRgba::new(0.55, 0.48, 0.72, 0.75 * (1.0 - age)).into();
        let sprite = Sprite { color, ..pictures.sprite("smoke", Vec2::splat(22.0 + 44.0 * age)) };
        stamps.put(sprite, Transform::from_translation(source + drift));
    }
}
