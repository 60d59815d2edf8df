//! What the hero's death costs, and where the next life starts.

use std::f32::consts::TAU;

use super::{
    beams::Beams,
    body::{Motion, on_floor},
    health::Blow,
    prelude::*,
    run::Outcome,
    score::Score,
    setup::Mode,
    tally::{Death, Tally},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, lose_life.in_set(Step::Lives));
}

fn lose_life(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    hero: Single<(&mut Hero, &mut Position, &mut Motion, &mut Health)>,
    (mut run, mut laser, mut score, mut tally): (ResMut<Run>, ResMut<Laser>, ResMut<Score>, ResMut<Tally>),
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, mut position, mut motion, mut health) = hero.into_inner();
    let Some(blow) = health.fatal else {
        return;
    };
    let (at, beam) = blow.closest.unwrap_or_else(|| (position.now, beams.nearest(position.now)));
    let seconds = run.seconds + f64::from(blow.time) * tuning.exact_tick_seconds();
    tally.deaths.push(Death { seconds, cause: blow.cause, distance: beam.distance(at), position: at.into() });
    cues.write(Cue::HeroDied { at, blow: Blow { closest: Some((at, beam)), ..blow } });

    let mode = run.setup.mode;
    if mode != Mode::Practice {
        hero.lives -= 1;
    }
    if hero.lives == 0 {
        health.points = 0.0;
        run.outcome = Some(Outcome::Lost);
        return;
    }
    laser.fed = 0.0;
    score.cut_multiplier(tuning.score.multiplier_kept);
    let (aim, charge) = (hero.aim, hero.charge);
    *hero = Hero::fresh(hero.lives, mode, &tuning);
    (hero.aim, hero.charge) = (aim, charge);
    *health = Health::new(tuning.hero.shield, Guard::None);
    *motion = Motion::default();
    *position = Position::at(safest_place(&laser, &beams, hero.protection.seconds_left(), &tuning));
}

/// The spot furthest from every beam, lit or announced, now and when the protection has just ended.
fn safest_place(laser: &Laser, beams: &Beams, protection: f32, tuning: &Tuning) -> Vec2 {
    const DIRECTIONS: u32 = 48;
    const RINGS: [f32; 3] = [0.45, 0.65, 0.85];
    const MOMENTS: u32 = 12;

    let moments = (0..=MOMENTS).map(|moment| tuning.laser.forecast_seconds * moment as f32 / MOMENTS as f32);
    let arms =
        moments.flat_map(|seconds| [seconds, protection + seconds]).flat_map(|seconds| laser.forecast(seconds, tuning));
    let announced = beams.warnings.iter().map(|warning| warning.line);
    let dangers: Vec<_> = arms.map(|arm| arm.line()).chain(announced).chain(beams.now.iter().copied()).collect();

    let spots = (0..DIRECTIONS)
        .flat_map(|turn| RINGS.map(|ring| Vec2::from_angle(TAU * turn as f32 / DIRECTIONS as f32) * ring));
    // Among spots that are well clear, the nearest to the hub wins: a beam can be outrun there.
    let well_clear = 2.0 * tuning.laser.zones().reach();
    let rated = spots.map(|spot| {
        let spot = on_floor(spot * tuning.arena.radius, tuning.hero.radius, tuning);
        let clearance = dangers.iter().map(|line| line.distance(spot)).fold(f32::INFINITY, f32::min);
        (clearance.min(well_clear), clearance / tuning.arena.radius - spot.length(), spot)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(tuning.hero.start.into(), |best| best.2)
}
