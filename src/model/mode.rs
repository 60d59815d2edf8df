//! The modes, as data. Everything else asks a mode's [`ModeTraits`] and never compares modes.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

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
    /// A lesson for each control, in which nothing costs a life.
    Training,
    /// One wave of the campaign for its medals, with the seed, the ship and the build that it names.
    Trial,
    /// A match of short rounds, in each of which one seat drives the laser and the others try to last.
    Overseer,
}

#[derive(Clone, Copy)]
pub(crate) struct ModeTraits {
    pub spawning: Spawning,
    pub ending: Ending,
    /// When this is false, a fatal blow is only counted as a hit.
    pub costs_lives: bool,
    /// A sandbox holds still for measuring: it has no difficulty, spawn protection, feeding or scrap.
    pub is_sandbox: bool,
    pub has_score_table: bool,
    /// Unless a seed is given, the date is the seed.
    pub is_daily: bool,
    /// Everyone has the first ship, the lowest rung and every upgrade on offer, whatever they have earned.
    pub is_same_for_all: bool,
    /// The wave names the seed, the ship and the build, and awards its medals. It has no difficulty.
    pub is_trial: bool,
}

/// Where a mode's robots come from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spawning {
    Campaign,
    Generated,
    /// There are no waves, and dead grunts are replaced at once.
    Refill,
    /// There are no waves, and each lesson brings what it needs.
    Lessons,
    /// There are no waves, and the Overseer drops each pack.
    Dropped,
}

impl Spawning {
    pub fn has_waves(self) -> bool {
        matches!(self, Self::Campaign | Self::Generated)
    }
}

/// What wins a run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    LastWave,
    OneWave,
    /// Waves and packs also keep to the clock, so that everyone meets the same robots.
    Clock,
    LastLesson,
    /// The first seat has won if it stands highest after the last round.
    LastRound,
    Never,
}

impl ModeTraits {
    /// Whether the seats play against each other, and take turns as the Overseer.
    pub fn is_match(self) -> bool {
        self.ending == Ending::LastRound
    }

    pub fn least_seats(self) -> usize {
        if self.is_match() { 2 } else { 1 }
    }
}

impl Mode {
    pub(crate) const fn traits(self) -> ModeTraits {
        let usual = ModeTraits {
            spawning: Spawning::Campaign,
            ending: Ending::LastWave,
            costs_lives: true,
            is_sandbox: false,
            has_score_table: true,
            is_daily: false,
            is_same_for_all: false,
            is_trial: false,
        };
        match self {
            Self::Arcade => usual,
            Self::Endless => ModeTraits { spawning: Spawning::Generated, ending: Ending::Never, ..usual },
            Self::Rush => ModeTraits {
                spawning: Spawning::Generated,
                ending: Ending::Clock,
                is_daily: true,
                is_same_for_all: true,
                ..usual
            },
            Self::Practice => {
                ModeTraits { ending: Ending::OneWave, costs_lives: false, has_score_table: false, ..usual }
            }
            Self::Training => ModeTraits {
                spawning: Spawning::Lessons,
                ending: Ending::LastLesson,
                costs_lives: false,
                has_score_table: false,
                is_same_for_all: true,
                ..usual
            },
            Self::Trial => ModeTraits {
                ending: Ending::OneWave,
                has_score_table: false,
                is_same_for_all: true,
                is_trial: true,
                ..usual
            },
            Self::Overseer => {
                ModeTraits { spawning: Spawning::Dropped, ending: Ending::LastRound, has_score_table: false, ..usual }
            }
            Self::Lab => ModeTraits {
                spawning: Spawning::Refill,
                ending: Ending::Never,
                is_sandbox: true,
                has_score_table: false,
                ..usual
            },
        }
    }
}
