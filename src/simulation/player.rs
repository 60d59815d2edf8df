//! Whoever plays a run with no window: a built-in bot, or one of your own.

use super::{report::Report, scene::SceneError, stepping::Simulation};
use crate::{
    bots::{Bot, Mind, Pilot, Team},
    intent::Intent,
    model::{MOST_SEATS, Seat},
    snapshot::{Snapshot, State},
};

/// Decides what a hero does in each tick. Any closure from a [`State`] to an [`Intent`] is one.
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

    /// As [`Self::steer`], when this player fills `seat` in [`Simulation::play_together`]. A player that has no need
    /// to know its seat can leave this out. A closure finds it in [`State::seat`].
    fn steer_seat(&mut self, game: &Simulation, seat: Seat) -> Intent {
        let _ = seat;
        self.steer(game)
    }
}

impl<F: FnMut(&State) -> Intent> Player for F {
    fn steer(&mut self, game: &Simulation) -> Intent {
        self(&game.state())
    }

    fn steer_seat(&mut self, game: &Simulation, seat: Seat) -> Intent {
        self(&State::of_seat(&game.snapshot(), seat))
    }
}

struct BotPlayer {
    mind: Mind,
    /// The pilot is made at the first look, since its luck comes from the run's seed. It keeps a snapshot to refill.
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
        self.mind().player()
    }
}

impl Mind {
    pub(crate) fn player(self) -> impl Player + Send + Sync + use<> {
        BotPlayer { mind: self, pilot: None, held: Intent::default() }
    }
}

impl Player for BotPlayer {
    fn steer(&mut self, game: &Simulation) -> Intent {
        self.steer_seat(game, Seat::FIRST)
    }

    fn steer_seat(&mut self, game: &Simulation, seat: Seat) -> Intent {
        let seconds = game.seconds();
        let (pilot, snapshot) = self.pilot.get_or_insert_with(|| {
            let snapshot = game.snapshot();
            (Pilot::new(self.mind, seat, &snapshot), snapshot)
        });
        if pilot.looks_at(seconds) {
            game.update_snapshot(snapshot);
        }
        let intent = pilot.steer(seconds, snapshot).unwrap_or(self.held);
        self.held = intent.without_presses();
        intent
    }
}

impl Team {
    /// What each bot tells its own seat to do. The run must have a seat for each.
    pub(crate) fn steering(&self) -> impl FnMut(&Simulation, Seat) -> Intent + use<> {
        let mut players: Vec<_> = self.bots().iter().map(|bot| bot.player()).collect();
        move |game, seat| players[seat.index()].steer_seat(game, seat)
    }
}

impl Simulation {
    /// Lets `player` steer the first seat until `seconds` more have passed, as [`Self::run_for`] counts them.
    pub fn play(&mut self, player: &mut (impl Player + ?Sized), seconds: f64) {
        self.drive(&[Seat::FIRST], |game, _| player.steer(game), seconds, |_| {});
    }

    /// As [`Self::play`], with a player for each seat in turn. Any further seats keep their intents, and more players
    /// than seats is an error.
    ///
    /// ```
    /// use doomsweep::{Bot, Config, Intent, Mode, Setup, Simulation, State};
    ///
    /// let mut circle_the_hub = |state: &State| {
    ///     let [x, y] = state.own_hero().position;
    ///     let mut intent = Intent::default();
    ///     intent.movement = [-y, x];
    ///     intent
    /// };
    /// let mut setup = Setup::new(Mode::Rush);
    /// setup.set_seats(2)?;
    /// let mut game = Simulation::new(&Config::default(), setup)?;
    /// game.play_together(&mut [&mut Bot::Expert.player(), &mut circle_the_hub], 15.0)?;
    ///
    /// let heroes = game.report().heroes;
    /// assert!(heroes[0].kills.laser_marked > 0);
    /// assert_eq!(heroes[1].kills.laser_marked, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_together(&mut self, players: &mut [&mut dyn Player], seconds: f64) -> Result<(), SceneError> {
        self.check_seat_count(players.len())?;
        let seats = &Seat::ALL[..players.len()];
        self.drive(seats, |game, seat| players[seat.index()].steer_seat(game, seat), seconds, |_| {});
        Ok(())
    }

    /// Lets a team play, and shows `watcher` the run before each tick. The run must have a seat for each bot.
    pub(crate) fn watch(&mut self, team: Team, seconds: f64, watcher: impl FnMut(&Self)) {
        self.drive(team.seats(), team.steering(), seconds, watcher);
    }

    pub(crate) fn played_by(mut self, team: Team, seconds: f64) -> Report {
        self.watch(team, seconds, |_| {});
        self.report()
    }

    fn drive(
        &mut self,
        seats: &[Seat],
        mut steer: impl FnMut(&Self, Seat) -> Intent,
        seconds: f64,
        mut watcher: impl FnMut(&Self),
    ) {
        let goes_on = self.within(seconds);
        let mut held = [None; MOST_SEATS];
        while goes_on(self) {
            watcher(self);
            for &seat in seats {
                let intent = steer(self, seat);
                // Most ticks keep the intent of the one before, and need not quantise it again.
                if held[seat.index()] != Some(intent) {
                    self.set_orders(seat, intent.into());
                }
                held[seat.index()] = Some(intent.without_presses());
            }
            self.step();
        }
    }
}
