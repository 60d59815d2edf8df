//! Runs several studies side by side: every bot, under every variant of the config and the campaign, on the same seeds.

use rayon::prelude::*;

use super::{
    fairness::Fairness,
    figures::Figures,
    statistics::Effect,
    study::{SeededRun, Study, StudyError},
};
use crate::{
    bots::Team,
    config::{Campaign, Config, Setup},
    simulation::Report,
};

pub(crate) struct Survey {
    /// Each variant has a config of its own, and the config of this study is what they have in common.
    pub study: Study,
    pub bots: Vec<Team>,
    /// What the variants differ in.
    pub keys: Vec<String>,
    /// A survey has at least one variant. The last key changes fastest.
    pub variants: Vec<Variant>,
    pub contrast: Contrast,
    pub checks_fairness: bool,
}

/// One of the configs and campaigns that a survey tries.
pub(crate) struct Variant {
    /// The variant's value for each of the survey's keys.
    pub values: Vec<String>,
    pub config: Config,
    pub campaign: Campaign,
    /// The options with which `sim` plays the variant, apart from the bot and the seed, as a shell wants them.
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
    pub bot: Team,
    pub seeded_runs: Vec<SeededRun>,
    pub figures: Figures,
    /// The gain over the first variant, if the survey contrasts mean scores.
    pub effect: Option<Effect>,
    /// The same for the mean time that a run lasts.
    pub effect_on_seconds: Option<Effect>,
    pub fairness: Option<Fairness>,
}

/// What a survey found.
pub(crate) struct Results<'a> {
    pub(super) survey: &'a Survey,
    /// The bot changes fastest.
    pub(super) groups: Vec<Group<'a>>,
}

impl Survey {
    pub fn total_runs(&self) -> u64 {
        (self.variants.len() * self.bots.len()) as u64 * u64::from(self.study.runs)
    }

    /// Runs are independent and are collected in order, so the number of threads changes no figure.
    pub fn run(&self, on_each_run: impl Fn() + Sync) -> Result<Results<'_>, StudyError> {
        let cases: Vec<_> =
            self.variants.iter().flat_map(|variant| self.bots.iter().map(move |&bot| (variant, bot))).collect();
        let played = cases.into_par_iter().with_max_len(1).map(|(variant, bot)| self.play(variant, bot, &on_each_run));
        let mut groups = played.collect::<Result<Vec<_>, _>>()?;
        if self.contrast == Contrast::MeanScore {
            // Each group is measured against the same bot under the first variant.
            let (baselines, others) = groups.split_at_mut(self.bots.len());
            for (group, baseline) in others.iter_mut().zip(baselines.iter().cycle()) {
                group.effect =
                    Some(Effect::of(&group.seeded_runs, &baseline.seeded_runs, |report| report.score as f64));
                group.effect_on_seconds =
                    Some(Effect::of(&group.seeded_runs, &baseline.seeded_runs, |report| report.seconds));
            }
        }
        Ok(Results { survey: self, groups })
    }

    fn play<'a>(
        &self,
        variant: &'a Variant,
        bot: Team,
        on_each_run: &(impl Fn() + Sync),
    ) -> Result<Group<'a>, StudyError> {
        let setup = Setup { campaign: variant.campaign.clone(), ..self.study.setup.clone() };
        let study = Study { config: variant.config.clone(), setup, ..self.study.clone() };
        let seeded_runs = study.seeded_runs(bot, self.checks_fairness, on_each_run)?;
        let figures = Figures::of(seeded_runs.iter().map(|run| &run.report));
        let fairness = self.checks_fairness.then(|| {
            let deaths = seeded_runs.iter().map(|run| run.report.deaths.len()).sum();
            let traps = seeded_runs.iter().flat_map(|run| run.traps.clone()).collect();
            Fairness::new(deaths, traps)
        });
        Ok(Group { variant, bot, seeded_runs, figures, effect: None, effect_on_seconds: None, fairness })
    }

    pub(super) fn summary(&self) -> String {
        let Study { setup: Setup { mode, difficulty, seed, wave, .. }, runs, seconds, .. } = self.study;
        let last_seed = seed.wrapping_add(u64::from(runs) - 1);
        let played =
            format!("{mode} on {difficulty} from wave {wave}, seeds {seed} to {last_seed}, at most {seconds} s a run");
        let names: Vec<_> = self.campaign_names().iter().map(|name| format!("“{name}”")).collect();
        format!("{}: {played}", names.join(" and "))
    }

    /// The name of each campaign that is played, once.
    pub(super) fn campaign_names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.variants.iter().map(|variant| variant.campaign.name()).collect();
        names.dedup();
        names
    }
}

impl Group<'_> {
    /// A name for messages, as in "novice with 14, 90".
    pub(super) fn name(&self) -> String {
        if self.variant.values.is_empty() {
            self.bot.to_string()
        } else {
            format!("{} with {}", self.bot, self.variant.values.join(", "))
        }
    }

    pub(super) fn reports(&self) -> impl Iterator<Item = &Report> {
        self.seeded_runs.iter().map(|run| &run.report)
    }

    /// All the runs, by reference, which is how a figure takes them so that resampling need copy none.
    pub(super) fn sample(&self) -> Vec<&SeededRun> {
        self.seeded_runs.iter().collect()
    }

    /// The run with the middle score.
    pub(super) fn typical(&self) -> &SeededRun {
        self.worst_first()[self.seeded_runs.len() / 2]
    }

    pub(super) fn worst(&self) -> &SeededRun {
        self.worst_first()[0]
    }

    /// Of two runs with the same score, the shorter is the worse.
    fn worst_first(&self) -> Vec<&SeededRun> {
        let mut ranked = self.sample();
        ranked.sort_by_key(|run| (run.report.score, run.report.ticks));
        ranked
    }
}

impl Results<'_> {
    /// A list for each bot, with its group under each variant.
    pub(super) fn groups_by_bot(&self) -> Vec<Vec<&Group<'_>>> {
        let groups_of = |bot: Team| self.groups.iter().filter(|group| group.bot == bot).collect();
        self.survey.bots.iter().map(|&bot| groups_of(bot)).collect()
    }
}
