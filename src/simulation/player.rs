//! Whoever plays a run with no window: a built-in bot, or one of your own.

use super::{report::Report, stepping::Simulation};
use crate::{
    bots::{Bot, Pilot},
    intent::Intent,
    snapshot::{Snapshot, State},
};

/// Decides what the hero does in each tick. Any closure from a [`State`] to an [`Intent`] is one.
///
/// ```
/// use doomsweep::{Config, Intent, Mode, Setup, Simulation, State};
///
/// let mut shoot_the_oldest = |state: &State| {
///     let mut intent = Intent::default();
///     if let Some(robot) = state.robots.first() {
///         intent.aim = [0, 1].map(|axis| robot.position[axis] - state.hero.position[axis]);
///         intent.fire = true;
///     }
///     intent
/// };
/// let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Endless))?;
/// game.play(&mut shoot_the_oldest, 20.0);
/// assert!(game.report().score > 0);
/// # Ok::<(), doomsweep::NoSuchWave>(())
/// ```
pub trait Player {
    /// The intent for the next tick of `game`.
    fn steer(&mut self, game: &Simulation) -> Intent;
}

impl<F: FnMut(&State) -> Intent> Player for F {
    fn steer(&mut self, game: &Simulation) -> Intent {
        self(&game.state())
    }
}

struct BotPlayer {
    bot: Bot,
    /// It is made at the first look, since its luck comes from the run's seed.
    pilot: Option<(Pilot, Snapshot)>,
    held: Intent,
}

impl Bot {
    /// This bot, ready to play one run from wherever that run has got to.
    ///
    /// ```
    /// use doomsweep::{Bot, Config, Mode, Setup, Simulation};
    ///
    /// let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Rush))?;
    /// game.play(&mut Bot::Expert.player(), 20.0);
    /// assert!(game.report().kills.laser_marked > 0);
    /// # Ok::<(), doomsweep::NoSuchWave>(())
    /// ```
    pub fn player(self) -> impl Player + Send + Sync + use<> {
        BotPlayer { bot: self, pilot: None, held: Intent::default() }
    }
}

impl Player for BotPlayer {
    fn steer(&mut self, game: &Simulation) -> Intent {
        let seconds = game.seconds();
        let (pilot, snapshot) = self.pilot.get_or_insert_with(|| {
            let snapshot = game.snapshot();
            (Pilot::new(self.bot, &snapshot), snapshot)
        });
        if pilot.looks_at(seconds) {
            game.update_snapshot(snapshot);
        }
        let intent = pilot.steer(seconds, snapshot).unwrap_or(self.held);
        self.held = intent.without_presses();
        intent
    }
}

impl Simulation {
    /// Lets `player` steer until `seconds` more have passed, as [`Self::run_for`] counts them.
    pub fn play(&mut self, player: &mut (impl Player + ?Sized), seconds: f64) {
        self.watch(player, seconds, |_| {});
    }

    pub(crate) fn played_by(mut self, bot: Bot, seconds: f64) -> Report {
        self.play(&mut bot.player(), seconds);
        self.report()
    }

    /// As [`Self::play`], but it shows `watcher` the run before each tick.
    pub(crate) fn watch(&mut self, player: &mut (impl Player + ?Sized), seconds: f64, mut watcher: impl FnMut(&Self)) {
        let (goes_on, mut held) = (self.within(seconds), None);
        while goes_on(self) {
            watcher(self);
            // Most ticks keep the intent of the one before, and need not quantise it again.
            let intent = player.steer(self);
            if held.replace(intent.without_presses()) != Some(intent) {
                self.set_intent(intent);
            }
            self.step();
        }
    }
}
