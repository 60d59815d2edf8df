//! The statistics of a group of runs.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{simulation::Report, snapshot::Outcome};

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
    /// The share of runs that were won.
    pub win_share: f64,
    /// The share of runs that the time limit stopped.
    pub timeout_share: f64,
    /// The share of runs that got past wave 1, 2, 3 and so on.
    pub cleared_share: Vec<f64>,
    /// Marked laser kills, as a share of all kills.
    pub marked_share: f64,
    /// The hero's, by cause, over all runs.
    pub deaths: BTreeMap<String, u32>,
    /// The same in wave 1, 2, 3 and so on.
    pub deaths_by_wave: Vec<usize>,
    /// The longest that any one wave of any run lasted.
    pub longest_wave_seconds: f64,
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
    /// Its upper end.
    pub high: f64,
    /// The time limit cut the median off: had the runs that it stopped gone on, this could be higher.
    pub at_least: bool,
    #[serde(skip)]
    pub(crate) is_high_cut_off: bool,
}

impl Median {
    /// With fewer runs, even their whole range holds the true median less than 95 times in 100.
    pub(super) const LEAST_RUNS: usize = 6;

    /// Each value comes with whether its run was stopped.
    pub(super) fn of(values: impl Iterator<Item = (f64, bool)> + Clone) -> Self {
        let [median, low, high] = Self::with_interval(values.clone().map(|(value, _)| value));
        let [most, _, highest] =
            Self::with_interval(values.map(|(value, was_stopped)| if was_stopped { f64::MAX } else { value }));
        Self { median, low, high, at_least: most > median, is_high_cut_off: highest > high }
    }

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
        [values[(count - 1) / 2].midpoint(values[count / 2]), values[outside], values[count - 1 - outside]]
    }
}

pub(super) fn median<'a>(reports: impl Iterator<Item = &'a Report> + Clone, value: fn(&Report) -> f64) -> Median {
    Median::of(reports.map(|report| (value(report), report.outcome.is_none())))
}

pub(super) fn share<'a>(reports: impl Iterator<Item = &'a Report> + Clone, holds: impl Fn(&Report) -> bool) -> f64 {
    reports.clone().filter(|report| holds(report)).count() as f64 / reports.count() as f64
}

pub(super) fn has_won(report: &Report) -> bool {
    report.outcome == Some(Outcome::Won)
}

pub(super) fn has_cleared(report: &Report, wave: u32) -> bool {
    report.wave > wave || has_won(report)
}

pub(super) fn marked_share<'a>(reports: impl Iterator<Item = &'a Report> + Clone) -> f64 {
    let kills: u64 = reports.clone().map(|report| report.kills.total()).sum();
    reports.map(|report| report.kills.laser_marked).sum::<u64>() as f64 / kills.max(1) as f64
}

impl Figures {
    /// There must be at least one report.
    pub(super) fn of<'a>(reports: impl Iterator<Item = &'a Report> + Clone) -> Self {
        let all = || reports.clone();
        let waves = 1..=all().map(|report| report.wave).max().unwrap_or_default();
        let all_deaths = || all().flat_map(|report| &report.deaths);
        let mut deaths = BTreeMap::new();
        for death in all_deaths() {
            *deaths.entry(death.cause.to_string()).or_default() += 1;
        }
        Self {
            score: median(all(), |report| report.score as f64),
            seconds: median(all(), |report| report.seconds),
            wave: median(all(), |report| report.wave.into()),
            win_share: share(all(), has_won),
            timeout_share: share(all(), |report| report.outcome.is_none()),
            cleared_share: waves.clone().map(|wave| share(all(), |report| has_cleared(report, wave))).collect(),
            marked_share: marked_share(all()),
            deaths,
            deaths_by_wave: waves.map(|wave| all_deaths().filter(|death| death.wave == wave).count()).collect(),
            longest_wave_seconds: all().map(|report| report.longest_wave_seconds).fold(0.0, f64::max),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_the_binomial_tables() {
        let of = |count: u32| Median::with_interval((1..=count).rev().map(f64::from));
        assert_eq!(
            [100, 20, 1].map(of),
            [[50.5, 40.0, 61.0], [10.5, 6.0, 15.0], [1.0, f64::NEG_INFINITY, f64::INFINITY]]
        );
    }

    #[test]
    fn a_median_is_cut_off_only_if_a_stopped_run_could_raise_it() {
        let is_cut_off =
            |stopped: &[u32]| Median::of((1..=5).map(|value| (value.into(), stopped.contains(&value)))).at_least;
        assert_eq!([&[][..], &[4, 5], &[3, 4, 5], &[1]].map(is_cut_off), [false, false, true, true]);
    }
}
