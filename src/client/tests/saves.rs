use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use super::game::*;
use crate::{config::Difficulty, mangle};

/// What is written besides, once an older save has been read.
const LATER_SETTINGS: &str = r#"{ "ghost": true, "left_handed": false, "board": "", "name": "", "unsent": [] }"#;
/// Every release must open this file.
const VERSION_1: &str = include_str!("../../../tests/fixtures/7cee2eb/save.json");

fn first_rules() -> Table {
    Table { category: Category { edition: Edition(1), ..default() }, day: None }
}

impl Game {
    fn enter(&mut self, score: u64) {
        self.trigger(Achieved::Score(entry(score)));
        self.quit();
    }

    /// Those of the campaign, under the present rules and then the first.
    fn scores(&self) -> Vec<u64> {
        let tables = [default(), first_rules()].into_iter();
        tables.flat_map(|table| self.get::<Progress>().top_ten(table)).map(|entry| entry.score).collect()
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let home = tempdir().unwrap();
    let path = home.path().join("save.json");
    fs::write(&path, format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"))).unwrap();
    let game = Game::at_title(home.path());
    let saved =
        Saved { settings: game.get::<Settings>().clone(), progress: game.get::<Progress>().clone(), ..default() };
    assert_eq!((saved.progress.furthest_wave, saved.settings.difficulty), (7, Difficulty::Hard));
    assert_eq!(saved.settings.bindings.buttons(Control::Dash)[0], Binding::Key(KeyCode::ShiftLeft));

    fs::remove_file(&path).unwrap();
    store(&host(home.path()), &saved, &default()).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = json(VERSION_1);
    let add = |object: &mut serde_json::Value, fields| {
        object.as_object_mut().unwrap().extend(json(fields).as_object().unwrap().clone())
    };
    add(&mut expected, r#"{ "format": 3, "is_trained": false, "feats": [], "top_rung": 0 }"#);
    add(&mut expected["settings"], r#"{ "graphics": "auto", "ship": "scythe", "rung": 0 }"#);
    add(&mut expected["settings"], LATER_SETTINGS);
    for entry in expected["scores"].as_array_mut().unwrap() {
        add(entry, r#"{ "edition": 1, "ship": "scythe", "rung": 0 }"#);
    }
    assert_eq!(json(&fs::read_to_string(path).unwrap()), expected);
}

#[test]
fn scores_from_earlier_rules_are_shown_apart_and_their_owner_is_no_beginner() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("save.json"), VERSION_1).unwrap();
    let mut game = Game::at_title(home.path());
    game.trigger(ChangeSettings::Difficulty(Difficulty::Normal));
    game.choose("High scores");
    assert!(game.shows("Standard") && !game.shows("312,900"));
    game.choose("Rules");
    game.choose("Rules");
    assert!(game.shows("Earlier rules") && game.shows("312,900"));
    game.choose("Back");
    game.choose("Play");
    assert_eq!(game.snapshot().setup.mode, Mode::Arcade);
}

#[test]
fn a_version_2_save_opens_whole() {
    const VERSION_2: &str = include_str!("../../../tests/fixtures/save-format-2.json");
    let (home, (saved, lost)) = (tempdir().unwrap(), Saved::parse(VERSION_2.as_bytes()).unwrap());
    assert!(lost.is_empty() && saved.progress.feats.len() == Feat::ALL.len());
    store(&host(home.path()), &saved, &default()).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = json(VERSION_2);
    expected["format"] = 3.into();
    expected["settings"].as_object_mut().unwrap().extend(json(LATER_SETTINGS).as_object().unwrap().clone());
    assert_eq!(json(&fs::read_to_string(home.path().join("save.json")).unwrap()), expected);
}

#[test]
fn a_version_3_save_opens_whole() {
    const VERSION_3: &str = include_str!("../../../tests/fixtures/save-format-3.json");
    let home = tempdir().unwrap();
    fs::write(home.path().join("save.json"), VERSION_3).unwrap();
    let saved = store(&host(home.path()), &default(), &default()).unwrap().0;
    assert_eq!(saved.progress.runs_since(7), Some(1));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&fs::read_to_string(home.path().join("save.json")).unwrap()), json(VERSION_3));
}

#[test]
fn a_run_that_a_version_2_save_had_yet_to_send_is_still_waiting_and_two_copies_keep_each_others() {
    let home = tempdir().unwrap();
    let older = r#"{ "format": 2, "settings": { "unsent": [{ "run": 1, "board": "http://127.0.0.1:9" }] } }"#;
    fs::write(home.path().join("save.json"), older).unwrap();
    let copies = [2, 3].map(|run| (Game::at_title(home.path()), run));
    for (mut copy, run) in copies {
        copy.trigger(ChangeSettings::Queue(Unsent { run }));
        copy.quit();
    }
    let later = Game::at_title(home.path());
    assert_eq!([1, 2, 3].map(|run| later.get::<Settings>().is_unsent(run)), [true; 3]);
}

#[test]
fn a_save_in_a_code_page_is_copied_before_its_letters_are_lost() {
    let (home, bytes) = (tempdir().unwrap(), b"{ \"format\": 2, \"settings\": { \"name\": \"Zo\xeb\" } }");
    fs::write(home.path().join("save.json"), bytes).unwrap();
    assert!(Game::at_title(home.path()).notices().contains("not UTF-8"));
    assert_eq!(fs::read(home.path().join("save.damaged-1.json")).unwrap(), bytes);
}

#[test]
fn two_copies_keep_each_others_scores_and_every_setting_that_either_changed() {
    use ChangeSettings::{Bind, Turn};
    let home = tempdir().unwrap();
    let mut copies = [Game::at_title(home.path()), Game::at_title(home.path())];
    let (shift, q) = (Binding::Key(KeyCode::ShiftLeft), Binding::Key(KeyCode::KeyQ));
    let changes =
        [Turn(Setting::Mute, 1), Turn(Setting::MusicVolume, -3), Bind(Control::Dash, shift), Bind(Control::Reverse, q)];
    for score in 0..14 {
        let copy = &mut copies[score % 2];
        changes.get(score).into_iter().for_each(|change| copy.trigger(change.clone()));
        copy.enter(score as u64);
    }
    let later = Game::at_title(home.path());
    assert_eq!(later.scores(), (4..14).rev().collect::<Vec<_>>());
    let Settings { mute, music_volume, bindings, .. } = later.get();
    assert!(*mute && music_volume.share() == 0.7);
    assert_eq!([shift, q].map(|button| bindings.holder(button)), [Some(Control::Dash), Some(Control::Reverse)]);

    copies[0].trigger(ChangeSettings::ResetBindings);
    copies[0].quit();
    assert_eq!(Game::at_title(home.path()).get::<Settings>().bindings.holder(shift), None);
}

#[test]
fn one_unknown_value_costs_only_itself_and_is_named() {
    let mistakes = [
        ("ShiftLeft", "HyperShift", "settings.bindings.changed.dash[1]"),
        ("\"dash\"", "\"jump\"", "settings.bindings.changed.jump"),
        ("\"music_volume\": 40", "\"music_volume\": \"loud\"", "settings.music_volume (\"loud\")"),
        ("\"endless\"", "\"endlessly\"", "scores[3]"),
    ];
    for (right, wrong, named) in mistakes {
        let (home, text) = (tempdir().unwrap(), VERSION_1.replace(right, wrong));
        fs::write(home.path().join("save.json"), &text).unwrap();
        let game = Game::at_title(home.path());
        assert!(game.notices().contains(named), "{}", game.notices());
        assert!(game.scores() == [312_900] && game.get::<Progress>().furthest_wave == 7);
        assert!(game.get::<Settings>().mute && game.get::<Settings>().bindings.swap_sticks);
        assert_eq!(fs::read_to_string(home.path().join("save.damaged-1.json")).unwrap(), text);
        assert_eq!(Game::at_title(home.path()).notices(), "", "it is reported once");
    }
}

#[test]
fn a_damaged_save_is_set_aside_each_time() {
    let home = tempdir().unwrap();
    for (number, damaged) in [(1, &VERSION_1[..200]), (2, "")] {
        fs::write(home.path().join("save.json"), damaged).unwrap();
        let mut game = Game::at_title(home.path());
        game.enter(5);
        assert!(game.notices().contains("damaged"));
        assert_eq!(fs::read_to_string(home.path().join(format!("save.damaged-{number}.json"))).unwrap(), damaged);
        assert_eq!(Game::at_title(home.path()).scores(), [5]);
    }
}

#[test]
fn a_newer_or_unwritable_save_is_left_as_it_is() {
    for (contents, is_blocked, says) in
        [(r#"{"format": 4, "scores": "new"}"#, false, "newer"), (VERSION_1, true, "could not be saved")]
    {
        let home = tempdir().unwrap();
        fs::write(home.path().join("save.json"), contents).unwrap();
        if is_blocked {
            // Unlike permissions, this stops an administrator too.
            fs::create_dir(home.path().join("save.lock")).unwrap();
        }
        let mut game = Game::at_title(home.path());
        game.enter(5);
        assert!(game.notices().contains(says) && game.scores().contains(&5));
        assert_eq!(fs::read_to_string(home.path().join("save.json")).unwrap(), contents);
    }
}

#[test]
fn a_mangled_save_is_refused_or_usable() {
    let opened: Vec<_> = (0..mangle::rounds(3000))
        .filter_map(|seed| Saved::parse(&mangle::mangled(VERSION_1.as_bytes(), seed)).ok())
        .collect();
    assert!(opened.len() > 10);
    for (Saved { settings, .. }, _) in opened {
        assert!((0.5..=1.0).contains(&settings.speed.share()) && (0.0..=1.0).contains(&settings.master_volume.share()));
    }
    assert!(Saved::parse("[".repeat(500_000).as_bytes()).is_err());
}

#[test]
fn a_save_that_is_killed_leaves_the_old_file_or_the_new() {
    const CHILD: &str = "DOOMSWEEP_TEST_SAVE_FOREVER_IN";
    if let Some(home) = env::var_os(CHILD) {
        let mut saved = Saved::default();
        loop {
            saved = store(&host(home.as_ref()), &saved, &saved.settings).unwrap().0;
            saved.progress.furthest_wave += 1;
            println!("saved");
        }
    }
    let home = tempdir().unwrap();
    fs::write(home.path().join("save.json"), VERSION_1).unwrap();
    let original = Saved::parse(VERSION_1.as_bytes()).unwrap().0.progress;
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

        let found = Saved::parse(&fs::read(home.path().join("save.json")).unwrap()).unwrap().0.progress;
        assert!(std::mem::replace(&mut wave, found.furthest_wave) < found.furthest_wave);
        assert!(found.top_ten(first_rules()).eq(original.top_ten(first_rules())));
    }
}

#[test]
#[cfg(unix)]
fn a_dangling_link_to_the_save_stays_one() {
    let home = tempdir().unwrap();
    std::os::unix::fs::symlink("synced/scores.json", home.path().join("save.json")).unwrap();
    Game::at_title(home.path()).enter(5);
    let later = Game::at_title(home.path());
    assert!(home.path().join("save.json").is_symlink());
    assert_eq!((later.scores(), later.notices()), (vec![5], String::new()));
}
