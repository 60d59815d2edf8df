//! Measures any one figure of a group of runs, such as the one that `--expect` or `--target` names.

use super::{
    figures::{Median, fraction, has_cleared, has_medal, has_won, longest_wave_seconds, marked_share, was_stopped},
    study::SeededRun,
};
use crate::{config::campaign::Medal, snapshot::Cause};

/// What can kill the hero.
pub(super) const CAUSES: [Cause; 7] =
    [Cause::Laser, Cause::Halo, Cause::Robot, Cause::Sniper, Cause::Blast, Cause::Vent, Cause::Boss];

/// One number that sums up a group of runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Score(Bound),
    Seconds(Bound),
    Wave(Bound),
    WinShare,
    TimeoutShare,
    MarkedShare,
    /// The fraction of runs that got past this wave.
    ClearedShare(u32),
    /// The fraction of runs that earned this medal or a better one.
    MedalShare(Medal),
    /// The deaths by one cause, or by any.
    Deaths(Option<Cause>),
    DeathsInWave(u32),
    LongestWaveSeconds,
    EscapeShare,
}

/// A median itself, or one end of its interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bound {
    Median,
    Low,
    High,
}

impl Bound {
    fn of(self, median: Median) -> f64 {
        match self {
            Self::Median => median.median,
            Self::Low => median.low,
            Self::High => median.high,
        }
    }

    fn is_cut_off(self, median: Median) -> bool {
        match self {
            Self::Median | Self::Low => median.at_least,
            Self::High => median.is_high_cut_off,
        }
    }
}

impl Figure {
    pub const SCORE: Self = Self::Score(Bound::Median);
    pub const SECONDS: Self = Self::Seconds(Bound::Median);
    pub const WAVE: Self = Self::Wave(Bound::Median);

    /// The figures that every row has, whichever waves it reached.
    pub(super) fn usual() -> Vec<Self> {
        let mut figures = vec![
            Self::SCORE,
            Self::SECONDS,
            Self::WAVE,
            Self::WinShare,
            Self::TimeoutShare,
            Self::MarkedShare,
            Self::LongestWaveSeconds,
            Self::Deaths(None),
        ];
        figures.extend(CAUSES.map(|cause| Self::Deaths(Some(cause))));
        figures
    }

    pub(super) fn is_fraction(self) -> bool {
        matches!(
            self,
            Self::WinShare
                | Self::TimeoutShare
                | Self::MarkedShare
                | Self::ClearedShare(_)
                | Self::MedalShare(_)
                | Self::EscapeShare
        )
    }

    /// Measures this figure over `seeded_runs`, of which there must be at least one.
    pub(super) fn of(self, seeded_runs: &[&SeededRun]) -> f64 {
        let reports = seeded_runs.iter().map(|run| &run.report);
        let deaths = reports.clone().flat_map(|report| &report.deaths);
        match self {
            Self::Score(bound) => bound.of(Median::score(reports)),
            Self::Seconds(bound) => bound.of(Median::seconds(reports)),
            Self::Wave(bound) => bound.of(Median::wave(reports)),
            Self::WinShare => fraction(reports, has_won),
            Self::TimeoutShare => fraction(reports, was_stopped),
            Self::MarkedShare => marked_share(reports),
            Self::ClearedShare(wave) => fraction(reports, |report| has_cleared(report, wave)),
            Self::MedalShare(medal) => fraction(reports, |report| has_medal(report, medal)),
            Self::Deaths(None) => deaths.count() as f64,
            Self::Deaths(Some(cause)) => deaths.filter(|death| death.cause == cause).count() as f64,
            Self::DeathsInWave(wave) => deaths.filter(|death| death.wave == wave).count() as f64,
            Self::LongestWaveSeconds => longest_wave_seconds(reports),
            Self::EscapeShare => {
                let traps: usize = seeded_runs.iter().map(|run| run.traps.len()).sum();
                1.0 - traps as f64 / deaths.count().max(1) as f64
            }
        }
    }

    /// The most that this figure could have come to if the runs that the time limit stopped had gone on.
    pub(super) fn most(self, seeded_runs: &[&SeededRun]) -> f64 {
        let mut reports = seeded_runs.iter().map(|run| &run.report);
        let unbounded_if = |could_grow: bool| if could_grow { f64::INFINITY } else { self.of(seeded_runs) };
        match self {
            Self::Score(bound) => unbounded_if(bound.is_cut_off(Median::score(reports))),
            Self::Seconds(bound) => unbounded_if(bound.is_cut_off(Median::seconds(reports))),
            Self::Wave(bound) => unbounded_if(bound.is_cut_off(Median::wave(reports))),
            Self::WinShare => fraction(reports, |report| has_won(report) || was_stopped(report)),
            Self::ClearedShare(wave) => fraction(reports, |report| has_cleared(report, wave) || was_stopped(report)),
            Self::MedalShare(medal) => fraction(reports, |report| has_medal(report, medal) || was_stopped(report)),
            Self::Deaths(_) | Self::LongestWaveSeconds => unbounded_if(reports.any(was_stopped)),
            Self::DeathsInWave(wave) => unbounded_if(reports.any(|report| was_stopped(report) && report.wave <= wave)),
            // A rate does not grow with the time played.
            Self::TimeoutShare | Self::MarkedShare | Self::EscapeShare => self.of(seeded_runs),
        }
    }

    pub(super) fn is_cut_off(self, seeded_runs: &[&SeededRun]) -> bool {
        self.most(seeded_runs) > self.of(seeded_runs)
    }

    /// Refuses an end of an interval when there is only one run.
    pub fn check_runs(self, runs: usize) -> Result<(), String> {
        match self {
            Self::Score(bound) | Self::Seconds(bound) | Self::Wave(bound) if bound != Bound::Median && runs < 2 => {
                Err(format!("one run gives no interval, so {self} needs more --runs"))
            }
            _ => Ok(()),
        }
    }
}
