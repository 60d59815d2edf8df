//! Who is let into a room, and when a member that has gone is forgotten.

use super::{
    member::{Connection, Member, Sent},
    state::{Room, RoomSettings},
};
use crate::{
    model::{Seat, Ship},
    online::{
        failure::Refusal,
        protocol::{Hello, Holder, Identity, MemberId, Reply, Welcome},
    },
};

/// Between runs, a seat is kept this long for a member that has dropped. In a run it is kept to the end.
const ABSENT_SECONDS: f64 = 120.0;
/// By this time a game with no window has given up trying to come back.
const BOT_ABSENT_SECONDS: f64 = 30.0;
/// A game asks the time each second, so a member that was heard this lately is still there.
const HEARD_SECONDS: f64 = 2.0;
const MOST_REMEMBERED_REMOVALS: usize = 64;

impl Room {
    pub fn admit(&mut self, hello: &Hello, now: f64) -> Result<Connection, Refusal> {
        self.connections += 1;
        let index = match self.returning_member(hello.identity, now)? {
            Some(index) => index,
            None => self.add_member(&hello.bots, now)?,
        };
        // Even someone who has been away long enough to be forgotten is sent the rest of their run.
        let sent = match (hello.identity, &self.relay) {
            (Identity::Reconnected { run, log_bytes, .. }, Some(relay)) if run == Some(relay.start.run) => {
                Sent { view: None, run, log_bytes: log_bytes.min(relay.log.len()) }
            }
            _ => Sent::default(),
        };
        let has_had_run = self.relay.is_some();
        let RoomSettings { shared_address, has_page, .. } = self.settings;
        let member = &mut self.members[index];
        member.connect(self.connections, sent, now);
        member.tell(Reply::Welcome(Welcome {
            member: member.id,
            secret: member.secret,
            has_had_run,
            shared_address,
            has_page,
        }));
        let connection = Connection { member: member.id, number: self.connections };
        self.used_at = now;
        self.refresh_view();
        Ok(connection)
    }

    /// The socket has closed. Its member keeps its seats.
    pub fn disconnect(&mut self, connection: Connection) {
        if let Ok(member) = self.member_of(connection) {
            member.connection = None;
        }
    }

    pub(super) fn member_of(&mut self, connection: Connection) -> Result<&mut Member, Refusal> {
        let index = self.index_of(connection)?;
        Ok(&mut self.members[index])
    }

    pub(super) fn index_of(&self, connection: Connection) -> Result<usize, Refusal> {
        match self.members.iter().position(|member| member.id == connection.member) {
            Some(index) if self.members[index].connection == Some(connection.number) => Ok(index),
            None if self.removed.iter().any(|&(id, _)| id == connection.member) => Err(Refusal::Removed),
            _ => Err(Refusal::Replaced),
        }
    }

    /// The oldest member that is connected, so a host who drops is the host again on coming back.
    pub(super) fn host(&self) -> Option<MemberId> {
        self.members.iter().find(|member| member.is_connected()).map(|member| member.id)
    }

    pub(super) fn forget_member(&mut self, id: MemberId) {
        // The last seat goes first, since each one that is left may move the later ones up.
        for &seat in Seat::ALL.iter().rev() {
            if self.places.own_mut(seat, id).is_some() {
                self.stand(seat);
            }
        }
        self.members.retain(|member| member.id != id);
    }

    pub(super) fn remove_member(&mut self, id: MemberId) {
        let Some(member) = self.members.iter().find(|member| member.id == id) else { return };
        self.removed.push_front((id, member.secret));
        self.removed.truncate(MOST_REMEMBERED_REMOVALS);
        self.forget_member(id);
    }

    pub(super) fn forget_absent_members(&mut self, now: f64) {
        if let Some(absent) = self.members.iter().find(|member| !self.is_kept(member, now)) {
            self.forget_member(absent.id);
        }
    }

    fn is_kept(&self, member: &Member, now: f64) -> bool {
        let seconds_away = now - member.heard_at;
        if member.is_connected() {
            true
        } else if member.is_bot {
            // A bot stores no secret, so one that was stopped never comes back, and its room's code may be wanted
            // again.
            seconds_away < if self.is_playing() { BOT_ABSENT_SECONDS } else { HEARD_SECONDS }
        } else {
            // A host who has gone to another app to send the link finds the room still there, if nobody is waiting
            // in it.
            seconds_away < ABSENT_SECONDS
                || (self.is_playing() && self.places.has_seat(member.id))
                || self.host().is_none()
        }
    }

    fn returning_member(&self, identity: Identity, now: f64) -> Result<Option<usize>, Refusal> {
        let (Identity::Reloaded(secret) | Identity::Reconnected { secret, .. }) = identity else { return Ok(None) };
        if self.removed.iter().any(|&(_, removed)| removed == secret) {
            return Err(Refusal::Removed);
        }
        // A second window on the same machine has the first one's stored secret, but is somebody else.
        let is_second_window = |member: &Member| {
            matches!(identity, Identity::Reloaded(_)) && member.is_connected() && now - member.heard_at < HEARD_SECONDS
        };
        Ok(self.members.iter().position(|member| member.secret == secret && !is_second_window(member)))
    }

    fn add_member(&mut self, bots: &[Ship], now: f64) -> Result<usize, Refusal> {
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        if bots.len() > self.free_seats() {
            return Err(Refusal::NoSeat);
        }
        let most_watchers = self.settings.most_watchers;
        let watchers = self.members.iter().filter(|member| !self.places.has_seat(member.id)).count();
        // A person comes in with no seat, so there is room for one more of them for each seat that is free.
        if watchers >= usize::from(most_watchers) + self.free_seats() {
            self.make_way_for_a_watcher().ok_or(Refusal::RoomFull { watchers: most_watchers })?;
        }
        let id = MemberId(self.connections);
        for (&ship, device) in bots.iter().zip(0..) {
            if !self.sit(Holder::Member { id, device }, Some(ship), true) {
                self.forget_member(id);
                return Err(Refusal::NoSeat);
            }
        }
        self.members.push(Member::new(id, !bots.is_empty(), now));
        Ok(self.members.len() - 1)
    }

    fn make_way_for_a_watcher(&mut self) -> Option<Member> {
        let index =
            self.members.iter().position(|member| !member.is_connected() && !self.places.has_seat(member.id))?;
        Some(self.members.remove(index))
    }
}
