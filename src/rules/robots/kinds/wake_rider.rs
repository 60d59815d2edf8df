//! The wake-rider tails the first arm and rams a hero who does the same. It is slow to notice a
//! reverse, and rides on into the returning beam.

use std::f32::consts::TAU;

use crate::{
    model::Arm,
    rules::{
        laser::Laser,
        prelude::*,
        robots::{targets::Targets, turn::Turn},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<WakeRider>().add_systems(Tick, ride_wake.in_set(Turn(RobotKind::WakeRider, Step::Behave)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct WakeRider {
    /// The way that it believes the arm to be turning: 1 or -1.
    believed_sense: Option<f32>,
    seconds_wrong: f32,
}

fn ride_wake(
    mut riders: Populated<(&Serial, &mut WakeRider, &Position, &mut Movement)>,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    heroes: Heroes<&Position>,
) {
    /// A rider keeps to this fraction of the circle on which it could only just keep up.
    const SPEED_IN_HAND: f32 = 0.85;
    /// How far towards its place it looks, in radians.
    const LOOK_AHEAD: f32 = 0.6;
    let numbers = &tuning.robots.wake_rider;
    let arm = laser.arms[0];
    let targets = Targets::of(&heroes);
    for (&serial, mut rider, &Position { now: at, .. }, mut movement) in riders.iter_mut() {
        let sense = *rider.believed_sense.get_or_insert(arm.spin.signum());
        rider.seconds_wrong =
            if sense == arm.spin.signum() { 0.0 } else { rider.seconds_wrong + tuning.tick_seconds() };
        if rider.seconds_wrong > numbers.confusion_seconds {
            rider.believed_sense = None;
        }
        let believed = Arm { spin: arm.spin.abs().copysign(sense), ..arm };
        let behind = |point| TAU - believed.radians_until(point);

        let wake = numbers.wake_degrees.to_radians();
        let radius =
            (SPEED_IN_HAND * tuning.body(RobotKind::WakeRider).speed / arm.spin.abs().max(f32::EPSILON)).min(arm.outer);
        let to_go = (behind(at) - numbers.lag_degrees.to_radians()).clamp(0.0, LOOK_AHEAD);
        let hero = targets.for_robot(serial);
        let is_ramming = behind(hero) < wake && behind(at) < wake;
        movement.head_for(at, if is_ramming { hero } else { believed.ahead(to_go - behind(at), radius) });
    }
}
