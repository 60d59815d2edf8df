//! The run in the window, and what it counts for.

use super::unlocks::Unlocks;
use crate::{
    bots::{Bot, Pilot},
    client::{
        launch::Launch,
        platform::today,
        prelude::*,
        save::{Archive, Board, Progress, Table},
    },
    config::{Config, Setup},
    replay::{Landmark, Recorder, Replay},
};

#[derive(Resource)]
pub(crate) struct Session {
    pub(super) recorder: Recorder,
    pub(super) pilot: Option<Pilot>,
    /// These are true once they have been so at any point.
    pub(super) has_changed_rules: bool,
    pub(super) is_assisted: bool,
    /// Where it was taken over from a replay, if it was. Such a run is practice.
    pub(super) taken_over: Option<Box<Recorder>>,
    pub(super) is_demo: bool,
    /// The seed that was asked for, which playing again keeps.
    pub(super) given_seed: Option<u64>,
    /// It tells this run's entry in the scores, and its replay, from every other.
    pub id: u32,
}

impl Session {
    pub fn is_played_by_bot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn is_taken_over(&self) -> bool {
        self.taken_over.is_some()
    }

    /// The table that this run competes in, if any.
    pub fn table(&self, setup: &Setup) -> Option<Table> {
        let board = Board {
            mode: setup.mode,
            difficulty: setup.difficulty,
            custom: self.has_changed_rules || self.is_assisted,
            edition: default(),
        };
        (self.counts() && setup.rules().has_score_table).then(|| Table::of(board, setup.seed))
    }

    /// The tick of the latest death that the recording has.
    pub fn last_death(&self) -> Option<u64> {
        self.recorder.finished().landmarks().rfind(|(_, landmark)| *landmark == Landmark::Death).map(|(tick, _)| tick)
    }

    pub fn replay(&mut self) -> Replay {
        self.recorder.replay()
    }

    /// Whether the player has played it all.
    pub(super) fn counts(&self) -> bool {
        !self.is_played_by_bot() && !self.is_taken_over()
    }

    pub(super) fn can_earn_feats(&self) -> bool {
        self.counts() && !self.has_changed_rules
    }

    /// Stores all that has been played, up to the very tick.
    pub(super) fn keep_replay(&mut self, archive: &mut Archive) {
        if !self.is_demo {
            archive.keep(self.id, &self.recorder.replay());
        }
    }

    #[cfg(test)]
    pub fn report(&self) -> crate::headless::Report {
        self.recorder.simulation().report()
    }

    /// Gives `setup` its seed and its locks, and a bot if one was asked for.
    pub(super) fn new(
        setup: Setup,
        given_seed: Option<u64>,
        launch: &Launch,
        progress: &Progress,
        config: &Config,
    ) -> Self {
        let locked = Unlocks::of(progress, launch).locked(&setup);
        let any_seed = || if setup.rules().is_daily { today() } else { rand::random_range(0..1_000_000) };
        let setup = Setup { seed: given_seed.unwrap_or_else(any_seed), locked, ..setup };
        Self { given_seed, ..Self::with_bot(launch.bot, setup, config) }
    }

    pub(super) fn demo(config: &Config) -> Self {
        let setup = Setup { seed: rand::random(), wave: 3, ..Setup::new(Mode::Endless) };
        Self { is_demo: true, ..Self::with_bot(Some(Bot::Expert), setup, config) }
    }

    pub(super) fn taking_over(start: Recorder) -> Self {
        Self { taken_over: Some(start.clone().into()), ..Self::of(start) }
    }

    fn with_bot(bot: Option<Bot>, setup: Setup, config: &Config) -> Self {
        let mut recorder = Recorder::new(config, setup).expect("the launch and the menus offer only waves that exist");
        bot.into_iter().for_each(|bot| recorder.name_bot(bot));
        Self { pilot: bot.map(|bot| Pilot::new(bot, recorder.snapshot())), ..Self::of(recorder) }
    }

    fn of(recorder: Recorder) -> Self {
        let has_changed_rules = recorder.finished().header().custom;
        let id = rand::random();
        Self {
            recorder,
            pilot: None,
            has_changed_rules,
            is_assisted: false,
            taken_over: None,
            is_demo: false,
            given_seed: None,
            id,
        }
    }
}
