//! What runs compete in. Those of one category are in one table, given the same rules.

use std::fmt;

use doomsweep::{Difficulty, Mode, Setup, Trial};

use crate::day::Day;

#[derive(Clone, Copy)]
pub enum Category {
    Rush {
        day: Day,
        difficulty: Difficulty,
    },
    /// A trial's table is for all time.
    Trial(&'static Trial),
}

impl Category {
    /// The `day` and the `contest` of its rows in `boards`.
    pub(crate) fn key(self) -> (u32, String) {
        match self {
            Self::Rush { day, difficulty } => (day.seed(), difficulty.to_string()),
            Self::Trial(trial) => (0, trial.id().into()),
        }
    }

    /// Whether a run with this setup, and the default config, belongs here.
    pub(crate) fn takes(self, setup: &Setup) -> bool {
        match self {
            Self::Rush { day, difficulty } => {
                let mut standard = Setup::new(Mode::Rush);
                standard.seed = day.seed().into();
                standard.difficulty = difficulty;
                *setup == standard
            }
            Self::Trial(trial) => Trial::of(&Default::default(), setup) == Some(trial),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rush { day, difficulty } => write!(out, "{day} {difficulty}"),
            Self::Trial(trial) => write!(out, "trial {}", trial.id()),
        }
    }
}
