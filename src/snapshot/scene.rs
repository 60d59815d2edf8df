//! The snapshot itself.

use std::sync::Arc;

use bevy_ecs::resource::Resource;
use bevy_math::Vec2;
use serde::Serialize;

use super::{
    cue::{Cue, Fatality},
    rounds::{ConsoleSnapshot, RoundsSnapshot},
    tally::{HeroTally, Outcome, Tally},
    upgrades::ChoiceSnapshot,
};
use crate::{
    config::{
        Setup,
        campaign::{Attempt, Grade, Lesson, Wave},
    },
    model::{
        Attack, Beams, Countdown, Cover, Deck, LaserState, Loadout, Obstacle, Optics, Plate, Position, Presence,
        RobotKind, Seat, Sector, Serial, Snare, Surface, Tuning, VentState,
    },
};

/// All that can be seen of a run after a tick. Lists are in order of appearance.
///
/// Bodies and beams hold their whole movement through the tick, so a frame can be drawn at any moment
/// between the snapshot before and this one.
#[derive(Resource, Clone)]
pub(crate) struct Snapshot {
    pub setup: Setup,
    /// The numbers in force for the whole run. Each hero has its own in its loadout.
    pub tuning: Tuning,
    pub ticks: u64,
    pub seconds: f64,
    /// The game time without the choices between waves. A run against the clock counts this.
    pub fought_seconds: f64,
    pub outcome: Option<Outcome>,
    /// There is one for each seat, in order.
    pub heroes: Vec<HeroSnapshot>,
    /// The seat whose player is looking. The rules give the first, and the client's publisher says otherwise.
    pub own_seat: Seat,
    /// The lives that all heroes draw on. The run is lost with the last.
    pub lives: u32,
    /// The reverse meter, from 0 to 1, which any hero can fill and spend.
    pub charge: f32,
    pub robots: Vec<RobotSnapshot>,
    pub arrivals: Vec<ArrivalSnapshot>,
    pub scrap: Vec<ScrapSnapshot>,
    pub snares: Vec<Snare>,
    pub deck: Deck,
    pub bosses: Vec<BossSnapshot>,
    pub attacks: Vec<Attack>,
    pub choice: ChoiceSnapshot,
    /// What the training is waiting for.
    pub lesson: Option<Lesson>,
    /// Only a match has these two.
    pub rounds: Option<RoundsSnapshot>,
    pub console: Option<ConsoleSnapshot>,
    pub laser: LaserState,
    pub beams: Beams,
    /// The lab and the training have no vent.
    pub vent: Option<VentState>,
    pub wave: WaveSnapshot,
    pub score: ScoreSnapshot,
    pub tally: Tally,
    pub cues: Vec<Cue>,
}

impl Snapshot {
    /// The hero that the HUD and the hints are about.
    pub fn own_hero(&self) -> &HeroSnapshot {
        self.hero(self.own_seat)
    }

    /// The run must have this seat.
    pub fn hero(&self, seat: Seat) -> &HeroSnapshot {
        &self.heroes[seat.index()]
    }

    /// The heroes that are in the fight.
    pub fn flying(&self) -> impl Iterator<Item = &HeroSnapshot> {
        self.heroes.iter().filter(|hero| hero.presence.is_flying())
    }

    /// The outcome to celebrate or to mourn. Somebody wins every match, whichever seat that is.
    pub fn outcome_for_the_room(&self) -> Option<Outcome> {
        self.outcome.map(|outcome| if self.rounds.is_some() { Outcome::Won } else { outcome })
    }

    /// Whether the run has more than one seat.
    pub fn is_party(&self) -> bool {
        self.heroes.len() > 1
    }

    pub fn sector(&self) -> Sector {
        self.wave.design.sector.unwrap_or(self.setup.usual_sector(self.wave.number, self.fought_seconds, &self.tuning))
    }

    /// The run's figures so far, as medals count them.
    pub fn attempt(&self) -> Attempt {
        let is_won = self.outcome == Some(Outcome::Won);
        Attempt { is_won, score: self.score.points, seconds: self.seconds, hits: self.tally.deaths as usize }
    }

    /// How well a trial that has ended went, if its wave has medals and the run counts for them.
    pub fn grade(&self) -> Option<Grade> {
        if self.outcome.is_none() || !self.setup.traits().is_trial {
            return None;
        }
        self.wave.design.medals?.grade(self.attempt())
    }

    /// The first death of a hero in the latest tick, if there was one.
    pub fn fatality(&self) -> Option<Fatality> {
        self.cues.iter().find_map(|cue| if let Cue::HeroDied(fatality) = *cue { Some(fatality) } else { None })
    }

    /// The time until the hub melts down and the run is lost, which counts only in overtime.
    pub fn seconds_to_meltdown(&self) -> f32 {
        (self.tuning.overtime.meltdown_seconds - self.wave.overtime_seconds).max(0.0)
    }

    /// The body of the boss of this kind, while it lives.
    pub fn body_of(&self, boss: &BossSnapshot) -> Option<&RobotSnapshot> {
        self.robots.iter().find(|robot| robot.kind == boss.kind)
    }

    pub fn boss(&self, kind: RobotKind) -> Option<&BossSnapshot> {
        self.bosses.iter().find(|boss| boss.kind == kind)
    }

    /// What a shot can meet.
    pub fn cover(&self) -> Cover<'_> {
        Cover { beams: &self.beams.now, deck: &self.deck }
    }

    /// What a forecast of the beams has to go through: the fixtures, and the mirrors that robots hold.
    pub fn foreseen_optics(&self) -> Optics {
        let mut optics = Optics::foreseen(&self.deck);
        for robot in &self.robots {
            if let Some(plate) = robot.plate.filter(|plate| matches!(plate.surface, Surface::Rising | Surface::Mirror))
            {
                optics.obstacles.push(Obstacle::of_plate(robot.serial, &robot.position, &plate));
            }
        }
        optics
    }
}

#[derive(Clone)]
pub(crate) struct HeroSnapshot {
    pub seat: Seat,
    pub presence: Presence,
    pub loadout: Loadout,
    pub position: Position,
    /// A unit vector.
    pub aim: Vec2,
    pub shield: f32,
    /// How hard the halo burns, as a fraction of its full damage.
    pub burn: f32,
    pub is_grazing: bool,
    pub is_dashing: bool,
    pub protection: Countdown,
    pub dash_cooldown: Countdown,
    pub reload: Countdown,
    pub tally: HeroTally,
}

#[derive(Clone, Copy)]
pub(crate) struct RobotSnapshot {
    pub serial: Serial,
    pub kind: RobotKind,
    /// The radius of its hull.
    pub radius: f32,
    pub position: Position,
    pub health: f32,
    pub can_be_hurt: bool,
    /// How hard the halo burns, as a fraction of its full damage.
    pub burn: f32,
    pub mark: Countdown,
    /// Whose mark that is, while it lasts.
    pub marked_by: Option<Seat>,
    pub plate: Option<Plate>,
}

/// How a boss is faring. Its body and its parts are among the robots.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BossSnapshot {
    pub kind: RobotKind,
    /// A fraction of its full health.
    pub health: f32,
    pub stance: Stance,
    /// For how long it has been in that stance.
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum Stance {
    /// It neither attacks nor can be hurt.
    #[default]
    Entering,
    /// Its weak point is shut, and waits for the heroes to open it.
    Shut,
    Open,
    /// It has just been bitten, and nothing opens it for a while.
    Reeling,
}

/// Where a robot is about to appear.
#[derive(Clone, Copy)]
pub(crate) struct ArrivalSnapshot {
    pub serial: Serial,
    pub kind: RobotKind,
    pub radius: f32,
    pub at: Vec2,
    pub warning: Countdown,
}

#[derive(Clone, Copy)]
pub(crate) struct ScrapSnapshot {
    pub serial: Serial,
    pub position: Position,
    pub age: f32,
}

#[derive(Clone, Serialize)]
pub(crate) struct WaveSnapshot {
    /// Waves count from 1.
    pub number: u32,
    pub design: Arc<Wave>,
    /// The boss's phase, which counts from 0.
    pub phase: usize,
    /// The time since the wave began.
    pub seconds: f32,
    pub packs_sent: usize,
    pub has_sent_bosses: bool,
    /// How far the wave has got towards its goal, in the goal's own unit.
    pub progress: f64,
    /// The wave has dragged on, so its robots come for the heroes and the laser gains speed.
    pub is_overtime: bool,
    /// For how long it has been overtime.
    pub overtime_seconds: f32,
}

impl WaveSnapshot {
    pub fn phases(&self) -> usize {
        self.design.phases()
    }

    /// How many robots of this wave have yet to be announced.
    pub fn unsent(&self) -> usize {
        let packs = self.design.packs[self.packs_sent..].iter();
        let bosses = if self.has_sent_bosses { 0 } else { self.design.bosses.len() };
        packs.map(|pack| pack.count as usize).sum::<usize>() + bosses
    }
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct ScoreSnapshot {
    pub points: u64,
    pub multiplier: f32,
    /// Marked laser kills in a row.
    pub chain: u32,
    /// The time after a reverse for which marked kills are still worth more.
    pub bonus: Countdown,
    /// The chain ends when this runs out.
    pub chain_clock: Countdown,
}
