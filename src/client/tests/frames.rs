use bevy::input::gamepad::RawGamepadAxisChangedEvent;
use tempfile::tempdir;

use super::*;
use crate::{Report, Simulation, bots::Bot, client::assets, rules::tally::Tally};

#[test]
fn the_frame_rate_does_not_change_the_run() {
    #[derive(Component)]
    struct Costume;
    let mut launch = Launch { bot: Some(Bot::Skilled), ..launch(Some(Mode::Rush)) };
    launch.config.set("rush.seconds", "25").unwrap();
    let headless = Simulation::new(&launch.config, launch.setup.clone()).unwrap().played_by(Bot::Skilled, 100.0);
    assert!(headless.score > 0);
    for frames_per_second in [20, 60, 240] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch.clone(), home.path(), frames_per_second);
        // Sprites move robots between tables, and so change the order of every query.
        game.0.add_systems(Update, |mut commands: Commands, robots: Query<Entity, (With<Robot>, Without<Costume>)>| {
            robots.iter().last().into_iter().for_each(|robot| _ = commands.entity(robot).insert(Costume));
        });
        game.wait(35.0);
        assert_eq!(Report::of(game.0.world()), headless, "{frames_per_second} frames a second");
        assert_eq!(*game.get::<Saved>(), Saved::default(), "a bot's run is not recorded");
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
        assert_eq!(game.get::<Tally>().dashes, 8, "{frames_per_second} frames a second");

        game.tap(KeyCode::ArrowLeft);
        game.wait(0.05);
        let (hero, ..) = crate::rules::state::hero_of(game.0.world());
        assert!(hero.reload.is_running() && hero.aim == Vec2::NEG_X, "{frames_per_second} frames a second");
    }
}

#[test]
fn a_slow_machine_or_the_speed_setting_slows_the_game() {
    let home = tempdir().unwrap();
    let mut slow_machine = Game::new(empty_lab(), home.path(), 2);
    slow_machine.wait(5.0);
    assert!((0.5..1.0).contains(&slow_machine.state().seconds));

    let mut half_speed = Game::new(empty_lab(), home.path(), 60);
    half_speed.0.world_mut().resource_mut::<Saved>().settings.speed = 50.into();
    half_speed.wait(4.0);
    assert!((half_speed.state().seconds - 2.0).abs() < 0.05);
}

#[test]
fn a_pad_steers_with_a_dead_zone_and_unplugging_it_pauses() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    let (pad, start) = (game.plug_in_pad(), Vec2::from(game.state().hero.position));
    let mut tilt = |axis, value| {
        game.0.world_mut().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        game.wait(0.25);
        (Vec2::from(game.state().hero.position) - start, crate::rules::state::hero_of(game.0.world()).0.aim)
    };
    assert_eq!(tilt(GamepadAxis::LeftStickX, 0.15).0, Vec2::ZERO);
    assert_eq!(tilt(GamepadAxis::RightStickY, -0.8).1, Vec2::NEG_Y);
    assert!(tilt(GamepadAxis::LeftStickX, -1.0).0.x < -50.0);
    game.press(pad, GamepadButton::LeftTrigger2);
    assert_eq!(game.get::<Tally>().dashes, 1);
    game.connect(pad, GamepadConnection::Disconnected);
    assert_eq!(game.page(), Some(Page::Paused));
}

#[test]
fn losing_focus_pauses_with_nothing_left_held() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    game.key(KeyCode::KeyA, ButtonState::Pressed);
    game.wait(0.2);
    game.0.world_mut().write_message(bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    game.0.update();
    let paused = game.state();
    game.wait(1.0);
    assert_eq!(game.state(), paused);
    game.choose("Resume");
    game.wait(0.5);
    assert!(game.state().seconds > paused.seconds && game.state().hero == paused.hero);
}

#[test]
fn every_robot_has_a_sprite_and_a_death_sound() {
    for kind in RobotKind::ALL {
        assert!(assets::files(&assets::SPRITES).any(|(name, _)| name == kind.name()), "{kind:?}");
        assert!(assets::files(&assets::SOUNDS).any(|(name, _)| name == format!("{}_death", kind.name())), "{kind:?}");
    }
}
