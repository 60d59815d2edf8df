use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use tempfile::tempdir;

use super::*;
use crate::{
    Difficulty,
    client::{
        input::{Button, Control},
        save::{Board, Entry, parse, store},
    },
};

#[path = "../../../tests/fixtures/mangle.rs"]
mod mangle;

/// Every release must open this file.
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-1.json");

fn entry(score: u64) -> Entry {
    Entry { board: Board::default(), score, wave: 1, won: false, seed: 1, date: 20_260_101 }
}

impl Game {
    fn at_title(home: &Path) -> Self {
        Self::new(launch(None), home, 60)
    }

    fn enter(&mut self, score: u64) {
        self.0.world_mut().resource_mut::<Saved>().enter(entry(score));
        self.0.update();
    }

    fn scores(&self) -> Vec<u64> {
        self.get::<Saved>().scores(Board::default()).map(|entry| entry.score).collect()
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let home = tempdir().unwrap();
    let path = home.path().join("save.json");
    fs::write(&path, format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))).unwrap();
    let mut saved = Game::at_title(home.path()).get::<Saved>().clone();
    assert_eq!((saved.furthest_wave, saved.settings.difficulty), (7, Difficulty::Hard));
    assert_eq!(saved.settings.bindings.buttons(Control::Dash)[0], Button::Key(KeyCode::ShiftLeft));

    store(&host(home.path()), &mut saved, true).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(path).unwrap()), json(VERSION_1));
}

#[test]
fn two_copies_keep_each_others_scores_and_settings_in_one_top_ten() {
    let home = tempdir().unwrap();
    let mut copies = [Game::at_title(home.path()), Game::at_title(home.path())];
    copies[0].0.world_mut().resource_mut::<Saved>().settings.mute = true;
    for score in 0..14 {
        copies[score as usize % 2].enter(score);
    }
    let later = Game::at_title(home.path());
    assert_eq!(later.scores(), (4..14).rev().collect::<Vec<_>>());
    assert!(later.get::<Saved>().settings.mute);
}

#[test]
fn a_damaged_save_is_set_aside_each_time() {
    let home = tempdir().unwrap();
    for (number, damaged) in [(1, &VERSION_1[..200]), (2, "")] {
        fs::write(home.path().join("save.json"), damaged).unwrap();
        let mut game = Game::at_title(home.path());
        game.enter(5);
        assert!(game.get::<Notices>().passing().contains("damaged"));
        assert_eq!(fs::read_to_string(home.path().join(format!("save.damaged-{number}.json"))).unwrap(), damaged);
        assert_eq!(Game::at_title(home.path()).scores(), [5]);
    }
}

#[test]
fn a_newer_or_unwritable_save_is_left_as_it_is() {
    for (contents, is_blocked, says) in
        [(r#"{"format": 2, "scores": "new"}"#, false, "newer"), (VERSION_1, true, "could not be saved")]
    {
        let home = tempdir().unwrap();
        fs::write(home.path().join("save.json"), contents).unwrap();
        if is_blocked {
            // Unlike permissions, this stops an administrator too.
            fs::create_dir(home.path().join("save.lock")).unwrap();
        }
        let mut game = Game::at_title(home.path());
        game.enter(5);
        assert!(game.get::<Notices>().passing().contains(says) && game.scores().contains(&5));
        assert_eq!(fs::read_to_string(home.path().join("save.json")).unwrap(), contents);
    }
}

#[test]
fn a_mangled_save_is_refused_or_usable() {
    let opened: Vec<_> =
        (0..mangle::rounds(3000)).filter_map(|seed| parse(&mangle::mangled(VERSION_1.as_bytes(), seed)).ok()).collect();
    assert!(opened.len() > 10);
    for Saved { settings, .. } in opened {
        assert!((0.5..=1.0).contains(&settings.speed.share()) && (0.0..=1.0).contains(&settings.master_volume.share()));
    }
    assert!(parse("[".repeat(500_000).as_bytes()).is_err());
}

#[test]
fn a_save_that_is_killed_leaves_the_old_file_or_the_new() {
    const CHILD: &str = "DOOMSWEEP_TEST_SAVE_FOREVER_IN";
    if let Some(home) = env::var_os(CHILD) {
        let mut saved = Saved::default();
        loop {
            store(&host(home.as_ref()), &mut saved, true).unwrap();
            saved.furthest_wave += 1;
            println!("saved");
        }
    }
    let home = tempdir().unwrap();
    fs::write(home.path().join("save.json"), VERSION_1).unwrap();
    let original = parse(VERSION_1.as_bytes()).unwrap();
    let mut wave = original.furthest_wave;
    for round in 0..100 {
        let mut this_test = Command::new(env::current_exe().unwrap());
        let mut child = this_test
            .args(["a_save_that_is_killed", "--nocapture"])
            .env(CHILD, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.by_ref().filter(|line| line.as_ref().unwrap().ends_with("saved")).nth(1).unwrap().unwrap();
        std::thread::sleep(Duration::from_micros(37 * round));
        child.kill().unwrap();
        child.wait().unwrap();

        let found = parse(&fs::read(home.path().join("save.json")).unwrap()).unwrap();
        assert!(std::mem::replace(&mut wave, found.furthest_wave) < found.furthest_wave);
        assert!(found.scores(Board::default()).eq(original.scores(Board::default())));
    }
}
