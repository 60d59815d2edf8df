//! A robot that reaches the hero takes a bite of shield and multiplier, and bounces off.

use super::{body::Motion, prelude::*, score::Score};
use crate::config::roster::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, touch_hero.in_set(Step::Touch));
}

fn touch_hero(
    tuning: Res<Tuning>,
    run: Res<Run>,
    hero: Single<(&mut Hero, &Position, &mut Health), Without<Robot>>,
    mut robots: Query<(&Robot, &Serial, &Position, &Health, &mut Motion)>,
    mut score: ResMut<Score>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, path, mut shield) = hero.into_inner();
    hero.touch_grace.tick(&tuning);
    if hero.touch_grace.is_running() || !shield.can_be_hurt() {
        return;
    }
    let touching = robots.iter_mut().filter(|(robot, _, position, health, _)| {
        position.closest_to(path) <= tuning.hero.radius + tuning.body(robot.kind).radius
            && robot.kind.role() != Role::HubBoss
            && health.fatal.is_none()
    });
    if let Some((_, _, position, _, mut motion)) = touching.min_by_key(|(_, serial, ..)| **serial) {
        shield.hurt(tuning.touch.damage * run.setup.handicap(&tuning).touch_damage, Cause::Robot);
        score.cut_multiplier(tuning.touch.multiplier_kept);
        hero.touch_grace = Countdown::new(tuning.touch.grace_seconds);
        let away = (position.now - path.now).normalize_or(Vec2::X);
        motion.burst(away * tuning.touch.bounce, tuning.crowd.shove_seconds, &tuning);
        cues.write(Cue::Touched(position.now.midpoint(path.now)));
    }
}
