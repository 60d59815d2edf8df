//! What a search for the value of a key found. It serialises to what `doomsweep tune --json` prints.

use serde::Serialize;

/// A figure with no luck in it has no interval, and moves in steps. So it may miss the target by this fraction.
pub(super) const CLOSE_ENOUGH: f64 = 0.02;

#[derive(Serialize)]
pub(crate) struct Tuned {
    pub key: String,
    /// The value that meets the target, or else the one that came nearest.
    pub value: f64,
    /// The 95% interval of the value that meets the target. There is none if no value does, or runs are few.
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub reached: bool,
    pub figure: String,
    pub target: f64,
    pub check: Check,
    /// The number of runs in the whole search.
    pub runs: u64,
}

/// The figure at the value that was found, on fresh seeds, with its 95% interval unless runs are few.
#[derive(Serialize)]
pub(crate) struct Check {
    pub found: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub at_least: bool,
    /// What the figure could have come to if the time limit had stopped no run.
    #[serde(skip)]
    pub most: f64,
    pub first_seed: u64,
    pub runs: u32,
}

impl Tuned {
    /// Whether the target may have been missed only because the time limit stopped runs.
    pub fn is_hidden_by_time_limit(&self) -> bool {
        let Check { found, low, most, at_least, .. } = self.check;
        let least = low.unwrap_or(found) - CLOSE_ENOUGH * self.target.abs();
        at_least && (least..=most).contains(&self.target)
    }
}

impl Check {
    /// Whether the interval comes within `slack` of `target`, and stopped runs could not have carried it past.
    pub(super) fn meets(&self, target: f64, slack: f64) -> bool {
        let low = self.low.unwrap_or(self.found) - slack;
        let high = self.high.unwrap_or(self.found) + slack;
        (low..=high).contains(&target) && self.most <= high
    }
}
