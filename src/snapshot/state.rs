//! The part of a snapshot that the public API promises.

use serde::Serialize;

use super::scene::{RobotSnapshot, Snapshot};
use crate::{
    geometry::{Point, Straight},
    model::{RobotKind, Serial},
};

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
    /// Every lit beam: arms as far as they get, reflections and snipers' lines. It is never empty: while
    /// the laser is dark between waves, it holds one harmless beam of no length at the centre.
    pub beams: Vec<Straight>,
    /// Where beams are announced.
    pub warnings: Vec<Straight>,
    /// Where upgrades are on offer between waves. Walking into one takes it.
    pub offers: Vec<Point>,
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

/// Names one robot of one run. It serialises as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct RobotId(pub(crate) Serial);

impl State {
    /// `None` once it is dead.
    pub fn robot(&self, id: RobotId) -> Option<&RobotState> {
        self.robots.iter().find(|robot| robot.id == id)
    }

    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        let Snapshot { laser, beams, score, .. } = snapshot;
        let (hero, tick_rate) = (snapshot.hero(), snapshot.tuning.simulation.tick_rate as f32);
        Self {
            seconds: snapshot.seconds,
            hero: HeroState {
                position: hero.position.now.into(),
                shield: hero.shield,
                lives: hero.lives,
                charge: hero.charge,
            },
            robots: snapshot.robots.iter().map(|robot| RobotState::of(robot, tick_rate)).collect(),
            arrivals: snapshot.arrivals.iter().map(|arrival| arrival.at.into()).collect(),
            scrap: snapshot.scrap.iter().map(|piece| piece.position.now.into()).collect(),
            beams: beams.now.clone(),
            warnings: beams.warnings.iter().map(|warning| warning.line).collect(),
            offers: snapshot.choice.offers.iter().map(|offer| offer.at.into()).collect(),
            laser_speedup: laser.fed + laser.boost,
            chain: score.chain,
            multiplier: score.multiplier,
            boss_phase: snapshot.wave.phase as u32 + 1,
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
            health: robot.health,
            mark_seconds: robot.mark.seconds_left(),
            can_be_hurt: robot.can_be_hurt,
            plate: plate.map(|[a, b]| Straight::segment(a, b)),
        }
    }
}
