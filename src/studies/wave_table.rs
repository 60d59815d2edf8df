//! How each wave went, for a designer who is tuning one of many.

use super::{figures::WaveFigures, survey::Results, table::percentage};

/// One thing that is measured of each wave.
#[derive(Clone, Copy)]
pub(super) enum WaveFigure {
    Clears,
    Deaths,
    Seconds,
}

impl WaveFigure {
    pub const ALL: [Self; 3] = [Self::Clears, Self::Deaths, Self::Seconds];

    pub fn title(self) -> &'static str {
        match self {
            Self::Clears => "% cleared",
            Self::Deaths => "deaths a run",
            Self::Seconds => "seconds to clear",
        }
    }

    /// A wave that no run cleared has no time.
    pub fn of(self, wave: &WaveFigures) -> Option<f64> {
        match self {
            Self::Clears => Some(100.0 * wave.cleared as f64 / wave.runs as f64),
            Self::Deaths => Some(f64::from(wave.deaths.values().sum::<u32>()) / wave.runs as f64),
            Self::Seconds => (wave.cleared > 0).then_some(wave.seconds),
        }
    }

    fn cell(self, wave: &WaveFigures) -> String {
        match (self, self.of(wave)) {
            (_, None) => "none".into(),
            (Self::Clears, Some(percent)) => percentage(percent / 100.0),
            (Self::Deaths, Some(deaths)) => format!("{deaths:.2}"),
            (Self::Seconds, Some(seconds)) => format!("{seconds:.1}"),
        }
    }
}

impl Results<'_> {
    /// The headings, then a row for each wave and each group that met it. A mode with no waves has neither.
    pub(super) fn wave_rows(&self) -> Vec<Vec<String>> {
        let mut met: Vec<_> =
            self.groups.iter().flat_map(|group| group.figures.waves.iter().map(move |wave| (wave, group))).collect();
        if met.is_empty() {
            return Vec::new();
        }
        // The rows of one wave stand together, since it is those that are compared.
        met.sort_by_key(|(wave, _)| (wave.wave, &wave.name));

        let mut headings = vec!["wave".to_owned(), "name".into()];
        headings.extend(self.survey.keys.clone());
        headings.extend(["bot", "runs", "cleared", "deaths a run", "seconds to clear"].map(String::from));
        let mut rows = vec![headings];
        for (wave, group) in met {
            let mut row = vec![wave.wave.to_string(), wave.name.clone()];
            row.extend(group.variant.values.clone());
            row.extend([group.bot.to_string(), wave.runs.to_string()]);
            row.extend(WaveFigure::ALL.map(|figure| figure.cell(wave)));
            rows.push(row);
        }
        rows
    }
}
