//! Any one figure of a row, by the name that its JSON has.

use std::{fmt, str::FromStr};

use super::{
    figures::{Median, has_cleared, has_won, marked_share, median, share},
    study::Trial,
};
use crate::{config::excerpt, simulation::Report, snapshot::Cause};

/// What can kill the hero.
pub(super) const CAUSES: [Cause; 5] = [Cause::Laser, Cause::Halo, Cause::Robot, Cause::Sniper, Cause::Blast];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Score(Bound),
    Seconds(Bound),
    Wave(Bound),
    WinShare,
    TimeoutShare,
    MarkedShare,
    ClearedShare(u32),
    Deaths(Option<Cause>),
    DeathsInWave(u32),
    LongestWaveSeconds,
    EscapeShare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bound {
    Median,
    Low,
    High,
}

impl Figure {
    pub const SCORE: Self = Self::Score(Bound::Median);
    pub const SECONDS: Self = Self::Seconds(Bound::Median);

    /// Those that every row has, whichever waves it reached.
    pub(super) fn usual() -> impl Iterator<Item = Self> {
        let shares = [Self::WinShare, Self::TimeoutShare, Self::MarkedShare];
        let rest = [Self::LongestWaveSeconds, Self::Deaths(None)]
            .into_iter()
            .chain(CAUSES.map(|cause| Self::Deaths(Some(cause))));
        [Self::SCORE, Self::SECONDS, Self::Wave(Bound::Median)].into_iter().chain(shares).chain(rest)
    }

    pub fn is_share(self) -> bool {
        matches!(
            self,
            Self::WinShare | Self::TimeoutShare | Self::MarkedShare | Self::ClearedShare(_) | Self::EscapeShare
        )
    }

    /// There must be at least one trial.
    pub(super) fn of(self, trials: &[&Trial]) -> f64 {
        let reports = trials.iter().map(|trial| &trial.report);
        let deaths = reports.clone().flat_map(|report| &report.deaths);
        match self {
            Self::Score(_) | Self::Seconds(_) | Self::Wave(_) => {
                self.bounded(trials).map_or(f64::NAN, |(value, _)| value)
            }
            Self::WinShare => share(reports, has_won),
            Self::TimeoutShare => share(reports, |report| report.outcome.is_none()),
            Self::MarkedShare => marked_share(reports),
            Self::ClearedShare(wave) => share(reports, |report| has_cleared(report, wave)),
            Self::Deaths(cause) => deaths.filter(|death| cause.is_none_or(|cause| death.cause == cause)).count() as f64,
            Self::DeathsInWave(wave) => deaths.filter(|death| death.wave == wave).count() as f64,
            Self::LongestWaveSeconds => reports.map(|report| report.longest_wave_seconds).fold(0.0, f64::max),
            Self::EscapeShare => {
                1.0 - trials.iter().map(|trial| trial.traps.len()).sum::<usize>() as f64 / deaths.count().max(1) as f64
            }
        }
    }

    /// The most that it could have come to if the runs that the time limit stopped had gone on.
    pub(super) fn most(self, trials: &[&Trial]) -> f64 {
        let reports = trials.iter().map(|trial| &trial.report);
        let is_stopped = |report: &Report| report.outcome.is_none();
        let is_open_ended = match self {
            Self::WinShare => return share(reports, |report| has_won(report) || is_stopped(report)),
            Self::ClearedShare(wave) => {
                return share(reports, |report| has_cleared(report, wave) || is_stopped(report));
            }
            Self::Score(_) | Self::Seconds(_) | Self::Wave(_) => {
                self.bounded(trials).is_some_and(|(_, is_cut_off)| is_cut_off)
            }
            Self::Deaths(_) | Self::LongestWaveSeconds => reports.clone().any(is_stopped),
            Self::DeathsInWave(wave) => reports.clone().any(|report| is_stopped(report) && report.wave <= wave),
            // These are rates, which do not grow with the time played.
            Self::TimeoutShare | Self::MarkedShare | Self::EscapeShare => false,
        };
        if is_open_ended { f64::INFINITY } else { self.of(trials) }
    }

    pub(super) fn is_cut_off(self, trials: &[&Trial]) -> bool {
        self.most(trials) > self.of(trials)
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

    /// As the tables show it.
    pub(super) fn shown(self, trials: &[&Trial]) -> String {
        format!("{}{}", if self.is_cut_off(trials) { "at least " } else { "" }, self.rounded(self.of(trials)))
    }

    pub fn rounded(self, value: f64) -> f64 {
        let scale = if self.is_share() { 1000.0 } else { 10.0 };
        (value * scale).round() / scale
    }

    fn bounded(self, trials: &[&Trial]) -> Option<(f64, bool)> {
        let reports = trials.iter().map(|trial| &trial.report);
        let (Median { median, low, high, at_least, is_high_cut_off }, bound) = match self {
            Self::Score(bound) => (median(reports, |report| report.score as f64), bound),
            Self::Seconds(bound) => (median(reports, |report| report.seconds), bound),
            Self::Wave(bound) => (median(reports, |report| report.wave.into()), bound),
            _ => return None,
        };
        Some(match bound {
            Bound::Median => (median, at_least),
            Bound::Low => (low, at_least),
            Bound::High => (high, is_high_cut_off),
        })
    }
}

impl FromStr for Figure {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let path = name.trim().to_lowercase().replace('[', ".").replace(']', "");
        let (head, tail) =
            path.trim_start_matches("fairness.").split_once('.').unwrap_or((path.trim_start_matches("fairness."), ""));
        let bounds = [("", Bound::Median), ("median", Bound::Median), ("low", Bound::Low), ("high", Bound::High)];
        let bound = bounds.into_iter().find_map(|(word, bound)| (word == tail).then_some(bound));
        let wave = tail.parse().ok().filter(|&wave| wave > 0);
        let found = match (head, tail) {
            ("score", _) => bound.map(Self::Score),
            ("seconds", _) => bound.map(Self::Seconds),
            ("wave", _) => bound.map(Self::Wave),
            ("cleared_share", _) => wave.map(Self::ClearedShare),
            ("deaths_by_wave", _) => wave.map(Self::DeathsInWave),
            ("escape_share", "") => Some(Self::EscapeShare),
            _ => Self::usual().find(|figure| figure.to_string() == path),
        };
        found.ok_or_else(|| {
            format!(
                "`{}` is not a figure; the figures are score, seconds and wave (each may end in .low or .high), \
                 win_share, timeout_share, marked_share, escape_share, longest_wave_seconds, deaths, deaths.CAUSE, \
                 and cleared_share.N and deaths_by_wave.N for a wave from 1",
                excerpt(name)
            )
        })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let end = |bound| match bound {
            Bound::Median => "",
            Bound::Low => ".low",
            Bound::High => ".high",
        };
        match *self {
            Self::Score(bound) => write!(out, "score{}", end(bound)),
            Self::Seconds(bound) => write!(out, "seconds{}", end(bound)),
            Self::Wave(bound) => write!(out, "wave{}", end(bound)),
            Self::WinShare => out.write_str("win_share"),
            Self::TimeoutShare => out.write_str("timeout_share"),
            Self::MarkedShare => out.write_str("marked_share"),
            Self::ClearedShare(wave) => write!(out, "cleared_share.{wave}"),
            Self::Deaths(None) => out.write_str("deaths"),
            Self::Deaths(Some(cause)) => write!(out, "deaths.{cause}"),
            Self::DeathsInWave(wave) => write!(out, "deaths_by_wave.{wave}"),
            Self::LongestWaveSeconds => out.write_str("longest_wave_seconds"),
            Self::EscapeShare => out.write_str("escape_share"),
        }
    }
}

impl Figure {
    /// Reads a value for this figure. A share may be written as a percentage.
    pub fn parse_value(self, text: &str) -> Result<f64, String> {
        let text = text.trim();
        let (digits, scale) =
            text.strip_suffix('%').filter(|_| self.is_share()).map_or((text, 1.0), |digits| (digits, 100.0));
        match digits.trim().parse::<f64>().map(|value| value / scale) {
            Ok(value) if self.is_share() && !(0.0..=1.0).contains(&value) => {
                Err(format!("{self} is from 0 to 1, so write a half as 0.5 or 50%, not `{}`", excerpt(text)))
            }
            Ok(value) if value.is_finite() => Ok(value),
            _ => Err(format!("expected a number such as 90 or 0.5, not `{}`", excerpt(text))),
        }
    }
}
