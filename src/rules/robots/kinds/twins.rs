//! The twins walk to either side of a hero, with a beam stretched between them.
//!
//! They have one health, and one of them is open at a time. When the laser bites it, the other rages, and then opens.

use crate::{
    model::{BeamKind, LitBeam, Warning},
    rules::{
        events::PartRaised,
        laser::Emitter,
        prelude::*,
        robots::{boss::Boss, targets::Targets, turn::Turn},
        waves::Waves,
    },
    snapshot::Stance,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Twins>()
        .track_component::<Twin>()
        .add_systems(Tick, flank.in_set(Turn(RobotKind::Twins, Step::Behave)))
        .add_systems(Tick, stretch_beam.in_set(Turn(RobotKind::Twins, Step::Equip)));
}

/// The first twin has the pair's health, and the state of their beam.
#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Twins {
    beam: Tether,
    wait: Countdown,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
enum Tether {
    #[default]
    Dark,
    Announced,
    Lit,
}

/// The second twin.
#[derive(Component, Clone, Default, Serialize)]
pub(super) struct Twin;

fn flank(
    mut commands: Commands,
    tuning: Res<Tuning>,
    waves: Res<Waves>,
    heroes: Heroes<&Position>,
    first: Single<(&Serial, &mut Boss, &Position, &mut Movement), With<Twins>>,
    mut seconds: Query<(&Serial, &Position, &mut Movement), (With<Twin>, Without<Twins>)>,
) {
    /// They aim this many radians round from where they are, so the beam between them keeps turning.
    const WHEEL: f32 = 0.3;
    let numbers = &tuning.robots.twins;
    let (&serial, mut boss, &Position { now: first_at, .. }, mut first_movement) = first.into_inner();
    let Some((_, &Position { now: second_at, .. }, mut second_movement)) = seconds.iter_mut().sort::<&Serial>().next()
    else {
        commands.trigger(PartRaised { kind: RobotKind::Twin, at: first_at, place: 0 });
        return;
    };
    boss.move_on(Stance::Shut, 0.0, Stance::Open);
    boss.move_on(Stance::Reeling, numbers.rage_seconds, Stance::Open);

    let hero = Targets::of(&heroes).for_robot(Serial(serial.0 + u64::from(boss.bites())));
    let along = (first_at - second_at).normalize_or(first_at.normalize_or(Vec2::X).perp());
    let half_span = Vec2::from_angle(WHEEL).rotate(along) * numbers.span / 2.0;
    let middle = if boss.stance() == Stance::Entering { first_at.midpoint(second_at) } else { hero };
    let pace = (numbers.calm_speed * (1.0 + tuning.boss.phase_speedup * waves.phase as f32)).min(1.0);
    // The first twin is bitten first, so after an odd number of bites it is the second that rages.
    let is_first_next = boss.bites().is_multiple_of(2);
    let walkers = [
        (first_at, &mut first_movement, half_span, is_first_next),
        (second_at, &mut second_movement, -half_span, !is_first_next),
    ];
    for (at, movement, side, is_next) in walkers {
        if boss.stance() != Stance::Reeling {
            movement.circle_to(at, tuning.arena.on_floor(middle + side, tuning.body(RobotKind::Twins).radius));
            let heading = movement.heading();
            movement.steer(heading * pace);
        } else if is_next {
            movement.pursue(at, hero);
        } else {
            movement.steer(Vec2::ZERO);
        }
    }
}

fn stretch_beam(
    tuning: Res<Tuning>,
    first: Single<(&Serial, &mut Twins, &Boss, &Position)>,
    seconds: Query<(&Serial, &Position), With<Twin>>,
    mut emitters: MessageWriter<Emitter>,
    mut warnings: MessageWriter<Warning>,
    mut cues: MessageWriter<Cue>,
) {
    let numbers = &tuning.robots.twins;
    let (&serial, mut twins, boss, &first) = first.into_inner();
    let Some((_, &second)) = seconds.iter().sort::<&Serial>().next() else { return };
    if boss.stance() == Stance::Entering {
        return;
    }
    twins.wait.tick(&tuning);
    let is_raging = boss.stance() == Stance::Reeling;
    let next = match twins.beam {
        Tether::Dark if is_raging || !twins.wait.is_running() => Some((Tether::Announced, numbers.warning_seconds)),
        _ if twins.wait.is_running() => None,
        Tether::Announced => Some((Tether::Lit, numbers.lit_seconds)),
        _ if is_raging => None,
        _ => Some((Tether::Dark, numbers.dark_seconds)),
    };
    if let Some((beam, seconds)) = next {
        *twins = Twins { beam, wait: Countdown::new(seconds) };
        if beam != Tether::Dark {
            let act = if beam == Tether::Lit { "attack" } else { "warn" };
            cues.write(Cue::Act { kind: RobotKind::Twins, act, at: first.now.midpoint(second.now) });
        }
    }

    // The beam runs from hull to hull. Twins that touch have none between them.
    let hull = tuning.body(RobotKind::Twins).radius.min(first.now.distance(second.now) / 2.0);
    let muzzle = |own: Position, other: Position| Position {
        before: own.before.move_towards(other.before, hull),
        now: own.now.move_towards(other.now, hull),
    };
    let ends = [muzzle(first, second), muzzle(second, first)];
    match twins.beam {
        Tether::Dark => {}
        Tether::Announced => {
            let beam = LitBeam::new(Straight::segment(ends[0].now, ends[1].now), 1.0, &tuning);
            warnings.write(Warning::of(beam, twins.wait.seconds_left()));
        }
        Tether::Lit => {
            emitters.write(Emitter::between(ends, BeamKind::Boss, serial));
        }
    }
}
