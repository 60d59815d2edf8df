//! Scrap: what a scoring kill leaves behind, and the only way to mend the shield.

use super::{beams::Beams, prelude::*, score::Score};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, drift_and_collect_scrap.in_set(Step::Scrap));
}

#[derive(Component)]
pub(crate) struct Scrap {
    pub age: f32,
}

pub(super) fn bundle(at: Vec2, serial: Serial) -> impl Bundle {
    (Scrap { age: 0.0 }, Position::at(at), serial)
}

fn drift_and_collect_scrap(
    mut commands: Commands,
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    hero: Single<(&Position, &mut Health), With<Hero>>,
    mut pieces: Query<(Entity, &mut Scrap, &mut Position), Without<Hero>>,
    mut score: ResMut<Score>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, mut shield) = hero.into_inner();
    let (rules, kill_radius) = (&tuning.scrap, tuning.laser.kill_radius);
    score.multiplier = score.multiplier.min(tuning.score.max_multiplier);
    for (entity, mut scrap, mut path) in &mut pieces {
        let drift = path.now.normalize_or(Vec2::X) * rules.drift_speed * tuning.tick_seconds();
        *path = Position { before: path.now, now: path.now + drift };
        scrap.age += tuning.tick_seconds();

        let is_collected = shield.fatal.is_none() && path.closest_to(hero) <= rules.pickup_radius;
        if is_collected {
            shield.points = (shield.points + rules.shield).min(tuning.hero.shield);
            score.multiplier = (score.multiplier + rules.multiplier).min(tuning.score.max_multiplier);
            cues.write(Cue::Collected(path.now));
        }
        let is_burnt = scrap.age > rules.fireproof_seconds
            && beams.near(&path, kill_radius).any(|beam| beam.first_contact(&path, kill_radius).is_some());
        if is_collected || is_burnt || scrap.age > rules.seconds || path.now.length() > tuning.arena.radius {
            commands.entity(entity).despawn();
        }
    }
}
