//! The snapshot itself.

use std::sync::Arc;

use bevy_ecs::resource::Resource;
use bevy_math::Vec2;
use serde::Serialize;

use super::{
    cue::{Cue, Fatality},
    tally::{Outcome, Tally},
    upgrades::ChoiceSnapshot,
};
use crate::{
    config::{
        Setup,
        campaign::{Lesson, Wave},
    },
    model::{
        Beams, Countdown, Ending, LaserState, Loadout, Plate, Position, RobotKind, Seat, Sector, Serial, Snare, Tuning,
        VentState,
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
    pub choice: ChoiceSnapshot,
    /// What the training is waiting for.
    pub lesson: Option<Lesson>,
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

    /// Unless the wave names one, a sector lasts four waves, or a third of a run against the clock.
    pub fn sector(&self) -> Sector {
        let by_clock = ((3.0 * self.fought_seconds / f64::from(self.tuning.rush.seconds)) as u32).min(2);
        let index = if self.setup.traits().ending == Ending::Clock { by_clock } else { (self.wave.number - 1) / 4 };
        self.wave.design.sector.unwrap_or(Sector::nth(index))
    }

    /// The first death of a hero in the latest tick, if there was one.
    pub fn fatality(&self) -> Option<Fatality> {
        self.cues.iter().find_map(|cue| if let Cue::HeroDied(fatality) = *cue { Some(fatality) } else { None })
    }

    /// The time until the hub melts down and the run is lost, which counts only in overtime.
    pub fn seconds_to_meltdown(&self) -> f32 {
        (self.tuning.overtime.meltdown_seconds - self.wave.overtime_seconds).max(0.0)
    }

    pub fn boss(&self) -> Option<&RobotSnapshot> {
        self.wave.design.boss.and_then(|kind| self.robots.iter().find(|robot| robot.kind == kind))
    }
}

#[derive(Clone)]
pub(crate) struct HeroSnapshot {
    pub seat: Seat,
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
}

#[derive(Clone, Copy)]
pub(crate) struct RobotSnapshot {
    pub serial: Serial,
    pub kind: RobotKind,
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

/// Where a robot is about to appear.
#[derive(Clone, Copy)]
pub(crate) struct ArrivalSnapshot {
    pub serial: Serial,
    pub kind: RobotKind,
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
    pub boss_to_send: Option<RobotKind>,
    /// The wave has dragged on, so its robots come for the heroes and the laser gains speed.
    pub is_overtime: bool,
    /// For how long it has been overtime.
    pub overtime_seconds: f32,
}

impl WaveSnapshot {
    pub fn phases(&self) -> usize {
        self.design.later_phases.len() + 1
    }

    /// How many robots of this wave have yet to be announced.
    pub fn unsent(&self) -> usize {
        let packs = self.design.packs[self.packs_sent..].iter();
        packs.map(|pack| pack.count as usize).sum::<usize>() + usize::from(self.boss_to_send.is_some())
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
