//! Compares two configs, or two campaigns, on the same seeds, and says whether each difference is more than noise.

use serde::Serialize;

use super::{
    figure::Figure,
    statistics::p_value,
    survey::{Contrast, Group, Results},
};

/// A difference counts if luck alone gives one as large less often than this.
const SIGNIFICANCE: f64 = 0.05;

/// How one figure of one bot differs between the first file, `a`, and the second, `b`.
#[derive(Serialize)]
pub(super) struct Difference {
    pub bot: String,
    pub figure: String,
    a: f64,
    b: f64,
    difference: f64,
    pub p_value: f64,
    pub more_than_noise: bool,
    /// Both sides and the difference, as a table shows them.
    #[serde(skip)]
    pub shown: [String; 3],
}

impl Results<'_> {
    /// A survey has differences only if it is a comparison.
    pub(super) fn differences(&self) -> Vec<Difference> {
        if self.survey.contrast != Contrast::EveryFigure {
            return Vec::new();
        }
        let mut figures = Figure::usual();
        if self.survey.checks_fairness {
            figures.push(Figure::EscapeShare);
        }
        let (firsts, seconds) = self.groups.split_at(self.survey.bots.len());
        let mut differences = Vec::new();
        for (first, second) in firsts.iter().zip(seconds) {
            for &figure in &figures {
                differences.push(difference(figure, first, second));
            }
        }
        differences
    }
}

fn difference(figure: Figure, first: &Group, second: &Group) -> Difference {
    let a = figure.of(&first.sample());
    let b = figure.of(&second.sample());
    let p_value = if a == b { 1.0 } else { p_value(figure, &first.seeded_runs, &second.seeded_runs) };
    Difference {
        bot: first.bot.to_string(),
        figure: figure.to_string(),
        a,
        b,
        difference: b - a,
        p_value,
        more_than_noise: p_value < SIGNIFICANCE,
        shown: [figure.shown(&first.sample()), figure.shown(&second.sample()), format!("{:+}", figure.rounded(b - a))],
    }
}
