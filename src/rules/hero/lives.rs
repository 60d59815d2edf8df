//! What the hero's death costs, where the next life starts, and what a cleared wave gives back.

use std::f32::consts::TAU;

use super::{
    cannon::Reload,
    reverse::{Charge, Graze},
    steering::{Aim, Dash, Protection},
    touch::Grace,
};
use crate::{
    config::Setup,
    rules::{
        events::{HeroRespawned, RunEnded, WaveCleared},
        laser::Laser,
        prelude::*,
    },
    snapshot::{Fatality, Outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Lives>().add_systems(Tick, lose_life.in_set(Step::Lives)).add_observer(mend_after_wave);
}

/// The count includes the present life.
#[derive(Component, Clone, Deref, Serialize)]
pub(crate) struct Lives(pub u32);

pub(crate) fn new_hero(setup: &Setup, tuning: &Tuning) -> impl Bundle + use<> {
    let lives = Lives(tuning.hero.lives + setup.handicap(tuning).extra_lives);
    (
        Hero,
        lives,
        Aim(Vec2::Y),
        Charge::default(),
        Graze::default(),
        new_life(tuning.hero.start.into(), protection(setup, tuning), tuning),
    )
}

/// All that starts afresh with each life. The aim and the reverse meter are kept.
fn new_life(at: Vec2, protection: Countdown, tuning: &Tuning) -> impl Bundle + use<> {
    let body = (Position::at(at), Movement::default(), Health::new(tuning.hero.shield, Guard::None));
    (body, Protection(protection), Dash::default(), Reload::default(), Grace::default())
}

fn protection(setup: &Setup, tuning: &Tuning) -> Countdown {
    Countdown::new(if setup.traits().is_sandbox { 0.0 } else { tuning.hero.protection_seconds })
}

fn lose_life(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    laser: Res<Laser>,
    beams: Res<Beams>,
    hero: Single<(Entity, &mut Lives, &Position, &mut Health)>,
    mut cues: MessageWriter<Cue>,
) {
    let (hero, mut lives, path, mut shield) = hero.into_inner();
    let Some(blow) = shield.fatal() else {
        return;
    };
    let (at, beam) = beams.at_death(path, blow.beam);
    cues.write(Cue::HeroDied(Fatality { cause: blow.cause, time: blow.time, at, beam }));

    lives.0 -= u32::from(run.setup.traits().costs_lives);
    if lives.0 == 0 {
        shield.drain();
        return commands.trigger(RunEnded(Outcome::Lost));
    }
    let protection = protection(&run.setup, &tuning);
    let place = safest_place(&laser, &beams, protection.seconds_left(), &tuning);
    commands.entity(hero).insert(new_life(place, protection, &tuning));
    commands.trigger(HeroRespawned);
}

fn mend_after_wave(_: On<WaveCleared>, tuning: Res<Tuning>, mut shield: Single<&mut Health, With<Hero>>) {
    shield.mend(tuning.hero.wave_shield, tuning.hero.shield);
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
        let spot = tuning.arena.on_floor(spot * tuning.arena.radius, tuning.hero.radius);
        let clearance = dangers.iter().map(|line| line.distance(spot)).fold(f32::INFINITY, f32::min);
        (clearance.min(well_clear), clearance / tuning.arena.radius - spot.length(), spot)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(tuning.hero.start.into(), |best| best.2)
}
