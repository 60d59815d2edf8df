//! The run as it is shown: the confirmed run, played on with this machine's own orders and everyone else's last.

use std::collections::VecDeque;

use super::{
    cues::must_be_confirmed,
    hands::{OwnOrders, Steering},
    smoothing::Smoothing,
};
use crate::{
    intent::Orders,
    model::MOST_SEATS,
    replay::Recorder,
    simulation::Simulation,
    snapshot::{Cue, Snapshot},
};

/// The run as far as the log has been read.
#[derive(Clone, Copy)]
pub(super) struct Confirmed<'a> {
    pub recorder: &'a Recorder,
    /// The log's count, which goes on for a moment after the run has ended.
    pub ticks: u64,
    pub orders: &'a [Orders; MOST_SEATS],
}

pub(super) struct Prediction {
    /// No hero dies in this run, so no death is shown before the log has it.
    game: Simulation,
    /// The confirmed tick that `game` was played on from.
    base: u64,
    /// This machine's orders for each tick after that one.
    own_orders: VecDeque<OwnOrders>,
    /// The cues of those ticks that may be given before they are confirmed.
    pub cues: Vec<(u64, Cue)>,
    /// A boss has fallen, or a round or the run has ended. The picture then waits to hear that it really has.
    is_in_doubt: bool,
    smoothing: Smoothing,
    scratch: Snapshot,
    pub shown: Snapshot,
}

impl Prediction {
    pub fn new(start: &Recorder) -> Self {
        Self {
            game: start.simulation().prediction(),
            base: 0,
            own_orders: VecDeque::new(),
            cues: Vec::new(),
            is_in_doubt: false,
            smoothing: Smoothing::default(),
            scratch: start.snapshot().clone(),
            shown: start.snapshot().clone(),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.base + self.own_orders.len() as u64
    }

    /// Forgets all that was predicted.
    pub fn restart(&mut self, confirmed: Confirmed) {
        self.own_orders.clear();
        self.smoothing = Smoothing::default();
        self.go_back_to(confirmed);
    }

    /// Plays the predicted ticks again, if more have been confirmed.
    pub fn correct(&mut self, confirmed: Confirmed, steering: &Steering) {
        if confirmed.ticks == self.base {
            return;
        }
        let newly_confirmed = confirmed.ticks.saturating_sub(self.base) as usize;
        self.own_orders.drain(..newly_confirmed.min(self.own_orders.len()));
        self.go_back_to(confirmed);
        for index in 0..self.own_orders.len() {
            self.step(self.own_orders[index], confirmed, steering);
        }
        self.game.update_snapshot(&mut self.scratch);
        self.smoothing.correct(&self.scratch);
    }

    /// Predicts one more tick, and returns the orders that this machine gave in it.
    pub fn extend(&mut self, confirmed: Confirmed, steering: &mut Steering) -> OwnOrders {
        let orders = steering.next_orders(&self.game, &mut self.scratch);
        self.own_orders.push_back(orders);
        self.step(orders, confirmed, steering);
        orders
    }

    pub fn show(&mut self, confirmed: Confirmed, steering: &Steering) {
        let known = confirmed.recorder.snapshot();
        if known.outcome.is_some() {
            self.shown.clone_from(known);
            return;
        }
        if self.is_in_doubt {
            return;
        }
        self.game.update_snapshot(&mut self.shown);
        self.shown.lives = known.lives;
        for (hero, known) in self.shown.heroes.iter_mut().zip(&known.heroes) {
            // An empty shield would announce a death, and another player's is often mispredicted.
            let is_doubtful = hero.shield < 1.0 || !steering.has_person(hero.seat);
            if is_doubtful && hero.presence.is_flying() && known.presence.is_flying() {
                hero.shield = known.shield;
            }
        }
        self.smoothing.apply(&mut self.shown, |seat| steering.has_person(seat));
    }

    fn go_back_to(&mut self, confirmed: Confirmed) {
        self.game.become_copy_of(confirmed.recorder.simulation());
        self.base = confirmed.ticks;
        self.cues.clear();
        self.is_in_doubt = false;
    }

    fn step(&mut self, own: OwnOrders, confirmed: Confirmed, steering: &Steering) {
        for &seat in self.game.seats() {
            self.game.set_orders(seat, own[seat.index()].unwrap_or(confirmed.orders[seat.index()]));
        }
        self.game.step();
        let is_turning_point =
            |cue| matches!(cue, Cue::RoundEnded) || matches!(cue, Cue::Killed(kill) if kill.kind.role().is_boss());
        self.is_in_doubt |= self.game.has_ended() || self.game.cues().any(is_turning_point);
        if self.is_in_doubt {
            return;
        }
        for cue in self.game.cues() {
            if !must_be_confirmed(&cue, cue.seat().is_some_and(|seat| steering.is_steered(seat))) {
                self.cues.push((self.game.ticks(), cue));
            }
        }
    }
}
