//! Scrap: what a scoring kill leaves behind. It raises the multiplier and mends the shield.

use super::points::Score;
use crate::rules::{
    bodies::Serials,
    events::{KillScored, ScrapCollected},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Scrap>()
        .add_systems(Tick, drift_and_collect_scrap.in_set(Step::Scrap))
        .add_observer(drop_scrap);
}

#[derive(Component, Clone, Serialize)]
pub(crate) struct Scrap {
    pub age: f32,
}

fn drop_scrap(
    kill: On<KillScored>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut serials: ResMut<Serials>,
) {
    if !run.setup.traits().is_sandbox && kill.0.length() >= tuning.scrap.barren_radius {
        commands.spawn((Scrap { age: 0.0 }, Position::at(kill.0), serials.next()));
    }
}

fn drift_and_collect_scrap(
    mut pieces: Populated<(Entity, &Serial, &mut Scrap, &mut Position), Without<Hero>>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    score: Res<Score>,
    hero: Single<(&Position, &mut Health), With<Hero>>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, mut shield) = hero.into_inner();
    let (rules, kill_radius) = (&tuning.scrap, tuning.laser.kill_radius);
    let magnet = &tuning.upgrades.magnet;
    let attracted_from = if score.chain > 0 { magnet.total(|each| each.radius) } else { 0.0 };
    for (entity, &serial, mut scrap, mut path) in pieces.iter_mut() {
        let drift = if path.now.distance(hero.now) < attracted_from {
            (hero.now - path.now).clamp_length_max(magnet.speed * tuning.tick_seconds())
        } else {
            path.now.normalize_or(Vec2::X) * rules.drift_speed * tuning.tick_seconds()
        };
        *path = Position { before: path.now, now: path.now + drift };
        scrap.age += tuning.tick_seconds();

        let is_collected = shield.is_alive() && path.comes_within(hero, rules.pickup_radius);
        if is_collected {
            shield.mend(rules.shield, tuning.hero.shield);
            commands.trigger(ScrapCollected);
            cues.write(Cue::Collected(path.now));
        }
        let is_burnt = scrap.age > rules.fireproof_seconds && beams.first_contact(serial, &path, kill_radius).is_some();
        if is_collected || is_burnt || scrap.age > rules.seconds || path.now.length() > tuning.arena.radius {
            commands.entity(entity).despawn();
        }
    }
}
