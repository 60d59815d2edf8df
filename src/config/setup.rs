//! What kind of run to play.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    campaign::{Campaign, Wave},
    toml::keyword,
};
use crate::model::{
    Ending, Handicap, Hardship, Mode, ModeTraits, Party, Rung, Seat, SeatChange, Sector, Ship, Spawning, Tuning,
    Upgrade, WrongSeatCount,
};

/// Scales the laser, the robots and the lives in every mode but the lab and a trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// As `[difficulty.easy]` says.
    Easy,
    /// The config as it stands.
    #[default]
    Normal,
    /// As `[difficulty.hard]` says.
    Hard,
}

/// With the config and the intents, this decides a run.
///
/// ```
/// use doomsweep::{Mode, Setup};
///
/// let mut setup = Setup::new(Mode::Endless);
/// setup.seed = 7;
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setup {
    /// The way to play.
    pub mode: Mode,
    /// Decides everything that is random.
    pub seed: u64,
    /// Normal unless changed.
    pub difficulty: Difficulty,
    /// The wave to start on, from 1. Where a campaign has several waves for one slot, this counts the slots.
    pub wave: u32,
    /// The game's own unless changed.
    pub campaign: Campaign,
    pub(crate) party: Party,
    pub(crate) rung: Rung,
    /// The upgrades that this player has yet to earn, which are never offered.
    pub(crate) locked: Vec<Upgrade>,
    /// The upgrades that each hero brings from an earlier run, each once for each level.
    pub(crate) carried: Vec<Upgrade>,
}

/// A [`Setup`] asked for a wave that its mode does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no wave {wave} in {mode}: the wave must be from 1 to {last}")]
pub struct NoSuchWave {
    pub(super) wave: u32,
    pub(super) mode: Mode,
    pub(super) last: u32,
}

impl Setup {
    pub(crate) const LATEST_GENERATED_START: u32 = 1000;

    /// The first wave of `mode`, with seed 1.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            seed: 1,
            difficulty: Difficulty::default(),
            wave: 1,
            campaign: Campaign::default(),
            party: Party::default(),
            rung: Rung::default(),
            locked: Vec::new(),
            carried: Vec::new(),
        }
        .with_enough_seats()
    }

    /// The same run with as many more seats as its mode needs.
    pub(crate) fn with_enough_seats(mut self) -> Self {
        let least = self.traits().least_seats();
        if self.seats().len() < least {
            self.set_seats(least).expect("no mode needs more seats than a run can have");
        }
        self
    }

    /// The size of the party that the waves are scaled for. A match is evened by numbers of its own.
    pub(crate) fn allies(&self) -> usize {
        if self.traits().is_match() { 1 } else { self.party.players() }
    }

    /// Whether players may come and go. A run that began alone is a solo run to its end, and so can be compared with others.
    pub(crate) fn is_open(&self) -> bool {
        self.seats().len() > 1 && self.traits().spawning.has_waves() && !self.traits().is_same_for_all
    }

    /// An error changes nothing.
    pub(crate) fn change_seat(&mut self, change: SeatChange) -> Result<(), &'static str> {
        if !self.is_open() {
            return Err("players can come and go only in arcade, endless or practice, begun with two seats or more");
        }
        self.party.change(change)
    }

    /// Gives the run from one to four heroes. Unless this is called it has one, or two in [`Mode::Overseer`], which
    /// never has fewer.
    ///
    /// ```
    /// use doomsweep::{Mode, Seat, Setup};
    ///
    /// let mut setup = Setup::new(Mode::Arcade);
    /// setup.set_seats(2)?;
    /// assert_eq!(setup.seats(), [Seat::FIRST, Seat::SECOND]);
    /// assert!(setup.set_seats(5).is_err());
    /// # Ok::<(), doomsweep::WrongSeatCount>(())
    /// ```
    pub fn set_seats(&mut self, count: usize) -> Result<(), WrongSeatCount> {
        self.party = Party::all_in(self.party.ship(Seat::FIRST), count)?;
        Ok(())
    }

    /// The seats that have a hero.
    pub fn seats(&self) -> &'static [Seat] {
        self.party.seats()
    }

    /// The same run of another campaign, which may have fewer waves.
    pub(crate) fn with_campaign(&self, campaign: Campaign) -> Self {
        let setup = Self { campaign, ..self.clone() };
        Self { wave: setup.wave.min(setup.last_wave().unwrap_or(u32::MAX)), ..setup }
    }

    /// The place in the campaign of the wave that this run plays as its wave `number`, if it plays one.
    pub(crate) fn picked(&self, number: u32) -> Option<usize> {
        self.last_wave().filter(|&last| (1..=last).contains(&number)).map(|_| self.campaign.pick(number, self.seed))
    }

    /// The wave that is played, if this run is a trial.
    pub(crate) fn trial_wave(&self) -> Option<&Wave> {
        let place = if self.traits().is_trial { self.picked(self.wave) } else { None };
        place.map(|place| &self.campaign.waves[place])
    }

    /// The seed of all that is random within a wave. Where a trial has its own, the run's seed gives only a bot its
    /// luck, so that runs on many seeds are many tries at the same trial.
    pub(crate) fn seed_of_play(&self) -> u64 {
        self.trial_wave().and_then(|wave| wave.seed).map_or(self.seed, u64::from)
    }

    pub(crate) fn ship(&self, seat: Seat) -> Ship {
        self.trial_wave().map_or(self.party.ship(seat), |wave| wave.ship)
    }

    /// The upgrades that each hero starts with, each once for each level.
    pub(crate) fn starting_build(&self) -> &[Upgrade] {
        self.trial_wave().map_or(&self.carried, |wave| &wave.build)
    }

    /// Unless a wave names one, a sector lasts four waves, a third of a run against the clock, or a whole match.
    pub(crate) fn usual_sector(&self, wave: u32, fought_seconds: f64, tuning: &Tuning) -> Sector {
        if self.traits().is_match() {
            Sector::nth(0)
        } else if self.traits().ending == Ending::Clock {
            Sector::nth(((3.0 * fought_seconds / f64::from(tuning.rush.seconds)) as u32).min(2))
        } else {
            Sector::of_wave(wave)
        }
    }

    pub(crate) fn traits(&self) -> ModeTraits {
        self.mode.traits()
    }

    /// `None` in the modes that do not play the campaign.
    pub(crate) fn last_wave(&self) -> Option<u32> {
        (self.traits().spawning == Spawning::Campaign).then_some(self.campaign.slots())
    }

    pub(crate) fn check(&self) -> Result<(), NoSuchWave> {
        let last = match self.traits().spawning {
            Spawning::Campaign => self.campaign.slots(),
            Spawning::Generated => Self::LATEST_GENERATED_START,
            Spawning::Refill | Spawning::Lessons | Spawning::Dropped => 1,
        };
        if (1..=last).contains(&self.wave) {
            Ok(())
        } else {
            Err(NoSuchWave { wave: self.wave, mode: self.mode, last })
        }
    }

    /// Refuses a ship or a rung in a mode that is the same for everyone.
    pub(crate) fn check_choices(&self) -> Result<(), String> {
        let has_chosen = self.party.ships().iter().any(|&ship| ship != Ship::default()) || self.rung != Rung::default();
        if self.traits().is_same_for_all && has_chosen {
            return Err(format!("{} is the same for everyone, so it takes no ship and no rung", self.mode));
        }
        if self.traits().is_same_for_all && !self.carried.is_empty() {
            return Err(format!("{} is the same for everyone, so no upgrade can be carried into it", self.mode));
        }
        Ok(())
    }

    pub(crate) fn handicap(&self, tuning: &Tuning) -> Handicap {
        let is_unscaled = self.traits().is_sandbox || self.traits().is_trial;
        let difficulty = if is_unscaled { Difficulty::Normal } else { self.difficulty };
        let mut handicap = match difficulty {
            Difficulty::Normal => Handicap { laser_speed: 1.0, robot_speed: 1.0, touch_damage: 1.0, extra_lives: 0 },
            Difficulty::Easy => tuning.difficulty.easy,
            Difficulty::Hard => tuning.difficulty.hard,
        };
        handicap.robot_speed *= tuning.ladder.factor(Hardship::FastRobots, self.rung);
        handicap.laser_speed *= tuning.ladder.factor(Hardship::FastLaser, self.rung);
        handicap
    }
}

/// Reads a name for each seat, as in `expert+novice`. A link turns each `+` into a space, so that parts them too.
pub(crate) fn one_for_each_seat<T: VariantArray + fmt::Display + Copy>(text: &str) -> Result<Vec<T>, String> {
    let mut names = Vec::new();
    for part in text.split('+') {
        if part.trim().is_empty() {
            return Err("a name is missing; put one on each side of a `+`".into());
        }
        names.extend(part.split_whitespace());
    }
    Party::all_in(Ship::default(), names.len()).map_err(|error| error.to_string())?;
    names.into_iter().map(keyword).collect()
}
