//! A plain copy of what can be seen of a run, for tests and bots to read.

use bevy::ecs::query::ReadOnlyQueryData;

use super::{
    arrivals::Arrival,
    beams::Beams,
    prelude::*,
    score::Score,
    scrap::Scrap,
    trace::{Plate, Surface},
    waves::Waves,
};
use crate::geometry::Point;

/// A run between two ticks. Lists are in order of appearance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// Game time so far.
    pub seconds: f64,
    /// The hero.
    pub hero: HeroState,
    /// Every living robot.
    pub robots: Vec<RobotState>,
    /// Where robots are announced.
    pub arrivals: Vec<Point>,
    /// Where scrap lies.
    pub scrap: Vec<Point>,
    /// Every lit beam: arms as far as they get, reflections and snipers' lines.
    pub beams: Vec<Straight>,
    /// Where beams are announced.
    pub warnings: Vec<Straight>,
    /// What meals and winders add to the laser's speed, as a share of it.
    pub laser_speedup: f32,
    /// Marked laser kills in a row.
    pub chain: u32,
    /// Applies to all points.
    pub multiplier: f32,
    /// From 1.
    pub boss_phase: u32,
}

/// The hero's part of a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeroState {
    /// The point that beams measure to.
    pub position: Point,
    /// Points left.
    pub shield: f32,
    /// Including the present one.
    pub lives: u32,
    /// The reverse meter, from 0 to 1.
    pub charge: f32,
}

/// One robot's part of a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RobotState {
    /// Never reused within a run.
    pub id: RobotId,
    /// What it is.
    pub kind: RobotKind,
    /// The point that beams measure to.
    pub position: Point,
    /// Over the latest tick, in units a second.
    pub velocity: Point,
    /// Points left.
    pub health: f32,
    /// Zero when unmarked.
    pub mark_seconds: f32,
    /// False for a boss that is shut.
    pub can_be_hurt: bool,
    /// Its shield or mirror, while that is up.
    pub plate: Option<Straight>,
}

/// Names one robot of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RobotId(pub(crate) Serial);

impl State {
    /// `None` once it is dead.
    pub fn robot(&self, id: RobotId) -> Option<&RobotState> {
        self.robots.iter().find(|robot| robot.id == id)
    }

    pub(crate) fn of(world: &World) -> Self {
        let (laser, beams, score) = (world.resource::<Laser>(), world.resource::<Beams>(), world.resource::<Score>());
        let tick_rate = world.resource::<Tuning>().simulation.tick_rate as f32;
        let robots = in_order::<(&Serial, &Robot, &Position, &Health, &Mark, Option<&Plate>), _>(
            world,
            |(&serial, robot, position, health, mark, plate)| {
                let plate = plate.filter(|plate| matches!(plate.surface, Surface::Shield | Surface::Mirror));
                RobotState {
                    id: RobotId(serial),
                    kind: robot.kind,
                    position: position.now.into(),
                    velocity: (position.stride() * tick_rate).into(),
                    health: health.points,
                    mark_seconds: mark.seconds_left(),
                    can_be_hurt: health.can_be_hurt(),
                    plate: plate.map(|plate| plate.ends(position.now)).map(|[a, b]| Straight::segment(a, b)),
                }
            },
        );
        let (hero, position, health) = hero_of(world);
        Self {
            seconds: world.resource::<Run>().seconds,
            hero: HeroState {
                position: position.now.into(),
                shield: health.points,
                lives: hero.lives,
                charge: hero.charge,
            },
            robots,
            arrivals: in_order::<(&Position, &Arrival), _>(world, |(position, _)| position.now.into()),
            scrap: in_order::<(&Position, &Scrap), _>(world, |(position, _)| position.now.into()),
            beams: beams.now.clone(),
            warnings: beams.warnings.iter().map(|warning| warning.line).collect(),
            laser_speedup: laser.fed + laser.wound,
            chain: score.chain,
            multiplier: score.multiplier,
            boss_phase: world.resource::<Waves>().phase as u32 + 1,
        }
    }
}

pub(crate) fn hero_of(world: &World) -> (&Hero, &Position, &Health) {
    world.entity(world.resource::<Run>().hero).components::<(&Hero, &Position, &Health)>()
}

fn in_order<D: ReadOnlyQueryData, T>(world: &World, copy: impl Fn(D::Item<'_, '_>) -> T) -> Vec<T> {
    let Some(mut query) = world.try_query::<(&Serial, D)>() else {
        return Vec::new();
    };
    let mut found: Vec<_> = query.iter(world).map(|(&serial, item)| (serial, copy(item))).collect();
    found.sort_unstable_by_key(|(serial, _)| *serial);
    found.into_iter().map(|(_, item)| item).collect()
}
