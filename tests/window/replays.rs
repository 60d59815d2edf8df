//! A run with real keys leaves a replay that proves it.

use std::{fs, path::Path, thread::sleep, time::Duration};

use doomsweep::replay::Replay;

use crate::display::*;

const PROTECTED: &str = "--set hero.protection_seconds=60";

/// The replay that the game has stored, once there is one that can be read.
fn stored(home: &Path) -> Option<Replay> {
    let mut files = fs::read_dir(home.join("doomsweep/replays")).ok()?;
    files.find_map(|file| Replay::load(file.ok()?.path()).ok())
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn real_keys_replay_to_the_score_that_was_saved() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let arguments = format!("--mode rush --seed 20261229 --set rush.seconds=10 {EASY_KILLS} {PROTECTED}");
    let _game = display.start_game(home.path(), &arguments);
    display.shrink_and_focus();
    let mut keys = ["w", "d", "space", "s", "a"].into_iter().cycle();
    display.fire_until("the run to end", || {
        let key = keys.next().unwrap();
        display.xdotool(&format!("keydown {key} sleep 0.2 keyup {key}"));
        stored(home.path()).is_some_and(|replay| replay.header().outcome == "won")
    });
    let replay = stored(home.path()).unwrap();
    let report = replay.verify().unwrap();
    wait_for("the same score in the save", || save_in(home.path())["scores"][0]["score"] == report.score);
    assert!(report.score > 0);
    assert!(hero_moves(&replay));
}

/// Whether the hero leaves its place within the first 1200 ticks.
fn hero_moves(replay: &Replay) -> bool {
    let mut playback = replay.play().unwrap();
    let start = playback.state().hero.position;
    for _ in 0..1200 {
        let has_stepped = playback.step().unwrap();
        if has_stepped && playback.state().hero.position != start {
            return true;
        }
    }
    false
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_killed_game_leaves_a_replay_that_verifies() {
    let display = Display::start();
    let home = tempfile::tempdir().unwrap();
    let game = display.start_game(home.path(), &format!("--mode endless {EASY_KILLS} {PROTECTED}"));
    display.shrink_and_focus();
    display.fire_until("two chunks and a score", || {
        stored(home.path()).is_some_and(|replay| replay.header().seconds > 7.0 && replay.header().score > 0)
    });
    sleep(Duration::from_millis(700));
    drop(game);
    let report = stored(home.path()).unwrap().verify().unwrap();
    assert!(report.seconds > 7.0);
    assert!(report.score > 0);
    assert_eq!(report.outcome, None);
}
