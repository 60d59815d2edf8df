//! The statistics of a group of runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use strum::VariantArray;

use crate::{
    config::campaign::Medal,
    simulation::Report,
    snapshot::{Crowd, Death, Outcome},
};

/// The statistics of a [`Study`](crate::Study), which has an example. They serialise to a row of
/// `doomsweep balance --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// Points.
    pub score: Median,
    /// Game time.
    pub seconds: Median,
    /// The wave reached.
    pub wave: Median,
    /// The fraction of runs that were won.
    pub win_share: f64,
    /// The median game time of those runs, if there are any.
    pub winning_seconds: Option<f64>,
    /// The fraction of runs that the time limit stopped.
    pub timeout_share: f64,
    /// The fraction of runs that got past wave 1, 2, 3 and so on.
    pub cleared_share: Vec<f64>,
    /// The fraction of runs that earned each medal or a better one. Only a trial earns any.
    pub medal_share: BTreeMap<Medal, f64>,
    /// Marked laser kills, as a fraction of all kills.
    pub marked_share: f64,
    /// The hero's deaths by cause, over all runs.
    pub deaths: BTreeMap<String, u32>,
    /// The hero's deaths in wave 1, 2, 3 and so on.
    pub deaths_by_wave: Vec<usize>,
    /// Each wave that any run met, by slot and then by name.
    pub waves: Vec<WaveFigures>,
    /// The longest that any one wave of any run lasted.
    pub longest_wave_seconds: f64,
    /// The robots alive in wave 1, 2, 3 and so on: the median of a run, in the median run that got there.
    pub robots_by_wave: Vec<f64>,
    /// The same for the most that were alive at once.
    pub peak_robots_by_wave: Vec<f64>,
    /// The robots that landed by kind, over all runs.
    pub arrivals: BTreeMap<String, u64>,
    /// For each upgrade, the fraction of the runs that were won in which the first seat held it.
    pub winning_upgrades: BTreeMap<String, f64>,
    /// For each seat, the fraction of all the game time for which it was a beacon.
    pub down_share: Vec<f64>,
    /// The fraction of the rounds that the Overseer won, if any were played.
    pub overseer_share: Option<f64>,
}

/// One wave's part of [`Figures`]. Waves that share a slot are counted apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WaveFigures {
    /// The slot, from 1.
    pub wave: u32,
    /// A generated wave's name is empty.
    pub name: String,
    /// Whether it has a boss.
    pub has_boss: bool,
    /// How many runs met it.
    pub runs: usize,
    /// How many got past it.
    pub cleared: usize,
    /// The median time that those took, which is zero if there are none.
    pub seconds: f64,
    /// The hero's deaths in it by cause, over all runs.
    pub deaths: BTreeMap<String, u32>,
}

fn figures_of_waves<'a>(reports: impl Reports<'a>) -> Vec<WaveFigures> {
    let mut meetings = BTreeMap::<_, Vec<_>>::new();
    for report in reports {
        for wave in &report.waves {
            meetings.entry((wave.wave, &wave.name, wave.has_boss)).or_default().push((report, wave));
        }
    }
    let figures = meetings.into_iter().map(|((wave, name, has_boss), met)| {
        let times: Vec<_> = met.iter().filter(|(_, wave)| wave.cleared).map(|(_, wave)| wave.seconds).collect();
        let deaths = met.iter().flat_map(|(report, _)| &report.deaths).filter(|death| death.wave == wave);
        WaveFigures {
            wave,
            name: name.clone(),
            has_boss,
            runs: met.len(),
            cleared: times.len(),
            seconds: if times.is_empty() { 0.0 } else { Median::with_interval(times.into_iter())[0] },
            deaths: by_cause(deaths),
        }
    });
    figures.collect()
}

fn by_cause<'a>(deaths: impl Iterator<Item = &'a Death>) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for death in deaths {
        *counts.entry(death.cause.to_string()).or_default() += 1;
    }
    counts
}

/// A median of [`Figures`], with its 95% confidence interval, which for fewer than six runs is just their range.
///
/// One run gives no interval. Its ends are then infinite, and serialise as `null`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Median {
    /// The middle value.
    pub median: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    /// The time limit cut the median off: had the runs that it stopped gone on, this could be higher.
    pub at_least: bool,
    /// The time limit cut off the upper end of the interval.
    #[serde(skip)]
    pub(crate) is_high_cut_off: bool,
}

impl Median {
    /// With fewer runs, even their whole range holds the true median less than 95 times in 100.
    pub(super) const LEAST_RUNS: usize = 6;

    pub(super) fn score<'a>(reports: impl Reports<'a>) -> Self {
        Self::of(reports.map(|report| (report.score as f64, was_stopped(report))))
    }

    pub(super) fn seconds<'a>(reports: impl Reports<'a>) -> Self {
        Self::of(reports.map(|report| (report.seconds, was_stopped(report))))
    }

    pub(super) fn wave<'a>(reports: impl Reports<'a>) -> Self {
        Self::of(reports.map(|report| (report.wave.into(), was_stopped(report))))
    }

    /// Each value comes with whether the time limit stopped its run.
    fn of(values: impl Iterator<Item = (f64, bool)> + Clone) -> Self {
        let as_found = values.clone().map(|(value, _)| value);
        let at_most = values.map(|(value, was_stopped)| if was_stopped { f64::MAX } else { value });
        let [median, low, high] = Self::with_interval(as_found);
        let [most_median, _, most_high] = Self::with_interval(at_most);
        Self { median, low, high, at_least: most_median > median, is_high_cut_off: most_high > high }
    }

    /// Gives the median, and then the lower and the upper end of its interval.
    ///
    /// The number of values below the true median is binomial whatever their distribution, so the
    /// interval lies between two of them, about 1.96 × √n / 2 places to either side of the middle.
    fn with_interval(values: impl Iterator<Item = f64>) -> [f64; 3] {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        let count = values.len();
        if let [only] = values[..] {
            return [only, f64::NEG_INFINITY, f64::INFINITY];
        }
        let outside = ((count as f64 - 1.96 * (count as f64).sqrt() - 1.0) / 2.0) as usize;
        let median = values[(count - 1) / 2].midpoint(values[count / 2]);
        [median, values[outside], values[count - 1 - outside]]
    }
}

/// Any iterator over reports that can be gone through more than once.
pub(super) trait Reports<'a>: Iterator<Item = &'a Report> + Clone {}

impl<'a, T: Iterator<Item = &'a Report> + Clone> Reports<'a> for T {}

/// The fraction of the runs for which `holds` is true.
pub(super) fn fraction<'a>(reports: impl Reports<'a>, holds: impl Fn(&Report) -> bool) -> f64 {
    let count = reports.clone().filter(|report| holds(report)).count();
    count as f64 / reports.count() as f64
}

pub(super) fn has_won(report: &Report) -> bool {
    report.outcome == Some(Outcome::Won)
}

/// Whether the time limit stopped the run before it was won or lost.
pub(super) fn was_stopped(report: &Report) -> bool {
    report.outcome.is_none()
}

pub(super) fn has_cleared(report: &Report, wave: u32) -> bool {
    report.wave > wave || has_won(report)
}

pub(super) fn has_medal(report: &Report, medal: Medal) -> bool {
    report.grade.is_some_and(|grade| grade.medal >= Some(medal))
}

pub(super) fn marked_share<'a>(reports: impl Reports<'a>) -> f64 {
    let kills: u64 = reports.clone().map(|report| report.kills.total()).sum();
    let marked_kills: u64 = reports.map(|report| report.kills.laser_marked).sum();
    marked_kills as f64 / kills.max(1) as f64
}

pub(super) fn longest_wave_seconds<'a>(reports: impl Reports<'a>) -> f64 {
    reports.map(|report| report.longest_wave_seconds).fold(0.0, f64::max)
}

/// The median of one figure of a wave's crowd, over the runs that met it, or zero if none did.
fn typical_crowd<'a>(reports: impl Reports<'a>, wave: u32, figure: fn(&Crowd) -> u32) -> f64 {
    let crowds = reports.flat_map(|report| &report.crowds).filter(|crowd| crowd.wave == wave);
    let values: Vec<f64> = crowds.map(|crowd| figure(crowd).into()).collect();
    if values.is_empty() { 0.0 } else { Median::with_interval(values.into_iter())[0] }
}

fn down_share<'a>(reports: impl Reports<'a>) -> Vec<f64> {
    let seats = reports.clone().map(|report| report.heroes.len()).max().unwrap_or_default();
    let seconds: f64 = reports.clone().map(|report| report.seconds).sum();
    let of_seat = |seat: usize| {
        let down: f64 =
            reports.clone().filter_map(|report| report.heroes.get(seat)).map(|hero| hero.seconds_down).sum();
        down / seconds.max(f64::EPSILON)
    };
    (0..seats).map(of_seat).collect()
}

fn overseer_share<'a>(reports: impl Reports<'a>) -> Option<f64> {
    let rounds = reports.flat_map(|report| &report.rounds);
    let played = rounds.clone().count();
    (played > 0).then(|| rounds.filter(|round| round.overseer_won).count() as f64 / played as f64)
}

fn winning_upgrades<'a>(reports: impl Reports<'a>) -> BTreeMap<String, f64> {
    let wins = reports.filter(|report| has_won(report));
    let names: BTreeSet<_> = wins.clone().flat_map(|report| report.upgrades.keys()).collect();
    let held_in = |name: &String| fraction(wins.clone(), |report| report.upgrades.contains_key(name));
    names.into_iter().map(|name| (name.clone(), held_in(name))).collect()
}

impl Figures {
    /// Sums up `reports`, of which there must be at least one.
    pub(super) fn of<'a>(reports: impl Reports<'a>) -> Self {
        let all = || reports.clone();
        let all_deaths = || all().flat_map(|report| &report.deaths);
        let last_wave = all().map(|report| report.wave).max().unwrap_or_default();
        let waves = || 1..=last_wave;
        let winning_times: Vec<_> = all().filter(|report| has_won(report)).map(|report| report.seconds).collect();
        let share_with = |medal| fraction(all(), |report| has_medal(report, medal));
        let mut arrivals = BTreeMap::new();
        for (kind, count) in all().flat_map(|report| &report.arrivals) {
            *arrivals.entry(kind.clone()).or_default() += count;
        }
        Self {
            score: Median::score(all()),
            seconds: Median::seconds(all()),
            wave: Median::wave(all()),
            win_share: fraction(all(), has_won),
            timeout_share: fraction(all(), was_stopped),
            cleared_share: waves().map(|wave| fraction(all(), |report| has_cleared(report, wave))).collect(),
            medal_share: Medal::VARIANTS.iter().map(|&medal| (medal, share_with(medal))).collect(),
            marked_share: marked_share(all()),
            deaths: by_cause(all_deaths()),
            waves: figures_of_waves(all()),
            winning_seconds: (!winning_times.is_empty()).then(|| Median::with_interval(winning_times.into_iter())[0]),
            deaths_by_wave: waves().map(|wave| all_deaths().filter(|death| death.wave == wave).count()).collect(),
            longest_wave_seconds: longest_wave_seconds(all()),
            robots_by_wave: waves().map(|wave| typical_crowd(all(), wave, |crowd| crowd.median)).collect(),
            peak_robots_by_wave: waves().map(|wave| typical_crowd(all(), wave, |crowd| crowd.peak)).collect(),
            arrivals,
            winning_upgrades: winning_upgrades(all()),
            down_share: down_share(all()),
            overseer_share: overseer_share(all()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_the_binomial_tables() {
        let of = |count: u32| Median::with_interval((1..=count).rev().map(f64::from));
        assert_eq!(of(100), [50.5, 40.0, 61.0]);
        assert_eq!(of(20), [10.5, 6.0, 15.0]);
        assert_eq!(of(1), [1.0, f64::NEG_INFINITY, f64::INFINITY]);
    }

    #[test]
    fn a_median_is_cut_off_only_if_a_stopped_run_could_raise_it() {
        let is_cut_off =
            |stopped: &[u32]| Median::of((1..=5).map(|value| (value.into(), stopped.contains(&value)))).at_least;
        assert!(!is_cut_off(&[]));
        assert!(!is_cut_off(&[4, 5]));
        assert!(is_cut_off(&[3, 4, 5]));
        assert!(is_cut_off(&[1]));
    }
}
