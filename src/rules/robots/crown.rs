//! The crown is the hub, shut while any mirror of its ring stands. Each phase raises a larger ring.

use std::f32::consts::TAU;

use super::{
    super::{
        arrivals::{Arrival, Spawner},
        waves::Waves,
    },
    mirror::Mirror,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, raise_ring.in_set(Turn(RobotKind::Crown, Step::Behave)));
}

#[derive(Component, Default)]
pub(super) struct Crown {
    rings_raised: usize,
}

fn raise_ring(
    (tuning, waves): (Res<Tuning>, Res<Waves>),
    crown: Single<(&mut Crown, &mut Health)>,
    mirrors: Query<(), With<Mirror>>,
    arrivals: Query<&Arrival>,
    mut spawner: Spawner,
    mut cues: MessageWriter<Cue>,
) {
    let (mut crown, mut health) = crown.into_inner();
    if crown.rings_raised <= waves.phase {
        let count = tuning.robots.crown.mirrors as usize + crown.rings_raised;
        for place in 0..count {
            spawner.announce(
                RobotKind::Mirror,
                Vec2::from_angle(TAU * place as f32 / count as f32) * tuning.robots.mirror.ring_radius,
            );
        }
        crown.rings_raised += 1;
        health.guard = Guard::Total;
    } else if health.guard == Guard::Total
        && mirrors.is_empty()
        && arrivals.iter().all(|arrival| arrival.kind != RobotKind::Mirror)
    {
        health.guard = Guard::Armour;
        cues.write(Cue::Act { kind: RobotKind::Crown, act: "open", at: Vec2::ZERO });
    }
}
