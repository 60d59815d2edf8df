use leafwing_input_manager::prelude::ActionState;

use super::{game::*, workshop::editing};
use crate::client::{clock::Clock, platform::Pasted, run::LiveRun, states::StartingUp};

#[test]
fn a_trigger_is_one_press_however_slowly_it_is_pulled_and_a_resting_finger_is_none() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Lab)), home.path(), 60);
    let pad = game.plug_in_pad();
    let mut presses = |values: &[f32]| {
        let pulls = values.iter().flat_map(|&value| [value; 4]);
        let is_press = |&value: &f32| {
            game.pull(pad, GamepadButton::LeftTrigger2, value);
            let world = game.app.world_mut();
            world.query::<&ActionState<Control>>().single(world).unwrap().just_pressed(&Control::Dash)
        };
        pulls.filter(is_press).count()
    };
    assert_eq!(presses(&[0.03, 0.3, 0.7, 0.1]), 0);
    assert_eq!(presses(&[0.2, 0.5, 0.8, 0.7, 0.8, 1.0, 0.7, 0.4, 0.1]), 1);
    assert_eq!(presses(&[1.0, 0.0, 1.0]), 2);
}

#[test]
fn the_fights_keys_do_nothing_on_the_end_screen_for_as_long_as_they_are_tapped() {
    let home = tempdir().unwrap();
    let mut launch = launch(Some(Mode::Rush));
    launch.config.set("rush.seconds", "1").unwrap();
    let mut game = Game::new(launch, home.path(), 20);
    game.until(|game| game.screen() == Screen::Ended);
    let (run, row) = (game.get::<LiveRun>().id, game.place_of("Play again"));
    game.point_at(row);
    for _ in 0..8 {
        game.tap(KeyCode::ArrowDown);
        game.left_button(ButtonState::Pressed);
        game.left_button(ButtonState::Released);
    }
    for pause in [0.1, 0.1, 1.5, 1.5] {
        game.wait(pause);
        game.tap(KeyCode::Space);
    }
    assert_eq!((game.screen(), game.get::<LiveRun>().id, game.focused_row()), (Screen::Ended, run, "Play again"));
    game.wait(1.0);
    game.tap(KeyCode::Enter);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn a_dash_or_a_shot_that_spills_into_a_pause_chooses_nothing_and_a_later_one_does() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    let run = game.get::<LiveRun>().id;
    game.tap(KeyCode::Space);
    game.tap(KeyCode::Escape);
    for _ in 0..8 {
        game.tap(KeyCode::Space);
        game.click("Restart");
    }
    assert_eq!((game.screen(), game.get::<LiveRun>().id), (Screen::Paused, run));
    game.wait(0.5);
    game.click("Restart");
    assert_ne!(game.get::<LiveRun>().id, run);
}

#[test]
fn a_key_in_a_chord_does_not_also_choose_restart_or_type() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 20);
    let run = game.get::<LiveRun>().id;
    game.tap(KeyCode::Escape);
    game.chord(KeyCode::AltLeft, KeyCode::Enter, "\r");
    game.chord(KeyCode::ControlLeft, KeyCode::KeyR, "r");
    assert_eq!((game.screen(), game.get::<LiveRun>().id), (Screen::Paused, run));

    game.choose("Settings");
    game.choose("Name");
    game.chord(KeyCode::ControlLeft, KeyCode::KeyV, "v");
    assert!(game.notices().contains("Nothing was pasted"), "a test has no clipboard");
    game.send(Pasted(Ok(" Ada\n".into())));
    game.frames(2);
    game.chord(KeyCode::ShiftLeft, KeyCode::KeyV, "V");
    game.type_text("\n");
    assert_eq!(game.get::<Settings>().name, "AdaV");
}

#[test]
fn someone_who_dashes_with_ctrl_still_steers() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Lab)), home.path(), 20);
    game.trigger(ChangeSettings::Bind(Control::Dash, Binding::Key(KeyCode::ControlLeft)));
    game.key(KeyCode::ControlLeft, ButtonState::Pressed);
    game.key(KeyCode::KeyW, ButtonState::Pressed);
    game.frames(2);
    assert_eq!(game.get::<crate::client::run::Controls>().intent.movement, [0.0, 1.0]);
}

#[test]
fn undo_and_redo_follow_their_letters_on_any_layout() {
    use KeyCode::{ControlLeft, KeyW, KeyY, KeyZ};
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    game.turn_to("Laser speed", "1.05");
    let layouts = [
        ("German", [(KeyY, "z"), (KeyZ, "y")]),
        ("French", [(KeyW, "z"), (KeyY, "y")]),
        ("Russian", [(KeyZ, "я"), (KeyY, "н")]),
    ];
    for (layout, keys) in layouts {
        for ((place, letter), history) in keys.into_iter().zip(["0, 1", "1, 0"]) {
            game.chord(ControlLeft, place, letter);
            assert!(game.shows(history), "{layout}");
        }
    }
}

#[test]
fn until_the_window_shows_the_game_no_key_acts_and_no_time_passes() {
    let home = tempdir().unwrap();
    for mode in [None, Some(Mode::Lab), Some(Mode::Rush)] {
        let mut game = Game::new(launch(mode), home.path(), 20);
        game.app.insert_resource(StartingUp);
        let state = |game: &Game| (game.screen(), game.snapshot().ticks, game.get::<Clock>().countdown());
        let before = state(&game);
        game.tap(KeyCode::Enter);
        game.tap(KeyCode::Escape);
        game.wait(4.0);
        assert_eq!(state(&game), before);
        game.app.world_mut().remove_resource::<StartingUp>();
        game.wait(4.0);
        assert_eq!(game.screen(), before.0);
        assert!(game.snapshot().ticks > before.1);
    }
}
