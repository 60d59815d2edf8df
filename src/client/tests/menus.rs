use tempfile::tempdir;

use super::*;
use crate::{
    Difficulty,
    client::{
        input::{Control, Devices},
        menus::Click,
        save::Board,
    },
    rules::{score::Score, tally::Tally},
};

#[test]
fn each_device_alone_can_change_a_setting_and_start_a_mode() {
    for device in ["keyboard", "mouse", "pad"] {
        let home = tempdir().unwrap();
        let mut game = Game::new(launch(None), home.path(), 60);
        let pad = game.plug_in_pad();
        let path = [
            "How to play",
            "Page",
            "Back",
            "High scores",
            "Back",
            "Credits",
            "Back",
            "Settings",
            "Mute",
            "Controls",
            "Back",
            "Back",
        ];
        for label in path.into_iter().chain(["Modes and difficulty", "Practice", "Back", "Difficulty", "Rush"]) {
            match device {
                "keyboard" => game.choose(label),
                "pad" => game.choose_with(label, |game, is_there| {
                    game.press(pad, if is_there { GamepadButton::South } else { GamepadButton::DPadDown })
                }),
                _ => {
                    let item = game.get::<Menus>().items.iter().position(|item| item.label == label).unwrap();
                    game.0.world_mut().write_message(Click { item, steps: 1 });
                    game.0.update();
                }
            }
        }
        let setup = &game.get::<Run>().setup;
        assert_eq!((game.page(), setup.mode, setup.difficulty), (None, Mode::Rush, Difficulty::Hard), "{device}");
        assert!(game.get::<Saved>().settings.mute, "{device}");
    }
}

#[test]
fn a_rebound_key_works_shows_in_prompts_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(None), home.path(), 60);
    for label in ["Settings", "Controls", "Dash"] {
        game.choose(label);
    }
    game.tap(KeyCode::KeyE);

    let mut game = Game::new(launch(Some(Mode::Arcade)), home.path(), 60);
    let prompt = |control| game.get::<Devices>().prompt(&game.get::<Saved>().settings.bindings, control);
    assert_eq!((prompt(Control::Dash).as_str(), prompt(Control::Reverse).as_str()), ("E", "Space or Right click"));
    for (key, dashes) in [(KeyCode::Space, 0), (KeyCode::KeyE, 1)] {
        game.tap(key);
        assert_eq!(game.get::<Tally>().dashes, dashes);
    }
}

fn lose_with(points: u64, game: &mut Game) {
    game.0.world_mut().resource_mut::<Score>().points = points;
    game.wait(60.0);
    assert_eq!(game.page(), Some(Page::Ended));
}

#[test]
fn a_lost_run_is_recorded_and_one_key_restarts() {
    let home = tempdir().unwrap();
    let mut game = Game::new(launch(Some(Mode::Endless)), home.path(), 20);
    lose_with(500, &mut game);
    game.tap(KeyCode::KeyR);
    assert!(game.page().is_none() && game.state().seconds < 0.2 && game.state().robots.is_empty());

    game.0.world_mut().resource_mut::<Saved>().settings.speed = 90.into();
    lose_with(900, &mut game);
    let game = Game::new(launch(None), home.path(), 20);
    let scores = |custom| {
        game.get::<Saved>()
            .scores(Board { mode: Mode::Endless, custom, ..default() })
            .map(|entry| entry.score)
            .collect::<Vec<_>>()
    };
    assert_eq!((scores(false), scores(true)), (vec![500], vec![900]));
}

#[test]
fn changed_rules_make_a_run_custom() {
    let home = tempdir().unwrap();
    let plain = launch(Some(Mode::Arcade));
    let (mut retuned, mut late) = (plain.clone(), plain.clone());
    retuned.config.set("hero.lives", "9").unwrap();
    late.setup.wave = 2;
    assert_eq!(
        [plain, retuned, late].map(|launch| Game::new(launch, home.path(), 20).get::<Session>().is_custom),
        [false, true, true]
    );
}
