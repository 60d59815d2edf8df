//! The feats by name, and what each unlocks. Each is done within one run, so none is a grind.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, VariantArray};

use crate::model::{Ship, Upgrade};

// The save holds these names, and the list of feats shows each one's comment.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumMessage, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub(crate) enum Feat {
    /// Finish the training.
    Graduate,
    /// Hit four robots with one shot.
    Skewer,
    /// Reap a chain of 10.
    Harvest,
    /// Reap a chain of 30.
    BumperCrop,
    /// Dash through a beam five times in a wave.
    Hurdler,
    /// Graze for two seconds without a break.
    CloseShave,
    /// Graze for two seconds in all during one chain.
    Lifeline,
    /// Reverse the laser twice in a wave.
    AboutTurn,
    /// Reap ten robots in one reverse's bonus.
    Backhand,
    /// Reap a wake-rider just after a reverse.
    Unhorsed,
    /// Let the laser reap a marked bomber.
    Demolition,
    /// Clear a wave with no unmarked meal.
    Starvation,
    /// Clear a wave with no touch and no death.
    Untouched,
    /// Raise the multiplier to 50.
    ScrapDealer,
    /// Raise an upgrade to its third level.
    Specialist,
    /// Destroy the Warden or the Twins.
    Jailbreak,
    /// Destroy the Strider or the Serpent.
    Tripped,
    /// Destroy the Mason or the Crown.
    Regicide,
    /// Destroy a last boss on a rung of the ladder.
    Climber,
    /// Last out a rush.
    Punctual,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reward {
    Upgrade(Upgrade),
    Ship(Ship),
}

impl Feat {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The variant's doc comment, as one line for the player.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// What this feat unlocks. An upgrade or a ship that is no feat's reward is there from the start.
    pub fn reward(self) -> Reward {
        match self {
            Self::Graduate => Reward::Upgrade(Upgrade::Satellite),
            Self::Skewer => Reward::Upgrade(Upgrade::Ricochet),
            Self::Harvest => Reward::Upgrade(Upgrade::Contagion),
            Self::BumperCrop => Reward::Upgrade(Upgrade::Glass),
            Self::Hurdler => Reward::Upgrade(Upgrade::SecondWind),
            Self::CloseShave => Reward::Upgrade(Upgrade::Siphon),
            Self::Lifeline => Reward::Upgrade(Upgrade::Leech),
            Self::AboutTurn => Reward::Upgrade(Upgrade::Brake),
            Self::Backhand => Reward::Upgrade(Upgrade::Encore),
            Self::Unhorsed => Reward::Upgrade(Upgrade::Parry),
            Self::Demolition => Reward::Upgrade(Upgrade::Shrapnel),
            Self::Starvation => Reward::Upgrade(Upgrade::Tether),
            Self::Untouched => Reward::Ship(Ship::Aegis),
            Self::ScrapDealer => Reward::Upgrade(Upgrade::Sentry),
            Self::Specialist => Reward::Upgrade(Upgrade::WideReaper),
            Self::Jailbreak => Reward::Ship(Ship::Dart),
            Self::Tripped => Reward::Ship(Ship::Anvil),
            Self::Regicide => Reward::Ship(Ship::Gemini),
            Self::Climber => Reward::Upgrade(Upgrade::SecondArm),
            Self::Punctual => Reward::Ship(Ship::Sower),
        }
    }

    /// The count that earns it, and what is counted. `progress/feats.rs` does the counting.
    pub fn goal(self) -> (u32, &'static str) {
        match self {
            Self::Graduate => (6, " lessons"),
            Self::Skewer => (4, " robots"),
            Self::Harvest | Self::Backhand => (10, " reaps"),
            Self::BumperCrop => (30, " reaps"),
            Self::Hurdler => (5, " crossings"),
            Self::CloseShave | Self::Lifeline | Self::Starvation | Self::Punctual => (100, "%"),
            Self::AboutTurn => (2, " reverses"),
            Self::Unhorsed | Self::Demolition | Self::Untouched => (1, ""),
            Self::ScrapDealer => (50, ""),
            Self::Specialist => (3, " levels"),
            Self::Jailbreak => (4, " waves"),
            Self::Tripped => (8, " waves"),
            Self::Regicide | Self::Climber => (12, " waves"),
        }
    }

    /// A count against the goal, as in "7 of 10 reaps".
    pub fn progress_words(self, count: u32) -> String {
        match self.goal() {
            (_, "%") => format!("{count}%"),
            (goal, unit) => format!("{count} of {goal}{unit}"),
        }
    }
}

impl std::fmt::Display for Reward {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Upgrade(upgrade) => write!(out, "the {} upgrade", upgrade.title().to_lowercase()),
            Self::Ship(ship) => write!(out, "a ship, the {ship}"),
        }
    }
}
