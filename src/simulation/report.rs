//! The figures of a run, as `sim` prints them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    rules::RulesWorld,
    snapshot::{Death, Kills, Outcome, Snapshot, serialize_outcome},
};

/// How a run has gone. It serialises to what `doomsweep sim --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// `None` while the run goes on, which serialises as `timeout`.
    #[serde(serialize_with = "serialize_outcome")]
    pub outcome: Option<Outcome>,
    /// Game time.
    pub seconds: f64,
    /// Steps of the rules.
    pub ticks: u64,
    /// Points.
    pub score: u64,
    /// The wave reached, from 1.
    pub wave: u32,
    /// Dead robots.
    pub kills: Kills,
    /// Shield that the hero has lost to halos.
    pub halo_damage_taken: f64,
    /// The hero's, in order.
    pub deaths: Vec<Death>,
    /// The level of each upgrade that is held, by its name in the config.
    pub upgrades: BTreeMap<String, u32>,
    /// The longest that any one wave has lasted.
    pub longest_wave_seconds: f64,
    /// A hash of all the state that decides how the run goes on. Two runs with the same one play on
    /// alike, given the same version, config, campaign and intents.
    pub digest: String,
}

impl Report {
    pub(super) fn of(rules: &RulesWorld) -> Self {
        let Snapshot { outcome, seconds, ticks, score, wave, tally, tuning, .. } = rules.snapshot();
        Self {
            outcome,
            // A sum of tick lengths carries rounding dust.
            seconds: (seconds * 1e6).round() / 1e6,
            ticks,
            score: score.points,
            wave: wave.number,
            kills: tally.kills,
            halo_damage_taken: tally.halo_damage_taken,
            deaths: rules.deaths().to_vec(),
            upgrades: tuning.upgrades.held().map(|(upgrade, level)| (upgrade.to_string(), level)).collect(),
            longest_wave_seconds: (f64::from(tally.longest_wave_seconds) * 10.0).round() / 10.0,
            digest: format!("{:016x}", rules.digest()),
        }
    }
}
