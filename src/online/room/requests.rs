//! What a room does with each request.

use super::{member::Connection, state::Room};
use crate::{
    model::{MOST_SEATS, Seat, SeatChange, Ship},
    online::{
        failure::Refusal,
        game::Game,
        protocol::{Holder, MemberId, Message, Reply, Request, Steer},
    },
};

const SECONDS_BETWEEN_EMOTES: f64 = 0.7;
/// A game predicts at most a second, which is fewer ticks than this.
const MOST_TICKS_A_REQUEST: usize = 512;

impl Room {
    /// Takes a message from a connection. An error is to be sent, and the socket then closed.
    pub fn take(&mut self, connection: Connection, message: &[u8], now: f64) -> Result<(), Refusal> {
        let sender = self.member_of(connection)?;
        sender.heard_at = now;
        let id = sender.id;
        let request = Request::from_bytes(message).ok_or(Refusal::Junk)?;
        if !matches!(request, Request::Time { .. } | Request::Steer(_) | Request::Digest { .. }) {
            self.used_at = now;
        }
        match request {
            Request::Time { stamp } => {
                let clock =
                    self.relay.as_ref().and_then(|relay| relay.clock(now)).map(|seconds| (1e3 * seconds) as i32);
                let epoch = self.relay.as_ref().map_or(0, |relay| relay.epoch);
                self.member_of(connection)?.tell(Reply::Time { stamp, clock, epoch });
            }
            Request::Steer(steer) => self.steer(connection, &steer, now)?,
            Request::Digest { run, tick, digest } => {
                if self.is_in_run(run) {
                    self.digests.report(id, tick, digest, self.places.has_seat(id));
                }
            }
            Request::Sit { device } => {
                // A second press may be sent before the answer to the first is back.
                let holder = Holder::Member { id, device };
                let is_seated =
                    self.places.taken().any(|place| place.holder == holder) || self.sit(holder, None, false);
                if !is_seated {
                    self.member_of(connection)?.tell(Reply::NoSeat);
                }
            }
            Request::Stand(seat, holder) => {
                if let Some(place) = self.places.get(seat).filter(|place| place.holder == holder)
                    && place.member().or(self.host()) == Some(id)
                {
                    self.stand(seat);
                }
            }
            Request::SetShip(seat, ship) => self.set_ship(id, seat, ship),
            Request::SetReady(seat, is_ready) => {
                if let Some(place) = self.places.own_mut(seat, id) {
                    place.is_ready = is_ready;
                }
            }
            Request::Emote(emote) => {
                let sender = self.member_of(connection)?;
                if now - sender.emoted_at >= SECONDS_BETWEEN_EMOTES {
                    sender.emoted_at = now;
                    for member in &mut self.members {
                        member.tell(Reply::Emote(id, emote));
                    }
                }
            }
            Request::Leave => self.forget_member(id),
            _ if self.host() != Some(id) => {}
            Request::SetGame(game) => self.set_game(game)?,
            Request::AddBot(bot) => {
                if !self.sit(Holder::Bot(bot), None, true) {
                    self.member_of(connection)?.tell(Reply::NoSeat);
                }
            }
            Request::Remove(member) => self.remove_member(member),
            Request::SetLocked(is_locked) => self.is_locked = is_locked,
        }
        Ok(())
    }

    fn is_in_run(&self, run: u32) -> bool {
        self.relay.as_ref().is_some_and(|relay| relay.start.run == run && !relay.is_over)
    }

    fn steer(&mut self, connection: Connection, steer: &Steer, now: f64) -> Result<(), Refusal> {
        if steer.ticks.len() > MOST_TICKS_A_REQUEST || steer.ticks.iter().any(|seats| seats.len() > MOST_SEATS) {
            return Err(Refusal::Junk);
        }
        if !self.is_in_run(steer.run) {
            return Ok(());
        }
        let sender = self.member_of(connection)?;
        sender.steered_at = sender.steered_at.max(now);
        sender.hands_off = steer.hands_off;
        sender.has_ended = steer.has_ended;
        // A player who is back takes their seat from its stand-in with these very orders.
        self.assign_steerers(now);
        let Some(relay) = &mut self.relay else { return Ok(()) };
        for (changes, ticks_on) in steer.ticks.iter().zip(0..) {
            for &(seat, orders) in changes {
                if self.places.get(seat).is_some_and(|place| place.steerer == Some(connection.member)) {
                    relay.queue(seat, steer.first_tick.saturating_add(ticks_on), orders.into());
                }
            }
        }
        Ok(())
    }

    /// In a run, the hero leaves and joins again, and so waits for the wave to end.
    fn set_ship(&mut self, member: MemberId, seat: Seat, ship: Ship) {
        let Some(place) = self.places.own_mut(seat, member) else { return };
        let is_allowed = match self.relay.as_mut().filter(|relay| !relay.is_over) {
            Some(relay) => {
                relay.can_rejoin()
                    && relay.change_seat(SeatChange::Leave(seat))
                    && relay.change_seat(SeatChange::Join(seat, ship))
            }
            None => !self.game.label.mode.traits().is_same_for_all,
        };
        if is_allowed {
            place.ship = ship;
            place.is_ready = false;
        }
    }

    fn set_game(&mut self, game: Game) -> Result<(), Refusal> {
        game.check().map_err(|_| Refusal::Junk)?;
        if !self.is_playing() && game != self.game && self.places.taken().count() <= game.label.most_seats {
            self.game = game;
            self.places.ask_again(&self.members);
        }
        Ok(())
    }
}
