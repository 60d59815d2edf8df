//! One game's WebSocket, from its greeting until it is closed.

use std::{
    error::Error,
    net::IpAddr,
    num::NonZeroU32,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message as Frame, WebSocket};
use doomsweep::unsupported::online::{Connection, Hello, MOST_REQUEST_BYTES, Message, Refusal, Reply, RoomCode};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota};
use tokio::time::{sleep, timeout};

use super::registry::{OpenRoom, Rooms};
use crate::{
    limits::{BURST_SECONDS, BYTES_A_SECOND, MESSAGES_A_SECOND},
    store::locked,
};

const GREETING_TIME: Duration = Duration::from_secs(5);
/// A socket that takes no bytes, or answers no ping, for this long is not being read.
const READING_TIME: Duration = Duration::from_secs(10);
const PING_INTERVAL: Duration = Duration::from_secs(1);
/// Closing a socket that has unread bytes resets it, and its last message may then be lost. So it stays this long.
const LINGER_TIME: Duration = Duration::from_secs(1);
/// A latecomer is sent this much of the log at each step of the room, so that other sockets get their turn.
const MOST_BYTES_A_STEP: usize = 128 << 10;

/// Why a socket is done with.
enum Ending {
    /// The game is still there to be sent this last reply.
    Reply(Vec<u8>),
    Gone,
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Self::Reply(Reply::Refused(refusal).to_bytes())
    }
}

/// With no code, the socket is only given a new one. The room is made by a second socket, to that code's address, so
/// a proxy can send it to the same server as everyone who follows.
pub(crate) async fn serve_socket(socket: WebSocket, rooms: Arc<Rooms>, code: Option<RoomCode>, address: IpAddr) {
    let mut peer = Peer::new(socket);
    let slot = rooms.open_socket(address);
    let ending = match &slot {
        Ok(_) => peer.visit(&rooms, code, address).await,
        Err(refusal) => refusal.clone().into(),
    };
    if let Ending::Reply(reply) = ending
        && peer.send(vec![Frame::binary(reply), Frame::Close(None)]).await.is_ok()
    {
        sleep(LINGER_TIME).await;
    }
}

struct Peer {
    socket: WebSocket,
    messages: DefaultDirectRateLimiter,
    bytes: DefaultDirectRateLimiter,
    pinged_at: Instant,
    /// The ping that has yet to be answered. It is random, so only a game that reads its socket can answer it.
    ping: Option<[u8; 4]>,
}

impl Peer {
    fn new(socket: WebSocket) -> Self {
        let limiter = |rate: NonZeroU32| {
            DefaultDirectRateLimiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)))
        };
        Self {
            socket,
            messages: limiter(MESSAGES_A_SECOND),
            bytes: limiter(BYTES_A_SECOND),
            pinged_at: Instant::now(),
            ping: None,
        }
    }

    async fn visit(&mut self, rooms: &Arc<Rooms>, code: Option<RoomCode>, address: IpAddr) -> Ending {
        let (open, connection) = match self.enter(rooms, code, address).await {
            Ok(entered) => entered,
            Err(ending) => return ending,
        };
        let Err(ending) = self.relay(rooms, &open, connection).await;
        locked(&open.room).disconnect(connection);
        ending
    }

    async fn enter(
        &mut self,
        rooms: &Arc<Rooms>,
        code: Option<RoomCode>,
        address: IpAddr,
    ) -> Result<(Arc<OpenRoom>, Connection), Ending> {
        let Frame::Binary(greeting) = timeout(GREETING_TIME, self.receive()).await.map_err(|_| Ending::Gone)?? else {
            return Err(Refusal::Junk.into());
        };
        let hello = Hello::read(&greeting)?;
        let code = code.ok_or_else(|| Ending::Reply(Reply::Code(RoomCode::random()).to_bytes()))?;
        Ok(rooms.enter(code, &hello, address)?)
    }

    async fn relay(
        &mut self,
        rooms: &Rooms,
        open: &OpenRoom,
        connection: Connection,
    ) -> Result<std::convert::Infallible, Ending> {
        let mut steps = open.steps.subscribe();
        steps.mark_changed();
        loop {
            tokio::select! {
                frame = self.receive() => self.take(frame?, rooms, open, connection)?,
                _ = steps.changed() => {
                    let closing = steps.borrow_and_update().clone();
                    self.send_news(open, connection).await?;
                    if let Some(reason) = closing {
                        return Err(reason.into());
                    }
                }
            }
        }
    }

    fn take(&mut self, frame: Frame, rooms: &Rooms, open: &OpenRoom, connection: Connection) -> Result<(), Ending> {
        match frame {
            Frame::Binary(message) => locked(&open.room).take(connection, &message, rooms.now())?,
            Frame::Pong(answer) if self.ping.is_some_and(|ping| ping == *answer) => {
                self.ping = None;
                let milliseconds = self.pinged_at.elapsed().as_millis().try_into().unwrap_or(u16::MAX);
                locked(&open.room).set_ping(connection, milliseconds);
            }
            Frame::Ping(_) | Frame::Pong(_) => {}
            Frame::Text(_) => return Err(Refusal::Junk.into()),
            Frame::Close(_) => return Err(Ending::Gone),
        }
        Ok(())
    }

    /// The next frame that is within the limits.
    async fn receive(&mut self) -> Result<Frame, Ending> {
        let frame = match self.socket.recv().await {
            Some(Ok(frame)) => frame,
            Some(Err(error)) if is_too_large(&error) => {
                return Err(Refusal::TooLarge { kib: (MOST_REQUEST_BYTES >> 10) as u32 }.into());
            }
            Some(Err(_)) | None => return Err(Ending::Gone),
        };
        let length = NonZeroU32::new(frame.clone().into_data().len() as u32).unwrap_or(NonZeroU32::MIN);
        if self.messages.check().is_err() || !matches!(self.bytes.check_n(length), Ok(Ok(()))) {
            return Err(Refusal::TooFast { messages: MESSAGES_A_SECOND.get(), kib: BYTES_A_SECOND.get() >> 10 }.into());
        }
        Ok(frame)
    }

    async fn send_news(&mut self, open: &OpenRoom, connection: Connection) -> Result<(), Ending> {
        let mut frames = Vec::new();
        let mut bytes = 0;
        while bytes < MOST_BYTES_A_STEP {
            let Some(message) = locked(&open.room).next_message(connection)? else { break };
            bytes += message.len();
            frames.push(Frame::binary(message));
        }
        match self.ping {
            Some(_) if self.pinged_at.elapsed() > READING_TIME => return Err(Ending::Gone),
            None if self.pinged_at.elapsed() > PING_INTERVAL => {
                let ping = *self.ping.insert(rand::random());
                self.pinged_at = Instant::now();
                frames.push(Frame::Ping(ping.to_vec().into()));
            }
            _ => {}
        }
        if frames.is_empty() { Ok(()) } else { self.send(frames).await }
    }

    /// The frames go in one write, and so mostly in one packet.
    async fn send(&mut self, frames: Vec<Frame>) -> Result<(), Ending> {
        let sending = async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        };
        match timeout(READING_TIME, sending).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Ending::Gone),
        }
    }
}

fn is_too_large(error: &axum::Error) -> bool {
    matches!(error.source().and_then(|cause| cause.downcast_ref()), Some(tungstenite::Error::Capacity(_)))
}
