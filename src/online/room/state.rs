//! A room: its seats, when its runs start and end, and what each member is sent next.

use std::{collections::VecDeque, net::SocketAddr};

use super::{
    digests::Digests,
    member::{Connection, Member},
    places::Places,
    relay::{COUNTDOWN_SECONDS, Relay},
};
use crate::{
    bots::Bot,
    model::{Party, Seat, SeatChange, Ship},
    online::{
        failure::Refusal,
        game::Game,
        log::MOST_LOG_BYTES,
        protocol::{Holder, MemberId, Message, PlaceView, Reply, RoomView, Secret},
    },
};

/// Once everyone is ready, anyone has this long to think again.
const START_SECONDS: f64 = 1.5;
/// A check of digests waits this long for a player's report.
const REPORT_SECONDS: f64 = 0.6;
/// Stand-ins may fly for this long in all before a run counts as played with bots.
const STAND_IN_SECONDS: f64 = 30.0;
const LONGEST_WAIT_SECONDS: f64 = 0.04;
const MOST_LOG_BYTES_A_REPLY: usize = 32 << 10;

/// What a board decides for all its rooms.
#[derive(Clone, Copy, Debug)]
pub struct RoomSettings {
    pub most_watchers: u16,
    pub most_seconds: u32,
    pub idle_seconds: u32,
    pub shared_address: Option<SocketAddr>,
    pub has_page: bool,
}

/// Every time that its methods take is in seconds, on any one clock.
pub struct Room {
    pub(super) settings: RoomSettings,
    made_at: f64,
    /// The time of the latest tick, arrival or choice.
    pub(super) used_at: f64,
    pub(super) game: Game,
    pub(super) is_locked: bool,
    /// The oldest comes first.
    pub(super) members: Vec<Member>,
    pub(super) removed: VecDeque<(MemberId, Secret)>,
    /// Each connection has the next number, and a new member has that of its first.
    pub(super) connections: u32,
    pub(super) places: Places,
    ready_since: Option<f64>,
    /// The latest run is kept after its end, for whoever has yet to read all of it.
    pub(super) relay: Option<Relay>,
    pub(super) digests: Digests,
    has_had_bots: bool,
    stand_in_seconds: f64,
    view: RoomView,
    view_number: u64,
}

impl Room {
    pub fn new(game: Game, settings: RoomSettings, now: f64) -> Result<Self, Refusal> {
        game.check().map_err(|_| Refusal::Junk)?;
        Ok(Self {
            settings,
            made_at: now,
            used_at: now,
            game,
            is_locked: false,
            members: Vec::new(),
            removed: VecDeque::new(),
            connections: 0,
            places: Places::default(),
            ready_since: None,
            relay: None,
            digests: Digests::default(),
            has_had_bots: false,
            stand_in_seconds: 0.0,
            view: RoomView::default(),
            view_number: 0,
        })
    }

    pub fn set_ping(&mut self, connection: Connection, milliseconds: u16) {
        if let Ok(member) = self.member_of(connection) {
            member.ping = Some(milliseconds);
        }
    }

    /// How long to wait before the next call of [`Self::advance`].
    pub fn seconds_to_wait(&self, now: f64) -> f64 {
        let due = self.relay.as_ref().and_then(|relay| relay.seconds_to_next_message(now));
        due.unwrap_or(LONGEST_WAIT_SECONDS).min(LONGEST_WAIT_SECONDS)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.relay.as_ref().is_some_and(|relay| !relay.is_over)
    }

    /// Does all that is due by now. An error closes the room.
    pub fn advance(&mut self, now: f64) -> Result<(), Refusal> {
        if self.is_playing() {
            self.advance_run(now);
        } else {
            self.advance_lobby(now);
        }
        self.forget_absent_members(now);
        self.refresh_view();

        let RoomSettings { most_seconds, idle_seconds, .. } = self.settings;
        if self.members.is_empty() {
            Err(Refusal::NoSuchRoom)
        } else if now - self.used_at > f64::from(idle_seconds) {
            Err(Refusal::Idle { seconds: idle_seconds })
        } else if now - self.made_at > f64::from(most_seconds) {
            Err(Refusal::TooOld { seconds: most_seconds })
        } else if self.relay.as_ref().is_some_and(Relay::is_log_full) {
            Err(Refusal::LogFull { mib: (MOST_LOG_BYTES >> 20) as u32 })
        } else {
            Ok(())
        }
    }

    /// The next message for a connection, if there is one. An error is to be sent, and the socket then closed.
    pub fn next_message(&mut self, connection: Connection) -> Result<Option<Vec<u8>>, Refusal> {
        let index = self.index_of(connection)?;
        let member = &mut self.members[index];
        if let Some(reply) = member.next_reply() {
            return Ok(Some(reply.to_bytes()));
        }
        if member.sent.view != Some(self.view_number) {
            member.sent.view = Some(self.view_number);
            return Ok(Some(Reply::Room(self.view.clone()).to_bytes()));
        }
        let Some(relay) = &self.relay else { return Ok(None) };
        if member.sent.run != Some(relay.start.run) {
            if relay.is_over {
                return Ok(None);
            }
            member.sent.run = Some(relay.start.run);
            member.sent.log_bytes = 0;
            return Ok(Some(Reply::Start { start: relay.start.clone(), bytes_to_come: relay.log.len() }.to_bytes()));
        }
        let unsent = &relay.log[member.sent.log_bytes..];
        let (bytes, rest) = unsent.split_at(unsent.len().min(MOST_LOG_BYTES_A_REPLY));
        member.sent.log_bytes += bytes.len();
        Ok((!bytes.is_empty()).then(|| Reply::Log { bytes: bytes.into(), bytes_to_come: rest.len() }.to_bytes()))
    }

    pub(super) fn running_relay(&mut self) -> Option<&mut Relay> {
        self.relay.as_mut().filter(|relay| !relay.is_over)
    }

    /// Gives the next free seat away, if there is one and any run under way lets it be joined.
    pub(super) fn sit(&mut self, holder: Holder, ship: Option<Ship>, is_ready: bool) -> bool {
        let Some(seat) = self.places.first_free().filter(|_| self.free_seats() > 0) else { return false };
        let is_same_for_all = self.game.label.mode.traits().is_same_for_all;
        let ship = if is_same_for_all { Ship::default() } else { ship.unwrap_or(Ship::suggested_for(seat)) };
        if let Some(relay) = self.running_relay()
            && !relay.change_seat(SeatChange::Join(seat, ship))
        {
            return false;
        }
        self.places.fill(seat, holder, ship, is_ready);
        true
    }

    /// A run that needs all its seats to its end, as a match does, has a bot play on in this one.
    pub(super) fn stand(&mut self, seat: Seat) {
        let Some(place) = self.places.get(seat) else { return };
        let Some(relay) = self.running_relay() else {
            self.places.vacate(seat);
            self.places.close_up();
            return;
        };
        if relay.change_seat(SeatChange::Leave(seat)) {
            self.places.vacate(seat);
        } else {
            self.places.fill(seat, Holder::Bot(Bot::Skilled), place.ship, true);
        }
    }

    /// Hands each seat to whoever is to steer it now.
    pub(super) fn assign_steerers(&mut self, now: f64) {
        let before = self.places.0;
        self.places.assign_steerers(&self.members, now);
        let Some(relay) = &mut self.relay else { return };
        for &seat in Seat::ALL {
            if before[seat.index()].map(|place| place.steerer) != self.places.get(seat).map(|place| place.steerer) {
                relay.forget_orders(seat);
            }
        }
    }

    pub(super) fn free_seats(&self) -> usize {
        self.game.label.most_seats.saturating_sub(self.places.taken().count())
    }

    fn advance_lobby(&mut self, now: f64) {
        let ships: Vec<_> = self.places.taken().map(|place| place.ship).collect();
        let is_connected = |id| self.members.iter().any(|member| member.id == id && member.is_connected());
        let has_player = self.places.taken().any(|place| place.member().is_some_and(is_connected));
        let is_here = |place: &&PlaceView| place.member().is_none_or(is_connected);
        // Someone who has dropped holds nobody up, if there are enough without them.
        let here = || self.places.taken().filter(is_here);
        let is_ready =
            has_player && here().count() >= self.game.label.least_seats && here().all(|place| place.is_ready);
        let Some(party) = Party::new(&ships).ok().filter(|_| is_ready) else {
            self.ready_since = None;
            return;
        };
        if now - *self.ready_since.get_or_insert(now) < START_SECONDS {
            return;
        }
        let run = self.relay.as_ref().map_or_else(rand::random, |relay| relay.start.run.wrapping_add(1));
        self.relay = Some(Relay::new(run, &self.game, party, now));
        self.ready_since = None;
        self.digests = Digests::default();
        self.has_had_bots = false;
        self.stand_in_seconds = 0.0;
        for member in &mut self.members {
            // Nobody counts as silent while the run is being opened.
            member.steered_at = now + COUNTDOWN_SECONDS;
            member.hands_off = Default::default();
            member.has_ended = false;
        }
    }

    fn advance_run(&mut self, now: f64) {
        self.assign_steerers(now);
        let Some(relay) = &mut self.relay else { return };
        let is_player = |member: &&Member| self.places.has_seat(member.id);
        let steering = || self.members.iter().filter(is_player).filter(|member| member.is_steering(now));
        let voters = steering().count();
        let (ticks_before, seconds_before) = (relay.ticks, relay.seconds());

        let has_ended = voters > 0 && steering().all(|member| member.has_ended);
        if has_ended || !self.members.iter().any(|member| is_player(&member)) {
            relay.end();
        } else if voters == 0 {
            // With no player at hand there is no machine to run the bots, so the run waits.
            relay.stand_still();
        } else {
            relay.advance(now);
            self.used_at = now;
        }

        if self.places.taken().any(|place| place.has_stand_in) {
            self.stand_in_seconds += relay.seconds() - seconds_before;
        }
        self.has_had_bots |= self.stand_in_seconds > STAND_IN_SECONDS
            || self.places.taken().any(|place| place.member().is_none())
            || self.members.iter().filter(is_player).any(|member| member.is_bot);

        for tick in (ticks_before + 1..=relay.ticks).filter(|tick| tick.is_multiple_of(relay.ticks_in(1.0))) {
            self.digests.open(tick);
        }
        for (id, tick) in self.digests.disputes(voters, relay.ticks.saturating_sub(relay.ticks_in(REPORT_SECONDS))) {
            if let Some(member) = self.members.iter_mut().find(|member| member.id == id) {
                member.tell(Reply::Disputed { tick });
            }
        }
        if relay.is_over {
            self.places.close_up();
            self.places.ask_again(&self.members);
        }
    }

    pub(super) fn refresh_view(&mut self) {
        let view = RoomView {
            game: self.game.label.clone(),
            host: self.host(),
            is_locked: self.is_locked,
            is_playing: self.is_playing(),
            has_had_bots: self.has_had_bots,
            places: self.places.0,
            members: self.members.iter().map(Member::view).collect(),
        };
        if view != self.view {
            self.view = view;
            self.view_number += 1;
        }
    }
}
