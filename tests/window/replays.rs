//! A run with real keys leaves a replay that proves it.

use std::{fs, path::Path, thread::sleep, time::Duration};

use doomsweep::replay::Replay;

use crate::display::*;

const PROTECTED: &str = "--set hero.protection_seconds=60";

fn stored(home: &Path) -> Option<Replay> {
    let mut files = fs::read_dir(home.join("doomsweep/replays")).ok()?;
    files.find_map(|file| Replay::load(file.ok()?.path()).ok())
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn real_keys_replay_to_the_score_that_was_saved() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let arguments = format!("--mode rush --seed 20261229 --set rush.seconds=10 {EASY_KILLS} {PROTECTED}");
    let _game = Process(display.game(home.path(), &arguments).spawn().unwrap());
    display.shrink_and_focus();
    let mut keys = ["w", "d", "space", "s", "a"].into_iter().cycle();
    display.fire_until("the run to end", || {
        let key = keys.next().unwrap();
        display.xdotool(&format!("keydown {key} sleep 0.2 keyup {key}"));
        stored(home.path()).is_some_and(|replay| replay.header().outcome == "won")
    });
    let replay = stored(home.path()).unwrap();
    let report = replay.verify().unwrap();
    let saved =
        || serde_json::from_slice::<serde_json::Value>(&fs::read(home.path().join("doomsweep/save.json")).ok()?).ok();
    wait_for("the same score in the save", || saved().is_some_and(|save| save["scores"][0]["score"] == report.score));
    let mut playback = replay.play().unwrap();
    let start = playback.state().hero.position;
    assert!(report.score > 0 && (0..1200).any(|_| playback.step().unwrap() && playback.state().hero.position != start));
}

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_killed_game_leaves_a_replay_that_verifies() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let game = Process(display.game(home.path(), &format!("--mode endless {EASY_KILLS} {PROTECTED}")).spawn().unwrap());
    display.shrink_and_focus();
    display.fire_until("two chunks and a score", || {
        stored(home.path()).is_some_and(|replay| replay.header().seconds > 7.0 && replay.header().score > 0)
    });
    sleep(Duration::from_millis(700));
    drop(game);
    let report = stored(home.path()).unwrap().verify().unwrap();
    assert!(report.seconds > 7.0 && report.score > 0 && report.outcome.is_none());
}
