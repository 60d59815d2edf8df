//! A test that gives a second opinion on who the laser kills.
//!
//! The oracle is slow and simple. It cuts each tick into many sub-steps, measures in `f64`, and uses
//! none of the game's geometry, so the two are unlikely to make the same mistake.

use bevy_math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{laser::Laser, prelude::*, world::RulesWorld};
use crate::{
    config::{Campaign, Config, Setup},
    intent::Intent,
    mangle,
    model::{Arm, Mode, Plate, Surface},
};

const SUB_STEPS: u32 = 200;
/// How far the game and the oracle may disagree about a distance, in units.
const TOLERANCE: f64 = 0.01;
/// The tolerance for a tick in which a beam meets a shield or a mirror.
const PLATE_TOLERANCE: f64 = 2.0;
/// A reflection of this length leaves the default arena, wherever it starts.
const REFLECTION_LENGTH: f64 = 2000.0;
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
}

#[derive(Clone, Copy)]
struct Segment {
    start: DVec2,
    end: DVec2,
}

impl Segment {
    fn span(self) -> DVec2 {
        self.end - self.start
    }

    fn distance(self, point: DVec2) -> f64 {
        let direction = self.span().normalize_or_zero();
        let along = (point - self.start).dot(direction).clamp(0.0, self.start.distance(self.end));
        point.distance(self.start + direction * along)
    }

    /// Where `other` crosses this segment, from 0 at its start to 1 at its end.
    fn crossing(self, other: Self) -> Option<f64> {
        let offset = other.start - self.start;
        let determinant = self.span().perp_dot(other.span());
        let along_self = offset.perp_dot(other.span()) / determinant;
        let along_other = offset.perp_dot(self.span()) / determinant;
        let is_on_both = (0.0..=1.0).contains(&along_self) && (0.0..=1.0).contains(&along_other);
        is_on_both.then_some(along_self)
    }
}

/// A shield or a mirror, where it stands in one sub-step.
struct RaisedPlate {
    holder: Serial,
    surface: Surface,
    segment: Segment,
}

/// One straight piece of a beam. A piece spares the holders of the plates at its two ends.
struct Piece {
    segment: Segment,
    reflected_by: Option<Serial>,
    stopped_by: Option<Serial>,
}

impl Piece {
    fn spares(&self, body: Serial) -> bool {
        self.reflected_by == Some(body) || self.stopped_by == Some(body)
    }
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

fn plates_at(time: f64, bodies: &Bodies) -> Vec<RaisedPlate> {
    let mut plates = Vec::new();
    for (&holder, path, _, plate) in bodies {
        if let Some(plate) = plate
            && plate.is_up()
        {
            let before = plate.ends(path.before);
            let now = plate.ends(path.now);
            let segment = Segment { start: lerp(before[0], now[0], time), end: lerp(before[1], now[1], time) };
            plates.push(RaisedPlate { holder, surface: plate.surface, segment });
        }
    }
    plates
}

fn arm_at(time: f64, before: &Arm, after: &Arm) -> Segment {
    let pivot = lerp(before.pivot, after.pivot, time);
    let direction = DVec2::from_angle(before.angle + (after.angle - before.angle) * time);
    Segment { start: pivot + direction * f64::from(after.inner), end: pivot + direction * f64::from(after.outer) }
}

/// Follows a beam from mirror to mirror, until it meets a shield or nothing.
fn cast(mut beam: Segment, plates: &[RaisedPlate], tuning: &Tuning) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut reflected_by = None;
    for _ in 0..=tuning.laser.max_reflections {
        let first_hit = plates
            .iter()
            .filter(|plate| Some(plate.holder) != reflected_by)
            .filter_map(|plate| Some((beam.crossing(plate.segment)?, plate)))
            .min_by(|(a, _), (b, _)| a.total_cmp(b));
        let Some((along, plate)) = first_hit else {
            pieces.push(Piece { segment: beam, reflected_by, stopped_by: None });
            break;
        };

        let hit = beam.start + beam.span() * along;
        let segment = Segment { start: beam.start, end: hit };
        pieces.push(Piece { segment, reflected_by, stopped_by: Some(plate.holder) });
        if plate.surface == Surface::Shield {
            break;
        }

        let mirror = plate.segment.span().normalize();
        let reflection = (2.0 * mirror * beam.span().dot(mirror) - beam.span()).normalize();
        beam = Segment { start: hit, end: hit + reflection * REFLECTION_LENGTH };
        reflected_by = Some(plate.holder);
    }
    pieces
}

fn cut_into_sub_steps(arms_before: &[Arm], arms_now: &[Arm], bodies: &Bodies, tuning: &Tuning) -> Vec<SubStep> {
    let mut sub_steps = Vec::new();
    for step in 0..=SUB_STEPS {
        let time = f64::from(step) / f64::from(SUB_STEPS);
        let plates = plates_at(time, bodies);
        let mut pieces = Vec::new();
        for (before, after) in arms_before.iter().zip(arms_now) {
            pieces.extend(cast(arm_at(time, before, after), &plates, tuning));
        }
        sub_steps.push(SubStep { time, pieces });
    }
    sub_steps
}

/// The least distance from a body to any piece that does not spare it.
fn nearest_beam(body: Serial, path: &Position, sub_steps: &[SubStep]) -> f64 {
    let mut nearest = f64::INFINITY;
    for sub_step in sub_steps {
        let position = lerp(path.before, path.now, sub_step.time);
        for piece in sub_step.pieces.iter().filter(|piece| !piece.spares(body)) {
            nearest = nearest.min(piece.segment.distance(position));
        }
    }
    nearest
}

/// Panics if the kill zone killed a body that no beam reached in this tick, or missed one that a beam did reach.
fn judge(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    bodies: Bodies,
    mut arms_before: ResMut<ArmsBefore>,
    mut verdicts: ResMut<Verdicts>,
) {
    let sub_steps = cut_into_sub_steps(&arms_before.0, &laser.arms, &bodies, &tuning);
    let turns = arms_before.0.iter().zip(&laser.arms).map(|(before, after)| (after.angle - before.angle).abs());
    let tip_travel = turns.fold(0.0, f64::max) * LONGEST_ARM;
    arms_before.0 = laser.arms.clone();

    let meets_plate = sub_steps.iter().flat_map(|sub_step| &sub_step.pieces).any(|piece| piece.stopped_by.is_some());
    verdicts.ticks_on_a_plate += u32::from(meets_plate);
    let tolerance = if meets_plate { PLATE_TOLERANCE } else { TOLERANCE };
    let radius = f64::from(tuning.laser.kill_radius);

    for (&body, path, health, _) in &bodies {
        let cause = health.fatal().map(|blow| blow.cause);
        if health.guard() != Guard::None || cause == Some(Cause::Cannon) {
            assert_ne!(cause, Some(Cause::Laser), "something protected was killed");
        } else if cause == Some(Cause::Laser) {
            let nearest = nearest_beam(body, path, &sub_steps);
            // The true closest approach may fall between two sub-steps.
            let unseen = (tip_travel + f64::from(path.stride().length())) / f64::from(2 * SUB_STEPS);
            assert!(nearest <= radius + tolerance + unseen, "a false kill at {nearest}, radius {radius}");
            verdicts.deaths += 1;
        } else {
            // A beam that jumps at the very end of a tick is first swept in the next, and is judged there.
            let judged = if meets_plate { &sub_steps[..sub_steps.len() - 1] } else { &sub_steps[..] };
            let nearest = nearest_beam(body, path, judged);
            assert!(nearest > radius - tolerance, "a miss at {nearest}, radius {radius}");
            verdicts.near_misses += u32::from(nearest < radius + 5.0);
        }
    }
}

fn random_tuning(rng: &mut Xoshiro256PlusPlus) -> Tuning {
    let mut tuning = Config::default().with_text("oracle", "reverse.graze_rate = 100").unwrap().tuning;
    tuning.laser.kill_radius = [0.05, 3.0, 14.0, 40.0][rng.random_range(0..4)];
    tuning.laser.seconds_per_turn = [0.5, 2.0, 6.0][rng.random_range(0..3)];
    tuning.simulation.tick_rate = [20, 30, 120][rng.random_range(0..3)];
    tuning.hero.protection_seconds = 0.0;
    tuning.spawn.rest_seconds = 60.0;
    // A wide and harmless halo fills the meter quickly, so that the laser often reverses.
    tuning.laser.halo_damage = 0.0;
    tuning.laser.halo_width = 400.0;
    tuning
}

/// A run under `pattern`, with [`judge`] added to its tick just after the kill zone.
fn judged_run(pattern: &str, tuning: Tuning, verdicts: Verdicts) -> RulesWorld {
    let wave =
        format!("format = 1\n[[waves]]\nname = ''\npattern = '{pattern}'\npacks = [{{ robot = 'grunt', count = 1 }}]");
    let setup = Setup { campaign: Campaign::parse(&wave).unwrap(), ..Setup::new(Mode::Practice) };
    let mut rules = RulesWorld::new(tuning, setup);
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
        rules.set_orders(Seat::FIRST, Intent { movement, aim, fire: true, dash: true, reverse: true }.into());
        rules.place_robot(kind, random_point(450.0, rng));
        for _ in 0..10 {
            rules.tick();
        }
    }
}

#[test]
fn the_kill_zone_agrees_with_the_oracle() {
    use RobotKind::{Bulwark, Grunt, Prism, Skitter, WakeRider};
    const WITHOUT_PLATES: &[RobotKind] = &[Grunt, Skitter, WakeRider];
    const WITH_PLATES: &[RobotKind] = &[Grunt, Skitter, WakeRider, Prism, Bulwark];

    let patterns = Campaign::default().patterns;
    let mut verdicts = Verdicts::default();
    let mut reverses = 0;
    for (seed, (pattern, _)) in (0..mangle::rounds(14)).zip(patterns.iter().cycle()) {
        println!("seed {seed}, {pattern}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut rules = judged_run(pattern, random_tuning(&mut rng), verdicts);
        let kinds = if seed % 2 == 0 { WITHOUT_PLATES } else { WITH_PLATES };
        play_at_random(&mut rules, kinds, &mut rng);
        reverses += rules.snapshot().tally.reverses;
        verdicts = rules.world.remove_resource().unwrap();
    }

    let Verdicts { deaths, near_misses, ticks_on_a_plate } = verdicts;
    println!("{deaths} deaths, {near_misses} near misses, {reverses} reverses, {ticks_on_a_plate} ticks on a plate");
    assert!(deaths > 200, "too few deaths to prove anything");
    assert!(near_misses > 100, "too few near misses to prove anything");
    assert!(reverses > 10, "too few reverses to prove anything");
    assert!(ticks_on_a_plate > 50, "too few ticks on a plate to prove anything");
}
