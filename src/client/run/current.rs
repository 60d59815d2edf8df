//! The run in the window, and what it counts for.

use crate::{
    bots::{Bot, Pilot},
    client::{
        launch::Launch,
        platform::today,
        prelude::*,
        save::{Archive, Category, Progress, Table, Unlocks},
    },
    config::{Config, Setup},
    replay::{Bookmark, Recorder, Replay},
};

#[derive(Resource)]
pub(crate) struct LiveRun {
    pub(super) recorder: Recorder,
    pub(super) pilot: Option<Pilot>,
    /// The config, the campaign or the first wave has been other than the game's own, at any point.
    pub(super) is_custom: bool,
    /// An assist has been on, at any point.
    pub(super) is_assisted: bool,
    /// Where it was taken over from a replay, if it was. Such a run is practice.
    pub(super) taken_over: Option<Box<Recorder>>,
    pub(super) is_demo: bool,
    /// The seed that was asked for, which playing again keeps.
    pub(super) given_seed: Option<u64>,
    /// It tells this run's entry in the scores, and its replay, from every other.
    pub id: u32,
}

impl FromWorld for LiveRun {
    fn from_world(world: &mut World) -> Self {
        let launch = world.resource::<Launch>();
        if !launch.skips_menus {
            return Self::demo(&launch.config);
        }
        // The same command means the same run, whatever the menus were left on.
        let setup = Setup { difficulty: launch.difficulty.unwrap_or_default(), ..launch.setup.clone() };
        Self::new(setup, launch.seed, launch, world.resource(), &launch.config)
    }
}

impl LiveRun {
    /// The run after its latest tick, which the picture may not be showing.
    pub fn snapshot(&self) -> &Snapshot {
        self.recorder.snapshot()
    }

    /// Whether a bot is playing it behind the title.
    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    pub fn is_played_by_bot(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn is_taken_over(&self) -> bool {
        self.taken_over.is_some()
    }

    /// The table that this run competes in, if any.
    pub fn table(&self, setup: &Setup) -> Option<Table> {
        let category = Category {
            mode: setup.mode,
            difficulty: setup.difficulty,
            custom: self.is_custom || self.is_assisted,
            edition: default(),
        };
        (self.counts() && setup.traits().has_score_table).then(|| Table::of(category, setup.seed))
    }

    /// The tick of the latest death that the recording has.
    pub fn last_death(&self) -> Option<u64> {
        self.recorder.finished().bookmarks().rfind(|(_, bookmark)| *bookmark == Bookmark::Death).map(|(tick, _)| tick)
    }

    pub fn replay(&mut self) -> Replay {
        self.recorder.replay()
    }

    /// Whether the player has played it all.
    pub fn counts(&self) -> bool {
        !self.is_played_by_bot() && !self.is_taken_over()
    }

    pub fn can_earn_feats(&self) -> bool {
        self.counts() && !self.is_custom
    }

    /// Stores all that has been played, up to the very tick.
    pub(super) fn keep_replay(&mut self, archive: &mut Archive) {
        if !self.is_demo {
            archive.keep(self.id, &self.recorder.replay());
        }
    }

    #[cfg(test)]
    pub fn report(&self) -> crate::simulation::Report {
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
        let any_seed = || if setup.traits().is_daily { today() } else { rand::random_range(0..1_000_000) };
        let setup = Setup { seed: given_seed.unwrap_or_else(any_seed), locked, ..setup };
        Self { given_seed, ..Self::with_bot(launch.bot, setup, config) }
    }

    pub(super) fn demo(config: &Config) -> Self {
        let setup = Setup { seed: rand::random(), wave: 3, ..Setup::new(Mode::Endless) };
        Self { is_demo: true, ..Self::with_bot(Some(Bot::Expert), setup, config) }
    }

    pub fn taking_over(start: Recorder) -> Self {
        Self { taken_over: Some(start.clone().into()), ..Self::of(start) }
    }

    fn with_bot(bot: Option<Bot>, setup: Setup, config: &Config) -> Self {
        let mut recorder = Recorder::new(config, setup).expect("the launch and the menus offer only waves that exist");
        bot.into_iter().for_each(|bot| recorder.name_bot(bot));
        Self { pilot: bot.map(|bot| Pilot::new(bot, recorder.snapshot())), ..Self::of(recorder) }
    }

    fn of(recorder: Recorder) -> Self {
        let is_custom = recorder.finished().header().custom;
        let id = rand::random();
        Self {
            recorder,
            pilot: None,
            is_custom,
            is_assisted: false,
            taken_over: None,
            is_demo: false,
            given_seed: None,
            id,
        }
    }
}
