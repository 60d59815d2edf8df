//! Prints the load figures of `docs/board.md`, from a board that it starts on 127.0.0.1. `scripts/bench board`
//! builds the two programs that it needs.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use doomsweep::{Bot, Config, Difficulty, replay::Header};
use doomsweep_board::{Board, Day, Likeness, Run, Store};
use rayon::prelude::*;
use support::*;
use tempfile::tempdir;

fn main() {
    let day = Day::at(jiff::Timestamp::now());
    let runs = |bot, count: u32| -> Vec<_> {
        let run = |variant| played(bot, variant, &Config::default(), rush(day.seed(), Difficulty::Normal)).to_bytes();
        (0..count).into_par_iter().map(run).collect()
    };
    let (whole, table) = (runs(Bot::Expert, 160), format!("/v1/boards/rush/normal/{}", day.seed()));
    accept(&whole);
    read_tables(day);
    read_while_full(&whole, &table);
    kill_in_mid_write(&runs(Bot::Camp, 600));
}

fn seconds_of(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(share * (values.len() - 1) as f64) as usize]
}

fn accept(files: &[Vec<u8>]) {
    let (folder, cores) = (tempdir().unwrap(), thread::available_parallelism().unwrap().get());
    let paths: Vec<_> = (0..files.len()).map(|index| folder.path().join(index.to_string())).collect();
    paths.iter().zip(files).for_each(|(path, file)| fs::write(path, file).unwrap());
    let game = std::env::var("DOOMSWEEP").expect("run this with `scripts/bench board`");
    let verify = |paths: &[_]| {
        Command::new(&game)
            .args(["replay", "verify"])
            .args::<_, &std::path::PathBuf>(paths)
            .stdout(Stdio::null())
            .status()
            .unwrap()
    };
    let rounds = (0..3).map(|_| {
        let bare = seconds_of(|| {
            paths.par_chunks(files.len().div_ceil(cores)).for_each(|paths| assert!(verify(paths).success()))
        });
        let data = tempdir().unwrap();
        let (server, next) = (Server::start(data.path(), "--rate 0 --daily 0"), AtomicUsize::new(0));
        let send = || {
            while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
                assert_eq!(server.1.send("bot", file).unwrap().0, 200);
            }
        };
        let served = seconds_of(|| thread::scope(|scope| (0..2 * cores).for_each(|_| _ = scope.spawn(send))));
        [bare / served, files.len() as f64 / served, files.len() as f64 / bare]
    });
    let rounds: Vec<_> = rounds.collect();
    let [ratio, served, bare] =
        [0, 1, 2].map(|figure| quantile(rounds.iter().map(|round| round[figure]).collect(), 0.5));
    let size = files.iter().map(Vec::len).sum::<usize>() / files.len() / 1000;
    println!(
        "accepting: {served:.1} runs of {size} KB a second on {cores} cores, against {bare:.1} for bare verifying, so {ratio:.2}×"
    );
}

fn fill(data: &Path, board: Board, count: u64) {
    let run = |index: u64| Run {
        board,
        name: format!("bot {index}").parse().unwrap(),
        score: index.wrapping_mul(0x9E37_79B9_7F4A_7C15) % 5_000_000,
        wave: 6,
        won: true,
        digest: index.to_string(),
        player: None,
        bot: false,
        likeness: Likeness { fingerprint: index.to_string(), ..Likeness::default() },
    };
    Store::open(data).unwrap().add_all((0..count).map(run)).unwrap();
}

fn read_tables(day: Day) {
    let folders = [(); 2].map(|()| tempdir().unwrap());
    let table = format!("/v1/boards/rush/normal/{}", day.seed());
    let boards = [(&folders[0], 1000), (&folders[1], 100_000)].map(|(data, count)| {
        fill(data.path(), Board { day, difficulty: Difficulty::Normal }, count);
        let server = Server::start(data.path(), "");
        let before_last = server.1.json(&format!("{table}?page={}", count / 50 - 1));
        (server, [String::new(), before_last["next"].as_str().unwrap().into(), format!("?page={}", count / 50)])
    });
    for (index, which) in
        ["its first page", "its last page by `next`", "its last page by `page`"].into_iter().enumerate()
    {
        let read = |(server, queries): &(Server, [String; 3])| {
            seconds_of(|| assert_eq!(server.1.get(&format!("{table}{}", queries[index])).0, 200))
        };
        let (small, large): (Vec<_>, Vec<_>) = (0..1000).map(|_| (read(&boards[0]), read(&boards[1]))).unzip();
        let [small, large] = [small, large].map(|times| 1000.0 * quantile(times, 0.5));
        println!(
            "reading {which}: {large:.2} ms with 100,000 runs and {small:.2} ms with 1,000, so {:.2}×",
            large / small
        );
    }
}

fn read_while_full(files: &[Vec<u8>], table: &str) {
    let data = tempdir().unwrap();
    let day = Day::at(jiff::Timestamp::now());
    fill(data.path(), Board { day, difficulty: Difficulty::Normal }, 1000);
    let server = Server::start(data.path(), "--rate 0 --daily 0 --queue 16");
    let slow_read = || {
        let read =
            |_| (thread::sleep(Duration::from_millis(2)), seconds_of(|| assert_eq!(server.1.get(table).0, 200))).1;
        1000.0 * quantile((0..1500).map(read).collect(), 0.99)
    };
    let idle = slow_read();
    let (next, refusals, is_done) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    let send = || {
        while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
            while !is_done.load(Relaxed) && server.1.send("bot", file).unwrap().0 == 429 {
                refusals.fetch_add(1, Relaxed);
                thread::sleep(Duration::from_millis(50));
            }
        }
    };
    let full = thread::scope(|scope| {
        (0..20).for_each(|_| _ = scope.spawn(send));
        let full = slow_read();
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

fn kill_in_mid_write(files: &[Vec<u8>]) {
    let (data, next, acknowledged) = (tempdir().unwrap(), AtomicUsize::new(0), Mutex::new(Vec::new()));
    for round in 0..50 {
        let server = Server::start(data.path(), "--rate 0 --daily 0");
        let client = server.1.clone();
        let log_written = || fs::metadata(data.path().join("board.sqlite-wal")).and_then(|log| log.modified()).ok();
        let send = || {
            while let Some(file) = files.get(next.fetch_add(1, Relaxed)) {
                let Some((_, answer)) = client.send("bot", file) else { break };
                acknowledged
                    .lock()
                    .unwrap()
                    .extend((answer["duplicate"] == false).then(|| (answer["id"].clone(), file)));
            }
        };
        thread::scope(|scope| {
            let count = || acknowledged.lock().unwrap().len();
            let earlier = count();
            let senders = [(); 4].map(|()| scope.spawn(send));
            while count() == earlier {
                assert!(!senders.iter().all(|sender| sender.is_finished()), "no run was acknowledged");
                thread::yield_now();
            }
            // The kill comes the moment that the log is next seen to change, for the first to the fourth time.
            for _ in 0..=round % 4 {
                let (before, start) = (log_written(), Instant::now());
                while log_written() == before && start.elapsed() < Duration::from_secs(5) {}
            }
            drop(server);
        });
    }
    let (server, acknowledged) = (Server::start(data.path(), ""), acknowledged.into_inner().unwrap());
    let header = |file: &[u8]| Header::from_bytes(file).ok();
    let kept = acknowledged
        .iter()
        .filter(|(id, file)| header(&server.1.get(&format!("/v1/runs/{id}")).1) == header(file))
        .count();
    let check: String = rusqlite::Connection::open(Store::path_in(data.path()))
        .unwrap()
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    println!(
        "killed 50 times: {kept} of {} acknowledged runs are there, of {} sent; the database is {check}",
        acknowledged.len(),
        next.into_inner()
    );
}
