//! Two configs on the same seeds: is each difference more than noise?

use serde::Serialize;

use super::{
    figure::Figure,
    statistics::chance_of_luck,
    survey::{Contrast, Group, Results},
};

/// A difference counts if luck alone gives one as large less often than this.
const SIGNIFICANCE: f64 = 0.05;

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
    /// There are none unless the survey is a comparison.
    pub(super) fn differences(&self) -> Vec<Difference> {
        let (firsts, seconds) = self.groups.split_at(self.survey.bots.len());
        let pairs = firsts.iter().zip(seconds).filter(|_| self.survey.contrast == Contrast::EveryFigure);
        let figures = || Figure::usual().chain(self.survey.checks_fairness.then_some(Figure::EscapeShare));
        pairs.flat_map(|(a, b)| figures().map(move |figure| difference(figure, a, b))).collect()
    }
}

fn difference(figure: Figure, first: &Group, second: &Group) -> Difference {
    let [a, b] = [first, second].map(|group| figure.of(&group.sample()));
    let p_value = if a == b { 1.0 } else { chance_of_luck(figure, &first.trials, &second.trials) };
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
