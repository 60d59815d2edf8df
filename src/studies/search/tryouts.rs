//! Plays the players that a search proposes, within its budget, and says how well each did.

use rayon::prelude::*;
use serde::Serialize;

use crate::{
    bots::Mind,
    config::Setup,
    model::Ending,
    simulation::{Report, Simulation},
    studies::{
        figures::{Median, fraction, has_won},
        study::{Study, StudyError},
    },
};

/// What a search wants more of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Aspiration {
    /// Waves cleared and lives kept in a campaign, and time lasted in any other mode.
    Progress,
    Score,
}

pub(crate) struct Tryouts<'a> {
    /// Its seeds are the held-out ones. The search's own follow them.
    pub study: Study,
    pub aspiration: Aspiration,
    /// The most runs that the search may play, apart from those on the held-out seeds.
    pub budget: u32,
    pub on_each_run: &'a (dyn Fn() + Sync),
}

/// How one player did on the held-out seeds.
#[derive(Clone, Serialize)]
pub(crate) struct Showing {
    /// The mean of what the search wants more of.
    pub merit: f64,
    pub win_share: f64,
    pub score: Median,
    pub seconds: Median,
    pub wave: Median,
    /// The seed of the run with the most merit.
    pub best_seed: u64,
}

impl Tryouts<'_> {
    /// The mean merit of each player on the same `runs` seeds, which no other `round` has.
    pub(super) fn merits(&self, minds: &[Mind], round: u32, runs: u32) -> Result<Vec<f64>, StudyError> {
        let first_run = u64::from(self.study.runs) + u64::from(round) * u64::from(runs);
        let reports = self.play(minds, first_run, runs)?;
        Ok(reports.chunks(runs as usize).map(|reports| self.mean_merit(reports)).collect())
    }

    pub(super) fn held_out(&self, minds: &[Mind]) -> Result<Vec<Showing>, StudyError> {
        let reports = self.play(minds, 0, self.study.runs)?;
        Ok(reports.chunks(self.study.runs as usize).map(|reports| self.showing(reports)).collect())
    }

    fn showing(&self, reports: &[Report]) -> Showing {
        let by_merit = |&a: &usize, &b: &usize| self.merit(&reports[a]).total_cmp(&self.merit(&reports[b]));
        let best_run = (0..reports.len()).max_by(by_merit).unwrap_or_default();
        Showing {
            merit: self.mean_merit(reports),
            win_share: fraction(reports.iter(), has_won),
            score: Median::score(reports.iter()),
            seconds: Median::seconds(reports.iter()),
            wave: Median::wave(reports.iter()),
            best_seed: self.study.setup.seed.wrapping_add(best_run as u64),
        }
    }

    /// The reports of the first player come first. Runs are collected in order, so threads change nothing.
    fn play(&self, minds: &[Mind], first_run: u64, runs: u32) -> Result<Vec<Report>, StudyError> {
        let Study { config, setup, seconds, .. } = &self.study;
        let jobs = (0..minds.len() * runs as usize).into_par_iter().with_max_len(1);
        let played = jobs.map(|job| {
            let seed = setup.seed.wrapping_add(first_run + job as u64 % u64::from(runs));
            let mut game = Simulation::new(config, Setup { seed, ..setup.clone() })?;
            game.play(&mut minds[job / runs as usize].player(), *seconds);
            (self.on_each_run)();
            Ok(game.report())
        });
        played.collect()
    }

    fn mean_merit(&self, reports: &[Report]) -> f64 {
        reports.iter().map(|report| self.merit(report)).sum::<f64>() / reports.len() as f64
    }

    /// Few runs are won, so a merit must also tell a near miss from an early loss, and an easy win from a narrow one.
    fn merit(&self, report: &Report) -> f64 {
        let deaths = report.deaths.len() as f64;
        let win = f64::from(u8::from(has_won(report)));
        match (self.aspiration, self.study.setup.traits().ending) {
            // Scores differ by orders of magnitude, and one lucky run must not outweigh the rest.
            (Aspiration::Score, _) => (report.score as f64).ln_1p(),
            (Aspiration::Progress, Ending::LastWave | Ending::OneWave) => {
                f64::from(report.wave - self.study.setup.wave) + win * (1.0 + 3.0 / (1.0 + deaths))
            }
            (Aspiration::Progress, _) => report.seconds * (1.0 + win / (1.0 + deaths)),
        }
    }
}
