//! The strider walks at the hero carrying a second pivot. Its arms are part of the laser: they eat,
//! are fed and are reversed with it.

use super::grunt::Chaser;
use crate::{
    model::Warning,
    rules::{
        laser::{Carrier, Laser},
        prelude::*,
        robots::{boss::BossFight, turn::Turn},
        waves::Waves,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Strider>()
        .add_systems(Tick, carry_pivot.in_set(Step::Carry).in_set(BossFight))
        .add_systems(Tick, announce_arms.in_set(Turn(RobotKind::Strider, Step::Equip)));
}

const ARMS: usize = 2;

#[derive(Component, Clone, Default, Serialize)]
#[require(Chaser, Carrier)]
pub(super) struct Strider {
    /// The time for which the next arm is still only announced.
    warning: Countdown,
}

fn carry_pivot(
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    mut striders: Query<(&Serial, &mut Strider, &mut Carrier)>,
    mut cues: MessageWriter<Cue>,
) {
    let Some((_, mut strider, mut carrier)) = striders.iter_mut().min_by_key(|&(&serial, ..)| serial) else {
        return;
    };
    let mut lit = carrier.lit;
    let is_warning_over = strider.warning.tick(&tuning);
    if is_warning_over {
        lit += 1;
    } else if !strider.warning.is_running() && lit < ARMS.min(waves.phase + 1) {
        strider.warning = Countdown::new(tuning.laser.change_warning_seconds);
        cues.write(Cue::PatternAnnounced);
    }
    let numbers = &tuning.robots.strider;
    let hull = tuning.body(RobotKind::Strider).radius;
    *carrier = Carrier { radii: [hull, hull + numbers.arm_length], speed: numbers.arm_speed, slots: ARMS, lit };
}

fn announce_arms(laser: Res<Laser>, striders: Query<&Strider>, mut warnings: MessageWriter<Warning>) {
    for strider in striders.iter().filter(|strider| strider.warning.is_running()) {
        if let Some(carried) = &laser.carried {
            let line = laser.carried_arm(carried, carried.lit).line();
            warnings.write(Warning { line, seconds: strider.warning.seconds_left() });
        }
    }
}
