//! The hero's legs: walking and dashing.

use std::mem::take;

use super::{
    body::Motion,
    intent::CurrentIntent,
    kill_zone::Burn,
    prelude::*,
    setup::{Mode, Setup},
    tally::Tally,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, steer_hero.in_set(Step::Steer));
}

#[derive(Component, Default)]
#[require(Motion, Burn)]
pub(crate) struct Hero {
    pub lives: u32,
    /// A unit vector.
    pub aim: Vec2,
    /// The reverse meter, from 0 to 1.
    pub charge: f32,
    pub is_dashing: bool,
    pub protection: Countdown,
    pub dash_cooldown: Countdown,
    pub reload: Countdown,
    pub touch_grace: Countdown,
    /// Seconds since a dash press that has yet to be honoured.
    dash_waiting: Option<f32>,
}

pub(super) fn bundle(setup: &Setup, tuning: &Tuning) -> impl Bundle + use<> {
    let hero = Hero::fresh(tuning.hero.lives + setup.handicap(tuning).extra_lives, setup.mode, tuning);
    (hero, Position::at(tuning.hero.start.into()), Health::new(tuning.hero.shield, Guard::None))
}

impl Hero {
    pub(super) fn fresh(lives: u32, mode: Mode, tuning: &Tuning) -> Self {
        let protection = if mode == Mode::Lab { 0.0 } else { tuning.hero.protection_seconds };
        Self { lives, aim: Vec2::Y, protection: Countdown::new(protection), ..default() }
    }
}

fn steer_hero(
    tuning: Res<Tuning>,
    mut intent: ResMut<CurrentIntent>,
    hero: Single<(&mut Hero, &Position, &mut Motion, &mut Health)>,
    mut tally: ResMut<Tally>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut hero, position, mut motion, mut health) = hero.into_inner();
    let movement = Vec2::from(intent.movement);
    let direction = movement.try_normalize();
    motion.heading = direction.map_or(Vec2::ZERO, |direction| direction * movement.length().min(1.0));
    hero.aim = Vec2::from(intent.aim).normalize_or(hero.aim);
    tally.walked += position.stride().length();

    hero.dash_cooldown.tick(&tuning);
    let waited = hero.dash_waiting.map(|seconds| seconds + tuning.tick_seconds());
    let is_recent = |seconds: &f32| *seconds <= tuning.dash.buffer_seconds + Countdown::SLACK as f32;
    hero.dash_waiting = take(&mut intent.dash).then_some(0.0).or(waited.filter(is_recent));
    if !hero.dash_cooldown.is_running() && !motion.is_bursting() && hero.dash_waiting.take().is_some() {
        let direction = direction.unwrap_or(hero.aim);
        motion.burst(direction * tuning.dash.distance, tuning.dash.seconds, &tuning);
        hero.dash_cooldown = Countdown::new(tuning.dash.cooldown_seconds);
        tally.dashes += 1;
        cues.write(Cue::Dashed { from: position.now, direction });
    }

    hero.is_dashing = motion.is_bursting();
    health.guard = if hero.is_dashing || hero.protection.is_running() { Guard::Total } else { Guard::None };
    health.points = health.points.min(tuning.hero.shield);
    hero.protection.tick(&tuning);
}
