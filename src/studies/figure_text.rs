//! Reads and writes the names and values of figures. A figure has the name that it has in JSON.

use std::{fmt, str::FromStr};

use super::{
    figure::{Bound, Figure},
    study::SeededRun,
};
use crate::config::{excerpt, keyword};

impl Figure {
    /// This figure of `seeded_runs`, as the tables show it.
    pub(super) fn shown(self, seeded_runs: &[&SeededRun]) -> String {
        let prefix = if self.is_cut_off(seeded_runs) { "at least " } else { "" };
        format!("{prefix}{}", self.rounded(self.of(seeded_runs)))
    }

    /// Rounds a value of this figure to as many digits as are worth showing.
    pub fn rounded(self, value: f64) -> f64 {
        let scale = if self.is_fraction() { 1000.0 } else { 10.0 };
        (value * scale).round() / scale
    }

    /// Reads a value for this figure. A fraction may be written as a percentage.
    pub fn parse_value(self, text: &str) -> Result<f64, String> {
        let text = text.trim();
        let number = match text.strip_suffix('%') {
            Some(digits) if self.is_fraction() => digits.trim().parse::<f64>().map(|percent| percent / 100.0),
            _ => text.parse(),
        };
        match number {
            Ok(value) if self.is_fraction() && !(0.0..=1.0).contains(&value) => {
                Err(format!("{self} is from 0 to 1, so write a half as 0.5 or 50%, not `{}`", excerpt(text)))
            }
            Ok(value) if value.is_finite() => Ok(value),
            _ => Err(format!("expected a number such as 90 or 0.5, not `{}`", excerpt(text))),
        }
    }
}

impl FromStr for Figure {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        // A name may be written as a path into the JSON, as in `cleared_share[3]` or `fairness.escape_share`.
        let path = name.trim().to_lowercase().replace('[', ".").replace(']', "");
        let short_path = path.trim_start_matches("fairness.");
        let (head, tail) = short_path.split_once('.').unwrap_or((short_path, ""));
        let bound = match tail {
            "" | "median" => Some(Bound::Median),
            "low" => Some(Bound::Low),
            "high" => Some(Bound::High),
            _ => None,
        };
        let wave = tail.parse().ok().filter(|&wave| wave > 0);
        let found = match head {
            "score" => bound.map(Self::Score),
            "seconds" => bound.map(Self::Seconds),
            "wave" => bound.map(Self::Wave),
            "cleared_share" => wave.map(Self::ClearedShare),
            "medal_share" => keyword(tail).ok().map(Self::MedalShare),
            "deaths_by_wave" => wave.map(Self::DeathsInWave),
            "escape_share" if tail.is_empty() => Some(Self::EscapeShare),
            _ => Self::usual().into_iter().find(|figure| figure.to_string() == path),
        };
        found.ok_or_else(|| {
            format!(
                "`{}` is not a figure; the figures are score, seconds and wave (each may end in .low or .high), \
                 win_share, timeout_share, marked_share, escape_share, longest_wave_seconds, deaths, deaths.CAUSE, \
                 medal_share.MEDAL for a trial, and cleared_share.N and deaths_by_wave.N for a wave from 1",
                excerpt(name)
            )
        })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Score(bound) => write!(out, "score{}", suffix(bound)),
            Self::Seconds(bound) => write!(out, "seconds{}", suffix(bound)),
            Self::Wave(bound) => write!(out, "wave{}", suffix(bound)),
            Self::WinShare => out.write_str("win_share"),
            Self::TimeoutShare => out.write_str("timeout_share"),
            Self::MarkedShare => out.write_str("marked_share"),
            Self::ClearedShare(wave) => write!(out, "cleared_share.{wave}"),
            Self::MedalShare(medal) => write!(out, "medal_share.{medal}"),
            Self::Deaths(None) => out.write_str("deaths"),
            Self::Deaths(Some(cause)) => write!(out, "deaths.{cause}"),
            Self::DeathsInWave(wave) => write!(out, "deaths_by_wave.{wave}"),
            Self::LongestWaveSeconds => out.write_str("longest_wave_seconds"),
            Self::EscapeShare => out.write_str("escape_share"),
        }
    }
}

fn suffix(bound: Bound) -> &'static str {
    match bound {
        Bound::Median => "",
        Bound::Low => ".low",
        Bound::High => ".high",
    }
}
