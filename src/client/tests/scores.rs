//! The tables of high scores, and which table a run goes on.

use super::game::*;
use crate::client::{platform::today, run::LiveRun};

fn scores(progress: &Progress, table: Table) -> Vec<u64> {
    progress.top_ten(table).map(|entry| entry.score).collect()
}

fn endless() -> Table {
    Table { category: Category { mode: Mode::Endless, ..default() }, day: None }
}

fn custom_endless() -> Table {
    Table { category: Category { custom: true, ..endless().category }, day: None }
}

/// An endless run whose hero stands and fires until it has scored.
fn scoring(home: &Path) -> Game {
    let mut game = Game::new(launch(Some(Mode::Endless)), home, 20);
    game.fire_keys(ButtonState::Pressed);
    game.until(|game| game.snapshot().score.points > 0);
    game
}

#[test]
fn a_lost_run_is_entered_once_and_one_key_restarts() {
    let home = tempdir().unwrap();
    let mut game = scoring(home.path());
    game.until(|game| game.screen() == Screen::Ended);
    let points = game.snapshot().score.points;
    game.tap(KeyCode::Space);
    assert_eq!(game.screen(), Screen::Ended, "a late dash must not choose a row");
    assert!(game.shows("NEW HIGH SCORE"));
    game.tap(KeyCode::KeyR);
    assert_eq!(game.screen(), Screen::Playing);
    assert!(game.snapshot().seconds < 0.2);
    assert!(game.snapshot().robots.is_empty());
    game.quit();
    assert_eq!(scores(Game::at_title(home.path()).get(), endless()), [points]);
}

#[test]
fn a_score_is_on_disk_before_its_run_is_over() {
    let home = tempdir().unwrap();
    let mut game = scoring(home.path());
    game.tap(KeyCode::Escape);
    game.until(|game| {
        let Ok(bytes) = fs::read(home.path().join("save.json")) else { return false };
        let (saved, _) = Saved::parse(&bytes).unwrap();
        scores(&saved.progress, endless()) == [game.snapshot().score.points]
    });
}

#[test]
fn a_run_that_turns_custom_changes_tables_and_pushes_nobody_out() {
    let home = tempdir().unwrap();
    let mut earlier = Game::at_title(home.path());
    for score in 1..=10 {
        earlier.trigger(Achieved::Score(Entry { category: endless().category, ..entry(score) }));
    }
    earlier.quit();
    let mut game = scoring(home.path());
    game.trigger(ChangeSettings::Turn(Setting::AutoFire, 1));
    game.frames(5);
    game.quit();
    let later = Game::at_title(home.path());
    assert_eq!(scores(later.get(), endless()), (1..=10).rev().collect::<Vec<_>>());
    assert_eq!(scores(later.get(), custom_endless()), [game.snapshot().score.points]);
}

#[test]
fn a_changed_config_or_a_late_start_makes_a_run_custom() {
    let home = tempdir().unwrap();
    let is_custom = |launch| {
        let game = Game::new(launch, home.path(), 20);
        game.get::<LiveRun>().table(&game.snapshot().setup).unwrap().category.custom
    };
    assert!(!is_custom(launch(Some(Mode::Arcade))));
    assert!(is_custom(launch_with(Mode::Arcade, &[("hero.lives", "9")])));
    let mut late = launch(Some(Mode::Arcade));
    late.setup.wave = 2;
    assert!(is_custom(late));
}

#[test]
fn todays_rush_has_a_table_of_its_own_however_good_other_days_were() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let category = Category { mode: Mode::Rush, ..default() };
    let rush_on = |day, score| Achieved::Score(Entry { category, won: true, seed: day, date: day, ..entry(score) });
    for day in 1..=15 {
        game.trigger(rush_on(20_200_100 + day, 9000 + day));
    }
    game.trigger(rush_on(today(), 777));
    game.quit();
    let mut rush = Game::new(Launch { seed: None, ..launch(Some(Mode::Rush)) }, home.path(), 60);
    assert!(rush.shows("TODAY'S BEST"));
    assert!(rush.shows("777"));
    assert!(!rush.mentions("9,015"));

    let mut game = Game::at_title(home.path());
    game.choose_each(&["More", "High scores"]);
    game.tap(KeyCode::ArrowLeft);
    assert!(game.shows("Today's rush"));
    assert!(game.shows("777"));
    assert!(!game.mentions("9,015"));
    game.tap(KeyCode::ArrowLeft);
    assert!(game.shows("9,015"));
    assert!(!game.mentions("777"));
}

#[test]
fn a_days_table_outlives_a_clock_that_says_it_is_another_day() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let category = Category { mode: Mode::Rush, ..default() };
    let day = 20_260_131;
    game.trigger(Achieved::Run { run: 1, seed: day });
    game.trigger(Achieved::Score(Entry { category, seed: day, run: Some(1), ..entry(777) }));
    for score in 9000..9015 {
        game.trigger(Achieved::Score(Entry { category, ..entry(score) }));
    }
    game.quit();
    assert_eq!(scores(Game::at_title(home.path()).get(), Table { category, day: Some(day) }), [777]);
}
