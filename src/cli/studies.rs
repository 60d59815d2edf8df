//! What `balance` and `tune` share: the options of a study, and running it behind a progress bar.

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    args::{RunArgs, TimeLimit},
    output::Failure,
};
use crate::{bots::Bot, config::Config, studies::Study};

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
    pub fn study(&self, config: Config, runs: u32) -> Result<Study, Failure> {
        Ok(Study { runs, seconds: self.limit.seconds, ..Study::new(config, self.run.setup()?) })
    }

    /// `work` calls what it is given after each run. The bar is drawn only on a terminal.
    pub fn with_progress<T: Send>(
        &self,
        runs: u64,
        work: impl FnOnce(&(dyn Fn() + Sync)) -> T + Send,
    ) -> Result<T, Failure> {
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
        Ok(done)
    }
}

/// Each once, in the order in which they were first named.
pub(super) fn distinct(bots: &[Bot]) -> Vec<Bot> {
    bots.iter().enumerate().filter(|(index, bot)| !bots[..*index].contains(bot)).map(|(_, &bot)| bot).collect()
}
