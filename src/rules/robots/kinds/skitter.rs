//! The skitter hunts a hero until a beam is due, then runs from it on the shortest circle that it
//! dares. At full speed that is enough; marked, it is not.

use crate::rules::{
    laser::Laser,
    prelude::*,
    robots::{targets::Targets, turn::Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Skitter>().add_systems(Tick, flee.in_set(Turn(RobotKind::Skitter, Step::Behave)));
}

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Skitter;

fn flee(
    mut skitters: Populated<(&Serial, &Position, &mut Movement), With<Skitter>>,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    beams: Res<Beams>,
    heroes: Heroes<&Position>,
) {
    /// How far around the circle it looks as it runs, in radians.
    const LOOK_AHEAD: f32 = 0.5;
    let numbers = &tuning.robots.skitter;
    let targets = Targets::of(&heroes);
    for (&serial, &Position { now: at, .. }, mut movement) in skitters.iter_mut() {
        let due = laser.arms.iter().map(|arm| (arm.seconds_until(at, tuning.laser.zones().reach()), arm));
        match due.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((seconds, arm)) if seconds < numbers.alarm_seconds => {
                movement.head_for(at, arm.ahead(arm.radians_until(at) + LOOK_AHEAD, numbers.keep_out_radius));
            }
            _ => movement.pursue(at, targets.for_robot(serial)),
        }
        // Nor does it follow a hero into the back of a beam.
        if let Some(beam) = beams.nearest(at) {
            let from_beam = at - Vec2::from(beam.closest_point(at));
            if from_beam.length() < tuning.laser.zones().reach() && movement.heading().dot(from_beam) < 0.0 {
                movement.steer(from_beam.normalize_or_zero());
            }
        }
        let outward = at.normalize_or_zero();
        if at.length() <= numbers.keep_out_radius && movement.heading().dot(outward) < 0.0 {
            let heading = movement.heading();
            let around = heading.reject_from_normalized(outward).normalize_or_zero();
            movement.steer(around * heading.length());
        }
    }
}
