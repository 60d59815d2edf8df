//! The figures of a run, as `sim` prints them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    config::campaign::Grade,
    model::Seat,
    rules::RulesWorld,
    snapshot::{Crowd, Death, HeroSnapshot, Kills, Outcome, RoundReport, Snapshot, WaveReport, serialize_outcome},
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
    /// Shield that the heroes have lost to halos.
    pub halo_damage_taken: f64,
    /// Every hero's, in order.
    pub deaths: Vec<Death>,
    /// The level of each upgrade that the first seat holds, by its name in the config.
    pub upgrades: BTreeMap<String, u32>,
    /// The longest that any one wave has lasted.
    pub longest_wave_seconds: f64,
    /// A hash of all the state that decides how the run goes on. Two runs with the same one play on
    /// alike, given the same version, config, setup and intents.
    pub digest: String,
    /// Each seat's own figures, in order.
    pub heroes: Vec<HeroReport>,
    /// Each wave that the run has met, in order.
    pub waves: Vec<WaveReport>,
    /// The robots alive in each wave that has sent a pack.
    pub crowds: Vec<Crowd>,
    /// How many robots of each kind have landed, by its name in the config.
    pub arrivals: BTreeMap<String, u64>,
    /// How well a trial with medals went, if it has ended and counts for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// Each round of a match that has been played to its end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<RoundReport>,
}

/// One seat's part of a [`Report`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeroReport {
    /// Whose figures these are.
    pub seat: Seat,
    /// What it flies, by its name in the config.
    pub ship: String,
    /// The robots that died with its mark on them.
    pub kills: Kills,
    /// Pieces of scrap.
    pub scrap_collected: u64,
    /// Shield that it has lost to halos.
    pub halo_damage_taken: f64,
    /// The partners that it has brought back.
    pub rescues: u32,
    /// The game time for which it has been a beacon.
    pub seconds_down: f64,
    /// This hero's, in order.
    pub deaths: Vec<Death>,
    /// The level of each upgrade that it holds, by its name in the config.
    pub upgrades: BTreeMap<String, u32>,
}

impl HeroReport {
    fn of(hero: &HeroSnapshot, rules: &RulesWorld) -> Self {
        let tally = hero.tally;
        Self {
            seat: hero.seat,
            ship: hero.loadout.ship.to_string(),
            kills: tally.kills,
            scrap_collected: tally.scrap_collected,
            rescues: tally.rescues,
            seconds_down: (tally.seconds_down * 10.0).round() / 10.0,
            halo_damage_taken: tally.halo_damage_taken,
            deaths: rules.deaths().iter().filter(|death| death.seat == hero.seat).copied().collect(),
            upgrades: hero.loadout.upgrades.held().map(|(upgrade, level)| (upgrade.to_string(), level)).collect(),
        }
    }
}

impl Report {
    pub(super) fn of(rules: &RulesWorld) -> Self {
        let snapshot = rules.snapshot();
        let grade = snapshot.grade();
        let Snapshot { outcome, seconds, ticks, score, wave, tally, heroes, rounds, .. } = snapshot;
        let heroes: Vec<_> = heroes.iter().map(|hero| HeroReport::of(hero, rules)).collect();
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
            upgrades: heroes[0].upgrades.clone(),
            longest_wave_seconds: (f64::from(tally.longest_wave_seconds) * 10.0).round() / 10.0,
            digest: format!("{:016x}", rules.digest()),
            heroes,
            waves: rules.waves().to_vec(),
            crowds: rules.census().crowds(),
            arrivals: rules.census().arrivals(),
            grade,
            rounds: rounds.map(|rounds| rounds.played).unwrap_or_default(),
        }
    }
}
