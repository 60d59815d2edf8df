//! The part of a snapshot that the public API promises.

use serde::Serialize;

use super::scene::{HeroSnapshot, RobotSnapshot, Snapshot};
use crate::{
    geometry::{Point, Straight},
    model::{Fixture, FixtureKind, Gear, RobotKind, Seat, Serial, Snare},
};

/// A run between two ticks. Lists are in order of appearance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// Game time so far.
    pub seconds: f64,
    /// The first seat's hero.
    pub hero: HeroState,
    /// The hero of each seat, in order.
    pub heroes: Vec<HeroState>,
    /// The seat that a [`Player`](crate::Player) is being asked to steer. Anywhere else it is the first.
    pub seat: Seat,
    /// Every living robot.
    pub robots: Vec<RobotState>,
    /// Where robots are announced.
    pub arrivals: Vec<Point>,
    /// Where scrap lies.
    pub scrap: Vec<Point>,
    /// Every lit beam: arms as far as they get, reflections and snipers' lines. It is empty while the laser
    /// is dark between waves.
    pub beams: Vec<Straight>,
    /// The kill radius of each of `beams`, which a wide arm or a lens changes.
    pub kill_radii: Vec<f32>,
    /// What stands on the deck.
    pub fixtures: Vec<FixtureState>,
    /// Where beams are announced.
    pub warnings: Vec<Straight>,
    /// Where upgrades are on offer to the hero of [`Self::seat`] between waves. Walking into one takes it.
    pub offers: Vec<Point>,
    /// What meals, winders and overtime add to the laser's speed, as a fraction of it.
    pub laser_speedup: f32,
    /// Marked laser kills in a row.
    pub chain: u32,
    /// Applies to all points.
    pub multiplier: f32,
    /// From 1.
    pub boss_phase: u32,
    /// The seat that drives the laser, in a match. Its `position` among the heroes is where it would drop a pack.
    pub overseer: Option<Seat>,
    /// The packs that the Overseer can pay for.
    pub budget: f32,
    /// The lines between heroes, each as two halves.
    pub lines: Vec<Straight>,
}

/// One hero's part of a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeroState {
    /// Whose it is.
    pub seat: Seat,
    /// The point that beams measure to.
    pub position: Point,
    /// Points left.
    pub shield: f32,
    /// The lives that all heroes draw on, including the present one.
    pub lives: u32,
    /// The reverse meter, from 0 to 1, which all heroes have in common.
    pub charge: f32,
    /// Whether it is in the fight. One that is down, waits to join, has left or oversees is not.
    pub is_flying: bool,
    /// Whether it is a beacon at `position`, where a partner can rescue it.
    pub is_down: bool,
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
    /// The radius of its hull.
    pub radius: f32,
    /// Points left.
    pub health: f32,
    /// Zero when unmarked.
    pub mark_seconds: f32,
    /// Whose mark it has.
    pub marked_by: Option<Seat>,
    /// False for a boss that is shut.
    pub can_be_hurt: bool,
    /// Its shield or mirror, while that is up.
    pub plate: Option<Straight>,
}

/// One fixture's part of a [`State`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FixtureState {
    /// What it is.
    pub kind: FixtureKind,
    /// The fixture is all that is within `radius` of this. A belt's is one point on the middle of its ring.
    pub line: Straight,
    /// Half its width.
    pub radius: f32,
    /// How far a pillar has melted or a core has been worn down, from 0 to 1.
    pub wear: f32,
}

impl FixtureState {
    fn of(fixture: &Fixture) -> Self {
        let &Fixture { kind, ends: [start, end], radius, wear, .. } = fixture;
        Self { kind, line: Straight::segment(start, end), radius, wear }
    }
}

/// Names one robot of one run. It serialises as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct RobotId(pub(crate) Serial);

impl State {
    /// `None` once it is dead.
    pub fn robot(&self, id: RobotId) -> Option<&RobotState> {
        self.robots.iter().find(|robot| robot.id == id)
    }

    /// The hero of [`Self::seat`], so that one player can fill any seat.
    pub fn own_hero(&self) -> &HeroState {
        self.heroes.get(self.seat.index()).unwrap_or(&self.hero)
    }

    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        Self::of_seat(snapshot, Seat::FIRST)
    }

    pub(crate) fn of_seat(snapshot: &Snapshot, seat: Seat) -> Self {
        let Snapshot { laser, beams, score, .. } = snapshot;
        let tick_rate = snapshot.tuning.simulation.tick_rate as f32;
        let heroes: Vec<_> = snapshot.heroes.iter().map(|hero| HeroState::of(hero, snapshot)).collect();
        Self {
            seconds: snapshot.seconds,
            hero: heroes[0],
            heroes,
            seat,
            robots: snapshot.robots.iter().map(|robot| RobotState::of(robot, tick_rate)).collect(),
            arrivals: snapshot.arrivals.iter().map(|arrival| arrival.at.into()).collect(),
            scrap: snapshot.scrap.iter().map(|piece| piece.position.now.into()).collect(),
            beams: beams.now.iter().map(|beam| beam.line).collect(),
            kill_radii: beams.now.iter().map(|beam| snapshot.tuning.laser.kill_radius + beam.widening).collect(),
            fixtures: snapshot.deck.fixtures().iter().filter(|fixture| fixture.is_up()).map(FixtureState::of).collect(),
            warnings: beams.warnings.iter().map(|warning| warning.line).collect(),
            offers: snapshot.choice.offers_for(seat).map(|offer| offer.at.into()).collect(),
            laser_speedup: laser.fed + laser.boost,
            chain: score.chain,
            multiplier: score.multiplier,
            boss_phase: snapshot.wave.phase as u32 + 1,
            overseer: snapshot.rounds.as_ref().map(|rounds| rounds.overseer),
            budget: snapshot.console.map_or(0.0, |console| console.budget),
            lines: snapshot.snares.iter().filter(|snare| snare.is(Gear::Line)).map(Snare::line).collect(),
        }
    }
}

impl HeroState {
    fn of(hero: &HeroSnapshot, snapshot: &Snapshot) -> Self {
        Self {
            seat: hero.seat,
            position: hero.position.now.into(),
            shield: hero.shield,
            lives: snapshot.lives,
            charge: snapshot.charge,
            is_flying: hero.presence.is_flying(),
            is_down: hero.presence.beacon().is_some(),
        }
    }
}

impl RobotState {
    fn of(robot: &RobotSnapshot, tick_rate: f32) -> Self {
        let plate = robot.plate.filter(|plate| plate.is_up()).map(|plate| plate.ends(robot.position.now));
        Self {
            id: RobotId(robot.serial),
            kind: robot.kind,
            position: robot.position.now.into(),
            velocity: (robot.position.stride() * tick_rate).into(),
            radius: robot.radius,
            health: robot.health,
            mark_seconds: robot.mark.seconds_left(),
            marked_by: robot.marked_by,
            can_be_hurt: robot.can_be_hurt,
            plate: plate.map(|[a, b]| Straight::segment(a, b)),
        }
    }
}
