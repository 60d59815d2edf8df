//! Copies what can be seen of the rules' world into a [`Snapshot`].

use std::mem::take;

use super::{
    bodies::{Brands, Burn},
    hero::{Aim, Charge, Dash, Graze, Lives, Protection, Reload},
    laser::Laser,
    prelude::*,
    score::{RunFigures, Score, Scrap},
    upgrades::{Choice, Snares},
    waves::{Training, Waves},
};
use crate::{
    model::{Plate, Spawning},
    snapshot::{ArrivalSnapshot, HeroSnapshot, RobotSnapshot, ScrapSnapshot, Snapshot},
};

/// The queries that a snapshot is made from.
pub(super) struct SnapshotQueries {
    heroes: QueryState<(
        &'static Position,
        &'static Health,
        &'static Burn,
        &'static Aim,
        &'static Lives,
        &'static Charge,
        &'static Graze,
        &'static Dash,
        &'static Protection,
        &'static Reload,
    )>,
    robots: QueryState<(
        &'static Serial,
        &'static Robot,
        &'static Position,
        &'static Health,
        &'static Burn,
        &'static Mark,
        &'static Brands,
        Option<&'static Plate>,
    )>,
    arrivals: QueryState<(&'static Serial, &'static Arrival, &'static Position)>,
    scrap: QueryState<(&'static Serial, &'static Scrap, &'static Position)>,
}

impl SnapshotQueries {
    pub fn new(world: &mut World) -> Self {
        Self { heroes: world.query(), robots: world.query(), arrivals: world.query(), scrap: world.query() }
    }
}

/// Takes a snapshot, reusing the lists of an `old` one.
pub(super) fn take_snapshot(world: &World, views: &mut SnapshotQueries, old: Option<&mut Snapshot>) -> Snapshot {
    let (mut heroes, mut robots, mut arrivals, mut scrap, mut cues) = old.map_or_else(Default::default, |old| {
        (
            take(&mut old.heroes),
            take(&mut old.robots),
            take(&mut old.arrivals),
            take(&mut old.scrap),
            take(&mut old.cues),
        )
    });
    fill(
        &mut heroes,
        views.heroes.iter(world),
        |(&position, shield, burn, aim, lives, charge, graze, dash, protection, reload)| HeroSnapshot {
            position,
            aim: aim.0,
            lives: **lives,
            shield: shield.points(),
            burn: burn.strength,
            charge: **charge,
            is_grazing: **graze,
            is_dashing: dash.is_under_way,
            protection: protection.0,
            dash_cooldown: dash.cooldown,
            reload: reload.0,
        },
    );
    fill(&mut robots, views.robots.iter(world), |(&serial, robot, &position, health, burn, mark, brands, plate)| {
        RobotSnapshot {
            serial,
            kind: robot.kind,
            position,
            health: health.points(),
            can_be_hurt: health.can_be_hurt(),
            burn: burn.strength,
            mark: **mark,
            brands: brands.count(),
            plate: plate.copied(),
        }
    });
    fill(&mut arrivals, views.arrivals.iter(world), |(&serial, arrival, position)| ArrivalSnapshot {
        serial,
        kind: arrival.kind,
        at: position.now,
        warning: arrival.warning,
    });
    fill(&mut scrap, views.scrap.iter(world), |(&serial, piece, &position)| ScrapSnapshot {
        serial,
        position,
        age: piece.age,
    });
    robots.sort_unstable_by_key(|robot| robot.serial);
    arrivals.sort_unstable_by_key(|arrival| arrival.serial);
    scrap.sort_unstable_by_key(|piece| piece.serial);

    cues.clear();
    cues.extend(world.resource::<Messages<Cue>>().iter_current_update_messages());
    cues.extend(world.resource::<Messages<Kill>>().iter_current_update_messages().copied().map(Cue::Killed));

    let run = world.resource::<Run>();
    Snapshot {
        setup: run.setup.clone(),
        tuning: world.resource::<Tuning>().clone(),
        ticks: run.ticks,
        seconds: run.seconds,
        fought_seconds: run.fought_seconds,
        outcome: run.outcome,
        heroes,
        robots,
        arrivals,
        scrap,
        snares: world.resource::<Snares>().to_vec(),
        choice: (**world.resource::<Choice>()).clone(),
        lesson: world.resource::<Training>().lesson().filter(|_| run.setup.traits().spawning == Spawning::Lessons),
        laser: (**world.resource::<Laser>()).clone(),
        beams: world.resource::<Beams>().clone(),
        wave: (**world.resource::<Waves>()).clone(),
        score: **world.resource::<Score>(),
        tally: world.resource::<RunFigures>().tally,
        cues,
    }
}

fn fill<Row, T>(list: &mut Vec<T>, rows: impl Iterator<Item = Row>, copy: impl Fn(Row) -> T) {
    list.clear();
    list.extend(rows.map(copy));
}
