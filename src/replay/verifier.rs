//! Runs ahead through a proof, verifying it and leaving checkpoints, so that any tick behind it is quick
//! to reach.

use std::sync::Arc;

use super::{error::Unverified, script::Script};
use crate::{
    config::workload,
    simulation::{Checkpoint, Report, Simulation},
};

const FIRST_SPACING: u64 = 360;
/// Past this many in all checkpoints together, every other checkpoint is dropped.
const MOST_ENTITIES: usize = 150_000;

pub(super) struct Verifier {
    game: Simulation,
    /// The earliest comes first, and is the run's start.
    checkpoints: Vec<Arc<Checkpoint>>,
    spacing: u64,
    /// The ticks up to the latest digest that matched.
    checked: u64,
    /// The work done so far, which has a limit.
    work: f64,
    /// Whether today's rules can show even the run's start.
    can_start: bool,
    /// The verdict is set once there is no further to go. A branch proves nothing, but its end is `Ok`.
    pub verdict: Option<Result<Report, Unverified>>,
}

impl Verifier {
    pub fn new(script: &Script) -> Self {
        let game = script.replay.opening.start();
        let checkpoints = vec![game.checkpoint().into()];
        let verdict = script.replay.check_playable().err().map(Err);
        let can_start = script.replay.check_rules().is_ok();
        Self { game, checkpoints, spacing: FIRST_SPACING, checked: 0, work: 0.0, can_start, verdict }
    }

    /// A verifier for a run that is this one up to where `game` is.
    pub fn branch(&self, game: Simulation) -> Self {
        let common = self.checkpoints.iter().filter(|checkpoint| checkpoint.ticks() <= game.ticks());
        Self {
            checkpoints: common.cloned().collect(),
            spacing: self.spacing,
            checked: game.ticks(),
            work: 0.0,
            can_start: true,
            verdict: None,
            game,
        }
    }

    /// The most ticks that the rules can show, if they can show any.
    pub fn reach(&self) -> Option<u64> {
        match self.verdict {
            _ if !self.can_start => None,
            Some(Err(_)) => Some(self.checked),
            _ => Some(self.game.ticks()),
        }
    }

    pub fn advance_to(&mut self, ticks: u64, script: &Script) {
        while self.verdict.is_none() && self.game.ticks() < ticks {
            self.verdict = self.advance(script).transpose();
        }
    }

    /// Brings `game`, which is anywhere in the same run, to a tick within reach.
    pub fn bring(&self, game: &mut Simulation, ticks: u64, script: &Script) -> Result<(), Unverified> {
        // The last tick is always played, since a checkpoint has no cues.
        let earlier = self.checkpoints.partition_point(|checkpoint| checkpoint.ticks() < ticks);
        let checkpoint = &self.checkpoints[earlier.saturating_sub(1)];
        if !(checkpoint.ticks()..=ticks).contains(&game.ticks()) {
            game.restore(checkpoint);
        }
        for _ in game.ticks()..ticks {
            script.play_tick(game)?;
        }
        Ok(())
    }

    fn advance(&mut self, script: &Script) -> Result<Option<Report>, Unverified> {
        if self.game.ticks() < script.ticks() {
            self.work += script.play_tick(&mut self.game)?;
            workload::check_total(self.work)?;
            if script.check(&self.game)? {
                self.checked = self.game.ticks();
            }
            self.leave_checkpoint();
        }
        match (self.game.ticks() == script.ticks(), &script.branch) {
            (true, None) => script.replay.judge(&self.game).map(Some),
            (is_over, Some(_)) if is_over || self.game.has_ended() => Ok(Some(self.game.report())),
            _ => Ok(None),
        }
    }

    fn leave_checkpoint(&mut self) {
        if self.game.ticks().is_multiple_of(self.spacing) {
            self.checkpoints.push(self.game.checkpoint().into());
            if self.checkpoints.iter().map(|checkpoint| checkpoint.entities()).sum::<usize>() > MOST_ENTITIES {
                self.spacing *= 2;
                self.checkpoints.retain(|checkpoint| checkpoint.ticks().is_multiple_of(self.spacing));
            }
        }
    }
}
