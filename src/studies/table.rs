//! The results as a table, as JSON and as CSV.

use serde_json::json;

use super::{
    fairness::Trap,
    figure::{Bound, Figure},
    figures::Median,
    statistics::Effect,
    survey::{Contrast, Group, Results},
};

impl Results<'_> {
    /// The headings, then a row for each group.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let headings = [
            "bot",
            "median score",
            if (self.survey.study.runs as usize) < Median::LEAST_RUNS { "range" } else { "95% interval" },
            "median seconds",
            "median wave",
            "won",
            "timed out",
            "marked kills",
        ];
        let has_effects = self.survey.contrast == Contrast::MeanScore;
        let row = |Group { variant, bot, figures, effect, fairness, .. }: &Group| {
            let at_least = |median: Median| if median.at_least { "at least " } else { "" };
            let Median { low, high, is_high_cut_off, .. } = figures.score;
            let or_more = if is_high_cut_off { " or more" } else { "" };
            let cells = [
                bot.to_string(),
                format!("{}{:.0}", at_least(figures.score), figures.score.median),
                if low.is_finite() { format!("{low:.0} to {high:.0}{or_more}") } else { "none".into() },
                format!("{}{:.1}", at_least(figures.seconds), figures.seconds.median),
                format!("{}{}", at_least(figures.wave), figures.wave.median),
            ];
            let shares = [figures.win_share, figures.timeout_share, figures.marked_share];
            let effect = effect.map(|Effect { gain, low, high }| {
                let interval = low.is_finite().then(|| format!(" ({:+.0} to {:+.0})", 100.0 * low, 100.0 * high));
                format!("{:+.0}%{}", 100.0 * gain, interval.unwrap_or_default())
            });
            let escapes = fairness
                .as_ref()
                .map(|fairness| format!("{:.1}% of {}", 100.0 * fairness.escape_share, fairness.deaths));
            let cells =
                variant.values.iter().cloned().chain(cells).chain(shares.map(|share| format!("{:.0}%", 100.0 * share)));
            cells.chain(has_effects.then(|| effect.unwrap_or_default())).chain(escapes).collect()
        };
        let headings = headings
            .into_iter()
            .chain(has_effects.then_some("effect on mean score"))
            .chain(self.survey.checks_fairness.then_some("deaths with an escape"));
        let headings = self.survey.keys.iter().cloned().chain(headings.map(String::from)).collect();
        [headings].into_iter().chain(self.groups.iter().map(row)).collect()
    }

    /// As [`Self::rows`], for each figure of a comparison. There are none in any other survey.
    pub(super) fn comparison(&self) -> Vec<Vec<String>> {
        let [a, b, ..] = &self.survey.variants[..] else { return Vec::new() };
        let rows = self.differences().into_iter().map(|found| {
            let verdict = if found.more_than_noise { "more than noise" } else { "within noise" };
            let ends = [format!("{:.4}", found.p_value), verdict.into()];
            [found.bot, found.figure].into_iter().chain(found.shown).chain(ends).collect()
        });
        let headings =
            ["bot", "figure", &a.values[0], &b.values[0], "difference", "p", "verdict"].map(String::from).into();
        (self.survey.contrast == Contrast::EveryFigure).then_some(headings).into_iter().chain(rows).collect()
    }

    /// A line for each death that had no escape.
    pub(super) fn traps(&self) -> impl Iterator<Item = String> {
        self.groups.iter().flat_map(|group| {
            group.trials.iter().flat_map(|trial| &trial.traps).map(move |Trap { seed, wave, seconds, cause }| {
                format!("no escape for {}: seed {seed}, wave {wave}, at {seconds:.2} s, by {cause}", group.name())
            })
        })
    }

    pub fn table(&self) -> String {
        let rows = aligned(&self.rows()).chain(self.traps()).collect::<Vec<_>>().join("\n");
        let comparison = aligned(&self.comparison()).collect::<Vec<_>>().join("\n");
        format!("{}\n\n{rows}\n\n{comparison}", self.survey.summary()).trim_end().into()
    }

    pub fn json(&self) -> serde_json::Value {
        let mut json = self.rows_as_json();
        if self.survey.contrast == Contrast::EveryFigure {
            json["differences"] = json!(self.differences());
        }
        json
    }

    /// A line of headings, and a line of plain numbers for each row.
    pub fn csv(&self) -> csv::Result<Vec<u8>> {
        let medians = [Figure::Score, Figure::Seconds, Figure::Wave];
        let ends = medians.into_iter().flat_map(|figure| [Bound::Low, Bound::High].map(figure));
        let figures: Vec<_> =
            Figure::usual().chain(ends).chain(self.survey.checks_fairness.then_some(Figure::EscapeShare)).collect();
        let medians = medians.map(|figure| figure(Bound::Median));
        let effects = ["effect.gain", "effect.low", "effect.high"]
            .into_iter()
            .filter(|_| self.survey.contrast == Contrast::MeanScore);

        let mut writer = csv::Writer::from_writer(Vec::new());
        let names = figures.iter().map(Figure::to_string).chain(medians.map(|figure| format!("{figure}.at_least")));
        writer.write_record(
            self.survey
                .keys
                .iter()
                .cloned()
                .chain(["bot".into()])
                .chain(names)
                .chain(effects.clone().map(String::from)),
        )?;
        for group in &self.groups {
            let sample = group.sample();
            let labels = group.variant.values.iter().map(|value| inert(value)).chain([group.bot.to_string()]);
            let numbers = figures.iter().map(|figure| cell(figure.of(&sample)));
            let effect = group.effect.map(|Effect { gain, low, high }| [gain, low, high].map(cell));
            let effect = effect.unwrap_or_default().into_iter().take(effects.clone().count());
            writer.write_record(
                labels.chain(numbers).chain(medians.map(|figure| figure.is_cut_off(&sample).to_string())).chain(effect),
            )?;
        }
        writer.into_inner().map_err(|error| error.into_error().into())
    }
}

fn aligned(rows: &[Vec<String>]) -> impl Iterator<Item = String> + use<> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}")).collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(line).collect::<Vec<_>>().into_iter()
}

/// The end of an interval that there is none of leaves its cell empty.
fn cell(number: f64) -> String {
    if number.is_finite() { number.to_string() } else { String::new() }
}

/// A spreadsheet would run a cell that starts like a formula, so such text gets an apostrophe.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    format!("{}{}", if is_formula { "'" } else { "" }, crate::config::printable(text))
}
