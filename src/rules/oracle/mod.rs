//! A test that gives a second opinion on who the laser kills.
//!
//! The oracle is slow and simple. It cuts each tick into many sub-steps, measures in `f64`, and uses
//! none of the game's geometry, so the two are unlikely to make the same mistake.

mod light;

use std::collections::HashMap;

use bevy_math::DVec2;
use light::{Piece, Segment, Thing, cast};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{laser::Laser, prelude::*, world::RulesWorld};
use crate::{
    config::{Campaign, Config, Setup},
    intent::Intent,
    mangle,
    model::{Arm, FixtureKind, Mode, Plate},
};

const SUB_STEPS: u32 = 200;
/// A beam may flash through a chink between two sub-steps, so a kill that looks false is looked at again with these.
const FINE_SUB_STEPS: u32 = 50_000;
/// How far the game and the oracle may disagree about a distance, in units.
const TOLERANCE: f64 = 0.01;
/// The tolerance for a tick in which a beam meets a plate or a fixture.
const OBSTRUCTED_TOLERANCE: f64 = 1.0;
/// In the default arena, no point of an arm is further than this from its pivot.
const LONGEST_ARM: f64 = 1000.0;

/// The laser's arms as the previous tick left them.
#[derive(Resource)]
struct ArmsBefore(Vec<Arm>);

/// Counts what the oracle has judged, to show that the runs had enough in them.
#[derive(Resource, Default)]
struct Verdicts {
    deaths: u32,
    near_misses: u32,
    ticks_on_a_plate: u32,
    /// The bodies that died or were narrowly missed by a piece that starts or ends on each kind of fixture.
    close_calls: HashMap<String, u32>,
}

/// All of the laser's beams, at `time` from 0 to 1 through a tick.
struct SubStep {
    time: f64,
    pieces: Vec<Piece>,
}

type Bodies<'w, 's> = Query<'w, 's, (&'static Serial, &'static Position, &'static Health, Option<&'static Plate>)>;

fn lerp(before: Vec2, now: Vec2, time: f64) -> DVec2 {
    before.as_dvec2().lerp(now.as_dvec2(), time)
}

fn things_at(time: f64, bodies: &Bodies, deck: &Deck) -> Vec<Thing> {
    let mut things: Vec<_> = deck.fixtures().iter().filter(|fixture| fixture.is_up()).map(Thing::fixture).collect();
    for (&holder, path, _, plate) in bodies {
        if let Some(plate) = plate
            && plate.is_up()
        {
            let before = plate.ends(path.before);
            let now = plate.ends(path.now);
            let segment = Segment { start: lerp(before[0], now[0], time), end: lerp(before[1], now[1], time) };
            things.push(Thing::plate(holder, plate.surface, segment));
        }
    }
    things
}

fn arm_at(time: f64, before: &Arm, after: &Arm) -> Segment {
    let pivot = lerp(before.pivot, after.pivot, time);
    let direction = DVec2::from_angle(before.angle + (after.angle - before.angle) * time);
    Segment { start: pivot + direction * f64::from(after.inner), end: pivot + direction * f64::from(after.outer) }
}

fn cut_into_sub_steps(
    count: u32,
    arms_before: &[Arm],
    arms_now: &[Arm],
    bodies: &Bodies,
    deck: &Deck,
    tuning: &Tuning,
) -> Vec<SubStep> {
    let mut sub_steps = Vec::new();
    for step in 0..=count {
        let time = f64::from(step) / f64::from(count);
        let things = things_at(time, bodies, deck);
        let mut pieces = Vec::new();
        for (before, after) in arms_before.iter().zip(arms_now).filter(|(_, after)| after.pulse.is_lit()) {
            pieces.extend(cast(arm_at(time, before, after), after.width.into(), &things, tuning));
        }
        sub_steps.push(SubStep { time, pieces });
    }
    sub_steps
}

/// How far a body stays outside the kill zone of any piece that does not spare it, and that piece.
fn nearest_beam<'a>(body: Serial, path: &Position, sub_steps: &'a [SubStep]) -> (f64, Option<&'a Piece>) {
    let mut nearest = (f64::INFINITY, None);
    for sub_step in sub_steps {
        let position = lerp(path.before, path.now, sub_step.time);
        for piece in sub_step.pieces.iter().filter(|piece| !piece.holders.contains(&Some(body))) {
            let clearance = piece.segment.distance(position) - piece.kill_radius;
            if clearance < nearest.0 {
                nearest = (clearance, Some(piece));
            }
        }
    }
    nearest
}

/// Panics if the kill zone killed a body that no beam reached in this tick, or missed one that a beam did reach.
fn judge(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    deck: Res<Deck>,
    bodies: Bodies,
    mut arms_before: ResMut<ArmsBefore>,
    mut verdicts: ResMut<Verdicts>,
) {
    let arms_before = std::mem::replace(&mut arms_before.0, laser.arms.clone());
    let cut_into = |count| cut_into_sub_steps(count, &arms_before, &laser.arms, &bodies, &deck, &tuning);
    let sub_steps = cut_into(SUB_STEPS);
    let turns = arms_before.iter().zip(&laser.arms).map(|(before, after)| (after.angle - before.angle).abs());
    let tip_travel = turns.fold(0.0, f64::max) * LONGEST_ARM;

    let pieces = || sub_steps.iter().flat_map(|sub_step| &sub_step.pieces);
    let meets_plate = pieces().any(|piece| piece.holders[1].is_some());
    let is_obstructed = meets_plate || pieces().any(|piece| piece.fixtures[1].is_some());
    verdicts.ticks_on_a_plate += u32::from(meets_plate);
    let tolerance = if is_obstructed { OBSTRUCTED_TOLERANCE } else { TOLERANCE };

    for (&body, path, health, _) in &bodies {
        let cause = health.fatal().map(|blow| blow.cause);
        if health.guard() != Guard::None || cause == Some(Cause::Cannon) {
            assert_ne!(cause, Some(Cause::Laser), "something protected was killed");
            continue;
        }
        let is_killed = cause == Some(Cause::Laser);
        let (clearance, piece) = nearest_beam(body, path, &sub_steps);
        if is_killed {
            // The true closest approach may fall between two sub-steps.
            let unseen = (tip_travel + f64::from(path.stride().length())) / f64::from(2 * SUB_STEPS);
            let is_explained = |clearance| clearance <= tolerance + unseen;
            let is_true =
                is_explained(clearance) || is_explained(nearest_beam(body, path, &cut_into(FINE_SUB_STEPS)).0);
            assert!(is_true, "a false kill, {clearance} outside the kill zone");
            verdicts.deaths += 1;
        } else {
            assert!(clearance > -tolerance, "a miss, {} inside the kill zone, by {piece:?}", -clearance);
            verdicts.near_misses += u32::from(clearance < 5.0);
        }
        if let Some(piece) = piece.filter(|_| clearance < 5.0) {
            for kind in piece.fixtures.into_iter().flatten() {
                *verdicts.close_calls.entry(kind.to_string()).or_default() += 1;
            }
        }
    }
}

fn random_config(rng: &mut Xoshiro256PlusPlus) -> Config {
    let kill_radius = [0.05, 3.0, 14.0, 40.0][rng.random_range(0..4)];
    let seconds_per_turn = [0.5, 2.0, 6.0][rng.random_range(0..3)];
    let tick_rate = [20, 30, 120][rng.random_range(0..3)];
    // A wide and harmless halo fills the meter quickly, so that the laser often reverses.
    let text = format!(
        "laser = {{ kill_radius = {kill_radius}, seconds_per_turn = {seconds_per_turn}, halo_damage = 0, halo_width = 400 }}
        simulation.tick_rate = {tick_rate}
        reverse.graze_rate = 100
        hero.protection_seconds = 0
        spawn.rest_seconds = 60
        fixtures.core_damage = 0"
    );
    Config::default().with_text("oracle", &text).unwrap()
}

/// Two of each kind of fixture, at any place and angle.
fn random_fixtures(rng: &mut Xoshiro256PlusPlus) -> String {
    let mut fixtures = String::new();
    for kind in ["pillar", "mirror", "lens", "portal", "core"] {
        for is_long in [false, true] {
            let at = Vec2::from_angle(rng.random_range(0.0..7.0)) * rng.random_range(0.3..0.7);
            let to = at + random_point(0.2, rng);
            let far_end = if is_long && kind != "portal" { format!(", to = {to}") } else { String::new() };
            fixtures += &format!("{{ kind = '{kind}', at = {at}{far_end} }},");
        }
    }
    fixtures + "{ kind = 'belt', at = [0.6, 0] }"
}

/// A run under `pattern`, with [`judge`] added to its tick just after the kill zone.
fn judged_run(pattern: &str, fixtures: &str, config: Config, verdicts: Verdicts) -> RulesWorld {
    let wave = format!(
        "format = 2
        patterns.pulse.arms = [{{ lit_seconds = 0.5, dark_seconds = 0.2, width = 2 }}, {{ start_degrees = 180, width = 0.5 }}]
        [[waves]]
        name = ''
        pattern = '{pattern}'
        packs = [{{ robot = 'grunt', count = 1 }}]
        fixtures = [{fixtures}]"
    );
    let setup = Setup { campaign: Campaign::parse(&wave).unwrap(), ..Setup::new(Mode::Practice) };
    let mut rules = RulesWorld::new(config, setup);
    let arms = rules.snapshot().laser.arms;
    rules.world.insert_resource(ArmsBefore(arms));
    rules.world.insert_resource(verdicts);
    rules.schedule.add_systems(judge.after(Step::KillZone).before(Step::Touch));
    rules
}

fn random_point(reach: f32, rng: &mut Xoshiro256PlusPlus) -> Vec2 {
    Vec2::new(rng.random_range(-reach..reach), rng.random_range(-reach..reach))
}

fn play_at_random(rules: &mut RulesWorld, kinds: &[RobotKind], rng: &mut Xoshiro256PlusPlus) {
    for &kind in kinds.iter().cycle().take(60) {
        let movement = random_point(2.0, rng).into();
        let aim = random_point(1.0, rng).into();
        rules.set_orders(
            Seat::FIRST,
            Intent { movement, aim, fire: true, dash: true, reverse: true, brake: false }.into(),
        );
        rules.place_robot(kind, random_point(450.0, rng));
        for _ in 0..10 {
            rules.tick();
        }
    }
}

/// Plays `rounds` runs, each pattern in turn, and gives what the oracle saw and how often the laser was reversed.
fn judge_runs(rounds: u64, fixtures: fn(&mut Xoshiro256PlusPlus) -> String) -> (Verdicts, u32) {
    use RobotKind::{Bulwark, Grunt, Prism, Skitter, WakeRider};
    const WITHOUT_PLATES: &[RobotKind] = &[Grunt, Skitter, WakeRider];
    const WITH_PLATES: &[RobotKind] = &[Grunt, Skitter, WakeRider, Prism, Bulwark];
    const PATTERNS: [&str; 8] = ["steady", "ratchet", "pendulum", "gapped", "twin", "wanderer", "scissors", "pulse"];

    let mut verdicts = Verdicts::default();
    let mut reverses = 0;
    for (seed, pattern) in (0..mangle::rounds(rounds)).zip(PATTERNS.into_iter().cycle()) {
        println!("seed {seed}, {pattern}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rules = judged_run(pattern, &fixtures(&mut rng), random_config(&mut rng), verdicts);
        let kinds = if (seed + seed / 8) % 2 == 0 { WITHOUT_PLATES } else { WITH_PLATES };
        play_at_random(&mut rules, kinds, &mut rng);
        reverses += rules.snapshot().tally.reverses;
        verdicts = rules.world.remove_resource().unwrap();
    }
    (verdicts, reverses)
}

#[test]
fn the_kill_zone_agrees_with_the_oracle() {
    let (Verdicts { deaths, near_misses, ticks_on_a_plate, .. }, reverses) = judge_runs(16, |_| String::new());
    println!("{deaths} deaths, {near_misses} near misses, {reverses} reverses, {ticks_on_a_plate} ticks on a plate");
    assert!(deaths > 200, "too few deaths to prove anything");
    assert!(near_misses > 100, "too few near misses to prove anything");
    assert!(reverses > 10, "too few reverses to prove anything");
    assert!(ticks_on_a_plate > 50, "too few ticks on a plate to prove anything");
}

#[test]
fn the_kill_zone_agrees_with_the_oracle_among_fixtures() {
    let (Verdicts { close_calls, .. }, _) = judge_runs(32, random_fixtures);
    println!("{close_calls:?}");
    for kind in [FixtureKind::Pillar, FixtureKind::Mirror, FixtureKind::Lens, FixtureKind::Portal, FixtureKind::Core] {
        assert!(close_calls.get(&kind.to_string()) > Some(&20), "too few close calls by a {kind} to prove anything");
    }
}
