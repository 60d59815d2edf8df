//! Prints the load figures of `docs/board.md`, from a board that it starts on 127.0.0.1. `scripts/bench board`
//! builds the two programs that it needs.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use doomsweep::{Bot, Config, Difficulty, replay::Header};
use doomsweep_board::{Category, Day, Likeness, Run, Store};
use rayon::prelude::*;
use serde_json::Value;
use support::*;
use tempfile::{TempDir, tempdir};

/// The options of a board that takes any number of runs from one address.
const NO_LIMITS: &str = "--rate 0 --daily 0";

fn main() {
    let day = Day::at(jiff::Timestamp::now());
    let long_runs = replay_files(Bot::Expert, 160, day);
    accept(&long_runs);
    read_tables(day);
    read_while_full(&long_runs, day);
    kill_in_mid_write(&replay_files(Bot::Camp, 600, day));
}

/// The files of `count` different rushes by `bot`.
fn replay_files(bot: Bot, count: u32, day: Day) -> Vec<Vec<u8>> {
    let file = |variant| played(bot, variant, &Config::default(), rush(day.seed(), Difficulty::Normal)).to_bytes();
    (0..count).into_par_iter().map(file).collect()
}

fn table_path(day: Day) -> String {
    format!("/v1/boards/rush/normal/{}", day.seed())
}

fn seconds_of(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn seconds_to_read(client: &Client, path: &str) -> f64 {
    seconds_of(|| assert_eq!(client.get(path).status, 200))
}

fn quantile(mut values: Vec<f64>, fraction: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(fraction * (values.len() - 1) as f64) as usize]
}

fn median(values: Vec<f64>) -> f64 {
    quantile(values, 0.5)
}

/// Compares how fast the board takes runs with how fast the game alone verifies them.
fn accept(files: &[Vec<u8>]) {
    let cores = thread::available_parallelism().unwrap().get();
    let folder = tempdir().unwrap();
    let mut paths = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let path = folder.path().join(index.to_string());
        fs::write(&path, file).unwrap();
        paths.push(path);
    }

    let mut ratios = Vec::new();
    let mut served_rates = Vec::new();
    let mut bare_rates = Vec::new();
    for _ in 0..3 {
        let bare_seconds = seconds_to_verify(&paths, cores);
        let served_seconds = seconds_to_send(files, 2 * cores);
        ratios.push(bare_seconds / served_seconds);
        served_rates.push(files.len() as f64 / served_seconds);
        bare_rates.push(files.len() as f64 / bare_seconds);
    }
    let ratio = median(ratios);
    let served = median(served_rates);
    let bare = median(bare_rates);
    let size = files.iter().map(Vec::len).sum::<usize>() / files.len() / 1000;
    println!(
        "accepting: {served:.1} runs of {size} KB a second on {cores} cores, against {bare:.1} for bare verifying, so {ratio:.2}×"
    );
}

/// Times `replay verify`, with the files divided among one process for each core.
fn seconds_to_verify(paths: &[PathBuf], cores: usize) -> f64 {
    let game = std::env::var("DOOMSWEEP").expect("run this with `scripts/bench board`");
    let verify = |paths: &[PathBuf]| {
        let status = Command::new(&game).args(["replay", "verify"]).args(paths).stdout(Stdio::null()).status().unwrap();
        assert!(status.success());
    };
    seconds_of(|| paths.par_chunks(paths.len().div_ceil(cores)).for_each(verify))
}

/// Times sending all the files to a new board, from several threads at once.
fn seconds_to_send(files: &[Vec<u8>], senders: usize) -> f64 {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), NO_LIMITS);
    let next = AtomicUsize::new(0);
    let send = || {
        while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
            assert_eq!(server.client.send("bot", file).status, 200);
        }
    };
    seconds_of(|| {
        thread::scope(|scope| {
            for _ in 0..senders {
                scope.spawn(send);
            }
        });
    })
}

/// A data folder whose table for `day` has `count` made-up runs.
fn filled_folder(day: Day, count: u64) -> TempDir {
    let run = |index: u64| Run {
        category: Category::Rush { day, difficulty: Difficulty::Normal },
        grade: None,
        name: format!("bot {index}").parse().unwrap(),
        // Multiplying by a large odd number scatters the scores.
        score: index.wrapping_mul(0x9E37_79B9_7F4A_7C15) % 5_000_000,
        wave: 6,
        won: true,
        digest: index.to_string(),
        player: None,
        bot: false,
        likeness: Likeness { fingerprint: index.to_string(), ..Likeness::default() },
    };
    let data = tempdir().unwrap();
    Store::open(data.path()).unwrap().add_all((0..count).map(run)).unwrap();
    data
}

/// A board with a filled table, and the paths of the pages that are timed.
struct FilledBoard {
    server: Server,
    first_page: String,
    last_page_by_next: String,
    last_page_by_number: String,
    /// Fields are dropped in order, so the folder outlives its server.
    _data: TempDir,
}

impl FilledBoard {
    fn start(day: Day, count: u64) -> Self {
        let data = filled_folder(day, count);
        let server = Server::start(data.path(), "");
        let table = table_path(day);
        let pages = count / 50;
        let before_last = server.client.json(&format!("{table}?page={}", pages - 1));
        Self {
            server,
            last_page_by_next: format!("{table}{}", before_last["next"].as_str().unwrap()),
            last_page_by_number: format!("{table}?page={pages}"),
            first_page: table,
            _data: data,
        }
    }
}

/// Compares reading a large table with reading a small one.
fn read_tables(day: Day) {
    let small = FilledBoard::start(day, 1000);
    let large = FilledBoard::start(day, 100_000);
    for (which, small_path, large_path) in [
        ("its first page", &small.first_page, &large.first_page),
        ("its last page by `next`", &small.last_page_by_next, &large.last_page_by_next),
        ("its last page by `page`", &small.last_page_by_number, &large.last_page_by_number),
    ] {
        let mut small_times = Vec::new();
        let mut large_times = Vec::new();
        for _ in 0..1000 {
            small_times.push(seconds_to_read(&small.server.client, small_path));
            large_times.push(seconds_to_read(&large.server.client, large_path));
        }
        let small_ms = 1000.0 * median(small_times);
        let large_ms = 1000.0 * median(large_times);
        println!(
            "reading {which}: {large_ms:.2} ms with 100,000 runs and {small_ms:.2} ms with 1,000, so {:.2}×",
            large_ms / small_ms
        );
    }
}

/// The 99th percentile of the time to read a table, in milliseconds.
fn slow_read(client: &Client, day: Day) -> f64 {
    let table = table_path(day);
    let mut times = Vec::new();
    for _ in 0..1500 {
        thread::sleep(Duration::from_millis(2));
        times.push(seconds_to_read(client, &table));
    }
    1000.0 * quantile(times, 0.99)
}

/// Compares reading from a board whose queue is full with reading from an idle one.
fn read_while_full(files: &[Vec<u8>], day: Day) {
    let data = filled_folder(day, 1000);
    let server = Server::start(data.path(), &format!("{NO_LIMITS} --queue 16"));
    let idle = slow_read(&server.client, day);

    let next = AtomicUsize::new(0);
    let refusals = AtomicUsize::new(0);
    let is_done = AtomicBool::new(false);
    let send = || {
        while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
            while !is_done.load(Relaxed) {
                let answer = server.client.send("bot", file);
                if answer.status != 429 {
                    break;
                }
                refusals.fetch_add(1, Relaxed);
                thread::sleep(Duration::from_millis(50));
            }
        }
    };
    let full = thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(send);
        }
        let full = slow_read(&server.client, day);
        assert!(next.load(Relaxed) < files.len(), "the queue ran dry before the reads were done");
        is_done.store(true, Relaxed);
        full
    });
    let refusals = refusals.into_inner();
    println!(
        "99th-percentile read: {full:.2} ms with the queue full ({refusals} sends refused) and {idle:.2} ms idle, so {:.1}×",
        full / idle
    );
}

/// Kills a board again and again as it writes, and counts how many of the runs that it acknowledged are still there.
fn kill_in_mid_write(files: &[Vec<u8>]) {
    let data = tempdir().unwrap();
    let next = AtomicUsize::new(0);
    let acknowledged = Mutex::new(Vec::new());
    for round in 0..50 {
        let server = Server::start(data.path(), NO_LIMITS);
        let client = server.client.clone();
        let send = || {
            while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
                let Some(answer) = client.try_send("bot", file) else { break };
                if answer.json["duplicate"] == false {
                    acknowledged.lock().unwrap().push((answer.json["id"].clone(), file.as_slice()));
                }
            }
        };
        thread::scope(|scope| {
            let count = || acknowledged.lock().unwrap().len();
            let earlier = count();
            let senders: Vec<_> = (0..4).map(|_| scope.spawn(send)).collect();
            while count() == earlier {
                assert!(!senders.iter().all(|sender| sender.is_finished()), "no run was acknowledged");
                thread::yield_now();
            }
            // The kill comes as soon as the log is seen to change, for the first to the fourth time.
            for _ in 0..=round % 4 {
                wait_for_a_write(data.path());
            }
            drop(server);
        });
    }
    report_survivors(data.path(), &acknowledged.into_inner().unwrap(), next.into_inner());
}

/// Spins until the database's write-ahead log changes, for five seconds at most.
fn wait_for_a_write(data: &Path) {
    let last_written = || fs::metadata(data.join("board.sqlite-wal")).and_then(|log| log.modified()).ok();
    let before = last_written();
    let start = Instant::now();
    while last_written() == before && start.elapsed() < Duration::from_secs(5) {}
}

/// `acknowledged` has the id and the file of each run that the board said it had taken.
fn report_survivors(data: &Path, acknowledged: &[(Value, &[u8])], sent: usize) {
    let server = Server::start(data, "");
    let mut kept = 0;
    for (id, file) in acknowledged {
        let served = server.client.get(&format!("/v1/runs/{id}")).body;
        if Header::from_bytes(&served).ok() == Header::from_bytes(file).ok() {
            kept += 1;
        }
    }
    let database = rusqlite::Connection::open(Store::path_in(data)).unwrap();
    let check: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    println!(
        "killed 50 times: {kept} of {} acknowledged runs are there, of {sent} sent; the database is {check}",
        acknowledged.len()
    );
}
