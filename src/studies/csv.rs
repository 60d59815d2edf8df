//! Writes a survey's results as CSV, for a spreadsheet.

use strum::VariantArray;

use super::{
    figure::{Bound, Figure},
    statistics::Effect,
    survey::{Contrast, Group, Results},
};
use crate::config::{campaign::Medal, printable};

/// Each of these medians has a column that says whether the time limit cut it off.
const MEDIANS: [Figure; 3] = [Figure::SCORE, Figure::SECONDS, Figure::WAVE];

impl Results<'_> {
    /// A line of headings, and a line of plain numbers for each row.
    pub fn csv(&self) -> csv::Result<Vec<u8>> {
        let figures = self.csv_figures();
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(self.csv_headings(&figures))?;
        for group in &self.groups {
            writer.write_record(self.csv_row(&figures, group))?;
        }
        writer.into_inner().map_err(|error| error.into_error().into())
    }

    fn csv_figures(&self) -> Vec<Figure> {
        let mut figures = Figure::usual();
        for figure in [Figure::Score, Figure::Seconds, Figure::Wave] {
            figures.push(figure(Bound::Low));
            figures.push(figure(Bound::High));
        }
        if self.awards_medals() {
            figures.extend(Medal::VARIANTS.iter().copied().map(Figure::MedalShare));
        }
        if self.survey.checks_fairness {
            figures.push(Figure::EscapeShare);
        }
        figures
    }

    fn csv_headings(&self, figures: &[Figure]) -> Vec<String> {
        let mut headings = self.survey.keys.clone();
        headings.push("bot".into());
        headings.extend(figures.iter().map(Figure::to_string));
        headings.extend(MEDIANS.map(|figure| format!("{figure}.at_least")));
        if self.survey.contrast == Contrast::MeanScore {
            headings.extend(["effect.gain", "effect.low", "effect.high"].map(String::from));
        }
        headings
    }

    fn csv_row(&self, figures: &[Figure], group: &Group) -> Vec<String> {
        let sample = group.sample();
        let mut row: Vec<_> = group.variant.values.iter().map(|value| text_cell(value)).collect();
        row.push(group.bot.to_string());
        row.extend(figures.iter().map(|figure| number_cell(figure.of(&sample))));
        row.extend(MEDIANS.map(|figure| figure.is_cut_off(&sample).to_string()));
        if self.survey.contrast == Contrast::MeanScore {
            match group.effect {
                Some(Effect { gain, low, high }) => row.extend([gain, low, high].map(number_cell)),
                None => row.extend([String::new(), String::new(), String::new()]),
            }
        }
        row
    }
}

/// One run has no interval, and the cells for its ends are left empty.
fn number_cell(number: f64) -> String {
    if number.is_finite() { number.to_string() } else { String::new() }
}

/// A spreadsheet would run a cell that starts like a formula, so such text gets an apostrophe.
fn text_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    let prefix = if is_formula { "'" } else { "" };
    format!("{prefix}{}", printable(text))
}
