use bevy::{
    input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadEvent},
    text::FontAtlasSet,
    window::{WindowFocused, WindowOccluded},
};

use super::game::*;
use crate::{
    bots::Bot,
    client::{assets, run::LiveRun},
    simulation::Simulation,
    snapshot::State,
};

#[test]
fn the_frame_rate_does_not_change_the_run() {
    let mut launch = Launch { bot: Some(Bot::Skilled), ..launch(Some(Mode::Rush)) };
    launch.config.set("rush.seconds", "15").unwrap();
    let headless = Simulation::new(&launch.config, launch.setup.clone()).unwrap().played_by(Bot::Skilled, 100.0);
    assert!(headless.score > 0);
    for frames_per_second in [20, 60, 240] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch.clone(), home.path(), frames_per_second);
        game.until(|game| game.screen() == Screen::Ended);
        assert_eq!(game.get::<LiveRun>().report(), headless, "{frames_per_second} frames a second");
        assert_eq!(
            game.get::<Progress>().clone().without_recent_runs(),
            Progress::default(),
            "a bot's run is not recorded"
        );
    }
}

fn empty_lab() -> Launch {
    let mut launch = launch(Some(Mode::Lab));
    for (key, value) in [
        ("lab.robots", "0"),
        ("laser.seconds_per_turn", "600"),
        ("hero.start", "[-250,0]"),
        ("dash.cooldown_seconds", "0"),
        ("dash.seconds", "0.01"),
        ("dash.distance", "1"),
    ] {
        launch.config.set(key, value).unwrap();
    }
    launch
}

#[test]
fn a_tap_is_neither_lost_nor_doubled() {
    for frames_per_second in [20, 60, 240, 1000] {
        let home = tempdir().unwrap();
        let mut game = Game::new(empty_lab(), home.path(), frames_per_second);
        for _ in 0..7 {
            game.tap(KeyCode::Space);
            game.wait(0.053);
        }
        game.key(KeyCode::Space, ButtonState::Pressed);
        game.wait(0.5);
        assert_eq!(game.snapshot().tally.dashes, 8, "{frames_per_second} frames a second");

        game.tap(KeyCode::ArrowLeft);
        game.wait(0.05);
        let hero = game.snapshot().hero();
        assert!(hero.reload.is_running() && hero.aim == Vec2::NEG_X, "{frames_per_second} frames a second");
    }
}

#[test]
fn a_slow_machine_or_the_speed_setting_slows_the_game() {
    let home = tempdir().unwrap();
    let mut slow_machine = Game::new(empty_lab(), home.path(), 2);
    slow_machine.wait(5.0);
    assert!((0.5..1.0).contains(&slow_machine.snapshot().seconds));

    let mut half_speed = Game::new(empty_lab(), home.path(), 60);
    half_speed.trigger(ChangeSettings::Turn(Setting::Speed, -5));
    let start = half_speed.snapshot().seconds;
    half_speed.wait(4.0);
    assert!((half_speed.snapshot().seconds - start - 2.0).abs() < 0.05);
}

#[test]
fn a_pad_steers_with_a_dead_zone_and_unplugging_it_pauses() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    let (pad, start) = (game.plug_in_pad(), game.snapshot().hero().position.now);
    let mut tilt = |axis, value| {
        game.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        game.wait(0.25);
        (game.snapshot().hero().position.now - start, game.snapshot().hero().aim)
    };
    assert_eq!(tilt(GamepadAxis::LeftStickX, 0.15).0, Vec2::ZERO);
    assert_eq!(tilt(GamepadAxis::RightStickY, -0.8).1, Vec2::NEG_Y);
    assert!(tilt(GamepadAxis::LeftStickX, -1.0).0.x < -50.0);
    game.press(pad, GamepadButton::LeftTrigger2);
    assert_eq!(game.snapshot().tally.dashes, 1);
    game.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    game.frames(1);
    assert_eq!(game.screen(), Screen::Paused);
}

#[test]
fn losing_focus_pauses_with_nothing_left_held() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    [false, true].into_iter().for_each(|focused| game.send(WindowFocused { window: game.window, focused }));
    game.key(KeyCode::KeyA, ButtonState::Pressed);
    game.wait(0.2);
    assert!(!game.shows("Resume"), "a window opens with no focus, which must not pause the run");
    game.send(WindowFocused { window: game.window, focused: false });
    game.frames(1);
    let paused = State::of(game.snapshot());
    game.wait(1.0);
    assert_eq!(State::of(game.snapshot()), paused);
    game.tap(KeyCode::Space);
    game.wait(0.5);
    let resumed = State::of(game.snapshot());
    assert!(resumed.seconds > paused.seconds && resumed.hero == paused.hero, "the Space that resumes must not dash");
}

#[test]
fn a_tab_that_was_hidden_between_two_frames_comes_back_paused() {
    for mode in [Mode::Arcade, Mode::Lab] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch(Some(mode)), home.path(), 60);
        for occluded in [true, false] {
            game.send(WindowOccluded { window: game.window, occluded });
        }
        game.frames(1);
        assert_eq!(game.screen(), Screen::Paused, "{mode}");
    }
}

#[test]
fn the_glyphs_of_earlier_window_sizes_are_freed() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let counts = |game: &Game| (game.get::<FontAtlasSet>().len(), game.get::<Assets<Image>>().len());
    let first = counts(&game);
    for step in (0..8).rev() {
        let mut window = game.app.world_mut().get_mut::<Window>(game.window).unwrap();
        window.resolution.set(1280.0, 720.0 - 20.0 * step as f32);
        game.frames(2);
    }
    game.frames(3);
    assert!(first.0 > 0);
    assert_eq!(counts(&game), first);
}

#[test]
fn every_robot_has_a_sprite_and_a_death_sound() {
    for kind in RobotKind::ALL {
        assert!(assets::files(&assets::SPRITES).any(|(name, _)| name == kind.name()), "{kind:?}");
        assert!(assets::files(&assets::SOUNDS).any(|(name, _)| name == format!("{}_death", kind.name())), "{kind:?}");
    }
}
