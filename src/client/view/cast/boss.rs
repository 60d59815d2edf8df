//! Shows how a boss is faring: its hull cracks and sheds sparks as it is hurt.

use crate::{
    client::view::{effects::Particles, prelude::*},
    model::Role,
};

pub(super) fn draw_boss_condition(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    mut sketch: ResMut<Sketch>,
    mut particles: ResMut<Particles>,
) {
    let Some(boss) = snapshot.boss() else { return };
    let body = snapshot.tuning.body(boss.kind);
    let at = boss.position.during(clock.tick_fraction);
    let damage = 1.0 - boss.health / body.health;
    let is_in_hub = boss.kind.role() == Role::HubBoss;

    let layer = if is_in_hub { Layer::Low } else { Layer::Air };
    let hull_radius = if is_in_hub { 1.6 * body.radius } else { body.radius };
    draw_cracks(at, hull_radius, damage, sketch.on(layer));

    let count = particles.count_due(70.0 * damage, clock.delta);
    let offset = particles.random_vector(hull_radius);
    particles.sparks(at + offset, count, 300.0, Tone::Gold);

    if is_in_hub {
        draw_guard_ring(at, 2.4 * body.radius, boss.can_be_hurt, clock.seconds, sketch.on(Layer::Low));
    }
}

/// Each crack zigzags from halfway out to the edge of the hull. `damage` runs from 0 to 1.
fn draw_cracks(at: Vec2, hull_radius: f32, damage: f32, pen: &mut Pen) {
    const MOST_CRACKS: f32 = 12.0;
    const KINKS: u32 = 4;
    for crack in 0..(MOST_CRACKS * damage) as u32 {
        let crack = crack as f32;
        let kink = |index: u32| {
            let step = index as f32;
            let direction = Vec2::from_angle(2.4 * crack + 0.4 * jitter(crack + 0.3 * step));
            at + direction * hull_radius * (0.5 + 0.125 * step)
        };
        for (width, tone) in [(6.0, Tone::Void), (2.2, Tone::Gold)] {
            for index in 0..KINKS {
                pen.line(kink(index), kink(index + 1), width, tone);
            }
        }
    }
}

/// A boss in the hub wears a steel ring while it is shut. While it is open, the ring is gold, broken and turning.
fn draw_guard_ring(at: Vec2, radius: f32, is_open: bool, seconds: f32, pen: &mut Pen) {
    const PIECES: u32 = 8;
    let covered_fraction = if is_open { 0.4 } else { 0.92 };
    let tone = if is_open { Tone::Gold } else { Tone::Steel };
    let turn = if is_open { 2.0 * seconds } else { 0.0 };
    for start in spokes(PIECES, turn).map(Vec2::to_angle) {
        let end = start + covered_fraction * TAU / PIECES as f32;
        pen.arc(at, radius, [start, end], 5.0, tone);
    }
}
