//! The warden is the hub. It sends out rings with gaps, and a reverse throws its iris open.
//!
//! The laser runs through it, so a mark on the open warden burns for a moment and is then a bite.

use std::f32::consts::PI;

use crate::{
    model::{Attack, AttackShape, Ring},
    rules::{
        events::{AttackAnnounced, ChargeGranted},
        laser::Laser,
        prelude::*,
        robots::{
            boss::{Bite, Boss},
            turn::Turn,
        },
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Warden>()
        .add_systems(Tick, (open_after_reverse, send_rings).chain().in_set(Turn(RobotKind::Warden, Step::Behave)))
        .add_systems(Tick, burn_mark.in_set(Turn(RobotKind::Warden, Step::Bite)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Warden {
    phase: usize,
    seconds_marked: f32,
}

fn open_after_reverse(
    mut commands: Commands,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    waves: Res<Waves>,
    mut wardens: Query<(&mut Warden, &mut Boss)>,
) {
    let numbers = &tuning.robots.warden;
    for (mut warden, mut boss) in &mut wardens {
        boss.move_on(Stance::Open, numbers.open_seconds, Stance::Shut);
        if warden.phase != waves.phase {
            warden.phase = waves.phase;
            boss.take_stance(Stance::Shut);
        }
        if laser.has_just_reversed() {
            boss.take_stance(Stance::Open);
        }
        commands.trigger(ChargeGranted(numbers.trickle * tuning.tick_seconds()));
    }
}

/// The second phase has one gap fewer. From the third, a second ring follows with its gaps between the first one's.
fn send_rings(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    mut wardens: Query<&mut Boss, With<Warden>>,
) {
    /// Each volley's gaps are this far round from those of the one before, so that no place stays in a gap.
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let numbers = &tuning.robots.warden;
    for mut boss in &mut wardens {
        let is_due = boss.begin_attack(&numbers.attack, &waves, &tuning);
        if !is_due {
            continue;
        }
        let gaps = if waves.phase == 1 { (numbers.gaps - 1).max(1) } else { numbers.gaps };
        for follower in 0..=u32::from(waves.phase >= 2) {
            let ring = Ring {
                first_radius: 2.0 * tuning.arena.hub_radius,
                speed: numbers.ring_speed,
                half_width: numbers.attack.attack_radius,
                gaps,
                gap_radians: numbers.gap_degrees.to_radians(),
                facing: GOLDEN_ANGLE * boss.attacks() as f32 + follower as f32 * PI / gaps as f32,
            };
            let warning = numbers.attack.warning_seconds * (1 + follower) as f32;
            let seconds = (tuning.arena.radius - ring.first_radius).max(0.0) / ring.speed;
            let attack = Attack::new(AttackShape::Ring(ring), warning, seconds);
            commands.trigger(AttackAnnounced { by: RobotKind::Warden, attack, damage: numbers.attack.attack_damage });
        }
    }
}

fn burn_mark(tuning: Res<Tuning>, mut wardens: Query<(&mut Warden, &Mark)>, mut bites: MessageWriter<Bite>) {
    for (mut warden, mark) in &mut wardens {
        let Some(seat) = mark.owner() else {
            warden.seconds_marked = 0.0;
            continue;
        };
        warden.seconds_marked += tuning.tick_seconds();
        if warden.seconds_marked >= tuning.robots.warden.burn_seconds {
            warden.seconds_marked = 0.0;
            bites.write(Bite { boss: RobotKind::Warden, seat, at: Vec2::ZERO });
        }
    }
}
