//! The figures of a run so far. No rule depends on them.

use serde::{Serialize, Serializer};

use super::cue::{Cause, Kill};
use crate::{geometry::Point, model::Seat};

/// The figures of all heroes together.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub kills: Kills,
    pub deaths: u32,
    pub halo_damage_taken: f64,
    pub best_chain: u32,
    /// How many robots were hit by the cannon.
    pub hits: u64,
    pub dashes: u32,
    pub reverses: u32,
    /// The charge earned by grazing, where 1 is a full meter.
    pub grazed: f32,
    pub walked: f32,
    pub longest_wave_seconds: f32,
    /// The most players that the run has had at once.
    pub most_players: usize,
}

/// The figures of one hero.
#[derive(Clone, Copy, Default)]
pub(crate) struct HeroTally {
    /// The robots that died with its mark on them.
    pub kills: Kills,
    pub halo_damage_taken: f64,
    pub scrap_collected: u64,
    /// The partners that it has brought back.
    pub rescues: u32,
    pub seconds_down: f64,
    pub crossings: u32,
    /// The times that the laser has bitten a boss at its mark.
    pub bites: u32,
    /// The charge that it has earned by grazing, where 1 is a full meter.
    pub grazed: f32,
}

/// Dead robots, by what killed them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Kills {
    /// By the hero's cannon.
    pub cannon: u64,
    /// By the laser or its halo, while marked.
    pub laser_marked: u64,
    /// By the laser or its halo, unmarked.
    pub laser_unmarked: u64,
    /// By a sniper or a blast, or by bursting on a hero.
    pub other: u64,
}

impl Kills {
    pub(crate) fn count(&mut self, kill: &Kill) {
        if kill.is_meal() && kill.is_marked() {
            self.laser_marked += 1;
        } else if kill.is_meal() {
            self.laser_unmarked += 1;
        } else if kill.cause == Cause::Cannon {
            self.cannon += 1;
        } else {
            self.other += 1;
        }
    }

    pub(crate) fn total(&self) -> u64 {
        self.cannon + self.laser_marked + self.laser_unmarked + self.other
    }
}

/// One of a hero's deaths; in practice mode, a hit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Death {
    /// The moment of contact with a kill zone, or else the end of the tick.
    pub seconds: f64,
    /// What did it.
    pub cause: Cause,
    /// From the beam: the closest approach in that tick for a kill zone, else the nearest beam at
    /// its end. It is infinite, and `null` in JSON, if no beam was lit.
    pub distance: f32,
    /// Where the hero was.
    pub position: Point,
    /// From 1.
    pub wave: u32,
    /// Whose death it was.
    #[serde(skip)]
    pub seat: Seat,
}

/// One wave that a run has met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaveReport {
    /// From 1.
    pub wave: u32,
    /// Which wave the seed picked for that slot. A generated wave's name is empty.
    pub name: String,
    /// Whether it has a boss.
    pub has_boss: bool,
    /// For how long it has lasted.
    pub seconds: f64,
    /// Whether the heroes got past it.
    pub cleared: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last wave was cleared, the rush was lasted out, the training was done, or the first seat won the match.
    Won,
    /// The last life or a core is gone, a goal was missed, overtime ran until the hub melted down, or the first seat
    /// did not win the match.
    Lost,
}

pub(crate) fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "timeout",
    }
}

pub(crate) fn serialize_outcome<S: Serializer>(outcome: &Option<Outcome>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(outcome_name(*outcome))
}
