//! Reads the options of a study, and runs it behind a progress bar, for `balance`, `tune` and `search`.

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    args::{RunArgs, TimeLimit},
    output::Failure,
};
use crate::{
    bots::Team,
    config::Config,
    studies::{Study, StudyError},
};

#[derive(clap::Args)]
pub(super) struct StudyArgs {
    /// Runs at a time [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    pub limit: TimeLimit,
    #[command(flatten)]
    pub run: RunArgs,
}

impl StudyArgs {
    /// The options must suit each of the `teams`. The study is given a team's seats when that team plays it.
    pub fn study(&self, config: Config, runs: u32, teams: &[Team]) -> Result<Study, Failure> {
        let setup = self.run.setup(teams.first().copied())?;
        for &team in teams {
            self.run.setup(Some(team))?;
        }
        Ok(Study { runs, seconds: self.limit.seconds, ..Study::new(config, setup) })
    }

    /// Does `work` on as many threads as `--threads` asks for. `work` is given a function to call after each run,
    /// which moves the progress bar. The bar is drawn only on a terminal.
    pub fn with_progress<T: Send>(
        &self,
        runs: u64,
        work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T, StudyError> + Send,
    ) -> Result<T, Failure> {
        // Rayon takes 0 to mean a thread for each core.
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build()
            .map_err(Failure::failed)?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left").map_err(Failure::failed)?;
        let bar = ProgressBar::new(runs).with_style(style);
        let count_run = || {
            bar.inc(1);
            // A search may take more runs than was likely.
            if bar.length().is_some_and(|length| bar.position() > length) {
                bar.inc_length(runs / 4 + 1);
            }
        };
        let done = threads.install(|| work(&count_run));
        bar.finish_and_clear();
        Ok(done?)
    }
}

/// Each bot once, in the order in which they were first named.
pub(super) fn distinct(bots: &[Team]) -> Vec<Team> {
    let mut distinct = Vec::new();
    for &bot in bots {
        if !distinct.contains(&bot) {
            distinct.push(bot);
        }
    }
    distinct
}
