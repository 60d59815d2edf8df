//! The rooms that are open, and what each address has used of its limits on them.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use doomsweep::unsupported::online::{Connection, Hello, Refusal, Room, RoomCode, RoomSettings};
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::{sync::watch, time::sleep};

use crate::{
    limits::{CONNECTIONS_A_MINUTE_FROM_ONE, MOST_ROOMS_FROM_ONE, MOST_SOCKETS_FROM_ONE, RoomLimits},
    store::locked,
};

pub(crate) struct Rooms {
    most_rooms: u32,
    settings: RoomSettings,
    started: Instant,
    open: Mutex<HashMap<RoomCode, Arc<OpenRoom>>>,
    tries: DefaultKeyedRateLimiter<IpAddr>,
    sockets: Mutex<HashMap<IpAddr, usize>>,
}

pub(super) struct OpenRoom {
    pub room: Mutex<Room>,
    /// This is sent after each step of the room. It has the reason once the room has closed.
    pub steps: watch::Sender<Option<Refusal>>,
    maker: IpAddr,
}

/// One of an address's limited sockets. Dropping it frees the slot.
pub(super) struct SocketSlot<'a> {
    rooms: &'a Rooms,
    address: IpAddr,
}

impl Drop for SocketSlot<'_> {
    fn drop(&mut self) {
        let mut sockets = locked(&self.rooms.sockets);
        match sockets.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(sockets.remove(&self.address)),
        }
    }
}

impl Rooms {
    pub fn new(limits: RoomLimits, shared_address: Option<SocketAddr>, has_page: bool) -> Self {
        let RoomLimits { rooms, watchers, room_seconds, idle_seconds } = limits;
        Self {
            most_rooms: rooms,
            settings: RoomSettings {
                most_watchers: watchers,
                most_seconds: room_seconds,
                idle_seconds,
                shared_address,
                has_page,
            },
            started: Instant::now(),
            open: Mutex::default(),
            tries: DefaultKeyedRateLimiter::keyed(Quota::per_minute(CONNECTIONS_A_MINUTE_FROM_ONE)),
            sockets: Mutex::default(),
        }
    }

    pub fn forget_the_past(&self) {
        self.tries.retain_recent();
    }

    /// The time that rooms go by, in seconds.
    pub(super) fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    /// Loopback has no limits of its own, since it is the operator's.
    pub(super) fn open_socket(&self, address: IpAddr) -> Result<SocketSlot<'_>, Refusal> {
        let mut sockets = locked(&self.sockets);
        let count = sockets.get(&address).copied().unwrap_or_default();
        if !address.is_loopback() && (count >= MOST_SOCKETS_FROM_ONE || self.tries.check_key(&address).is_err()) {
            return Err(Refusal::AddressBusy);
        }
        sockets.insert(address, count + 1);
        Ok(SocketSlot { rooms: self, address })
    }

    /// Lets a game into a room, and makes the room first if the greeting asks for that.
    pub(super) fn enter(
        self: &Arc<Self>,
        code: RoomCode,
        hello: &Hello,
        address: IpAddr,
    ) -> Result<(Arc<OpenRoom>, Connection), Refusal> {
        let mut open = locked(&self.open);
        if let Some(found) = open.get(&code) {
            let connection = locked(&found.room).admit(hello, self.now())?;
            return Ok((found.clone(), connection));
        }
        let game = hello.game.clone().ok_or(Refusal::NoSuchRoom)?;
        if open.len() >= self.most_rooms as usize {
            return Err(Refusal::BoardFull { rooms: self.most_rooms });
        }
        if !address.is_loopback() && open.values().filter(|room| room.maker == address).count() >= MOST_ROOMS_FROM_ONE {
            return Err(Refusal::AddressBusy);
        }
        let mut room = Room::new(game, self.settings, self.now())?;
        let connection = room.admit(hello, self.now())?;
        let made = Arc::new(OpenRoom { room: room.into(), steps: watch::Sender::new(None), maker: address });
        open.insert(code.clone(), made.clone());
        tokio::spawn(self.clone().keep_advancing(code, made.clone()));
        Ok((made, connection))
    }

    async fn keep_advancing(self: Arc<Self>, code: RoomCode, open: Arc<OpenRoom>) {
        let reason = loop {
            let seconds = {
                let mut room = locked(&open.room);
                if let Err(reason) = room.advance(self.now()) {
                    break reason;
                }
                room.seconds_to_wait(self.now())
            };
            open.steps.send_replace(None);
            sleep(Duration::from_secs_f64(seconds)).await;
        };
        locked(&self.open).remove(&code);
        open.steps.send_replace(Some(reason));
    }
}
