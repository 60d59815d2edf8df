//! The strider walks at a hero on four legs, stamps, and carries two arms of the laser, which eat, are fed and are
//! reversed with it. With every leg marked it falls, and lies open with its arms dark.

use std::f32::consts::TAU;

use crate::{
    model::{LitBeam, Warning},
    rules::{
        events::PartRaised,
        laser::{Carrier, Laser},
        prelude::*,
        robots::{
            boss::{BLOW_SECONDS, Boss, BossFight, Part, patch_attack},
            targets::Targets,
            turn::Turn,
        },
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Strider>()
        .track_component::<Leg>()
        .add_systems(Tick, (walk_or_fall, stamp, place_legs).chain().in_set(Turn(RobotKind::Strider, Step::Behave)))
        .add_systems(Tick, carry_pivot.in_set(Step::Carry).in_set(BossFight))
        .add_systems(Tick, announce_arms.in_set(Turn(RobotKind::Strider, Step::Equip)));
}

const ARMS: usize = 2;
const LEGS: u32 = 4;
/// A leg takes this long over a step, and over the swing that ends in a stamp.
const STEP_SECONDS: f32 = 0.16;

#[derive(Component, Clone, Default, Serialize)]
#[require(Carrier)]
pub(super) struct Strider {
    /// The time for which its arms are still only announced.
    warning: Countdown,
    stamp: Option<Stamp>,
}

#[derive(Clone, Copy, Serialize)]
struct Stamp {
    leg: u32,
    at: Vec2,
    /// The time until the leg has landed and rested.
    time_left: Countdown,
}

#[derive(Component, Clone, Default, Serialize)]
#[require(Part)]
pub(super) struct Leg;

fn direction_of_leg(place: u32) -> Vec2 {
    Vec2::from_angle(TAU * (place as f32 + 0.5) / LEGS as f32)
}

fn walk_or_fall(
    mut commands: Commands,
    tuning: Res<Tuning>,
    heroes: Heroes<&Position>,
    strider: Single<(&Serial, &mut Boss, &Position, &mut Movement), With<Strider>>,
    legs: Query<&Mark, With<Leg>>,
) {
    let numbers = &tuning.robots.strider;
    let (&serial, mut boss, position, mut movement) = strider.into_inner();
    if legs.is_empty() {
        for place in 0..LEGS {
            commands.trigger(PartRaised { kind: RobotKind::Leg, at: position.now, place });
        }
        return;
    }
    if boss.stance() == Stance::Shut && legs.iter().all(Mark::is_set) {
        boss.take_stance(Stance::Open);
    }
    boss.move_on(Stance::Open, numbers.down_seconds, Stance::Shut);
    boss.move_on(Stance::Reeling, numbers.steady_seconds, Stance::Shut);
    // It keeps far enough from the wall for its legs to have room.
    let furthest = (tuning.arena.radius - 1.5 * tuning.robots.leg.spread).max(0.0);
    let goal = Targets::of(&heroes).for_robot(serial).clamp_length_max(furthest);
    match boss.stance() {
        Stance::Entering | Stance::Open => movement.steer(Vec2::ZERO),
        Stance::Shut | Stance::Reeling => movement.pursue(position.now, goal),
    }
}

/// It stamps where a hero is heading, or as near to there as it can reach.
fn stamp(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    heroes: Heroes<&Position>,
    strider: Single<(&mut Strider, &mut Boss, &Position)>,
) {
    let numbers = &tuning.robots.strider;
    let (mut strider, mut boss, &Position { now: from, .. }) = strider.into_inner();
    if let Some(stamp) = &mut strider.stamp {
        let is_over = stamp.time_left.tick(&tuning);
        if is_over {
            strider.stamp = None;
        }
        return;
    }
    if boss.stance() == Stance::Open {
        return;
    }
    let is_due = boss.begin_attack(&numbers.attack, &waves, &tuning);
    if is_due {
        let hero = Targets::in_turn(&heroes, boss.attacks(), numbers.attack.warning_seconds / 2.0, &tuning);
        let at = from.move_towards(hero, numbers.stamp_reach);
        let nearness = |&leg: &u32| direction_of_leg(leg).dot(at - from);
        let leg = (0..LEGS).max_by(|a, b| nearness(a).total_cmp(&nearness(b))).unwrap_or_default();
        let time_left = Countdown::new(numbers.attack.warning_seconds + STEP_SECONDS);
        strider.stamp = Some(Stamp { leg, at, time_left });
        commands.trigger(patch_attack(RobotKind::Strider, &numbers.attack, [at; 2], BLOW_SECONDS));
    }
}

/// A leg stays where it is until the body has left it behind, and then steps ahead.
fn place_legs(
    tuning: Res<Tuning>,
    strider: Single<(&Strider, &Position)>,
    mut legs: Query<(&Part, &Position, &mut Movement), With<Leg>>,
) {
    let (strider, body) = strider.into_inner();
    let spread = tuning.robots.leg.spread;
    for (&Part(place), foot, mut movement) in &mut legs {
        let radius = tuning.body(RobotKind::Leg).radius;
        let resting_place = tuning.arena.on_floor(body.now + direction_of_leg(place) * spread, radius);
        // Two legs wait a little longer than the others, so that they do not all step at once.
        let slack = spread * if place.is_multiple_of(2) { 0.25 } else { 0.35 };
        match strider.stamp.filter(|stamp| stamp.leg == place) {
            _ if movement.is_bursting() => {}
            Some(stamp) if stamp.time_left.seconds_left() > 2.0 * STEP_SECONDS => {}
            Some(stamp) => movement.burst(stamp.at - foot.now, STEP_SECONDS, &tuning),
            None if foot.now.distance(resting_place) > slack => {
                let ahead = body.stride().normalize_or_zero() * 0.2 * spread;
                movement.burst(resting_place + ahead - foot.now, STEP_SECONDS, &tuning);
            }
            None => {}
        }
    }
}

fn carry_pivot(
    tuning: Res<Tuning>,
    strider: Single<(&mut Strider, &Boss, &mut Carrier)>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut strider, boss, mut carrier) = strider.into_inner();
    let mut lit = carrier.lit;
    let is_warning_over = strider.warning.tick(&tuning);
    if matches!(boss.stance(), Stance::Entering | Stance::Open) {
        lit = 0;
        strider.warning = Countdown::default();
    } else if is_warning_over {
        lit = ARMS;
    } else if !strider.warning.is_running() && lit == 0 {
        strider.warning = Countdown::new(tuning.laser.change_warning_seconds);
        cues.write(Cue::PatternAnnounced);
    }
    let numbers = &tuning.robots.strider;
    let hull = tuning.body(RobotKind::Strider).radius;
    *carrier = Carrier { radii: [hull, hull + numbers.arm_length], speed: numbers.arm_speed, slots: ARMS, lit };
}

fn announce_arms(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    strider: Single<&Strider>,
    mut warnings: MessageWriter<Warning>,
) {
    if let Some(carried) = &laser.carried
        && strider.warning.is_running()
    {
        for slot in 0..ARMS {
            let beam = LitBeam::of_arm(&laser.carried_arm(carried, slot), &tuning);
            warnings.write(Warning::of(beam, strider.warning.seconds_left()));
        }
    }
}
