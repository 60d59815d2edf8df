//! What a room plays, as its host has chosen it.

use serde::{Deserialize, Serialize};

use crate::{
    config::{Campaign, Config, Difficulty, Setup, ShareCode},
    model::{MOST_SEATS, Mode, Party, Rung, Spawning},
};

/// A faster game would go past the limits on a room's traffic.
const TICK_RATES: std::ops::RangeInclusive<u32> = 20..=240;
const MOST_NAME_LETTERS: usize = 40;

/// All that decides a run but its seats and its orders.
///
/// The board never opens the share code, so no config can make it work. Each player checks it, as they would two files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) label: GameLabel,
    wave: u32,
    rung: Rung,
    /// With none, each run has a new one.
    pub(crate) seed: Option<u64>,
    pub(crate) tick_rate: u32,
    /// A run stops after this many ticks.
    pub(crate) most_ticks: Option<u64>,
    share_code: String,
}

/// As much of a [`Game`] as the lobby shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameLabel {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The campaign's name, unless it is the game's own.
    pub campaign: Option<String>,
    pub has_own_config: bool,
    /// A run starts with at least this many seats.
    pub least_seats: usize,
    pub most_seats: usize,
}

impl Game {
    /// A game for exactly as many seats as `setup` has, with its seed.
    pub fn new(config: &Config, setup: &Setup) -> Result<Self, String> {
        let tick_rate = config.tuning.simulation.tick_rate;
        let has_own_campaign = setup.campaign != Campaign::default();
        let label = GameLabel {
            mode: setup.mode,
            difficulty: setup.difficulty,
            campaign: has_own_campaign.then(|| setup.campaign.name().chars().take(MOST_NAME_LETTERS).collect()),
            has_own_config: *config != Config::default(),
            least_seats: setup.seats().len(),
            most_seats: setup.seats().len(),
        };
        let share_code = ShareCode::code(config, &setup.campaign, &[]).map_err(|error| error.to_string())?;
        let game = Self {
            label,
            wave: setup.wave,
            rung: setup.rung,
            seed: Some(setup.seed),
            tick_rate,
            most_ticks: None,
            share_code,
        };
        game.check()?;
        Ok(game)
    }

    /// The same game, stopped after this much game time.
    pub fn lasting(mut self, seconds: f64) -> Self {
        // A product that is a whole number but for rounding dust must not gain a tick.
        self.most_ticks = Some((seconds * f64::from(self.tick_rate) - 1e-6).ceil() as u64);
        self
    }

    /// The same game for two to four, whoever comes.
    pub(crate) fn for_any_party(mut self, seed: Option<u64>) -> Self {
        self.label.least_seats = 2;
        self.label.most_seats = MOST_SEATS;
        self.seed = seed;
        self
    }

    /// Checks all that the board relies on.
    pub(crate) fn check(&self) -> Result<(), String> {
        let GameLabel { mode, least_seats, most_seats, ref campaign, .. } = self.label;
        if mode.traits().spawning == Spawning::Lessons {
            Err("the training is for one player, and cannot be played in a room".into())
        } else if !TICK_RATES.contains(&self.tick_rate) {
            Err(format!("a room needs a simulation.tick_rate from {} to {}", TICK_RATES.start(), TICK_RATES.end()))
        } else if least_seats < mode.traits().least_seats() || least_seats > most_seats || most_seats > MOST_SEATS {
            Err(format!("{mode} cannot have {least_seats} to {most_seats} seats"))
        } else if campaign.as_ref().is_some_and(|name| name.chars().count() > MOST_NAME_LETTERS) {
            Err("the campaign's name is too long".into())
        } else {
            Ok(())
        }
    }

    /// The setup of a run, with the game's own campaign. That is enough to say who may come and go.
    pub(crate) fn outline(&self, party: Party, seed: u64) -> Setup {
        let GameLabel { mode, difficulty, .. } = self.label;
        Setup { seed, difficulty, wave: self.wave, party, rung: self.rung, ..Setup::new(mode) }
    }

    pub(crate) fn open(&self, party: Party, seed: u64) -> Result<(Config, Setup), String> {
        self.check()?;
        let ShareCode { config, campaign, .. } =
            ShareCode::open(&self.share_code).map_err(|error| error.to_string())?;
        if config.tuning.simulation.tick_rate != self.tick_rate {
            return Err("its tick rate is not the room's".into());
        }
        let setup = Setup { campaign, ..self.outline(party, seed) }.with_enough_seats();
        setup.check().map_err(|error| error.to_string())?;
        setup.check_choices()?;
        Ok((config, setup))
    }

    #[cfg(test)]
    pub(crate) fn with_share_code(self, share_code: String) -> Self {
        Self { share_code, ..self }
    }
}
