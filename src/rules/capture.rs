//! Copies what can be seen of the rules' world into a [`Snapshot`].

use std::mem::take;

use bevy_ecs::query::QueryData;

use super::{
    bodies::{Burn, Seats},
    hero::{Aim, Charge, Dash, Graze, Lives, Protection, Reload},
    laser::Laser,
    overseer::{Console, Rounds},
    prelude::*,
    robots::{Attacks, Boss},
    score::{RunFigures, Score, Scrap},
    snares::Snares,
    upgrades::Choice,
    vent::{Vent, has_vent},
    waves::{Training, Waves},
};
use crate::{
    model::{Plate, Spawning},
    snapshot::{ArrivalSnapshot, BossSnapshot, HeroSnapshot, HeroTally, RobotSnapshot, ScrapSnapshot, Snapshot},
};

/// The queries that a snapshot is made from. Outside a system, a query is kept as a `QueryState`.
pub(super) struct SnapshotQueries {
    heroes: QueryState<HeroParts>,
    robots: QueryState<RobotParts>,
    arrivals: QueryState<(&'static Serial, &'static Arrival, &'static Position)>,
    bosses: QueryState<(&'static Robot, &'static Boss, &'static Health)>,
    scrap: QueryState<(&'static Serial, &'static Scrap, &'static Position)>,
}

#[derive(QueryData)]
struct HeroParts {
    presence: &'static Presence,
    loadout: &'static Loadout,
    position: &'static Position,
    shield: &'static Health,
    burn: &'static Burn,
    aim: &'static Aim,
    graze: &'static Graze,
    dash: &'static Dash,
    protection: &'static Protection,
    reload: &'static Reload,
}

#[derive(QueryData)]
struct RobotParts {
    serial: &'static Serial,
    robot: &'static Robot,
    position: &'static Position,
    health: &'static Health,
    burn: &'static Burn,
    mark: &'static Mark,
    plate: Option<&'static Plate>,
}

impl SnapshotQueries {
    pub fn new(world: &mut World) -> Self {
        Self {
            heroes: world.query(),
            robots: world.query(),
            arrivals: world.query(),
            bosses: world.query(),
            scrap: world.query(),
        }
    }
}

/// Empty lists for a new snapshot. Taking them from an old one saves allocating them in every tick.
#[derive(Default)]
pub(super) struct SpareLists {
    heroes: Vec<HeroSnapshot>,
    robots: Vec<RobotSnapshot>,
    arrivals: Vec<ArrivalSnapshot>,
    scrap: Vec<ScrapSnapshot>,
    cues: Vec<Cue>,
}

impl SpareLists {
    pub fn take_from(old: &mut Snapshot) -> Self {
        Self {
            heroes: emptied(&mut old.heroes),
            robots: emptied(&mut old.robots),
            arrivals: emptied(&mut old.arrivals),
            scrap: emptied(&mut old.scrap),
            cues: emptied(&mut old.cues),
        }
    }
}

fn emptied<T>(list: &mut Vec<T>) -> Vec<T> {
    list.clear();
    take(list)
}

pub(super) fn take_snapshot(world: &World, queries: &mut SnapshotQueries, lists: SpareLists) -> Snapshot {
    let SpareLists { mut heroes, mut robots, mut arrivals, mut scrap, mut cues } = lists;
    for (seat, entity) in world.resource::<Seats>().iter() {
        let hero = queries.heroes.get(world, entity).expect("a hero keeps all its components");
        heroes.push(hero_snapshot(seat, hero, world.resource::<RunFigures>().heroes[seat.index()]));
    }
    let tuning = world.resource::<Tuning>();
    robots.extend(queries.robots.iter(world).map(|robot| robot_snapshot(robot, tuning)));
    for (&serial, arrival, position) in queries.arrivals.iter(world) {
        let &Arrival { robot, warning, .. } = arrival;
        let radius = robot.body(tuning).radius;
        arrivals.push(ArrivalSnapshot { serial, kind: robot.kind, radius, at: position.now, warning });
    }
    for (&serial, piece, &position) in queries.scrap.iter(world) {
        scrap.push(ScrapSnapshot { serial, position, age: piece.age });
    }
    let mut bosses = Vec::new();
    for (robot, boss, health) in queries.bosses.iter(world) {
        let health = (health.points() / robot.body(tuning).health).min(1.0);
        bosses.push(BossSnapshot { kind: robot.kind, health, stance: boss.stance(), seconds: boss.seconds() });
    }
    bosses.sort_unstable_by_key(|boss| boss.kind as u8);
    robots.sort_unstable_by_key(|robot| robot.serial);
    arrivals.sort_unstable_by_key(|arrival| arrival.serial);
    scrap.sort_unstable_by_key(|piece| piece.serial);

    cues.extend(latest_cues(world));

    let run = world.resource::<Run>();
    let has_lessons = run.setup.traits().spawning == Spawning::Lessons;
    let is_match = run.setup.traits().is_match();
    Snapshot {
        setup: run.setup.clone(),
        tuning: tuning.clone(),
        ticks: run.ticks,
        seconds: run.seconds,
        fought_seconds: run.fought_seconds,
        outcome: run.outcome,
        heroes,
        own_seat: Seat::FIRST,
        lives: world.resource::<Lives>().0,
        charge: world.resource::<Charge>().0,
        robots,
        arrivals,
        scrap,
        snares: world.resource::<Snares>().iter().copied().collect(),
        deck: world.resource::<Deck>().clone(),
        bosses,
        attacks: world.resource::<Attacks>().snapshot(),
        choice: world.resource::<Choice>().snapshot(),
        lesson: if has_lessons { world.resource::<Training>().lesson() } else { None },
        rounds: is_match.then(|| world.resource::<Rounds>().snapshot()),
        console: is_match.then(|| world.resource::<Console>().snapshot(&run.setup, tuning)),
        laser: world.resource::<Laser>().snapshot(world.resource()),
        beams: world.resource::<Beams>().clone(),
        vent: has_vent(&run.setup).then(|| world.resource::<Vent>().state()),
        wave: world.resource::<Waves>().snapshot(),
        score: world.resource::<Score>().snapshot(),
        tally: world.resource::<RunFigures>().tally,
        cues,
    }
}

pub(super) fn latest_cues(world: &World) -> impl Iterator<Item = Cue> {
    let kills = world.resource::<Messages<Kill>>().iter_current_update_messages().copied().map(Cue::Killed);
    world.resource::<Messages<Cue>>().iter_current_update_messages().copied().chain(kills)
}

fn hero_snapshot(seat: Seat, hero: HeroPartsItem, tally: HeroTally) -> HeroSnapshot {
    HeroSnapshot {
        seat,
        presence: *hero.presence,
        tally,
        loadout: hero.loadout.clone(),
        position: *hero.position,
        aim: hero.aim.0,
        shield: hero.shield.points(),
        burn: hero.burn.strength,
        is_grazing: hero.graze.is_grazing(),
        is_dashing: hero.dash.is_under_way,
        protection: hero.protection.0,
        dash_cooldown: hero.dash.cooldown,
        reload: hero.reload.time_left,
    }
}

fn robot_snapshot(parts: RobotPartsItem, tuning: &Tuning) -> RobotSnapshot {
    RobotSnapshot {
        serial: *parts.serial,
        kind: parts.robot.kind,
        radius: parts.robot.body(tuning).radius,
        position: *parts.position,
        health: parts.health.points(),
        can_be_hurt: parts.health.can_be_hurt(),
        burn: parts.burn.strength,
        mark: parts.mark.time_left(),
        marked_by: parts.mark.owner(),
        plate: parts.plate.copied(),
    }
}
