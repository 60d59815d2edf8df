//! What a wave asks of the heroes, if it is not simply to clear it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each counts from the start of its wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    /// Seconds.
    Survive(f32),
    Reap(u32),
    Chain(u32),
    Score(u64),
}

/// A goal as it is written: a table with one of these keys.
#[derive(Default, JsonSchema)]
#[serde(default)]
pub(super) struct GoalKeys {
    #[schemars(range(min = 1, max = 3600))]
    survive: f32,
    #[schemars(range(min = 1, max = 1_000_000))]
    reap: u32,
    #[schemars(range(min = 1, max = 1_000_000))]
    chain: u32,
    #[schemars(range(min = 1, max = 1_000_000_000_000_u64))]
    score: u64,
}

impl Goal {
    /// The progress that meets it.
    pub fn target(self) -> f64 {
        match self {
            Self::Survive(seconds) => seconds.into(),
            Self::Reap(count) | Self::Chain(count) => count.into(),
            Self::Score(points) => points as f64,
        }
    }
}
