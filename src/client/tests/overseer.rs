//! A match of Overseer in the window.

use super::{
    game::*,
    together::{in_the_lobby, until_the_fight},
};
use crate::{client::run::LiveRun, model::Presence};

#[test]
fn a_lone_player_is_taught_each_control_by_using_it_and_then_flies_against_the_bot() {
    let home = tempdir().unwrap();
    let settings = [
        ("overseer.one.lives", "99"),
        ("overseer.round_seconds", "25"),
        ("overseer.rounds", "2"),
        ("reverse.graze_rate", "0"),
    ];
    let mut game = Game::new(launch_with(Mode::Overseer, &settings), home.path(), 30);
    until_the_fight(&mut game);
    game.wait(2.0);
    assert!(game.mentions("Move the violet ring with the mouse"));
    let middle = game.window_mut().size() / 2.0;
    game.point_at(middle - 120.0);
    game.wait(1.5);
    let cursor = game.get::<crate::client::display::Cursor>().at.unwrap();
    let pointer = game.snapshot().own_hero().position.now;
    assert!(pointer.distance(cursor) < 3.0, "{pointer} and {cursor}");

    assert!(game.mentions("Left click drops a pack in the ring"));
    game.click_here();
    assert!(!game.snapshot().arrivals.is_empty());
    for (prompt, key) in [
        ("Space calls a surge", KeyCode::Space),
        ("Q calls the brake", KeyCode::KeyQ),
        ("E calls a reverse", KeyCode::KeyE),
    ] {
        game.wait(4.0);
        assert!(game.mentions(prompt), "{prompt}");
        game.tap(key);
        game.wait(0.2);
        assert!(game.snapshot().laser.is_busy(), "{prompt}");
    }
    assert!(!game.mentions("STEP"));

    game.until(|game| game.snapshot().own_hero().presence == Presence::Flying);
    game.until(|game| !game.snapshot().robots.is_empty());
    game.until(|game| game.screen() == Screen::Ended);
    game.frames(2);
    assert!(game.shows("First"));
    assert!(game.mentions("Won 1 of 2 rounds"));
}

#[test]
fn half_a_keyboard_drops_only_when_told_and_a_bot_plays_on_for_a_leaver() {
    let home = tempdir().unwrap();
    let mut game = in_the_lobby("", home.path());
    game.tap(KeyCode::Enter);
    game.tap(KeyCode::Space);
    for _ in 0..2 {
        game.click("Game");
    }
    game.tap(KeyCode::Enter);
    game.tap(KeyCode::Space);
    until_the_fight(&mut game);
    assert_eq!(game.snapshot().setup.mode, Mode::Overseer);
    assert!(game.mentions("with the arrows"));
    assert!(game.snapshot().arrivals.is_empty());
    game.tap(KeyCode::Slash);
    assert!(!game.snapshot().arrivals.is_empty());

    game.tap(KeyCode::Escape);
    game.wait(0.5);
    game.choose_each(&["Player 1", "Leave the game", "Resume"]);
    assert!(game.get::<LiveRun>().is_bot(Seat::FIRST));
    game.until(|game| game.snapshot().laser.is_busy());
}

#[test]
fn a_save_that_has_given_q_away_keeps_it_from_the_brake() {
    let save = r#"{"format": 2, "settings": {"bindings": {"changed": {"dash": [{"key": "KeyQ"}]}}}}"#;
    let (saved, _) = Saved::parse(save.as_bytes()).unwrap();
    assert_eq!(saved.settings.bindings.buttons(Control::Brake), [Binding::Pad(GamepadButton::RightTrigger)]);
}
