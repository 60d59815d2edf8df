//! The mason rides the rim, throws stones, and builds pillars to hide behind. It is open once a bomber's blast has
//! broken one, and sends bombers itself, so that it can always be beaten.

use super::bomber::Bomber;
use crate::{
    config::campaign::Pack,
    model::{Fixture, FixtureKind, FixtureStage, Maker},
    rules::{
        events::{CoverDropped, PackSent, PillarOrdered},
        prelude::*,
        robots::{
            boss::{BLOW_SECONDS, Boss, patch_attack},
            targets::Targets,
            turn::Turn,
        },
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (hide, ride_rim, send_bombers, throw_stones).chain();
    app.track_component::<Mason>().add_systems(Tick, systems.in_set(Turn(RobotKind::Mason, Step::Behave)));
}

const COVER_PILLARS: usize = 3;

#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Mason {
    has_built: bool,
    until_bombers: Countdown,
}

fn pillar(at: Vec2, maker: Maker, warning_seconds: f32, tuning: &Tuning) -> Fixture {
    let stage = FixtureStage::Rising(Countdown::new(warning_seconds));
    Fixture { maker, stage, ..Fixture::new(FixtureKind::Pillar, [at; 2], tuning.fixtures.pillar_radius) }
}

fn hide(
    mut commands: Commands,
    tuning: Res<Tuning>,
    deck: Res<Deck>,
    mason: Single<(&mut Mason, &mut Boss, &Position)>,
) {
    let numbers = &tuning.robots.mason;
    let (mut mason, mut boss, position) = mason.into_inner();
    boss.move_on(Stance::Open, numbers.open_seconds, Stance::Shut);
    boss.move_on(Stance::Reeling, numbers.flee_seconds, Stance::Shut);
    if boss.stance() != Stance::Shut {
        return;
    }
    if !mason.has_built {
        mason.has_built = true;
        let middle = position.now.move_towards(Vec2::ZERO, numbers.cover_distance);
        let step = middle.normalize_or(Vec2::X).perp() * 2.0 * tuning.fixtures.pillar_radius;
        for place in 0..COVER_PILLARS {
            let at = middle + step * (place as f32 - (COVER_PILLARS - 1) as f32 / 2.0);
            commands.trigger(PillarOrdered(pillar(at, Maker::Cover, tuning.laser.change_warning_seconds, &tuning)));
        }
        return;
    }
    let is_whole = |fixture: &&Fixture| fixture.maker == Maker::Cover && !fixture.is_failing();
    if deck.fixtures().iter().filter(is_whole).count() < COVER_PILLARS {
        mason.has_built = false;
        boss.take_stance(Stance::Open);
        commands.trigger(CoverDropped);
    }
}

/// It stands behind its cover, and is stunned while that is broken. Once bitten it runs along the rim.
fn ride_rim(tuning: Res<Tuning>, mason: Single<(&Boss, &Position, &mut Movement), With<Mason>>) {
    /// How far along the rim it looks, in radians.
    const LOOK_AHEAD: f32 = -0.3;
    let (boss, &Position { now: at, .. }, mut movement) = mason.into_inner();
    let turn = if matches!(boss.stance(), Stance::Entering | Stance::Reeling) { LOOK_AHEAD } else { 0.0 };
    let rim = tuning.arena.radius - tuning.body(RobotKind::Mason).radius;
    movement.head_for(at, Vec2::from_angle(turn).rotate(at.normalize_or(Vec2::X)) * rim);
}

fn send_bombers(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mason: Single<(&mut Mason, &Boss)>,
    bombers: Query<(), With<Bomber>>,
) {
    let numbers = &tuning.robots.mason;
    let (mut mason, boss) = mason.into_inner();
    mason.until_bombers.tick(&tuning);
    if boss.stance() == Stance::Shut && bombers.iter().len() < numbers.bombers as usize {
        let is_due = mason.until_bombers.restart_if_over(numbers.bomber_seconds);
        if is_due {
            commands.trigger(PackSent(Pack::new(RobotKind::Bomber, numbers.bombers)));
        }
    }
}

/// Each phase throws one stone more: at a hero, where it is heading, and halfway. The first stays as rubble.
fn throw_stones(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    heroes: Heroes<&Position>,
    mut boss: Single<&mut Boss, With<Mason>>,
) {
    /// For how much of the warning each stone takes the hero to keep its course.
    const LEADS: [f32; 3] = [0.5, 1.0, 0.0];
    let numbers = &tuning.robots.mason;
    let warning = numbers.attack.warning_seconds;
    let is_due = boss.begin_attack(&numbers.attack, &waves, &tuning);
    if !is_due {
        return;
    }
    for (stone, lead) in LEADS.into_iter().enumerate().take(waves.phase + 1) {
        let at = Targets::in_turn(&heroes, boss.attacks(), lead * warning, &tuning);
        commands.trigger(patch_attack(RobotKind::Mason, &numbers.attack, [at; 2], BLOW_SECONDS));
        if stone == 0 && numbers.rubble > 0 {
            let rubble = pillar(at, Maker::Rubble, warning + BLOW_SECONDS, &tuning);
            commands.trigger(PillarOrdered(Fixture { strength: numbers.rubble_melt_seconds, ..rubble }));
        }
    }
}
