//! `doomsweep search`: hunts for a simple plan that does too well, or fits a bot's weights.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::value_parser;
use serde_json::{Value, json};

use super::{
    args::one_of,
    output::{Failure, json, load_config, print, print_message, warn_of_empty_run},
    studies::StudyArgs,
};
use crate::{
    bots::{Bot, Mind},
    config::{Setup, file::Layers},
    files::{self, WithoutReader},
    replay::Recorder,
    studies::{
        Study,
        search::{Aspiration, Fitted, Found, Hunted, Showing, Tryouts, fit, hunt},
    },
};

#[derive(clap::Args)]
pub(super) struct Search {
    /// Fit this bot's weights, and print them, instead of hunting
    #[arg(long, value_name = "BOT", ignore_case = true, value_parser = one_of::<Bot>(), conflicts_with_all = ["plans", "out"])]
    fit: Option<Bot>,
    /// What to get more of
    #[arg(long, default_value = "progress", ignore_case = true, value_parser = one_of::<Aspiration>())]
    maximise: Aspiration,
    /// The most runs that the search may play, apart from those on the held-out seeds
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(i64::from(Hunted::LEAST_RUNS)..=100_000))]
    budget: u32,
    /// Held-out seeds, counting up from --seed, on which the results are measured
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// How many different plans to report
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(1..=12))]
    plans: u8,
    /// The folder for each plan's replay, as plan-1.replay and so on
    #[arg(long, value_name = "FOLDER", default_value = "search")]
    out: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    study: StudyArgs,
}

impl Search {
    pub fn run(mut self, mut layers: Layers) -> Result<String, Failure> {
        self.study.run.take_campaign_keys(&mut layers)?;
        let study = self.study.study(load_config(&layers)?, self.runs, &[])?;
        warn_of_empty_run(&study.config, &study.setup);
        match self.fit {
            Some(Bot::Idle) => Err(Failure::bad_input("the idle bot does nothing, so it has no weights to fit")),
            Some(bot) => self.fit(bot, study),
            None => self.hunt(study, &layers),
        }
    }

    fn tryouts<'a>(&self, study: &Study, on_each_run: &'a (dyn Fn() + Sync)) -> Tryouts<'a> {
        Tryouts { study: study.clone(), aspiration: self.maximise, budget: self.budget, on_each_run }
    }

    /// The runs of the search, and of this many players on the held-out seeds.
    fn total_runs(&self, players: u8) -> u64 {
        u64::from(self.budget) + u64::from(players) * u64::from(self.runs)
    }

    fn fit(&self, bot: Bot, study: Study) -> Result<String, Failure> {
        let search = |count_run: &(dyn Fn() + Sync)| fit(bot.mind(), &self.tryouts(&study, count_run));
        let Fitted { weights, before, after, runs } = self.study.with_progress(self.total_runs(2), search)?;
        if self.json {
            let found = json!({ "bot": bot.to_string(), "before": before, "after": after, "weights": weights });
            return json(&self.with_method(found, runs, &study));
        }
        // The figures are comments, so that the whole output can stand in a file of weights.
        let mut lines = vec![
            format!("# {bot}: {}", self.method(runs, &study)),
            format!("# Before: {}", describe(&before)),
            format!("# After:  {}", describe(&after)),
            format!("[{}]", bot.weights_table()),
        ];
        lines.extend(weights.entries().iter().map(|(name, value)| format!("{name} = {value}")));
        if after.merit <= before.merit {
            print_message("warning: these weights did no better on the held-out seeds; keep the present ones");
        }
        Ok(lines.join("\n"))
    }

    fn hunt(&self, study: Study, layers: &Layers) -> Result<String, Failure> {
        let paths: Vec<_> = (1..=self.plans).map(|place| self.out.join(format!("plan-{place}.replay"))).collect();
        fs::create_dir_all(&self.out).map_err(|error| Failure::cannot_write(&self.out, &error))?;
        for path in &paths {
            self.study.run.check_output("--out", path, layers)?;
        }
        let search = |count_run: &(dyn Fn() + Sync)| hunt(self.plans.into(), &self.tryouts(&study, count_run));
        let Hunted { plans, skilled, runs } = self.study.with_progress(self.total_runs(self.plans + 1), search)?;

        // The search may have taken minutes, so its figures are printed before anything else can fail.
        if self.json {
            let plans: Vec<_> = plans.iter().zip(&paths).map(|(found, path)| plan_json(found, path)).collect();
            print(&json(&self.with_method(json!({ "skilled": skilled, "plans": plans }), runs, &study))?)?;
        } else {
            print(&format!("{}\n\nskilled, for comparison\n   {}", self.method(runs, &study), describe(&skilled)))?;
            for (index, (Found { mind, showing }, path)) in plans.iter().zip(&paths).enumerate() {
                let replay = format!("its best run, on seed {}: {}", showing.best_seed, path.display());
                print(&format!("{}. {}\n   {}\n   {replay}", index + 1, mind.style, describe(showing)))?;
            }
        }
        for (found, path) in plans.iter().zip(&paths) {
            record(found.mind, found.showing.best_seed, &study, path)?;
        }
        Ok(String::new())
    }

    fn method(&self, runs: u32, Study { setup, .. }: &Study) -> String {
        format!(
            "{runs} runs of {} on {} searched for {}; measured on {} held-out seeds from {}",
            setup.mode, setup.difficulty, self.maximise, self.runs, setup.seed
        )
    }

    fn with_method(&self, mut found: Value, runs: u32, study: &Study) -> Value {
        found["maximise"] = json!(self.maximise);
        found["search_runs"] = runs.into();
        found["first_seed"] = study.setup.seed.into();
        found["runs"] = self.runs.into();
        found
    }
}

fn describe(Showing { merit, win_share, score, seconds, wave, .. }: &Showing) -> String {
    let (wins, wave, seconds, score) = (100.0 * win_share, wave.median, seconds.median, score.median);
    format!("won {wins:.0}%; median wave {wave}, {seconds:.0} s, score {score:.0}; merit {merit:.2}")
}

fn plan_json(Found { mind, showing }: &Found, replay: &Path) -> Value {
    let mut plan = json!(showing);
    plan["plan"] = mind.style.to_string().into();
    plan["replay"] = replay.display().to_string().into();
    plan
}

fn record(mind: Mind, seed: u64, study: &Study, path: &Path) -> Result<(), Failure> {
    let mut recorder = Recorder::new(&study.config, Setup { seed, ..study.setup.clone() })?;
    recorder.name_bots(mind.hands.into());
    recorder.play(&mut mind.player(), study.seconds);
    let bytes = recorder.replay().to_bytes();
    files::write(path, &bytes, WithoutReader::Wait).map_err(|error| Failure::cannot_write(path, &error))
}
