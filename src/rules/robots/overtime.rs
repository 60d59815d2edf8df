//! No wave lasts for ever. In overtime its robots come for the hero, and burn out wherever they are.

use super::turn::HeroPosition;
use crate::{
    model::Role,
    rules::{prelude::*, waves::Waves},
};

pub(super) fn plugin(app: &mut App) {
    let is_overtime = |waves: Res<Waves>| waves.is_overtime;
    app.add_systems(Tick, (hunt.in_set(Step::Hunt), burn_out.in_set(Step::BurnOut)).run_if(is_overtime));
}

fn hunt(hero: HeroPosition, mut robots: Query<(&Robot, &Position, &mut Movement)>) {
    for (_, position, mut movement) in robots.iter_mut().filter(|(robot, ..)| robot.kind.role() == Role::Troop) {
        movement.circle_to(position.now, hero.now);
    }
}

fn burn_out(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut robots: Query<(&Robot, &Serial, &mut Health)>,
    mut event_log: ResMut<EventLog>,
    arrivals: Query<Entity, With<Arrival>>,
) {
    let share = tuning.tick_seconds() / tuning.overtime.burnout_seconds;
    for (robot, &serial, mut health) in &mut robots {
        event_log.note_damage(
            serial,
            health.wear(1.0, share * tuning.body(robot.kind).health, Cause::Blast),
            Cause::Blast,
        );
    }
    // A robot that has found no free spot by now may never find one.
    arrivals.iter().for_each(|arrival| commands.entity(arrival).despawn());
}
