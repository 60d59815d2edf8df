//! Plays one player on a row of seeds.

use rayon::prelude::*;

use super::{
    fairness::{Trap, find_traps},
    figures::Figures,
};
use crate::{
    bots::Team,
    config::{Config, NoSuchWave, Setup},
    simulation::{Player, Report, Simulation},
};

/// Many runs of one player, on every core. A study gives what one row of `doomsweep balance` does.
///
/// ```
/// use doomsweep::{Bot, Config, Intent, Mode, Setup, State, Study};
///
/// let mut study = Study::new(Config::default(), Setup::new(Mode::Rush));
/// study.runs = 4;
/// study.seconds = 20.0;
/// let skilled = study.run(|| Bot::Skilled.player())?;
/// let statue = study.run(|| |_: &State| Intent::default())?;
/// assert!(skilled.figures.score.median > statue.figures.score.median);
/// assert!(skilled.figures.seconds.at_least);
/// assert_eq!(skilled.reports.len(), 4);
/// # Ok::<(), doomsweep::StudyError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// The numbers of every run.
    pub config: Config,
    /// What is played. The setup's seed is the first of `runs` in a row.
    pub setup: Setup,
    /// The number of runs, which is 20 unless changed, and at most [`Self::MOST_RUNS`].
    pub runs: u32,
    /// A run is stopped after this much game time, which is 1,200 unless changed.
    pub seconds: f64,
}

/// What a [`Study`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// Each run's report, in the order of their seeds.
    pub reports: Vec<Report>,
    /// The statistics of those reports.
    pub figures: Figures,
}

/// A [`Study`] that was refused before it started.
///
/// ```
/// # use doomsweep::*;
/// let mut study = Study::new(Config::default(), Setup::new(Mode::Rush));
/// study.runs = 0;
/// assert_eq!(study.run(|| Bot::Idle.player()).unwrap_err(), StudyError::Runs(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// The study has no runs, or too many.
    #[error("this study has {0} runs, and must have from 1 to {most}", most = Study::MOST_RUNS)]
    Runs(u64),
    /// The study's setup cannot be played.
    #[error(transparent)]
    NoSuchWave(#[from] NoSuchWave),
}

/// One run of a study, with the deaths in it that had no escape, if those were searched for.
#[derive(Clone)]
pub(crate) struct SeededRun {
    pub seed: u64,
    pub report: Report,
    pub traps: Vec<Trap>,
}

impl Study {
    /// The limit for a study, and for all the rows of one `doomsweep balance` together.
    pub const MOST_RUNS: u64 = 300_000;
    pub(crate) const USUAL_RUNS: u32 = 20;
    pub(crate) const USUAL_SECONDS: f64 = 1200.0;

    /// A study that has yet to be [run](Self::run).
    pub fn new(config: Config, setup: Setup) -> Self {
        Self { config, setup, runs: Self::USUAL_RUNS, seconds: Self::USUAL_SECONDS }
    }

    /// Plays each seed with a player of its own. The number of cores changes no figure.
    pub fn run<P: Player>(&self, new_player: impl Fn() -> P + Sync) -> Result<Findings, StudyError> {
        let reports = self.on_each_seed(|mut game| {
            game.play(&mut new_player(), self.seconds);
            game.report()
        })?;
        Ok(Findings { figures: Figures::of(reports.iter()), reports })
    }

    pub(crate) fn check_size(runs: u64) -> Result<(), StudyError> {
        if (1..=Self::MOST_RUNS).contains(&runs) { Ok(()) } else { Err(StudyError::Runs(runs)) }
    }

    /// As [`Self::run`] for a bot or several, but calls `on_each_run` to show progress, and can search each death for an escape.
    pub(super) fn seeded_runs(
        &self,
        bot: Team,
        checks_fairness: bool,
        on_each_run: &(impl Fn() + Sync),
    ) -> Result<Vec<SeededRun>, StudyError> {
        let bot = bot.for_mode(self.setup.mode);
        let mut study = self.clone();
        if study.setup.seats() != bot.seats() {
            study.setup.set_seats(bot.seats().len()).expect("a team has from one to four bots");
        }
        study.on_each_seed(|start| {
            let seed = start.snapshot().setup.seed;
            let start_again = checks_fairness.then(|| start.clone());
            let report = start.played_by(bot, self.seconds);
            let traps = match start_again {
                Some(start) => find_traps(&start, bot, &report.deaths),
                None => Vec::new(),
            };
            on_each_run();
            SeededRun { seed, report, traps }
        })
    }

    fn on_each_seed<T: Send>(&self, play: impl Fn(Simulation) -> T + Sync) -> Result<Vec<T>, StudyError> {
        Self::check_size(self.runs.into())?;
        // Runs differ widely in length, so each is a job of its own for whichever thread is free.
        let played = (0..self.runs).into_par_iter().with_max_len(1).map(|run| {
            let setup = Setup { seed: self.setup.seed.wrapping_add(run.into()), ..self.setup.clone() };
            Ok(play(Simulation::new(&self.config, setup)?))
        });
        played.collect()
    }
}
