//! What a new player meets first: the training, and the wait before a run.

use super::game::*;
use crate::{bots::Bot, client::clock::Clock, config::campaign::Lesson};

/// A game in which Play has just been chosen on the title.
fn after_play(home: &Path) -> Game {
    let mut game = Game::new(launch(None), home, 30);
    game.choose("Play");
    game.frames(3);
    game
}

#[test]
fn the_first_play_is_the_training_which_can_be_skipped_for_good_and_played_again() {
    let home = tempdir().unwrap();
    let mut game = after_play(home.path());
    assert_eq!(game.snapshot().lesson, Some(Lesson::Move));
    assert!(game.shows_in_arena("Move with WASD"));
    assert!(game.shows("TO SKIP"));
    game.tap(KeyCode::Escape);
    game.choose("Skip the training");
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(game.snapshot().setup.mode, Mode::Arcade);
    game.quit();

    assert_eq!(after_play(home.path()).snapshot().setup.mode, Mode::Arcade);
    let mut game = Game::at_title(home.path());
    game.choose_each(&["Modes", "Training"]);
    assert_eq!(game.snapshot().lesson, Some(Lesson::Move));
}

#[test]
fn a_death_by_the_beam_is_explained_and_undone_and_then_the_game_waits() {
    let home = tempdir().unwrap();
    let mut game = after_play(home.path());
    game.hold(KeyCode::KeyD, 1.6);
    game.key(KeyCode::KeyW, ButtonState::Pressed);
    game.until(|game| game.snapshot().tally.deaths == 1);
    let died_at = game.snapshot().seconds;
    game.key(KeyCode::KeyW, ButtonState::Released);
    game.frames(3);
    assert!(game.shows_in_arena("cross with Space"));

    game.until(|game| game.get::<Clock>().hit_stop.death.is_none());
    assert_eq!(game.snapshot().tally.deaths, 0, "the respawn is never shown");
    game.wait(10.0);
    let rewound_to = game.snapshot().seconds;
    assert_eq!(game.snapshot().tally.deaths, 0);
    assert!((1.2..2.0).contains(&(died_at - rewound_to)), "{died_at} to {rewound_to}");
    assert!(game.shows_in_arena("Rewound"));
    game.hold(KeyCode::KeyS, 0.3);
    assert!(game.snapshot().seconds > rewound_to);
}

#[test]
fn a_finished_training_leads_into_the_campaign() {
    let home = tempdir().unwrap();
    let mut game =
        Game::new(Launch { bot: Some(Bot::Skilled.into()), ..launch(Some(Mode::Training)) }, home.path(), 20);
    game.until(|game| game.snapshot().setup.mode != Mode::Training);
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(game.snapshot().setup.mode, Mode::Arcade);
    assert!(game.get::<Progress>().is_new(), "a bot earns nothing");
    assert!(game.get::<Progress>().feats.is_empty(), "a bot earns no feat");
}

#[test]
fn a_run_from_the_menus_waits_for_a_move_or_a_countdown_and_one_from_a_flag_does_not() {
    let home = tempdir().unwrap();
    let ticks_after = |seconds, held: Option<KeyCode>| {
        let mut game = Game::at_title(home.path());
        game.choose_each(&["Modes", "Endless"]);
        if let Some(key) = held {
            game.key(key, ButtonState::Pressed);
        }
        game.wait(seconds);
        game.snapshot().ticks
    };
    assert_eq!(ticks_after(2.8, None), 0);
    assert_eq!(ticks_after(0.5, Some(KeyCode::KeyW)), 0);
    assert!(ticks_after(3.2, None) > 0);
    assert!(ticks_after(0.8, Some(KeyCode::KeyW)) > 0);
    assert!(Game::new(launch(Some(Mode::Endless)), home.path(), 60).snapshot().ticks > 0);
}
