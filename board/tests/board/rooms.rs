//! Real players in real time, each through a proxy that treats its connection badly.

use std::{
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use doomsweep::{
    Bot, Config,
    replay::Replay,
    unsupported::online::{Guest, Visit, dial},
};
use serde_json::Value;
use tempfile::tempdir;

use crate::{online::Joiner, proxy::Proxy, support::Server};

const HALF_A_SECOND: Duration = Duration::from_millis(500);

fn verified_digest(replay: &Path) -> Value {
    Replay::from_bytes(&fs::read(replay).unwrap()).unwrap().verify().unwrap().digest.into()
}

fn play_through_trouble(board: &str, players: usize, ping: u64) {
    let folder = tempdir().unwrap();
    let replay = |player: usize| folder.path().join(format!("{player}.replay"));
    let proxies: Vec<_> = (0..players).map(|_| Proxy::start(board, Duration::from_millis(ping))).collect();
    let mut joiners = Vec::new();
    for (player, proxy) in proxies.iter().enumerate() {
        let game = format!("--players {players} --mode endless --seed {ping} --seconds 11");
        joiners.push(Joiner::start(
            &proxy.address,
            &format!("for{players}at{ping} {game} --record {}", replay(player).display()),
        ));
    }
    for joiner in &mut joiners {
        joiner.wait_until_it_says("Playing");
    }
    // The countdown and the first wave's rest pass first.
    sleep(Duration::from_secs(6));
    for proxy in &proxies {
        proxy.stall(HALF_A_SECOND);
        sleep(HALF_A_SECOND);
    }
    proxies[1].cut(3 * HALF_A_SECOND);
    joiners[1].wait_until_it_says("Trying again");

    let reports: Vec<_> = joiners.into_iter().map(|joiner| joiner.finish().unwrap()).collect();
    assert_eq!(reports[0]["ticks"], 11 * 120);
    assert_eq!(reports[0]["heroes"].as_array().unwrap().len(), players);
    assert_ne!(reports[0]["score"], 0);
    for (player, report) in reports.iter().enumerate() {
        assert_eq!(*report, reports[0]);
        assert_eq!(verified_digest(&replay(player)), report["digest"]);
        assert!(proxies[player].traffic().iter().all(|way| way.bytes > way.reads));
    }
}

#[test]
fn two_three_and_four_players_end_on_one_digest_at_any_ping_through_stalls_and_a_cut() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "");
    let board = &server.client.address;
    for ping in [0, 100, 250] {
        std::thread::scope(|scope| {
            for players in 2..=4 {
                scope.spawn(move || play_through_trouble(board, players, ping));
            }
        });
    }
}

#[test]
fn a_player_whose_state_is_corrupted_recovers_and_a_watcher_sees_the_same_match() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "");
    let proxy = Proxy::start(&server.client.address, Duration::from_millis(100));
    let mut host = Joiner::start(&proxy.address, "duel --players 3 --bot expert+novice --mode overseer --seconds 9");
    host.wait_until_it_says("Waiting");

    let mut guest = Guest::new(dial(&proxy.address), Visit::to("DUEL".parse().unwrap(), None), &[Bot::Skilled]);
    let mut watcher = None;
    let start = Instant::now();
    while !guest.is_run_over() {
        guest.frame(start.elapsed().as_secs_f64()).unwrap();
        if let Some(recorder) = guest.recorder().filter(|recorder| recorder.simulation().state().seconds > 2.0)
            && watcher.is_none()
        {
            let mut corrupt = Config::default();
            corrupt.set("laser.seconds_per_turn", "9.9").unwrap();
            recorder.set_config(&corrupt);
            watcher = Some(Joiner::start(&proxy.address, "duel --watch"));
        }
        sleep(Duration::from_millis(8));
    }
    assert_eq!(guest.recoveries(), 1);
    let digest = guest.recorder().unwrap().replay().verify().unwrap().digest;
    assert_eq!(host.finish().unwrap()["digest"], digest);
    assert_eq!(watcher.unwrap().finish().unwrap()["digest"], digest);
}

#[test]
fn a_board_that_restarts_in_mid_run_is_reported_and_the_run_so_far_is_kept() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "");
    let address = server.client.address.clone();
    let replay = data.path().join("run.replay");
    let mut joiner = Joiner::start(&address, &format!("alone --players 1 --record {}", replay.display()));
    joiner.wait_until_it_says("Playing");
    sleep(Duration::from_secs(5));
    drop(server);
    let _again = Server::start(data.path(), &format!("--listen {}", address.trim_start_matches("http://")));

    let (status, messages) = joiner.finish().unwrap_err();
    assert_eq!(status, 1);
    assert!(messages.contains("the board has restarted"), "{messages}");
    assert!(Replay::from_bytes(&fs::read(replay).unwrap()).unwrap().verify().unwrap().ticks > 0);
}

#[test]
fn join_says_why_it_cannot_play() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "--rooms 1");
    let board = &server.client.address;
    let mut first = Joiner::start(board, "taken --players 1");
    first.wait_until_it_says("Waiting");
    let down = Proxy::start(board, Duration::ZERO);
    down.cut(Duration::from_secs(600));
    for (address, arguments, status, says) in [
        (board, "taken", 1, "too few free seats"),
        (board, "missing --watch", 1, "no such room"),
        (board, "another", 1, "limit of 1 rooms"),
        (&down.address, "any", 1, "cannot be reached"),
        (&format!("{board}/old"), "any", 1, "too old to have rooms"),
        (board, "a/b", 2, "letters A to Z"),
        (board, "any --players 5", 2, "1..=4"),
        (board, "any --players 1 --mode overseer", 2, "cannot have"),
        (board, "any --bot idle+idle+idle", 2, "3 bots need"),
        (board, "any --mode training", 2, "for one player"),
        (board, "any --set simulation.tick_rate=1000", 2, "20 to 240"),
    ] {
        let (exit, messages) = Joiner::start(address, arguments).finish().unwrap_err();
        assert_eq!(exit, status, "{arguments}");
        assert!(messages.contains(says), "{arguments}: {messages}");
    }
}
