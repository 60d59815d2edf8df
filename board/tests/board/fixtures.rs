//! A board whose clock stands still, and runs of its day.

use std::{fmt::Display, net::TcpListener};
pub use std::{fs, path::Path, thread};

pub use doomsweep::{
    Bot, Config, Difficulty, Intent, Mode, Setup, State,
    replay::{Header, Recorder, Replay},
};
pub use doomsweep_board::{Day, Limits, RoomLimits, Store};
use doomsweep_board::{Options, serve};
pub use jiff::Timestamp;
pub use serde_json::{Value, json};
pub use tempfile::tempdir;

pub use crate::support::*;

pub const TODAY: u32 = 20_260_301;
pub const TABLE: &str = "/v1/boards/rush/normal/20260301";
pub const UNLIMITED: Limits =
    Limits { rate: 0, daily: 0, queue: 64, min_free: 0, allow_bots: false, behind_proxy: false, room: NO_ROOMS };
const NO_ROOMS: RoomLimits = RoomLimits { rooms: 0, watchers: 0, room_seconds: 0, idle_seconds: 0 };

pub fn noon() -> Timestamp {
    "2026-03-01T12:00Z".parse().unwrap()
}

/// A board in this process, whose clock stands still.
pub fn start_board(data: &Path, limits: Limits, clock: fn() -> Timestamp) -> Client {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = Client::new(&format!("http://{}", listener.local_addr().unwrap()));
    let options = Options { store: Store::open(data).unwrap(), web: None, limits, clock };
    thread::spawn(move || serve(listener, options).unwrap());
    client
}

/// A poor bot's run is short, and still scores.
pub fn short_run(variant: u32, seed: u32) -> Replay {
    played(Bot::Camp, variant, &Config::default(), rush(seed, Difficulty::Normal))
}

/// The file with a piece of its header's JSON replaced, and its checksum made right again.
pub fn with_header(replay: &Replay, old: &str, new: &str) -> Vec<u8> {
    // A header is padded text, a line break, and the checksum of both.
    const CHECKSUM_START: usize = Header::BYTES - 4;
    const TEXT_BYTES: usize = CHECKSUM_START - 1;
    let mut file = replay.to_bytes();
    let text = String::from_utf8(file[..TEXT_BYTES].to_vec()).unwrap();
    assert!(text.contains(old), "{text}");
    let padded = format!("{:TEXT_BYTES$}", text.replace(old, new).trim_end());
    file.splice(..TEXT_BYTES, padded.bytes());
    let checksum = crc(&file[..CHECKSUM_START]);
    file.splice(CHECKSUM_START..Header::BYTES, checksum);
    file
}

pub fn under_other_rules(replay: &Replay) -> Vec<u8> {
    with_header(replay, &format!(r#""rules":"{}""#, replay.header().rules), r#""rules":"1""#)
}

/// The CRC-32 of `bytes`, as a replay stores it.
pub fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut sum = u32::MAX;
    for &byte in bytes {
        sum ^= u32::from(byte);
        for _ in 0..8 {
            sum = if sum & 1 == 1 { (sum >> 1) ^ 0xEDB8_8320 } else { sum >> 1 };
        }
    }
    (!sum).to_le_bytes()
}

/// One field of each run in a table.
pub fn column(table: &Value, field: &str) -> Vec<Value> {
    table["runs"].as_array().unwrap().iter().map(|run| run[field].clone()).collect()
}

impl Client {
    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.into()));
        client
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.get(path).body).unwrap()
    }

    /// The file that the board serves for the run with this id.
    pub fn replay_file(&self, id: impl Display) -> Vec<u8> {
        let download = self.get(&format!("/v1/runs/{id}"));
        assert_eq!(download.status, 200, "run {id}");
        download.body
    }
}

/// The same board, as one installation of the game sees it.
pub fn installation(board: &Client, owner: &str) -> Client {
    board.with("Doomsweep-Secret", &format!("{owner:->32}"))
}

pub fn todays_recorder() -> Recorder {
    Recorder::new(&Config::default(), rush(TODAY, Difficulty::Normal)).unwrap()
}

/// A whole rush, in which `steer` gives each tick's intent.
pub fn steered(mut steer: impl FnMut(usize) -> Intent) -> Replay {
    let mut recorder = todays_recorder();
    let mut ticks = 0..;
    recorder.play(&mut |_: &State| steer(ticks.next().unwrap()), 1000.0);
    recorder.replay()
}

/// A short run, of a hero who strolls in circles of its own and fires outwards.
pub fn walker(variant: u32) -> Replay {
    steered(|tick| {
        let turns = (tick as f64 / f64::from(300 + 17 * variant)).fract();
        let (x, y) = (std::f64::consts::TAU * turns).sin_cos();
        let mut intent = Intent::default();
        intent.movement = [x as f32 / 2.0, y as f32 / 2.0];
        intent.aim = intent.movement;
        intent.fire = true;
        intent
    })
}

/// Runs one of the operator's commands, and returns whether it succeeded.
pub fn operate(data: &Path, arguments: &str) -> bool {
    program(data, arguments).output().unwrap().status.success()
}

pub fn copy_version_1(data: &Path) {
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/version-1.sqlite"), Store::path_in(data)).unwrap();
}
