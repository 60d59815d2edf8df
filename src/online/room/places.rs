//! Who has each seat of a room, and whose orders it takes.

use super::member::Member;
use crate::{
    model::{MOST_SEATS, Seat, Ship},
    online::protocol::{Holder, MemberId, PlaceView},
};

#[derive(Default)]
pub(super) struct Places(pub [Option<PlaceView>; MOST_SEATS]);

impl Places {
    pub fn taken(&self) -> impl Iterator<Item = &PlaceView> {
        self.0.iter().flatten()
    }

    pub fn get(&self, seat: Seat) -> Option<PlaceView> {
        self.0[seat.index()]
    }

    /// The place in this seat, if it is this member's.
    pub fn own_mut(&mut self, seat: Seat, member: MemberId) -> Option<&mut PlaceView> {
        self.0[seat.index()].as_mut().filter(|place| place.member() == Some(member))
    }

    pub fn has_seat(&self, member: MemberId) -> bool {
        self.taken().any(|place| place.member() == Some(member))
    }

    pub fn first_free(&self) -> Option<Seat> {
        Seat::ALL.iter().copied().find(|&seat| self.get(seat).is_none())
    }

    pub fn fill(&mut self, seat: Seat, holder: Holder, ship: Ship, is_ready: bool) {
        self.0[seat.index()] = Some(PlaceView { holder, ship, is_ready, steerer: None, has_stand_in: false });
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.0[seat.index()] = None;
    }

    /// Moves everyone up into any seats that have been left, since a run begins with no gap.
    pub fn close_up(&mut self) {
        self.0.sort_by_key(Option::is_none);
    }

    /// Asks each person whether they are ready again, after a run or a change of game.
    pub fn ask_again(&mut self, members: &[Member]) {
        for place in self.0.iter_mut().flatten() {
            let is_person = members.iter().any(|member| place.member() == Some(member.id) && !member.is_bot);
            place.is_ready = !is_person;
            place.steerer = None;
            place.has_stand_in = false;
        }
    }

    /// Gives each seat to its holder if that is steering, and otherwise to a bot on the first player's machine that is.
    pub fn assign_steerers(&mut self, members: &[Member], now: f64) {
        let steering = || members.iter().filter(|member| member.is_steering(now));
        let helper = steering().find(|member| self.has_seat(member.id)).map(|member| member.id);
        for (index, place) in self.0.iter_mut().enumerate() {
            let Some(place) = place else { continue };
            let holder = steering().find(|member| place.member() == Some(member.id));
            place.steerer = holder.map(|holder| holder.id).or(helper);
            place.has_stand_in = place.member().is_some() && holder.is_none_or(|holder| holder.hands_off[index]);
        }
    }
}
