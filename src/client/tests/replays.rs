//! Recording runs, keeping their replays, and racing their ghosts.

use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::game::*;
use crate::{
    bots::Bot,
    client::{
        live_files::EditConfig,
        run::{Ghost, LiveRun, Play, Race},
        viewer::Viewing,
    },
    config::{Config, Setup},
    replay::{Header, Recorder, Replay},
};

fn stored(home: &Path) -> Vec<Replay> {
    fs::read_dir(home.join("replays")).unwrap().map(|file| Replay::load(file.unwrap().path()).unwrap()).collect()
}

fn count_stored(mode: Mode, home: &Path) -> usize {
    stored(home).iter().filter(|replay| replay.header().mode == mode).count()
}

/// The first seconds of an expert's rush.
pub(super) fn bot_run(seconds: f64) -> Replay {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    recorder.play(&mut Bot::Expert.player(), seconds);
    recorder.replay()
}

/// A game on the end screen of a run of one life, whose hero stood and fired until it died.
pub(super) fn lost(mode: Mode, home: &Path) -> Game {
    let mut launch = launch(Some(mode));
    launch.config = launch.config.with_text("test", "hero.lives = 1\nhero.protection_seconds = 9").unwrap();
    let mut game = Game::new(launch, home, 20);
    game.fire_keys(ButtonState::Pressed);
    game.until(|game| game.screen() == Screen::Ended);
    game.fire_keys(ButtonState::Released);
    game.wait(1.0);
    game
}

/// Does one of the things that a player can do during a run, most often with a key.
fn act_at_random(game: &mut Game, rng: &mut Xoshiro256PlusPlus) {
    use KeyCode::*;
    match rng.random_range(0..100) {
        0 => {
            game.tap(Escape);
            game.tap(Escape);
        }
        1 => game.trigger(EditConfig::Set { key: "laser.kill_radius", value: rng.random_range(5..20).to_string() }),
        2 => {
            let assist = *[Setting::AutoAim, Setting::AutoFire].choose(rng).unwrap();
            game.trigger(ChangeSettings::Turn(assist, 1));
        }
        3 => game.trigger(ChangeSettings::Turn(Setting::Speed, rng.random_range(-1..=2))),
        4..20 => game.point_at(Vec2::new(rng.random_range(0.0..1280.0), rng.random_range(0.0..720.0))),
        _ => {
            let key = *[KeyW, KeyA, KeyS, KeyD, Space, KeyE, ArrowUp, ArrowLeft].choose(rng).unwrap();
            game.key(key, if rng.random_bool(0.4) { ButtonState::Pressed } else { ButtonState::Released });
            game.frames(1);
        }
    }
}

#[test]
fn random_keys_edits_pauses_assists_and_uneven_frames_replay_to_the_same_report() {
    let home = tempdir().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut game = Game::new(launch_with(Mode::Rush, &[("hero.lives", "99")]), home.path(), 60);
    for _ in 0..1500 {
        game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(rng.random_range(1..90))));
        act_at_random(&mut game, &mut rng);
    }
    game.tap(KeyCode::Escape);
    game.quit();

    let [replay] = &stored(home.path())[..] else { panic!("one run is one file") };
    let header = replay.header();
    assert!(header.score > 0, "{header:?}");
    assert!(header.pauses > 3, "{header:?}");
    assert!(header.edits > 3, "{header:?}");
    assert!(header.assisted, "{header:?}");
    assert_eq!(replay.verify(), Ok(game.get::<LiveRun>().report()));
}

#[test]
fn a_rewound_training_is_stored_as_it_was_finally_played() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Training)), home.path(), 20);
    game.wait(3.5);
    game.trigger(EditConfig::Set { key: "laser.kill_radius", value: "200".into() });
    game.key(KeyCode::KeyD, ButtonState::Pressed);
    game.until(|game| game.snapshot().tally.deaths > 0);
    // A pause stores the run as far as the death, which the rewind must then take back.
    game.tap(KeyCode::Escape);
    game.until(|game| game.get::<Archive>().headers().any(|(_, header)| header.ticks == game.snapshot().ticks));
    game.tap(KeyCode::Escape);
    game.until(|game| game.snapshot().tally.deaths == 0);
    game.quit();
    assert_eq!(stored(home.path())[0].verify().unwrap().deaths, []);
}

#[test]
fn the_last_twenty_runs_and_those_on_a_table_are_kept_and_can_be_watched() {
    let home = tempdir().unwrap();
    let mut game = lost(Mode::Endless, home.path());
    let score = game.snapshot().score.points;
    fs::write(home.path().join("replays/notes.replay"), "mine").unwrap();
    for _ in 0..23 {
        game.trigger(Play::Mode { mode: Mode::Lab, wave: 1 });
        game.frames(3);
    }
    game.quit();
    fs::remove_file(home.path().join("replays/notes.replay")).expect("what is not the game's is left alone");
    assert_eq!(stored(home.path()).len(), 21);
    assert_eq!(count_stored(Mode::Endless, home.path()), 1);

    let mut game = Game::at_title(home.path());
    game.until(|game| game.get::<Archive>().headers().count() == 21);
    game.choose_each(&["More", "Replays"]);
    assert_eq!(game.fits(), Ok(()));
    game.choose("Run 20");
    game.until(|game| game.screen() == Screen::Viewer);
    assert_eq!(game.snapshot().setup.mode, Mode::Lab);
    game.tap(KeyCode::Escape);
    game.tap(KeyCode::Escape);

    game.choose_each(&["High scores", "Mode", "Rules", "Place 1"]);
    game.until(|game| game.screen() == Screen::Viewer);
    assert_eq!(game.get::<Viewing>().recorded.replay().header().score, score);
    game.frames(2);
    game.tap(KeyCode::Escape);
    assert_eq!(game.focused_row(), "Place 1");
    assert!(game.shows("Watch"));
    assert_eq!(game.fits(), Ok(()));
}

#[test]
fn a_replay_that_cannot_be_stored_is_said_once_and_the_score_is_still_saved() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("replays"), "in the way").unwrap();
    let mut game = Game::new(launch(Some(Mode::Endless)), home.path(), 20);
    game.fire_keys(ButtonState::Pressed);
    game.until(|game| game.notices().contains("replay could not be stored"));
    game.until(|game| game.snapshot().score.points > 0);
    fs::remove_file(home.path().join("replays")).unwrap();
    game.tap(KeyCode::Escape);
    game.quit();
    assert_eq!(stored(home.path())[0].verify(), Ok(game.get::<LiveRun>().report()), "it catches up once it can");
    assert!(!Game::at_title(home.path()).get::<Progress>().is_new());
}

#[test]
fn the_best_run_of_a_seed_flies_as_a_ghost_until_it_is_switched_off() {
    let home = tempdir().unwrap();
    let mut game = lost(Mode::Rush, home.path());
    let best = game.snapshot().score.points;
    let start = Vec2::from(game.snapshot().tuning.hero.start);
    assert!(best > 0);
    assert!(game.get::<Ghost>().at(0.0).is_none());

    game.tap(KeyCode::KeyR);
    game.until(|game| game.get::<Ghost>().at(999.0).is_some());
    let (at_the_end, is_flying) = game.get::<Ghost>().at(999.0).unwrap();
    assert_eq!(at_the_end.score, best);
    assert!(!is_flying);
    let (after_a_second, _) = game.get::<Ghost>().at(1.0).unwrap();
    assert_eq!(after_a_second.at, start);

    game.key(KeyCode::KeyD, ButtonState::Pressed);
    game.until(|game| {
        let (ghost, _) = game.get::<Ghost>().at(game.snapshot().fought_seconds).unwrap();
        ghost.score > 0
    });
    game.frames(1);
    assert!(game.shows("BEHIND THE GHOST"));
    assert!(game.shows_in_arena("GHOST"));

    game.trigger(ChangeSettings::Turn(Setting::Ghost, 1));
    game.frames(2);
    assert!(!game.mentions("GHOST"));
    assert!(!game.mentions_in_arena("GHOST"));
}

#[test]
fn a_run_from_other_rules_is_no_ghost_and_cannot_be_raced() {
    let run = bot_run(20.0);
    for (rules, is_a_ghost) in [(Header::rules_in_force(), true), ("1", false)] {
        let header = Header { rules: rules.into(), ..run.header().clone() }.to_bytes();
        let file = [&header[..], &run.to_bytes()[header.len()..]].concat();
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("replays")).unwrap();
        fs::write(home.path().join("replays/00000007.replay"), &file).unwrap();
        let mut game = Game::new(launch(Some(Mode::Rush)), home.path(), 20);
        game.until(|game| game.get::<Archive>().has(7));
        game.frames(2);
        game.until(|game| game.get::<Archive>().is_idle());
        game.frames(2);
        assert_eq!(game.get::<Ghost>().at(1.0).is_some(), is_a_ghost, "rules {rules}");

        game.trigger(Race(Replay::from_bytes(&file).unwrap()));
        game.frames(1);
        assert_eq!(game.notices().contains("under other rules"), !is_a_ghost, "rules {rules}");
    }
}

#[test]
fn runs_from_a_clock_that_was_ahead_never_push_out_later_ones() {
    let home = tempdir().unwrap();
    let old = bot_run(0.1);
    let header = Header { date: "2099-01-01T00:00:00.000Z".into(), ..old.header().clone() }.to_bytes();
    let from_the_future = [&header[..], &old.to_bytes()[header.len()..]].concat();
    fs::create_dir(home.path().join("replays")).unwrap();
    for run in 0..RECENT {
        fs::write(home.path().join(format!("replays/{run:08x}.replay")), &from_the_future).unwrap();
    }
    for _ in 0..3 {
        Game::new(launch(Some(Mode::Lab)), home.path(), 20).quit();
    }
    assert_eq!(stored(home.path()).len(), RECENT);
    assert_eq!(count_stored(Mode::Lab, home.path()), 3);
}
