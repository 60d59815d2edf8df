//! The strider walks at the hero carrying a second pivot. Its arms are part of the laser: they eat,
//! are fed and are reversed with it.

use super::{
    super::{
        beams::{Beams, Warning},
        laser::{Carried, turn_laser},
        waves::Waves,
    },
    grunt::Chaser,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, carry_pivot.in_set(Step::TurnLaser).before(turn_laser))
        .add_systems(Tick, announce_arms.in_set(Turn(RobotKind::Strider, Step::Equip)));
}

const ARMS: usize = 2;

#[derive(Component, Default)]
#[require(Chaser)]
pub(super) struct Strider {
    lit: usize,
    /// Runs while the next arm is announced.
    warning: Countdown,
}

fn carry_pivot(
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    mut laser: ResMut<Laser>,
    mut striders: Query<(Entity, &Serial, &mut Strider, &Position)>,
    mut cues: MessageWriter<Cue>,
) {
    let rules = &tuning.robots.strider;
    let hull = tuning.body(RobotKind::Strider).radius;
    laser.carried =
        striders.iter_mut().min_by_key(|(_, serial, ..)| **serial).map(|(carrier, _, mut strider, &position)| {
            if strider.warning.tick(&tuning) {
                strider.lit += 1;
            } else if !strider.warning.is_running() && strider.lit < ARMS.min(waves.phase + 1) {
                strider.warning = Countdown::new(tuning.laser.change_warning_seconds);
                cues.write(Cue::PatternAnnounced);
            }
            Carried {
                carrier,
                position,
                radii: [hull, hull + rules.arm_length],
                speed: rules.arm_speed,
                slots: ARMS,
                lit: strider.lit,
            }
        });
}

fn announce_arms(laser: Res<Laser>, striders: Query<&Strider>, mut beams: ResMut<Beams>) {
    if let Some(carried) = &laser.carried
        && let Ok(strider) = striders.get(carried.carrier)
        && strider.warning.is_running()
    {
        beams.warnings.push(Warning {
            line: laser.carried_arm(carried, strider.lit).line(),
            seconds: strider.warning.seconds_left(),
        });
    }
}
