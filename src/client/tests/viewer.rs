//! Watching a replay: seeking, asking what if, taking over, and films of other rules.

use bevy::ui_widgets::Slider;

use super::{
    game::*,
    replays::{bot_run, lost},
};
use crate::{
    client::{
        live_files::{EditConfig, LiveConfig},
        run::LiveRun,
        view::Scenery,
        viewer::{Transport, Viewing, Watch},
    },
    mangle::rounds,
    replay::{Replay, tests::mangled_inside},
};

const OTHER_RULES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/efb0ec2/other-rules.replay");

fn watching(replay: Replay, home: &Path) -> Game {
    let mut game = Game::new(Launch { replay: Some(replay), ..launch(None) }, home, 20);
    game.until(|game| game.get::<Viewing>().recorded.verdict().is_some());
    game
}

#[test]
fn the_viewer_pauses_steps_seeks_and_changes_speed_and_earns_nothing() {
    let home = tempdir().unwrap();
    let mut game = watching(bot_run(60.0), home.path());
    game.frames(2);
    assert!(game.shows("Verified"));
    assert_eq!(game.fits(), Ok(()));
    for (steps, speed) in [(9, 8.0), (-9, 0.1)] {
        game.trigger(Transport::Speed(steps));
        game.trigger(Transport::Seek(0.0));
        game.wait(0.5);
        assert!((game.snapshot().seconds / speed - 0.5).abs() < 0.15, "{} s at {speed}×", game.snapshot().seconds);
    }

    game.tap(KeyCode::Enter);
    let middle_of_the_timeline = Vec2::new(640.0, 706.0);
    game.point_at(middle_of_the_timeline);
    game.click_here();
    let middle = game.snapshot().ticks;
    assert!(middle.abs_diff(3600) < 30, "{middle}");
    assert!(game.shows("Paused"));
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
    assert_eq!(game.screen(), Screen::Title);
    assert_eq!(*game.get::<Progress>(), Progress::default());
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
    assert!(game.shows("hero.speed"));
    assert!(game.shows("It first differs at 15."));
    assert!(game.shows("the hero is elsewhere"));
    assert_eq!(game.snapshot().tuning.hero_speed(), 100.0);
    game.choose("What if");

    let ticks = game.snapshot().ticks;
    let points = game.snapshot().score.points;
    assert!(points > 0);
    game.choose("Take over");
    game.wait(1.0);
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(game.snapshot().ticks, ticks);
    assert_eq!(game.snapshot().score.points, points);
    assert!(game.shows("PRACTICE"));
    assert!(game.snapshot().own_hero().loadout.speed > 100.0);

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
    assert_eq!(game.screen(), Screen::Viewer);
    assert!(game.snapshot().seconds < 1.0);

    game.tap(KeyCode::Escape);
    assert!(game.shows("Game over"));
    assert!(game.shows("NEW HIGH SCORE"));
    assert_eq!(game.fits(), Ok(()));

    game.choose("Try that again");
    assert_eq!(game.screen(), Screen::Playing);
    assert!((end - game.snapshot().seconds - 5.0).abs() < 0.02);
}

#[test]
fn a_dropped_replay_of_other_rules_plays_from_its_film_and_the_run_waits() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Endless)), home.path(), 20);
    game.wait(1.0);
    game.drop_file(&home.path().join("junk.replay"), "junk");
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf: OTHER_RULES.into() });
    game.frames(2);
    let ticks = game.get::<LiveRun>().report().ticks;
    assert!(game.notices().contains("junk.replay: this is not a Doomsweep replay"));

    game.wait(6.0);
    assert!(game.shows("other rules"));
    assert!(!game.mentions("Verified"));
    assert!(!game.snapshot().bosses.is_empty());
    game.choose("Take over");
    assert!(game.notices().contains("the rules have changed"));

    game.tap(KeyCode::Escape);
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(game.snapshot().ticks, ticks);
}

#[test]
fn a_film_with_any_numbers_in_it_can_be_drawn() {
    let home = tempdir().unwrap();
    let original = Replay::load(OTHER_RULES).unwrap();
    let mut game = Game::at_title(home.path());
    let mut shown = 0;
    for seed in 0..rounds(400) {
        let Ok(replay) = Replay::from_bytes(&mangled_inside(&original, seed)) else { continue };
        if replay.footprints().is_err() || replay.play().is_err() {
            continue;
        }
        game.trigger(Watch::new(replay));
        for step in 0..8 {
            game.trigger(Transport::Seek((step as f32 + 0.9) / 8.0));
        }
        shown += 1;
    }
    assert!(shown > 10, "{shown}");
    assert_eq!(game.screen(), Screen::Viewer);
}

#[test]
fn a_seek_into_another_sector_keeps_the_floor_lit() {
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

#[test]
fn the_slider_asks_what_if_from_one_moment_and_leaves_the_players_config_alone() {
    let home = tempdir().unwrap();
    let mut game = watching(bot_run(30.0), home.path());
    game.trigger(Transport::PlayOrPause);
    game.trigger(Transport::Seek(0.5));
    let slider = game.boxes::<Slider>().into_iter().min_by(|a, b| a.min.y.total_cmp(&b.min.y)).unwrap();
    game.point_at(slider.center());
    game.click_here();
    game.until_it_shows("It first differs");
    assert!(game.shows("laser.kill_radius 14 → 31"));
    assert_eq!(game.snapshot().ticks, 1800);
    assert_eq!(game.snapshot().tuning.laser.kill_radius, 31.0, "the beam widens while the viewer is paused");
    assert_eq!(game.fits(), Ok(()));

    game.trigger(Transport::Skip(1));
    game.turn_to("Kill radius", "29");
    assert_eq!(game.get::<Viewing>().what_if.as_ref().unwrap().start, 1800);
    game.trigger(Transport::Step(1));
    assert_eq!(game.snapshot().ticks, 1801);
    assert_eq!(game.snapshot().tuning.laser.kill_radius, 29.0);
    assert!(game.get::<LiveConfig>().unsaved().is_empty());
}
