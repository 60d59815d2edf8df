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
    deck: Res<Deck>,
    mut robots: Query<(&Robot, &Mark, &mut Position, &mut Movement), Without<Held>>,
) {
    let scale = run.setup.handicap(&tuning).robot_speed * waves.design.robot_speed;
    for (robot, mark, mut position, mut movement) in &mut robots {
        if robot.kind.role() != Role::HubBoss {
            let body = robot.body(&tuning);
            let is_troop = robot.kind.role() == Role::Troop;
            if !is_troop {
                // No crowd can push a boss about.
                movement.set_push(Vec2::ZERO);
            }
            let least = if is_troop && waves.is_overtime { tuning.overtime.speed } else { 0.0 };
            let speed = (body.speed * scale).max(least) * if mark.is_set() { tuning.mark.speed } else { 1.0 };
            *position = movement.advance(position.now, speed, robot.hull(&tuning), &deck, &tuning);
        }
    }
}
