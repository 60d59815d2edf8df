//! What must hold however the frames fall: at any rate, with any order of plugins, and when the window is left.

use bevy::{
    input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadEvent},
    text::FontAtlasSet,
    window::{WindowFocused, WindowOccluded},
};

use super::game::*;
use crate::{
    bots::Bot,
    client::{app::PLUGINS, assets, run::LiveRun},
    simulation::{Report, Simulation},
    snapshot::State,
};

/// A short rush for a bot, and how it goes with no client at all.
fn short_rush() -> (Launch, Report) {
    let launch = Launch { bot: Some(Bot::Skilled.into()), ..launch_with(Mode::Rush, &[("rush.seconds", "15")]) };
    let report = Simulation::new(&launch.config, launch.setup.clone()).unwrap().played_by(Bot::Skilled.into(), 100.0);
    assert!(report.score > 0);
    (launch, report)
}

#[test]
fn the_frame_rate_does_not_change_the_run() {
    let (launch, headless) = short_rush();
    for frames_per_second in [20, 60, 240] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch.clone(), home.path(), frames_per_second);
        game.until(|game| game.screen() == Screen::Ended);
        assert_eq!(game.get::<LiveRun>().report(), headless, "{frames_per_second} frames a second");
        let progress = game.get::<Progress>().clone().without_recent_runs();
        assert_eq!(progress, Progress::default(), "a bot's run is not recorded");
    }
}

#[test]
fn the_game_starts_and_plays_with_its_plugins_added_in_reverse_order() {
    let home = tempdir().unwrap();
    let reversed = |launch| Game::from_plugins(PLUGINS.into_iter().rev(), launch, host(home.path()), 20);

    let mut game = reversed(launch(None));
    assert!(game.shows("You mark, the laser reaps."));
    game.choose_each(&["Modes", "Endless"]);
    game.hold(KeyCode::KeyA, 1.0);
    game.fire_keys(ButtonState::Pressed);
    game.until(|game| game.snapshot().score.points > 0);
    assert!(game.snapshot().tally.walked > 0.0);
    assert!(game.shows("SCORE"));
    assert_eq!(game.fits(), Ok(()));
    game.tap(KeyCode::Escape);
    assert_eq!(game.screen(), Screen::Paused);
    game.quit();
    assert!(!Game::at_title(home.path()).get::<Progress>().is_new(), "the score is saved");

    let (launch, headless) = short_rush();
    let mut game = reversed(launch);
    game.until(|game| game.screen() == Screen::Ended);
    assert_eq!(game.get::<LiveRun>().report(), headless);
}

/// A lab in which nothing can hurt the hero, and a dash is over and ready again at once.
fn empty_lab() -> Launch {
    let changes = [
        ("lab.robots", "0"),
        ("laser.seconds_per_turn", "600"),
        ("hero.start", "[-250,0]"),
        ("dash.cooldown_seconds", "0"),
        ("dash.seconds", "0.01"),
        ("dash.distance", "1"),
    ];
    launch_with(Mode::Lab, &changes)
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
        let hero = game.snapshot().own_hero();
        assert!(hero.reload.is_running(), "{frames_per_second} frames a second");
        assert_eq!(hero.aim, Vec2::NEG_X, "{frames_per_second} frames a second");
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
    let pad = game.plug_in_pad();
    let start = game.snapshot().own_hero().position.now;
    let mut hero_after_tilt = |axis, value| {
        game.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        game.wait(0.25);
        game.snapshot().own_hero().clone()
    };
    assert_eq!(hero_after_tilt(GamepadAxis::LeftStickX, 0.15).position.now, start);
    assert_eq!(hero_after_tilt(GamepadAxis::RightStickY, -0.8).aim, Vec2::NEG_Y);
    assert!(hero_after_tilt(GamepadAxis::LeftStickX, -1.0).position.now.x - start.x < -50.0);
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
    game.send(WindowFocused { window: game.window, focused: false });
    game.send(WindowFocused { window: game.window, focused: true });
    game.key(KeyCode::KeyA, ButtonState::Pressed);
    game.wait(0.2);
    assert!(!game.mentions("Resume"), "a window opens with no focus, which must not pause the run");

    game.send(WindowFocused { window: game.window, focused: false });
    game.frames(1);
    let paused = State::of(game.snapshot());
    game.wait(1.0);
    assert_eq!(State::of(game.snapshot()), paused);

    game.tap(KeyCode::Space);
    game.wait(0.5);
    let resumed = State::of(game.snapshot());
    assert!(resumed.seconds > paused.seconds);
    assert_eq!(resumed.hero, paused.hero, "the Space that resumes must not dash");
}

#[test]
fn a_tab_that_was_hidden_between_two_frames_comes_back_paused() {
    for mode in [Mode::Arcade, Mode::Lab] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch(Some(mode)), home.path(), 60);
        game.send(WindowOccluded { window: game.window, occluded: true });
        game.send(WindowOccluded { window: game.window, occluded: false });
        game.frames(1);
        assert_eq!(game.screen(), Screen::Paused, "{mode}");
    }
}

#[test]
fn the_glyphs_of_earlier_window_sizes_are_freed() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    let atlases = game.get::<FontAtlasSet>().len();
    let images = game.get::<Assets<Image>>().len();
    assert!(atlases > 0);
    for step in (0..8).rev() {
        game.window_mut().resolution.set(1280.0, 720.0 - 20.0 * step as f32);
        game.frames(2);
    }
    game.frames(3);
    assert_eq!(game.get::<FontAtlasSet>().len(), atlases);
    assert_eq!(game.get::<Assets<Image>>().len(), images);
}

#[test]
fn every_robot_has_a_sprite_and_a_death_sound() {
    for kind in RobotKind::ALL {
        assert!(assets::files(&assets::SPRITES).any(|(name, _)| name == kind.name()), "{kind:?}");
        let has_sound = assets::files(&assets::SOUNDS).any(|(name, _)| name == format!("{}_death", kind.name()));
        // The second twin is heard in the first one's death.
        assert_eq!(has_sound, *kind != RobotKind::Twin, "{kind:?}");
    }
}
