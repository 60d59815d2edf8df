//! One room and the network round it, in simulated time. Tests and benchmarks play through it far faster than real
//! time, and get the same result on every machine.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard},
};

use super::{
    code::RoomCode,
    failure::Refusal,
    protocol::{Hello, Message, Reply},
    room::{Connection, Room, RoomSettings},
    socket::{Dial, Socket},
};

/// A board with room for one room.
#[derive(Clone)]
pub struct SimulatedBoard(Arc<Mutex<Board>>);

/// The way from one machine to the board. Like TCP, it keeps the order of messages.
#[derive(Clone)]
pub struct Wire {
    board: SimulatedBoard,
    index: usize,
}

struct Board {
    now: f64,
    settings: RoomSettings,
    room: Option<(RoomCode, Room)>,
    wires: Vec<WireState>,
    streams: Vec<Stream>,
}

struct WireState {
    one_way_seconds: f64,
    stalled_until: f64,
    down_until: f64,
}

/// Each message waits with the time at which it arrives.
struct Stream {
    wire: usize,
    code: Option<RoomCode>,
    connection: Option<Connection>,
    to_board: VecDeque<(f64, Vec<u8>)>,
    to_game: VecDeque<(f64, Vec<u8>)>,
    is_closed: bool,
}

struct SimulatedSocket {
    board: SimulatedBoard,
    stream: usize,
}

impl Default for SimulatedBoard {
    fn default() -> Self {
        Self::new(RoomSettings {
            most_watchers: 2,
            most_seconds: 10_000,
            idle_seconds: 600,
            shared_address: None,
            has_page: true,
        })
    }
}

impl SimulatedBoard {
    pub fn new(settings: RoomSettings) -> Self {
        Self(Arc::new(Mutex::new(Board { now: 0.0, settings, room: None, wires: Vec::new(), streams: Vec::new() })))
    }

    /// `ping` is the time there and back, in seconds.
    pub fn wire(&self, ping: f64) -> Wire {
        let mut board = self.locked();
        board.wires.push(WireState { one_way_seconds: ping / 2.0, stalled_until: 0.0, down_until: 0.0 });
        Wire { board: self.clone(), index: board.wires.len() - 1 }
    }

    /// Lets the time pass, and returns what it now is.
    pub fn advance(&self, seconds: f64) -> f64 {
        let board = &mut *self.locked();
        board.now += seconds;
        for stream in 0..board.streams.len() {
            if let Err(refusal) = board.take_messages(stream) {
                board.refuse(stream, refusal);
            }
        }
        let closing = board.room.as_mut().and_then(|(_, room)| room.advance(board.now).err());
        for stream in 0..board.streams.len() {
            if let Err(refusal) = board.send_messages(stream, closing.as_ref()) {
                board.refuse(stream, refusal);
            }
        }
        if closing.is_some() {
            board.room = None;
        }
        board.now
    }

    fn locked(&self) -> MutexGuard<'_, Board> {
        self.0.lock().expect("nothing goes on after a panic in the simulated board")
    }
}

impl Board {
    fn take_messages(&mut self, index: usize) -> Result<(), Refusal> {
        let stream = &mut self.streams[index];
        let wire = &self.wires[stream.wire];
        while let Some((arrival, message)) =
            stream.to_board.pop_front_if(|(arrival, _)| arrival.max(wire.stalled_until) <= self.now)
        {
            if let (Some(connection), Some((_, room))) = (stream.connection, &mut self.room) {
                room.take(connection, &message, arrival.max(wire.stalled_until))?;
                room.set_ping(connection, (2e3 * wire.one_way_seconds) as u16);
                continue;
            }
            let hello = Hello::read(&message)?;
            let Some(code) = &stream.code else {
                stream.to_game.push_back((self.now + wire.one_way_seconds, Reply::Code(RoomCode::random()).to_bytes()));
                continue;
            };
            if let (None, Some(game)) = (&self.room, &hello.game) {
                self.room = Some((code.clone(), Room::new(game.clone(), self.settings, self.now)?));
            }
            let (_, room) = self.room.as_mut().filter(|(own, _)| own == code).ok_or(Refusal::NoSuchRoom)?;
            stream.connection = Some(room.admit(&hello, self.now)?);
        }
        if stream.is_closed && stream.to_board.is_empty() {
            self.close(index);
        }
        Ok(())
    }

    fn send_messages(&mut self, index: usize, closing: Option<&Refusal>) -> Result<(), Refusal> {
        let stream = &mut self.streams[index];
        let (Some(connection), Some((_, room))) = (stream.connection, &mut self.room) else { return Ok(()) };
        while let Some(message) = room.next_message(connection)? {
            stream.to_game.push_back((self.now + self.wires[stream.wire].one_way_seconds, message));
        }
        closing.cloned().map_or(Ok(()), Err)
    }

    fn refuse(&mut self, index: usize, refusal: Refusal) {
        self.streams[index].to_game.push_back((self.now, Reply::Refused(refusal).to_bytes()));
        self.close(index);
    }

    fn close(&mut self, index: usize) {
        let stream = &mut self.streams[index];
        stream.is_closed = true;
        stream.to_board.clear();
        if let (Some(connection), Some((_, room))) = (stream.connection.take(), &mut self.room) {
            room.disconnect(connection);
        }
    }
}

impl Wire {
    pub fn dial(&self) -> Dial {
        let Self { board, index } = self.clone();
        Box::new(move |code| {
            let mut state = board.locked();
            let is_closed = state.now < state.wires[index].down_until;
            let (to_board, to_game) = Default::default();
            state.streams.push(Stream {
                wire: index,
                code: code.cloned(),
                connection: None,
                to_board,
                to_game,
                is_closed,
            });
            Box::new(SimulatedSocket { board: board.clone(), stream: state.streams.len() - 1 })
        })
    }

    /// Nothing arrives at either end for this long, and then all of it does.
    pub fn stall(&self, seconds: f64) {
        let mut board = self.board.locked();
        board.wires[self.index].stalled_until = board.now + seconds;
    }

    /// Closes the connection, loses what was on its way, and lets no new one through for this long.
    pub fn cut(&self, seconds: f64) {
        let mut board = self.board.locked();
        board.wires[self.index].down_until = board.now + seconds;
        for stream in 0..board.streams.len() {
            if board.streams[stream].wire == self.index {
                board.streams[stream].to_game.clear();
                board.close(stream);
            }
        }
    }
}

impl Socket for SimulatedSocket {
    fn send(&mut self, message: Vec<u8>) {
        let Board { now, wires, streams, .. } = &mut *self.board.locked();
        let stream = &mut streams[self.stream];
        if !stream.is_closed {
            stream.to_board.push_back((*now + wires[stream.wire].one_way_seconds, message));
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let Board { now, wires, streams, .. } = &mut *self.board.locked();
        let stream = &mut streams[self.stream];
        if stream.is_closed && stream.to_game.is_empty() {
            return Err("the wire is cut".into());
        }
        let stalled_until = wires[stream.wire].stalled_until;
        Ok(stream.to_game.pop_front_if(|(arrival, _)| arrival.max(stalled_until) <= *now).map(|(_, message)| message))
    }
}

impl Drop for SimulatedSocket {
    fn drop(&mut self) {
        if let Ok(mut board) = self.board.0.lock() {
            board.streams[self.stream].is_closed = true;
        }
    }
}
