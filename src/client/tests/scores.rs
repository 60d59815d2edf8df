use super::game::*;
use crate::client::{platform::today, run::LiveRun};

fn scores(progress: &Progress, table: Table) -> Vec<u64> {
    progress.top_ten(table).map(|entry| entry.score).collect()
}

fn endless(custom: bool) -> Table {
    Table { category: Category { mode: Mode::Endless, custom, ..default() }, day: None }
}

/// An endless run whose hero stands and fires until it has scored.
fn scoring(home: &Path) -> Game {
    let mut game = Game::new(launch(Some(Mode::Endless)), home, 20);
    for key in [KeyCode::ArrowLeft, KeyCode::ArrowDown] {
        game.key(key, ButtonState::Pressed);
    }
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
    assert!(game.screen() == Screen::Ended && game.shows("NEW HIGH SCORE"), "a late dash must not choose a row");
    game.tap(KeyCode::KeyR);
    assert!(game.screen() == Screen::Playing && game.snapshot().seconds < 0.2 && game.snapshot().robots.is_empty());
    game.quit();
    assert_eq!(scores(Game::at_title(home.path()).get(), endless(false)), [points]);
}

#[test]
fn a_score_is_on_disk_before_its_run_is_over() {
    let home = tempdir().unwrap();
    let mut game = scoring(home.path());
    game.tap(KeyCode::Escape);
    let on_disk = || Some(Saved::parse(&fs::read(home.path().join("save.json")).ok()?).unwrap().0.progress);
    game.until(|game| on_disk().is_some_and(|saved| scores(&saved, endless(false)) == [game.snapshot().score.points]));
}

#[test]
fn a_run_that_turns_custom_changes_tables_and_pushes_nobody_out() {
    let home = tempdir().unwrap();
    let mut earlier = Game::at_title(home.path());
    for score in 1..=10 {
        earlier.trigger(Achieved::Score(Entry { category: endless(false).category, ..entry(score) }));
    }
    earlier.quit();
    let mut game = scoring(home.path());
    game.trigger(ChangeSettings::Turn(Setting::AutoFire, 1));
    game.frames(5);
    game.quit();
    let later = Game::at_title(home.path());
    assert_eq!(scores(later.get(), endless(false)), (1..=10).rev().collect::<Vec<_>>());
    assert_eq!(scores(later.get(), endless(true)), [game.snapshot().score.points]);
}

#[test]
fn changed_rules_make_a_run_custom() {
    let home = tempdir().unwrap();
    let plain = launch(Some(Mode::Arcade));
    let (mut retuned, mut late) = (plain.clone(), plain.clone());
    retuned.config.set("hero.lives", "9").unwrap();
    late.setup.wave = 2;
    let are_custom = [plain, retuned, late].map(|launch| {
        let game = Game::new(launch, home.path(), 20);
        game.get::<LiveRun>().table(&game.snapshot().setup).unwrap().category.custom
    });
    assert_eq!(are_custom, [false, true, true]);
}

#[test]
fn todays_rush_has_a_table_of_its_own_however_good_other_days_were() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let category = Category { mode: Mode::Rush, ..default() };
    for (score, day) in (1..=15).map(|day| (9000 + day, 20_200_100 + day)).chain([(777, today())]) {
        game.trigger(Achieved::Score(Entry { category, won: true, seed: day, date: day, ..entry(score) }));
    }
    game.quit();
    let mut rush = Game::new(Launch { seed: None, ..launch(Some(Mode::Rush)) }, home.path(), 60);
    assert!(rush.shows("TODAY'S BEST") && rush.shows("777") && !rush.shows("9,015"));

    let mut game = Game::at_title(home.path());
    game.choose("High scores");
    game.tap(KeyCode::ArrowLeft);
    assert!(game.shows("Today's rush") && game.shows("777") && !game.shows("9,015"));
    game.tap(KeyCode::ArrowLeft);
    assert!(game.shows("9,015") && !game.shows("777"));
}

#[test]
fn a_days_table_outlives_a_clock_that_says_it_is_another_day() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let (category, day) = (Category { mode: Mode::Rush, ..default() }, 20_260_131);
    game.trigger(Achieved::Run { run: 1, seed: day });
    game.trigger(Achieved::Score(Entry { category, seed: day, run: Some(1), ..entry(777) }));
    for score in 9000..9015 {
        game.trigger(Achieved::Score(Entry { category, ..entry(score) }));
    }
    game.quit();
    assert_eq!(scores(Game::at_title(home.path()).get(), Table { category, day: Some(day) }), [777]);
}
