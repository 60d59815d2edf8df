//! Steps the real rules directly.

use bevy::prelude::*;

use super::Report;
use crate::{
    Config, Intent, NoSuchWave, RobotId, RobotKind, Setup, State,
    bots::{Bot, Pilot},
    geometry::Point,
    rules::{
        self,
        body::Serials,
        intent::CurrentIntent,
        messages, robots,
        run::{self, Run},
    },
};

/// One run of the game, stepped by hand. It opens no window and no device.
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
pub struct Simulation {
    pub(super) world: World,
}

impl Simulation {
    /// A run at its start, before the first tick.
    pub fn new(config: &Config, setup: Setup) -> Result<Self, NoSuchWave> {
        setup.check()?;
        let mut app = App::empty();
        app.add_plugins(rules::plugin);
        let mut world = std::mem::take(app.world_mut());
        run::start(&mut world, config.tuning.clone(), setup);
        Ok(Self { world })
    }

    /// Adds a robot at once, with no warning, at the spot nearest to `at` where it can stand.
    pub fn place_robot(&mut self, kind: RobotKind, at: impl Into<Point>) -> RobotId {
        let serial = self.world.resource_mut::<Serials>().next();
        self.world.resource_scope(|world, tuning| {
            let at = Some(Vec2::from(at.into())).filter(|at| at.is_finite()).unwrap_or_default();
            robots::spawn(&mut world.commands(), kind, robots::standing_place(kind, at, &tuning), serial, &tuning);
        });
        self.world.flush();
        RobotId(serial)
    }

    /// Tells the hero what to do from the next tick on.
    pub fn set_intent(&mut self, intent: Intent) {
        self.world.resource_mut::<CurrentIntent>().0 = intent;
    }

    /// Retunes the run in progress, as saving the config file does.
    pub fn set_config(&mut self, config: &Config) {
        self.world.insert_resource(config.tuning.clone());
    }

    /// Runs one tick, unless the run has ended.
    pub fn step(&mut self) {
        run::tick(&mut self.world);
        messages::discard(&mut self.world);
    }

    /// Steps until `seconds` more of game time have passed or the run has ended.
    pub fn run_for(&mut self, seconds: f64) {
        self.step_for(seconds, |_| {});
    }

    /// What can be seen now.
    pub fn state(&self) -> State {
        State::of(&self.world)
    }

    /// The run's figures so far.
    pub fn report(&self) -> Report {
        Report::of(&self.world)
    }

    pub(crate) fn played_by(mut self, bot: Bot, seconds: f64) -> Report {
        let mut pilot = Pilot::new(bot, self.run().setup.seed);
        self.step_for(seconds, |world| pilot.steer(world));
        self.report()
    }

    fn step_for(&mut self, seconds: f64, mut before_each: impl FnMut(&mut World)) {
        let end = self.run().seconds + seconds.max(0.0);
        while self.run().outcome.is_none() && !self.run().has_lasted(end) {
            before_each(&mut self.world);
            self.step();
        }
    }

    fn run(&self) -> &Run {
        self.world.resource()
    }
}
