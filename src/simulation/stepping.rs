//! Steps the real rules directly.

use bevy_math::Vec2;

use super::report::Report;
use crate::{
    config::{
        Campaign, Config, NoSuchWave, Setup,
        workload::{self, TooMuchWork},
    },
    geometry::Point,
    intent::{Intent, Orders},
    model::{RobotKind, has_reached},
    rules::{Checkpoint, RulesWorld},
    snapshot::{Death, Event, RobotId, Snapshot, State},
};

/// One run of the game, stepped by hand. It opens no window and no device.
///
/// A clone plays on exactly as the original would, so a run can be branched or rewound.
///
/// ```
/// use doomsweep::{Config, Intent, Mode, RobotKind, Setup, Simulation};
///
/// let mut config = Config::default();
/// config.set("lab.robots", "0")?;
/// config.set("hero.start", "[-200, 0]")?;
/// let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
/// let robot = game.place_robot(RobotKind::Grunt, [-200.0, 150.0]);
///
/// let mut intent = Intent::default();
/// (intent.aim, intent.fire) = ([0.0, 1.0], true);
/// game.set_intent(intent);
/// game.step();
/// assert!(game.state().robot(robot).unwrap().mark_seconds > 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Simulation {
    pub(super) rules: RulesWorld,
}

impl Simulation {
    pub(crate) const MOST_SECONDS: f64 = 1e6;

    /// A run at its start, before the first tick.
    pub fn new(config: &Config, setup: Setup) -> Result<Self, NoSuchWave> {
        setup.check()?;
        Ok(Self { rules: RulesWorld::new(config.tuning.clone(), setup) })
    }

    /// Adds a robot at once, with no warning, at the spot nearest to `at` where it can stand. A place
    /// that is not finite counts as the centre.
    pub fn place_robot(&mut self, kind: RobotKind, at: impl Into<Point>) -> RobotId {
        let at = Some(Vec2::from(at.into())).filter(|at| at.is_finite()).unwrap_or_default();
        RobotId(self.rules.place_robot(kind, at))
    }

    /// Tells the hero what to do from the next tick on.
    pub fn set_intent(&mut self, intent: Intent) {
        self.set_orders(intent.into());
    }

    /// Retunes the run in progress, as saving the config file does.
    pub fn set_config(&mut self, config: &Config) {
        self.rules.set_tuning(config.tuning.clone());
    }

    /// Runs one tick, unless the run has ended.
    pub fn step(&mut self) {
        self.rules.tick();
    }

    /// Steps until `seconds` more of game time have passed or the run has ended. NaN or a negative
    /// time is none, and one call plays at most a million seconds.
    pub fn run_for(&mut self, seconds: f64) {
        let goes_on = self.within(seconds);
        while goes_on(self) {
            self.step();
        }
    }

    /// What can be seen now.
    pub fn state(&self) -> State {
        State::of(&self.snapshot())
    }

    /// What happened in the latest tick. Wounds and marks come first, body by body, and then the rest in the
    /// order in which they happened.
    ///
    /// ```
    /// use doomsweep::{Cause, Config, Event, Mode, RobotKind, Setup, Simulation};
    ///
    /// let mut config = Config::default();
    /// config.set("lab.robots", "0")?;
    /// let mut game = Simulation::new(&config, Setup::new(Mode::Lab))?;
    /// let grunt = game.place_robot(RobotKind::Grunt, [300.0, 5.0]);
    /// game.step();
    /// assert!(game.events().iter().any(|event| {
    ///     matches!(*event, Event::Kill { robot, cause: Cause::Laser, distance, .. } if robot == grunt && distance < 14.0)
    /// }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self) -> Vec<Event> {
        self.rules.events()
    }

    /// The run's figures so far.
    pub fn report(&self) -> Report {
        Report::of(&self.rules)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.rules.seconds()
    }

    pub(crate) fn deaths(&self) -> &[Death] {
        self.rules.deaths()
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.rules.snapshot()
    }

    pub(crate) fn update_snapshot(&self, snapshot: &mut Snapshot) {
        self.rules.update_snapshot(snapshot);
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.rules.has_ended()
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.rules.ticks()
    }

    /// What a tick now costs, in the units of [`workload`]. A crowd past its limit is an error.
    pub(crate) fn work_of_a_tick(&self) -> Result<f64, TooMuchWork> {
        let (robots, tuning) = (self.rules.count_robots(), self.rules.tuning());
        workload::check_crowd(robots, tuning)?;
        Ok(workload::of_a_tick(robots, tuning))
    }

    pub(crate) fn digest(&self) -> u64 {
        self.rules.digest()
    }

    pub(crate) fn set_orders(&mut self, orders: Orders) {
        self.rules.set_orders(orders);
    }

    /// The wave in progress begins again, as this campaign has it.
    pub(crate) fn set_campaign(&mut self, campaign: Campaign) {
        self.rules.set_campaign(campaign);
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        self.rules.checkpoint()
    }

    pub(crate) fn restore(&mut self, checkpoint: &Checkpoint) {
        self.rules.restore(checkpoint);
    }

    /// Says of this run, as it goes on, whether it has yet to end or to play `seconds` more.
    pub(crate) fn within(&self, seconds: f64) -> impl Fn(&Self) -> bool + use<> {
        let end = self.seconds() + if seconds > 0.0 { seconds.min(Self::MOST_SECONDS) } else { 0.0 };
        move |game| !game.has_ended() && !has_reached(game.seconds(), end)
    }
}
