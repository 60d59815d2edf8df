//! A TCP proxy on 127.0.0.1 that delays, stalls and cuts the streams that pass through it, and counts their bytes.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

pub struct Proxy {
    /// This stands in for the board's `http://` address.
    pub address: String,
    state: Arc<Mutex<State>>,
}

struct State {
    stalled_until: Instant,
    down_until: Instant,
    streams: Vec<TcpStream>,
    /// The first is towards the board, and the second from it.
    traffic: [Traffic; 2],
}

#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub bytes: usize,
    /// Each read is one packet, or now and then several that came together.
    pub reads: usize,
}

impl Proxy {
    /// `ping` is added to the time there and back.
    pub fn start(board: &str, ping: Duration) -> Self {
        let board = board.trim_start_matches("http://").to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let now = Instant::now();
        let state = Arc::new(Mutex::new(State {
            stalled_until: now,
            down_until: now,
            streams: Vec::new(),
            traffic: Default::default(),
        }));
        let shared = state.clone();
        thread::spawn(move || {
            for game in listener.incoming().flatten() {
                let is_down = Instant::now() < shared.lock().unwrap().down_until;
                if !is_down && let Ok(board) = TcpStream::connect(&board) {
                    carry(&game, &board, 0, ping / 2, &shared);
                    carry(&board, &game, 1, ping / 2, &shared);
                    shared.lock().unwrap().streams.extend([game, board]);
                }
            }
        });
        Self { address, state }
    }

    /// Nothing passes for this long, and then all of it does.
    pub fn stall(&self, time: Duration) {
        self.state.lock().unwrap().stalled_until = Instant::now() + time;
    }

    /// Closes every stream, with whatever was on its way, and lets no new one through for this long.
    pub fn cut(&self, time: Duration) {
        let mut state = self.state.lock().unwrap();
        state.down_until = Instant::now() + time;
        for stream in state.streams.drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    pub fn traffic(&self) -> [Traffic; 2] {
        self.state.lock().unwrap().traffic
    }
}

/// One thread reads and notes the time, and another writes when that time has come.
fn carry(from: &TcpStream, to: &TcpStream, direction: usize, delay: Duration, state: &Arc<Mutex<State>>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            sender.send((Instant::now() + delay, buffer[..length].to_vec())).ok();
        }
    });
    let state = state.clone();
    thread::spawn(move || {
        for (due, bytes) in receiver {
            sleep_until(due);
            let stalled_until = {
                let mut state = state.lock().unwrap();
                state.traffic[direction].bytes += bytes.len();
                state.traffic[direction].reads += 1;
                state.stalled_until
            };
            sleep_until(stalled_until);
            if to.write_all(&bytes).is_err() {
                break;
            }
        }
        to.shutdown(Shutdown::Write).ok();
    });
}

fn sleep_until(time: Instant) {
    thread::sleep(time.saturating_duration_since(Instant::now()));
}
