use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::game::*;
use crate::{
    bots::Bot,
    client::{
        live_files::EditConfig,
        run::{Ghost, LiveRun, Play},
        viewer::{Transport, Viewing, Watch},
    },
    config::{Config, Setup},
    mangle::rounds,
    replay::{Recorder, Replay, tests::mangled_inside},
};

const OTHER_RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays/other-rules.replay");

fn stored(home: &Path) -> Vec<Replay> {
    fs::read_dir(home.join("replays")).unwrap().map(|file| Replay::load(file.unwrap().path()).unwrap()).collect()
}

pub(super) fn bot_run(seconds: f64) -> Replay {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    recorder.play(&mut Bot::Expert.player(), seconds);
    recorder.replay()
}

fn watching(replay: Replay, home: &Path) -> Game {
    let mut game = Game::new(Launch { replay: Some(replay), ..launch(None) }, home, 20);
    game.until(|game| game.get::<Viewing>().recorded.verdict().is_some());
    game
}

/// A run of one life, whose hero stands and fires until it dies.
fn lost(mode: Mode, home: &Path) -> Game {
    let mut launch = launch(Some(mode));
    launch.config = launch.config.with_text("test", "hero.lives = 1\nhero.protection_seconds = 9").unwrap();
    let mut game = Game::new(launch, home, 20);
    [KeyCode::ArrowLeft, KeyCode::ArrowDown].into_iter().for_each(|key| game.key(key, ButtonState::Pressed));
    game.until(|game| game.screen() == Screen::Ended);
    [KeyCode::ArrowLeft, KeyCode::ArrowDown].into_iter().for_each(|key| game.key(key, ButtonState::Released));
    game.wait(1.0);
    game
}

#[test]
fn random_keys_edits_pauses_assists_and_uneven_frames_replay_to_the_same_report() {
    use KeyCode::*;
    let (home, mut rng) = (tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(3));
    let mut launch = launch(Some(Mode::Rush));
    launch.config.set("hero.lives", "99").unwrap();
    let mut game = Game::new(launch, home.path(), 60);
    for _ in 0..1500 {
        game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(rng.random_range(1..90))));
        match rng.random_range(0..100) {
            0 => (0..2).for_each(|_| game.tap(Escape)),
            1 => game.trigger(EditConfig::Set { key: "laser.kill_radius", value: rng.random_range(5..20).to_string() }),
            2 => {
                game.trigger(ChangeSettings::Turn(*[Setting::AutoAim, Setting::AutoFire].choose(&mut rng).unwrap(), 1))
            }
            3 => game.trigger(ChangeSettings::Turn(Setting::Speed, rng.random_range(-1..=2))),
            4..20 => game.point_at(Vec2::new(rng.random_range(0.0..1280.0), rng.random_range(0.0..720.0))),
            _ => {
                let key = *[KeyW, KeyA, KeyS, KeyD, Space, KeyE, ArrowUp, ArrowLeft].choose(&mut rng).unwrap();
                game.key(key, if rng.random_bool(0.4) { ButtonState::Pressed } else { ButtonState::Released });
                game.frames(1);
            }
        }
    }
    game.tap(Escape);
    game.quit();
    let [replay] = &stored(home.path())[..] else { panic!("one run is one file") };
    let header = replay.header();
    assert!(header.score > 0 && header.pauses > 3 && header.edits > 3 && header.assisted, "{header:?}");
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
    let modes: Vec<_> = stored(home.path()).iter().map(|replay| replay.header().mode).collect();
    assert_eq!((modes.len(), modes.iter().filter(|&&mode| mode == Mode::Endless).count()), (21, 1));

    let mut game = Game::at_title(home.path());
    game.until(|game| game.get::<Archive>().headers().count() == 21);
    game.choose("Replays");
    assert!(game.fits());
    game.choose("Run 20");
    game.until(|game| game.screen() == Screen::Viewer);
    assert_eq!(game.snapshot().setup.mode, Mode::Lab);
    (0..2).for_each(|_| game.tap(KeyCode::Escape));

    ["High scores", "Mode", "Rules", "Place 1"].into_iter().for_each(|row| game.choose(row));
    game.until(|game| game.screen() == Screen::Viewer);
    assert_eq!(game.get::<Viewing>().recorded.replay().header().score, score);
    game.frames(2);
    game.tap(KeyCode::Escape);
    assert!(game.focused_row() == "Place 1" && game.shows("Watch") && game.fits());
}

#[test]
fn a_replay_that_cannot_be_stored_is_said_once_and_the_score_is_still_saved() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("replays"), "in the way").unwrap();
    let mut game = Game::new(launch(Some(Mode::Endless)), home.path(), 20);
    [KeyCode::ArrowLeft, KeyCode::ArrowDown].into_iter().for_each(|key| game.key(key, ButtonState::Pressed));
    game.until(|game| game.notices().contains("replay could not be stored"));
    game.until(|game| game.snapshot().score.points > 0);
    fs::remove_file(home.path().join("replays")).unwrap();
    game.tap(KeyCode::Escape);
    game.quit();
    assert_eq!(stored(home.path())[0].verify(), Ok(game.get::<LiveRun>().report()), "it catches up once it can");
    assert!(!Game::at_title(home.path()).get::<Progress>().is_new());
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed_and_earns_nothing() {
    let home = tempdir().unwrap();
    let mut game = watching(bot_run(60.0), home.path());
    game.frames(2);
    assert!(game.shows("Verified") && game.fits());
    for (steps, speed) in [(9, 8.0), (-9, 0.1)] {
        game.trigger(Transport::Speed(steps));
        game.trigger(Transport::Seek(0.0));
        game.wait(0.5);
        assert!((game.snapshot().seconds / speed - 0.5).abs() < 0.15, "{} s at {speed}×", game.snapshot().seconds);
    }
    game.tap(KeyCode::Enter);
    game.point_at(Vec2::new(640.0, 706.0));
    [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| game.left_button(state));
    let middle = game.snapshot().ticks;
    assert!(middle.abs_diff(3600) < 30 && game.shows("Paused"), "{middle}");
    for (key, ticks) in [(KeyCode::Comma, middle - 1), (KeyCode::Period, middle), (KeyCode::ArrowRight, middle + 600)] {
        game.tap(key);
        game.wait(0.2);
        assert_eq!(game.snapshot().ticks, ticks, "{key:?}");
    }
    game.choose("Inputs");
    game.frames(2);
    assert!(game.shows_in_arena("FIRE"));
    game.choose("Export");
    let export = fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read(export.path()).unwrap(), game.get::<Viewing>().recorded.replay().to_bytes());

    game.trigger(Transport::Speed(9));
    game.trigger(Transport::PlayOrPause);
    game.until(|game| game.get::<Viewing>().is_paused);
    assert_eq!(game.snapshot().ticks, 7200);
    game.tap(KeyCode::Escape);
    assert_eq!((game.screen(), game.get::<Progress>()), (Screen::Title, &Progress::default()));
}

#[test]
fn a_replay_is_taken_over_as_practice_and_asked_what_if() {
    let home = tempdir().unwrap();
    let mut game = watching(bot_run(30.0), home.path());
    game.trigger(Transport::Seek(0.5));
    game.trigger(Transport::Step(0));
    game.choose("What if");
    game.trigger(EditConfig::Set { key: "hero.speed", value: "100".into() });
    game.until(|game| game.get::<Viewing>().what_if.as_ref().is_some_and(|what_if| !what_if.is_searching()));
    assert!(game.shows("hero.speed") && game.shows("It first differs at 15.") && game.shows("the hero is elsewhere"));
    game.choose("What if");

    let (ticks, points) = (game.snapshot().ticks, game.snapshot().score.points);
    game.choose("Take over");
    game.wait(1.0);
    assert_eq!((game.screen(), game.snapshot().ticks, game.snapshot().score.points), (Screen::Playing, ticks, points));
    assert!(points > 0 && game.shows("PRACTICE") && game.snapshot().tuning.hero.speed > 100.0);
    game.until(|game| game.screen() == Screen::Ended);
    assert_eq!(game.get::<Progress>().clone().without_recent_runs(), Progress::default());
    game.tap(KeyCode::KeyR);
    assert_eq!(game.snapshot().ticks, ticks);
}

#[test]
fn the_end_screen_leads_to_the_replay_and_back_and_to_five_seconds_before_the_death() {
    let home = tempdir().unwrap();
    let mut game = lost(Mode::Endless, home.path());
    let end = game.snapshot().seconds;
    game.choose("Watch the replay");
    assert!(game.screen() == Screen::Viewer && game.snapshot().seconds < 1.0);
    game.tap(KeyCode::Escape);
    assert!(game.shows("Game over") && game.shows("NEW HIGH SCORE") && game.fits());
    game.choose("Try that again");
    assert!(game.screen() == Screen::Playing && (end - game.snapshot().seconds - 5.0).abs() < 0.02);
}

#[test]
fn a_dropped_replay_of_other_rules_plays_from_its_film_and_the_run_waits() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Endless)), home.path(), 20);
    game.wait(1.0);
    fs::write(home.path().join("junk.replay"), "junk").unwrap();
    for path_buf in [home.path().join("junk.replay"), OTHER_RULES.into()] {
        game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf });
        game.frames(2);
    }
    let ticks = game.get::<LiveRun>().report().ticks;
    assert!(game.notices().contains("junk.replay: this is not a Doomsweep replay"));
    game.wait(6.0);
    assert!(game.shows("other rules") && !game.shows("Verified") && game.snapshot().boss().is_some());
    game.choose("Take over");
    assert!(game.notices().contains("the rules have changed"));
    game.tap(KeyCode::Escape);
    assert_eq!((game.screen(), game.snapshot().ticks), (Screen::Playing, ticks));
}

#[test]
fn a_film_with_any_numbers_in_it_can_be_drawn() {
    let home = tempdir().unwrap();
    let (original, mut game, mut shown) = (Replay::load(OTHER_RULES).unwrap(), Game::at_title(home.path()), 0);
    for replay in (0..rounds(400)).filter_map(|seed| Replay::from_bytes(&mangled_inside(&original, seed)).ok()) {
        if replay.footprints().is_ok() && replay.play().is_ok() {
            game.trigger(Watch(replay));
            (0..8).for_each(|step| game.trigger(Transport::Seek((step as f32 + 0.9) / 8.0)));
            shown += 1;
        }
    }
    assert!(shown > 10 && game.screen() == Screen::Viewer, "{shown}");
}

#[test]
fn the_best_run_of_a_seed_flies_as_a_ghost_until_it_is_switched_off() {
    let home = tempdir().unwrap();
    let mut game = lost(Mode::Rush, home.path());
    let (best, start) = (game.snapshot().score.points, game.snapshot().tuning.hero.start);
    assert!(best > 0 && game.get::<Ghost>().at(0.0).is_none());
    game.tap(KeyCode::KeyR);
    game.until(|game| game.get::<Ghost>().at(999.0).is_some());
    assert_eq!(game.get::<Ghost>().at(999.0).map(|(print, is_flying)| (print.score, is_flying)), Some((best, false)));
    assert_eq!(game.get::<Ghost>().at(1.0).unwrap().0.at, Vec2::from(start));
    game.key(KeyCode::KeyD, ButtonState::Pressed);
    game.until(|game| game.get::<Ghost>().at(game.snapshot().fought_seconds).unwrap().0.score > 0);
    game.frames(1);
    assert!(game.shows("BEHIND THE GHOST") && game.shows_in_arena("GHOST"));
    game.trigger(ChangeSettings::Turn(Setting::Ghost, 1));
    game.frames(2);
    assert!(!game.shows("GHOST") && !game.shows_in_arena("GHOST"));
}

#[test]
fn runs_from_a_clock_that_was_ahead_never_push_out_later_ones() {
    let (home, old) = (tempdir().unwrap(), bot_run(0.1));
    let header = crate::replay::Header { date: "2099-01-01T00:00:00.000Z".into(), ..old.header().clone() }.to_bytes();
    fs::create_dir(home.path().join("replays")).unwrap();
    for run in 0..RECENT {
        let file = [&header[..], &old.to_bytes()[header.len()..]].concat();
        fs::write(home.path().join(format!("replays/{run:08x}.replay")), file).unwrap();
    }
    for _ in 0..3 {
        Game::new(launch(Some(Mode::Lab)), home.path(), 20).quit();
    }
    let modes: Vec<_> = stored(home.path()).iter().map(|replay| replay.header().mode).collect();
    assert_eq!((modes.len(), modes.iter().filter(|&&mode| mode == Mode::Lab).count()), (RECENT, 3));
}

#[test]
fn a_seek_into_another_sector_keeps_the_floor_lit() {
    use crate::client::view::Scenery;
    let home = tempdir().unwrap();
    let mut game = watching(bot_run(75.0), home.path());
    game.wait(1.5);
    for transport in [Transport::Seek(0.95), Transport::Seek(0.1), Transport::Seek(0.95), Transport::TakeOver] {
        game.trigger(transport);
        for _ in 0..20 {
            game.frames(1);
            assert_eq!(game.get::<Scenery>().presence, 1.0);
        }
    }
    assert_eq!(game.snapshot().sector(), Sector::Reactor);
}
