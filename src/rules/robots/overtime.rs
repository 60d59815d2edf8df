//! No wave lasts for ever. In overtime its robots come for the heroes, and burn out wherever they are.

use super::targets::Targets;
use crate::{
    model::Role,
    rules::{prelude::*, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    let is_overtime = |waves: Res<Waves>| waves.is_overtime;
    app.add_systems(Tick, (hunt.in_set(Step::Hunt), burn_out.in_set(Step::BurnOut)).run_if(is_overtime));
}

fn hunt(heroes: Heroes<&Position>, mut robots: Query<(&Robot, &Serial, &Position, &mut Movement)>) {
    let targets = Targets::of(&heroes);
    for (robot, &serial, position, mut movement) in &mut robots {
        if robot.kind.role() == Role::Troop {
            movement.circle_to(position.now, targets.for_robot(serial));
        }
    }
}

fn burn_out(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut robots: Query<(&Robot, &Serial, &mut Health)>,
    mut event_log: ResMut<EventLog>,
    arrivals: Query<Entity, With<Arrival>>,
) {
    let fraction = tuning.tick_seconds() / tuning.overtime.burnout_seconds;
    for (robot, &serial, mut health) in &mut robots {
        let lost = health.wear(1.0, fraction * tuning.body(robot.kind).health, Cause::Blast);
        event_log.add_damage(serial, lost, Cause::Blast, None);
    }
    // A robot that has found no free spot by now may never find one.
    for arrival in &arrivals {
        commands.entity(arrival).despawn();
    }
}
