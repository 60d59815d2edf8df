//! Writes a survey's results as tables for a person to read. The terminal and the HTML page show the same cells.

use strum::VariantArray;

use super::{
    fairness::Trap,
    figures::Median,
    statistics::Effect,
    survey::{Contrast, Group, Results},
};
use crate::config::campaign::Medal;

impl Results<'_> {
    /// The text for a terminal.
    pub fn table(&self) -> String {
        let mut lines = vec![self.survey.summary(), String::new()];
        lines.extend(aligned(&self.rows()));
        lines.extend(self.trap_lines());
        for rows in [self.comparison_rows(), self.wave_rows()].iter().filter(|rows| !rows.is_empty()) {
            lines.push(String::new());
            lines.extend(aligned(rows));
        }
        lines.join("\n").trim_end().into()
    }

    /// The headings, then a row for each group.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let mut rows = vec![self.headings()];
        rows.extend(self.groups.iter().map(|group| self.row(group)));
        rows
    }

    pub(super) fn awards_medals(&self) -> bool {
        self.survey.study.setup.traits().is_trial
    }

    fn headings(&self) -> Vec<String> {
        let has_few_runs = (self.survey.study.runs as usize) < Median::LEAST_RUNS;
        let interval = if has_few_runs { "range" } else { "95% interval" };
        let usual =
            ["bot", "median score", interval, "median seconds", "median wave", "won", "timed out", "marked kills"];
        let mut headings = self.survey.keys.clone();
        headings.extend(usual.map(String::from));
        if self.awards_medals() {
            headings.extend(Medal::VARIANTS.iter().map(Medal::to_string));
        }
        if self.survey.contrast == Contrast::MeanScore {
            headings.extend(["effect on mean score", "on mean seconds"].map(String::from));
        }
        if self.survey.checks_fairness {
            headings.push("deaths with an escape".into());
        }
        headings
    }

    fn row(&self, group: &Group) -> Vec<String> {
        let figures = &group.figures;
        let mut row = group.variant.values.clone();
        row.extend([
            group.bot.to_string(),
            format!("{}{:.0}", at_least(figures.score), figures.score.median),
            interval_cell(figures.score),
            format!("{}{:.1}", at_least(figures.seconds), figures.seconds.median),
            format!("{}{}", at_least(figures.wave), figures.wave.median),
            percentage(figures.win_share),
            percentage(figures.timeout_share),
            percentage(figures.marked_share),
        ]);
        if self.awards_medals() {
            row.extend(figures.medal_share.values().copied().map(percentage));
        }
        if self.survey.contrast == Contrast::MeanScore {
            row.extend(
                [group.effect, group.effect_on_seconds].map(|effect| effect.map(effect_cell).unwrap_or_default()),
            );
        }
        if let Some(fairness) = &group.fairness {
            row.push(format!("{:.1}% of {}", 100.0 * fairness.escape_share, fairness.deaths));
        }
        row
    }

    /// The headings, then a row for each figure of a comparison. Any other survey has neither.
    pub(super) fn comparison_rows(&self) -> Vec<Vec<String>> {
        if self.survey.contrast != Contrast::EveryFigure {
            return Vec::new();
        }
        let [a, b] = self.survey.variants.as_slice() else { return Vec::new() };
        let headings = ["bot", "figure", &a.values[0], &b.values[0], "difference", "p", "verdict"];
        let mut rows = vec![headings.map(String::from).to_vec()];
        for difference in self.differences() {
            let verdict = if difference.more_than_noise { "more than noise" } else { "within noise" };
            let mut row = vec![difference.bot, difference.figure];
            row.extend(difference.shown);
            row.push(format!("{:.4}", difference.p_value));
            row.push(verdict.into());
            rows.push(row);
        }
        rows
    }

    /// A line for each death that had no escape.
    pub(super) fn trap_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for group in &self.groups {
            let name = group.name();
            for Trap { seed, wave, seconds, cause, .. } in group.seeded_runs.iter().flat_map(|run| &run.traps) {
                lines.push(format!("no escape for {name}: seed {seed}, wave {wave}, at {seconds:.2} s, by {cause}"));
            }
        }
        lines
    }
}

/// The words that go before a median that the time limit cut off.
fn at_least(median: Median) -> &'static str {
    if median.at_least { "at least " } else { "" }
}

pub(super) fn percentage(fraction: f64) -> String {
    format!("{:.0}%", 100.0 * fraction)
}

fn interval_cell(Median { low, high, is_high_cut_off, .. }: Median) -> String {
    if !low.is_finite() {
        return "none".into();
    }
    let or_more = if is_high_cut_off { " or more" } else { "" };
    format!("{low:.0} to {high:.0}{or_more}")
}

fn effect_cell(Effect { gain, low, high }: Effect) -> String {
    if low.is_finite() {
        format!("{:+.0}% ({:+.0} to {:+.0})", 100.0 * gain, 100.0 * low, 100.0 * high)
    } else {
        format!("{:+.0}%", 100.0 * gain)
    }
}

/// A line for each row, with the cells of each column set flush right.
pub(super) fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.first().map_or(0, Vec::len);
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
    let widths: Vec<_> = (0..columns).map(width_of).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
        cells.join("  ")
    };
    rows.iter().map(line).collect()
}
