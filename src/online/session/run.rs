//! One run, as a player follows it: the log is played into the confirmed run, and the prediction goes on from there.
//!
//! The confirmed run is a [`Recorder`] that the caller owns, so that all which keeps replays and scores works as it
//! does for any other run.

use super::{
    cues::CueSieve,
    hands::{Hands, OwnOrders, Steering},
    lead::Lead,
    prediction::{Confirmed, Prediction},
};
use crate::{
    config::{Config, Setup},
    intent::Orders,
    model::{MOST_SEATS, Party, Seat, SeatChange},
    online::{
        failure::Failure,
        log::{Entry, LogReader},
        protocol::{MemberId, Request, RoomView, Start, Steer},
    },
    replay::Recorder,
    snapshot::{Cue, Snapshot},
};

/// The picture stands still once it is this far ahead of the log. That rides out half a second's stall at 250 ms.
const MOST_PREDICTED_SECONDS: u64 = 1;
/// A fast screen sends its orders in every second or third frame, which keeps the traffic down.
const LEAST_SECONDS_BETWEEN_ORDERS: f64 = 0.012;
/// After a rebuild that has changed nothing, it is somebody else who differs, and disputes are ignored for this long.
const INNOCENT_SECONDS: u64 = 30;

pub(crate) struct OnlineRun {
    pub number: u32,
    config: Config,
    setup: Setup,
    tick_rate: u64,
    pub(super) log: LogReader,
    pub(super) bytes_to_come: usize,
    /// The ticks of the log that have been read.
    ticks: u64,
    orders: [Orders; MOST_SEATS],
    is_over: bool,
    /// The caller has read all of the log that has arrived.
    is_log_read: bool,
    was_catching_up: bool,
    /// The latest tick whose digest was reported, and that digest.
    reported: (u64, u32),
    /// A dispute about this tick, or an earlier one, has been dealt with.
    settled_until: u64,
    is_rebuilding: bool,
    pub(super) lead: Lead,
    steering: Steering,
    prediction: Prediction,
    sieve: CueSieve,
    /// The game time of the latest frame. It is below zero during the countdown, and unknown at first.
    seconds: Option<f64>,
    unsent: Vec<OwnOrders>,
    sent_at: f64,
    pub(super) requests: Vec<Request>,
    /// A rebuild is done, and this says whether it changed the run.
    pub(super) rebuilt: Option<bool>,
    /// The picture does not follow from the one before.
    has_jumped: bool,
}

impl OnlineRun {
    pub(super) fn open(start: &Start) -> Result<(Self, Recorder), Failure> {
        let party = Party::new(&start.ships).map_err(|_| Failure::Junk)?;
        let (config, setup) = start.game.open(party, start.seed).map_err(Failure::BadGame)?;
        let recorder = Recorder::new(&config, setup.clone()).map_err(|error| Failure::BadGame(error.to_string()))?;
        let tick_rate = start.game.tick_rate.into();
        let run = Self {
            number: start.run,
            config,
            setup,
            tick_rate,
            log: LogReader::default(),
            bytes_to_come: 0,
            ticks: 0,
            orders: Default::default(),
            is_over: false,
            is_log_read: true,
            was_catching_up: false,
            reported: (0, 0),
            settled_until: 0,
            is_rebuilding: false,
            lead: Lead::default(),
            steering: Steering::default(),
            prediction: Prediction::new(&recorder),
            sieve: CueSieve::new(MOST_PREDICTED_SECONDS * tick_rate),
            seconds: None,
            unsent: Vec::new(),
            sent_at: f64::NEG_INFINITY,
            requests: Vec::new(),
            rebuilt: None,
            has_jumped: false,
        };
        Ok((run, recorder))
    }

    /// The picture for this frame.
    pub fn shown(&self) -> &Snapshot {
        &self.prediction.shown
    }

    /// How far through the shown tick this frame is, from 0 to 1.
    pub fn tick_fraction(&self) -> f32 {
        let Some(seconds) = self.seconds else { return 1.0 };
        let fraction = seconds * self.tick_rate as f64 + 1.0 - self.shown().ticks as f64;
        if fraction > 0.0 { fraction.min(1.0) as f32 } else { 1.0 }
    }

    /// The seconds until the first tick, while it is being counted down to.
    pub fn countdown(&self) -> Option<f32> {
        self.seconds.filter(|&seconds| seconds < 0.0 && self.ticks == 0).map(|seconds| -seconds as f32)
    }

    /// Whether the log has been read to its end.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether all of the log that has arrived has been read.
    pub fn is_log_read(&self) -> bool {
        self.is_log_read
    }

    /// How much of the log has been read, from 0 to 1, if the room is too far ahead for this machine to steer.
    pub fn catching_up(&self) -> Option<f32> {
        let is_behind = !self.is_over && (!self.is_log_read || self.bytes_to_come > 0);
        is_behind.then(|| {
            self.log.bytes_read() as f32 / self.log.bytes_held().saturating_add(self.bytes_to_come).max(1) as f32
        })
    }

    /// Whether this frame's picture does not follow from the last one's.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    /// The cues to show and sound, each with its tick. Each is given once.
    pub fn take_cues(&mut self) -> Vec<(u64, Cue)> {
        self.sieve.take_due()
    }

    /// Plays the next tick of the log, and returns whether there was one.
    pub(super) fn confirm_tick(&mut self, recorder: &mut Recorder) -> Result<bool, Failure> {
        while !self.is_over
            && let Some(entry) = self.log.next_entry()?
        {
            let change = match entry {
                Entry::Tick => {
                    self.play_tick(recorder);
                    self.is_log_read = false;
                    return Ok(true);
                }
                Entry::Orders(seat, orders) => {
                    self.orders[seat.index()] = orders.into();
                    continue;
                }
                Entry::End => {
                    self.is_over = true;
                    continue;
                }
                Entry::Join(seat, ship) => SeatChange::Join(seat, ship),
                Entry::Leave(seat) => SeatChange::Leave(seat),
            };
            recorder.change_seat(change).map_err(|_| Failure::Junk)?;
        }
        self.is_log_read = true;
        Ok(false)
    }

    /// Answers a dispute by going back to the start of the log. The recorder that it returns is to replace the
    /// caller's.
    pub(super) fn rebuild(&mut self, disputed_tick: u64) -> Option<Recorder> {
        if self.is_rebuilding || disputed_tick <= self.settled_until || self.reported.0 == 0 {
            return None;
        }
        self.is_rebuilding = true;
        self.is_over = false;
        self.is_log_read = false;
        self.was_catching_up = true;
        self.log.rewind();
        self.ticks = 0;
        self.orders = Default::default();
        Some(Recorder::new(&self.config, self.setup.clone()).expect("the same run was opened before"))
    }

    /// Brings the picture up to this frame, and returns whether `hands` were used for any tick.
    pub(super) fn predict(
        &mut self,
        recorder: &Recorder,
        view: &RoomView,
        member: MemberId,
        hands: &[Hands; MOST_SEATS],
        now: f64,
    ) -> bool {
        let is_catching_up = self.catching_up().is_some();
        let confirmed = Confirmed { recorder, ticks: self.ticks, orders: &self.orders };
        let most_ticks = MOST_PREDICTED_SECONDS * self.tick_rate;
        let has_jumped = self.was_catching_up || self.ticks > self.prediction.ticks() + most_ticks;
        self.was_catching_up = is_catching_up;
        self.has_jumped = has_jumped;
        if is_catching_up || has_jumped {
            self.sieve = CueSieve::new(most_ticks);
            self.steering = Steering::default();
            self.unsent.clear();
        }
        if is_catching_up || has_jumped || self.is_over {
            self.prediction.restart(confirmed);
        }
        if is_catching_up || self.is_over {
            self.prediction.show(confirmed, &self.steering);
            return false;
        }

        self.steering.follow(view, member, hands);
        self.prediction.correct(confirmed, &self.steering);
        self.seconds = self.lead.advance(now).or(self.seconds);
        let due = (self.seconds.unwrap_or_default() * self.tick_rate as f64).ceil() as u64;
        let new_ticks = due.min(self.ticks + most_ticks).saturating_sub(self.prediction.ticks());
        for _ in 0..new_ticks {
            self.unsent.push(self.prediction.extend(confirmed, &mut self.steering));
        }
        self.prediction.show(confirmed, &self.steering);
        self.sieve.predict(&self.prediction.cues);

        if now - self.sent_at >= LEAST_SECONDS_BETWEEN_ORDERS {
            self.sent_at = now;
            self.send_orders(hands, recorder.snapshot().outcome.is_some());
        }
        new_ticks > 0
    }

    fn play_tick(&mut self, recorder: &mut Recorder) {
        self.ticks += 1;
        let has_ended = recorder.snapshot().outcome.is_some();
        for &seat in Seat::ALL {
            recorder.set_orders(seat, self.orders[seat.index()]);
            self.orders[seat.index()] = self.orders[seat.index()].without_presses();
        }
        recorder.step();
        if !has_ended && !self.was_catching_up {
            self.sieve.confirm(self.ticks, &recorder.snapshot().cues);
        }
        if self.ticks.is_multiple_of(self.tick_rate) {
            self.check_digest(recorder);
        }
    }

    fn check_digest(&mut self, recorder: &Recorder) {
        let (reported_tick, reported_digest) = self.reported;
        if self.ticks < reported_tick {
            return;
        }
        let digest = recorder.simulation().digest() as u32;
        if self.ticks == reported_tick {
            let has_changed = digest != reported_digest;
            self.is_rebuilding = false;
            self.rebuilt = Some(has_changed);
            self.settled_until = self.ticks + if has_changed { 0 } else { INNOCENT_SECONDS * self.tick_rate };
            self.reported.1 = digest;
            return;
        }
        self.reported = (self.ticks, digest);
        // The room keeps only its latest checks, so a game that is catching up reports only the last that it has met.
        self.requests.retain(|request| !matches!(request, Request::Digest { .. }));
        self.requests.push(Request::Digest { run: self.number, tick: self.ticks, digest });
    }

    fn send_orders(&mut self, hands: &[Hands; MOST_SEATS], has_ended: bool) {
        let first_tick = (self.prediction.ticks() + 1).saturating_sub(self.unsent.len() as u64);
        let mut ticks = Vec::new();
        let mut held = OwnOrders::default();
        for all in self.unsent.drain(..) {
            let mut changes = Vec::new();
            for &seat in Seat::ALL {
                let orders = all[seat.index()];
                if let Some(changed) = orders.filter(|_| orders != held[seat.index()]) {
                    changes.push((seat, changed.into()));
                }
                held[seat.index()] = orders.map(|orders| orders.without_presses());
            }
            ticks.push(changes);
        }
        let hands_off = hands.map(|hands| matches!(hands, Hands::Off));
        self.requests.push(Request::Steer(Steer { run: self.number, first_tick, ticks, hands_off, has_ended }));
    }
}
