//! Several studies side by side: every bot, under every variant of the config, on the same seeds.

use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::{
    fairness::Fairness,
    figures::Figures,
    statistics::Effect,
    study::{Study, StudyError, Trial},
};
use crate::{
    bots::Bot,
    config::{Config, Setup},
};

pub(crate) struct Survey {
    /// Each variant has a config of its own, and this one is what they share.
    pub study: Study,
    pub bots: Vec<Bot>,
    /// What the variants differ in.
    pub keys: Vec<String>,
    /// There is at least one. The last key changes fastest.
    pub variants: Vec<Variant>,
    pub contrast: Contrast,
    pub checks_fairness: bool,
}

pub(crate) struct Variant {
    /// One for each key.
    pub values: Vec<String>,
    pub config: Config,
    /// The options with which `sim` plays it, apart from the bot and the seed, as a shell wants them.
    pub options: String,
}

/// How each variant is measured against the first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Contrast {
    None,
    MeanScore,
    EveryFigure,
}

/// The runs of one bot under one variant.
pub(crate) struct Group<'a> {
    pub variant: &'a Variant,
    pub bot: Bot,
    pub trials: Vec<Trial>,
    pub figures: Figures,
    pub effect: Option<Effect>,
    pub fairness: Option<Fairness>,
}

pub(crate) struct Results<'a> {
    pub(super) survey: &'a Survey,
    /// The bot changes fastest.
    pub(super) groups: Vec<Group<'a>>,
}

impl Survey {
    pub fn total_runs(&self) -> u64 {
        (self.variants.len() * self.bots.len()) as u64 * u64::from(self.study.runs)
    }

    /// Runs share nothing and are collected in order, so the number of threads changes no figure.
    pub fn run(&self, on_each_run: impl Fn() + Sync) -> Result<Results<'_>, StudyError> {
        let cases: Vec<_> =
            self.variants.iter().flat_map(|variant| self.bots.iter().map(move |&bot| (variant, bot))).collect();
        let groups = cases.into_par_iter().with_max_len(1).map(|(variant, bot)| {
            let study = Study { config: variant.config.clone(), ..self.study.clone() };
            let trials = study.trials(bot, self.checks_fairness, &on_each_run)?;
            let deaths = trials.iter().map(|trial| trial.report.deaths.len()).sum();
            let traps = trials.iter().flat_map(|trial| trial.traps.clone());
            let fairness = self.checks_fairness.then(|| Fairness::new(deaths, traps.collect()));
            let figures = Figures::of(trials.iter().map(|trial| &trial.report));
            Ok(Group { variant, bot, figures, trials, effect: None, fairness })
        });
        let mut groups: Vec<_> = groups.collect::<Result<_, StudyError>>()?;
        let (baselines, others) = groups.split_at_mut(self.bots.len());
        for (group, baseline) in others.iter_mut().zip(baselines.iter().cycle()) {
            group.effect = (self.contrast == Contrast::MeanScore).then(|| Effect::of(&group.trials, &baseline.trials));
        }
        Ok(Results { survey: self, groups })
    }

    pub(super) fn summary(&self) -> String {
        let Study { setup: Setup { mode, difficulty, seed, wave, .. }, runs, seconds, .. } = self.study;
        let last_seed = seed.wrapping_add(u64::from(runs) - 1);
        format!("{mode} on {difficulty} from wave {wave}, seeds {seed} to {last_seed}, at most {seconds} s a run")
    }
}

impl Group<'_> {
    /// As in "novice with 14, 90".
    pub(super) fn name(&self) -> String {
        let with = if self.variant.values.is_empty() { "" } else { " with " };
        format!("{}{with}{}", self.bot, self.variant.values.join(", "))
    }

    pub(super) fn sample(&self) -> Vec<&Trial> {
        self.trials.iter().collect()
    }

    /// The run with the middle score, and the one with the lowest. Of two that are level, the shorter is the worse.
    pub(super) fn typical_and_worst(&self) -> [&Trial; 2] {
        let mut ranked = self.sample();
        ranked.sort_by_key(|trial| (trial.report.score, trial.report.ticks));
        [ranked[ranked.len() / 2], ranked[0]]
    }
}

impl Results<'_> {
    pub(super) fn groups_of(&self, bot: Bot) -> Vec<&Group<'_>> {
        self.groups.iter().filter(|group| group.bot == bot).collect()
    }

    /// `key` and `value` are the first of `keys` and `values`.
    pub(super) fn rows_as_json(&self) -> Value {
        let Survey { study: Study { setup, runs, .. }, keys, .. } = self.survey;
        let row = |group: &Group| {
            let values = &group.variant.values;
            let by_key: Map<_, _> = keys.iter().cloned().zip(values.iter().map(|value| json!(value))).collect();
            let [typical, worst] = group.typical_and_worst().map(|trial| trial.seed);
            let parts = [
                json!({ "bot": group.bot.to_string(), "value": values.first(), "values": by_key }),
                json!(group.figures),
                json!({ "typical_seed": typical, "worst_seed": worst }),
                json!(group.effect.map(|effect| json!({ "effect": effect }))),
                json!(group.fairness.as_ref().map(|fairness| json!({ "fairness": fairness }))),
            ];
            parts.iter().filter_map(Value::as_object).flat_map(Map::clone).collect::<Map<_, _>>()
        };
        json!({
            "mode": setup.mode,
            "difficulty": setup.difficulty,
            "first_seed": setup.seed,
            "runs": runs,
            "key": keys.first(),
            "keys": keys,
            "rows": self.groups.iter().map(row).collect::<Vec<_>>(),
        })
    }
}
