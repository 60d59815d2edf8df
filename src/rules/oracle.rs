//! A second opinion on who dies: `f64`, dense sub-steps, and none of the game's geometry.

use bevy_math::DVec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{laser::Laser, prelude::*, world::RulesWorld};
use crate::{
    config::{Campaign, Config, Setup},
    intent::Intent,
    model::{Arm, Mode, Plate, Surface},
};

const SUB_STEPS: u32 = 200;
/// How far the two may disagree about a distance, in units.
const TOLERANCE: f64 = 0.01;
/// The same for a beam that meets a shield or a mirror.
const PLATE_TOLERANCE: f64 = 2.0;

type Segment = [DVec2; 2];

#[derive(Resource, Default)]
struct Verdicts {
    arms_before: Vec<Arm>,
    deaths: u32,
    near_misses: u32,
    bounces: u32,
}

fn distance([start, end]: Segment, point: DVec2) -> f64 {
    let direction = (end - start).normalize_or_zero();
    point.distance(start + direction * (point - start).dot(direction).clamp(0.0, start.distance(end)))
}

/// The pieces of a beam, each with the robots that it spares.
fn cast(
    mut beam: Segment,
    plates: &[(Serial, Surface, Segment)],
    tuning: &Tuning,
) -> Vec<(Segment, [Option<Serial>; 2])> {
    let (mut pieces, mut origin) = (Vec::new(), None);
    for _ in 0..=tuning.laser.max_reflections {
        let span = beam[1] - beam[0];
        let hits =
            plates.iter().filter(|(holder, ..)| Some(*holder) != origin).filter_map(|&(holder, surface, [a, b])| {
                let [along, across] = [b - a, span].map(|side| (a - beam[0]).perp_dot(side) / span.perp_dot(b - a));
                ((0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&across)).then_some((
                    along,
                    holder,
                    surface,
                    (b - a).normalize(),
                ))
            });
        let Some((along, holder, surface, plate)) = hits.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            pieces.push((beam, [origin, None]));
            break;
        };
        let hit = beam[0] + span * along;
        pieces.push(([beam[0], hit], [origin, Some(holder)]));
        if surface == Surface::Shield {
            break;
        }
        (beam, origin) = ([hit, hit + (2.0 * plate * span.dot(plate) - span).normalize() * 2000.0], Some(holder));
    }
    pieces
}

fn judge(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    bodies: Query<(&Serial, &Position, &Health, Option<&Plate>)>,
    mut verdicts: ResMut<Verdicts>,
) {
    let arms_before = std::mem::replace(&mut verdicts.arms_before, laser.arms.clone());
    let at = |before: Vec2, now: Vec2, time: f64| before.as_dvec2().lerp(now.as_dvec2(), time);
    let raised =
        || bodies.iter().filter_map(|(&body, path, _, plate)| Some((body, path, plate.filter(|plate| plate.is_up())?)));
    let moments = (0..=SUB_STEPS).map(|step| {
        let time = f64::from(step) / f64::from(SUB_STEPS);
        let plates = raised().map(|(body, path, plate)| {
            (body, plate.surface, [0, 1].map(|end| at(plate.ends(path.before)[end], plate.ends(path.now)[end], time)))
        });
        let plates: Vec<_> = plates.collect();
        let pieces = arms_before.iter().zip(&laser.arms).flat_map(|(before, after)| {
            let direction = DVec2::from_angle(before.angle + (after.angle - before.angle) * time);
            cast(
                [after.inner, after.outer]
                    .map(|radius| at(before.pivot, after.pivot, time) + direction * f64::from(radius)),
                &plates,
                &tuning,
            )
        });
        (time, pieces.collect::<Vec<_>>())
    });
    let moments: Vec<_> = moments.collect();
    let meets_plate = moments.iter().flat_map(|(_, pieces)| pieces).any(|(_, spared)| spared[1].is_some());
    verdicts.bounces += u32::from(meets_plate);

    let (radius, tolerance) =
        (f64::from(tuning.laser.kill_radius), if meets_plate { PLATE_TOLERANCE } else { TOLERANCE });
    let tip_travel = arms_before
        .iter()
        .zip(&laser.arms)
        .map(|(before, after)| (after.angle - before.angle).abs() * 1000.0)
        .fold(0.0, f64::max);
    for (&body, path, health, _) in &bodies {
        let cause = health.fatal().map(|blow| blow.cause);
        if health.guard() != Guard::None || cause == Some(Cause::Cannon) {
            assert_ne!(cause, Some(Cause::Laser), "something protected was killed");
            continue;
        }
        // A beam that jumps at the very end of a tick is first swept in the next, and is judged there.
        let judged = &moments[..moments.len() - usize::from(meets_plate && cause != Some(Cause::Laser))];
        let distances = judged.iter().flat_map(|(time, pieces)| {
            pieces
                .iter()
                .filter(|(_, spared)| !spared.contains(&Some(body)))
                .map(|&(piece, _)| distance(piece, at(path.before, path.now, *time)))
        });
        let nearest = distances.fold(f64::INFINITY, f64::min);
        // The true closest approach may fall between two sub-steps.
        let unseen = (tip_travel + f64::from(path.stride().length())) / f64::from(2 * SUB_STEPS);
        if cause == Some(Cause::Laser) {
            assert!(nearest <= radius + tolerance + unseen, "a false kill at {nearest}, radius {radius}");
            verdicts.deaths += 1;
        } else {
            assert!(nearest > radius - tolerance, "a miss at {nearest}, radius {radius}");
            verdicts.near_misses += u32::from(nearest < radius + 5.0);
        }
    }
}

#[test]
fn the_kill_zone_agrees_with_the_oracle() {
    let rounds: u64 = std::env::var("DOOMSWEEP_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let patterns = Campaign::default().patterns;
    let (mut verdicts, mut reverses) = (Verdicts::default(), 0);
    for (seed, (pattern, _)) in (0..14 * rounds).zip(patterns.iter().cycle()) {
        println!("seed {seed}, {pattern}");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tuning = Config::default().tuning;
        tuning.laser.kill_radius = [0.05, 3.0, 14.0, 40.0][rng.random_range(0..4)];
        tuning.laser.seconds_per_turn = [0.5, 2.0, 6.0][rng.random_range(0..3)];
        tuning.simulation.tick_rate = [20, 30, 120][rng.random_range(0..3)];
        (tuning.laser.halo_damage, tuning.hero.protection_seconds, tuning.spawn.rest_seconds) = (0.0, 0.0, 60.0);
        (tuning.reverse.graze_rate, tuning.laser.halo_width) = (100.0, 400.0);
        let wave = format!(
            "format = 1\n[[waves]]\nname = ''\npattern = '{pattern}'\npacks = [{{ robot = 'grunt', count = 1 }}]"
        );
        let mut rules =
            RulesWorld::new(tuning, Setup { campaign: Campaign::parse(&wave).unwrap(), ..Setup::new(Mode::Practice) });
        rules.world.insert_resource(Verdicts { arms_before: rules.snapshot().laser.arms, ..verdicts });
        rules.schedule.add_systems(judge.after(Step::KillZone).before(Step::Touch));

        let kinds = [RobotKind::Grunt, RobotKind::Skitter, RobotKind::WakeRider, RobotKind::Prism, RobotKind::Bulwark];
        let kinds = &kinds[..if seed % 2 == 0 { 3 } else { 5 }];
        for tick in 0..600 {
            let mut point = |reach: f32| Vec2::new(rng.random_range(-reach..reach), rng.random_range(-reach..reach));
            if tick % 10 == 0 {
                let (movement, aim) = (point(2.0).into(), point(1.0).into());
                rules.set_orders(Intent { movement, aim, fire: true, dash: true, reverse: true }.into());
                rules.place_robot(kinds[tick / 10 % kinds.len()], point(450.0));
            }
            rules.tick();
        }
        reverses += rules.snapshot().tally.reverses;
        verdicts = rules.world.remove_resource().unwrap();
    }
    let Verdicts { deaths, near_misses, bounces, .. } = verdicts;
    println!("{deaths} deaths, {near_misses} near misses, {reverses} reverses, {bounces} ticks on a plate");
    assert!(
        deaths > 200 && near_misses > 100 && reverses > 10 && bounces > 50,
        "the runs were too tame to prove anything"
    );
}
