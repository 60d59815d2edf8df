//! Each robot takes its step, as fast as the wave, the difficulty and its mark allow.

use crate::{
    model::Role,
    rules::{prelude::*, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Held>().add_systems(Tick, move_robots.in_set(Step::Move));
}

/// A test has told this robot to stay where it is.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Held;

fn move_robots(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    mut robots: Query<(&Robot, &Mark, &mut Position, &mut Movement), Without<Held>>,
) {
    let scale = run.setup.handicap(&tuning).robot_speed * waves.design.robot_speed;
    for (robot, mark, mut position, mut movement) in &mut robots {
        if robot.kind.role() != Role::HubBoss {
            let body = tuning.body(robot.kind);
            let is_hunting = waves.is_overtime && robot.kind.role() == Role::Troop;
            let least = if is_hunting { tuning.overtime.speed } else { 0.0 };
            let speed = (body.speed * scale).max(least) * if mark.is_set() { tuning.mark.speed } else { 1.0 };
            *position = movement.advance(position.now, speed, body.radius, &tuning);
        }
    }
}
