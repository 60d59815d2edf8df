//! What kind of run to play.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::config::{Campaign, Tuning, tuning::Handicap};

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// The campaign's waves, to an ending.
    #[default]
    Arcade,
    /// Waves generated from the seed, until the last life.
    Endless,
    /// Generated waves on a fixed clock. Lasting it out is a win.
    Rush,
    /// One wave of the campaign, with hits counted instead of fatal.
    Practice,
    /// One steady arm and a fixed number of grunts, for tuning and measuring.
    Lab,
}

/// Scales the laser, the robots and the lives in every mode but the lab.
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
    /// The wave to start on, from 1.
    pub wave: u32,
    /// The game's own unless changed.
    pub campaign: Campaign,
}

/// A [`Setup`] asked for a wave that its mode does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no wave {wave} in {mode}: the wave must be from 1 to {last}")]
pub struct NoSuchWave {
    wave: u32,
    mode: Mode,
    last: u32,
}

impl Setup {
    /// The first wave of `mode`, with seed 1.
    pub fn new(mode: Mode) -> Self {
        Self { mode, seed: 1, difficulty: Difficulty::default(), wave: 1, campaign: Campaign::default() }
    }

    /// `None` in the modes that do not play the campaign.
    pub(crate) fn last_wave(&self) -> Option<u32> {
        matches!(self.mode, Mode::Arcade | Mode::Practice).then_some(self.campaign.waves.len() as u32)
    }

    pub(crate) fn check(&self) -> Result<(), NoSuchWave> {
        const LATEST_GENERATED_START: u32 = 1000;
        let last = self.last_wave().unwrap_or(if self.mode == Mode::Lab { 1 } else { LATEST_GENERATED_START });
        if (1..=last).contains(&self.wave) {
            Ok(())
        } else {
            Err(NoSuchWave { wave: self.wave, mode: self.mode, last })
        }
    }

    pub(crate) fn handicap<'a>(&self, tuning: &'a Tuning) -> &'a Handicap {
        match (self.mode, self.difficulty) {
            (Mode::Lab, _) | (_, Difficulty::Normal) => {
                &Handicap { laser_speed: 1.0, robot_speed: 1.0, touch_damage: 1.0, extra_lives: 0 }
            }
            (_, Difficulty::Easy) => &tuning.difficulty.easy,
            (_, Difficulty::Hard) => &tuning.difficulty.hard,
        }
    }
}
