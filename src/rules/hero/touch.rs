//! A robot that reaches a hero takes a bite of shield and multiplier, and a troop bounces off. A mite stings instead.

use crate::{
    model::Role,
    rules::{events::HeroTouched, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Grace>().add_systems(Tick, touch_heroes.in_set(Step::Touch));
}

/// After one touch, others do nothing for a while.
#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Grace(Countdown);

fn touch_heroes(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut heroes: Heroes<(&mut Grace, &Position, &mut Health)>,
    mut robots: Query<(&Robot, &Serial, &Position, &Health, &mut Movement)>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    for (seat, (mut grace, path, mut shield)) in heroes.iter_mut() {
        grace.0.tick(&tuning);
        if grace.0.is_running() || !shield.can_be_hurt() {
            continue;
        }
        let touching = robots.iter_mut().filter(|(robot, _, position, health, _)| {
            position.comes_within(path, tuning.hero.radius + robot.body(&tuning).radius)
                && robot.kind.role() != Role::HubBoss
                && robot.kind != RobotKind::Mite
                && health.is_alive()
        });
        // Only one robot counts, and a query's order must not decide which.
        let Some((robot, _, position, _, mut movement)) = touching.min_by_key(|&(_, &serial, ..)| serial) else {
            continue;
        };
        let is_troop = robot.kind.role() == Role::Troop;
        let cause = if is_troop { Cause::Robot } else { Cause::Boss };
        let lost = shield.hurt(tuning.touch.damage * run.setup.handicap(&tuning).touch_damage, cause);
        event_log.add_damage(seat.into(), lost, cause, None);
        commands.trigger(HeroTouched);
        grace.0 = Countdown::new(tuning.touch.grace_seconds);
        if is_troop {
            let away = (position.now - path.now).normalize_or(Vec2::X);
            movement.burst(away * tuning.touch.bounce, tuning.crowd.shove_seconds, &tuning);
        }
        cues.write(Cue::Touched { seat, at: position.now.midpoint(path.now) });
    }
}
