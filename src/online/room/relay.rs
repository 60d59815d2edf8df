//! One run in a room: its clock, the orders that are waiting for their tick, and the log.

use std::collections::VecDeque;

use crate::{
    config::Setup,
    intent::Orders,
    model::{MOST_SEATS, Party, Seat, SeatChange},
    online::{
        game::Game,
        log::{Entry, MOST_LOG_BYTES},
        protocol::Start,
    },
};

pub(super) const COUNTDOWN_SECONDS: f64 = 3.0;
/// A run that has stood still gives its players this long to find their heroes.
const RESUME_SECONDS: f64 = 1.0;
/// A press that is later than this would come as a surprise, and is dropped.
const LATEST_PRESS_SECONDS: f64 = 1.0;
/// No game predicts this far, so earlier orders than this are not kept.
const EARLIEST_SECONDS: f64 = 2.0;
/// A message for each tick would double the traffic and the work, and no usual screen would show the difference.
const MESSAGES_A_SECOND: u32 = 60;
const MOST_QUEUED: usize = 1024;
/// Each change of seats begins a chunk of everyone's replay, so a run takes only this many.
const MOST_SEAT_CHANGES: u32 = 200;
/// The log is full this far short of its limit, which leaves room for the ticks of one call.
const LOG_MARGIN: usize = 64 << 10;

pub(super) struct Relay {
    pub start: Start,
    pub log: Vec<u8>,
    pub ticks: u64,
    pub is_over: bool,
    /// It counts the times that the clock has been set.
    pub epoch: u32,
    /// The time at which the run's clock read zero, or would have. It is `None` while the clock stands still.
    zero: Option<f64>,
    setup: Setup,
    seat_changes: u32,
    held: [Orders; MOST_SEATS],
    queued: [VecDeque<(u64, Orders)>; MOST_SEATS],
}

impl Relay {
    pub fn new(run: u32, game: &Game, party: Party, now: f64) -> Self {
        let seed = game.seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
        Self {
            start: Start { run, game: game.clone(), seed, ships: party.ships().into() },
            log: Vec::new(),
            ticks: 0,
            is_over: false,
            epoch: 0,
            zero: Some(now + COUNTDOWN_SECONDS),
            setup: game.outline(party, seed),
            seat_changes: 0,
            held: Default::default(),
            queued: Default::default(),
        }
    }

    pub fn ticks_in(&self, seconds: f64) -> u64 {
        (seconds * f64::from(self.start.game.tick_rate)) as u64
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(self.start.game.tick_rate)
    }

    /// What the run's clock reads, in seconds. It is below zero during the countdown.
    pub fn clock(&self, now: f64) -> Option<f64> {
        self.zero.map(|zero| now - zero)
    }

    /// The time until the last tick of the next message is due, unless the clock stands still.
    pub fn seconds_to_next_message(&self, now: f64) -> Option<f64> {
        let tick_rate = self.start.game.tick_rate;
        let seconds_a_message = f64::from(tick_rate.div_ceil(MESSAGES_A_SECOND)) / f64::from(tick_rate);
        self.clock(now).map(|clock| (self.seconds() + seconds_a_message - clock).max(0.0))
    }

    pub fn is_log_full(&self) -> bool {
        self.log.len() > MOST_LOG_BYTES - LOG_MARGIN
    }

    /// Returns whether the run allows the change.
    pub fn change_seat(&mut self, change: SeatChange) -> bool {
        if self.seat_changes >= MOST_SEAT_CHANGES || self.setup.change_seat(change).is_err() {
            return false;
        }
        self.seat_changes += 1;
        self.write(match change {
            SeatChange::Join(seat, ship) => Entry::Join(seat, ship),
            SeatChange::Leave(seat) => Entry::Leave(seat),
        });
        true
    }

    /// Whether a seat could leave and join again at once, which is how a newcomer changes ship.
    pub fn can_rejoin(&self) -> bool {
        self.seat_changes + 2 <= MOST_SEAT_CHANGES
    }

    pub fn queue(&mut self, seat: Seat, tick: u64, orders: Orders) {
        let is_stale = tick.saturating_add(self.ticks_in(LATEST_PRESS_SECONDS)) < self.ticks;
        let is_too_early = tick > self.ticks + self.ticks_in(EARLIEST_SECONDS);
        let queue = &mut self.queued[seat.index()];
        if !is_too_early && queue.len() < MOST_QUEUED {
            queue.push_back((tick, if is_stale { orders.without_presses() } else { orders }));
        }
    }

    /// Drops the orders of a seat's last steerer.
    pub fn forget_orders(&mut self, seat: Seat) {
        self.queued[seat.index()].clear();
    }

    pub fn stand_still(&mut self) {
        self.zero = None;
    }

    /// Plays every tick that is due. Nobody is waited for.
    pub fn advance(&mut self, now: f64) {
        // A server that was itself held up must not rush through the time that it has lost.
        if self.clock(now).is_none_or(|clock| clock > self.seconds() + RESUME_SECONDS) {
            self.zero = Some(now + RESUME_SECONDS - self.seconds());
            self.epoch += 1;
        }
        let most_ticks = self.start.game.most_ticks.unwrap_or(u64::MAX);
        let due = self.ticks_in(self.clock(now).unwrap_or_default()).min(most_ticks);
        while self.ticks < due {
            self.play_tick();
        }
        if self.ticks >= most_ticks {
            self.end();
        }
    }

    pub fn end(&mut self) {
        self.write(Entry::End);
        self.is_over = true;
        self.stand_still();
    }

    /// A seat with no new orders keeps its last. Of several that are late, the newest holds, with the presses of
    /// them all.
    fn play_tick(&mut self) {
        self.ticks += 1;
        for &seat in self.setup.seats() {
            let held = self.held[seat.index()];
            let mut due: Option<Orders> = None;
            while let Some((_, later)) = self.queued[seat.index()].pop_front_if(|(tick, _)| *tick <= self.ticks) {
                due = Some(due.map_or(later, |earlier| later.with_presses_of(earlier)));
            }
            if let Some(orders) = due.filter(|&orders| orders != held) {
                self.write(Entry::Orders(seat, orders.into()));
                self.held[seat.index()] = orders.without_presses();
            }
        }
        self.write(Entry::Tick);
    }

    fn write(&mut self, entry: Entry) {
        postcard::to_io(&entry, &mut self.log).expect("writing to memory cannot fail");
    }
}
