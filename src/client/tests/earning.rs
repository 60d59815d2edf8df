use super::game::*;
use crate::model::{Rung, Ship, Upgrade};

/// Turns the ship and the ladder each once to the left, starts `mode`, and gives what the run has.
fn outfit(launch: Launch, home: &Path, mode: &str) -> (Ship, u32, Vec<Upgrade>) {
    let mut game = Game::new(launch, home, 60);
    game.choose("Modes and difficulty");
    for dial in ["Ship", "Ladder"] {
        game.move_to(dial, |game| game.tap(KeyCode::ArrowDown));
        game.tap(KeyCode::ArrowLeft);
    }
    game.choose(mode);
    let setup = game.snapshot().setup.clone();
    game.trigger(ChangeSettings::Ship(default()));
    game.trigger(ChangeSettings::Rung(default()));
    game.quit();
    (setup.ship, setup.rung.number(), setup.locked)
}

#[test]
fn feats_and_wins_unlock_ships_upgrades_and_rungs_but_a_rush_is_the_same_for_everyone() {
    let home = tempdir().unwrap();
    let (ship, rung, locked) = outfit(launch(None), home.path(), "Arcade");
    assert!((ship, rung) == (Ship::Scythe, 0) && locked.contains(&Upgrade::Glass) && !locked.contains(&Upgrade::Fork));
    assert_eq!(outfit(launch(None), home.path(), "Rush"), (Ship::Scythe, 0, vec![]));

    let mut game = Game::at_title(home.path());
    [Feat::Jailbreak, Feat::BumperCrop].into_iter().for_each(|feat| game.trigger(Achieved::Feat(feat)));
    game.trigger(Achieved::Score(Entry { won: true, ..entry(5) }));
    game.quit();
    let (ship, rung, still_locked) = outfit(launch(None), home.path(), "Arcade");
    assert_eq!((ship, rung, still_locked.len()), (Ship::Dart, 1, locked.len() - 1));
    assert_eq!(outfit(launch(None), home.path(), "Rush"), (Ship::Scythe, 0, vec![]));
}

#[test]
fn the_flag_unlocks_everything_for_that_launch_alone() {
    let home = tempdir().unwrap();
    let unlocked = outfit(Launch { unlocks_all: true, ..launch(None) }, home.path(), "Endless");
    assert_eq!(unlocked, (Ship::Anvil, Rung::TOP.number(), vec![]));

    let mut game = Game::at_title(home.path());
    game.trigger(ChangeSettings::Ship(Ship::Anvil));
    game.trigger(ChangeSettings::Rung(Rung::TOP));
    game.choose("Modes and difficulty");
    game.choose("Endless");
    assert_eq!((game.snapshot().setup.ship, game.snapshot().setup.rung), default());
}

#[test]
fn a_feat_is_announced_and_saved_unless_the_rules_were_changed() {
    for (lives, is_earned) in [("3", true), ("4", false)] {
        let (home, mut launch) = (tempdir().unwrap(), launch(Some(Mode::Rush)));
        launch.config.set("hero.lives", lives).unwrap();
        let mut game = Game::new(launch, home.path(), 60);
        // The hero keeps just ahead of the beam for long enough.
        let mut frames_grazed = 0;
        for _ in 0..60 * 20 {
            let (arm, hero) = (game.snapshot().laser.arms[0], game.snapshot().hero().position.now);
            let way = arm.ahead((arm.radians_until(hero) - 0.6).max(0.5), 160.0) - hero;
            for (key, along) in
                [(KeyCode::KeyW, way.y), (KeyCode::KeyA, -way.x), (KeyCode::KeyS, -way.y), (KeyCode::KeyD, way.x)]
            {
                game.key(key, if along > 4.0 { ButtonState::Pressed } else { ButtonState::Released });
            }
            game.frames(1);
            frames_grazed = if game.snapshot().hero().is_grazing { frames_grazed + 1 } else { 0 };
            if frames_grazed == 125 {
                break;
            }
        }
        assert_eq!((frames_grazed, game.shows("FEAT: Close Shave")), (125, is_earned));
        game.quit();
        assert_eq!(Game::at_title(home.path()).get::<Progress>().feats.contains(&Feat::CloseShave), is_earned);
    }
}

#[test]
fn the_hud_and_the_end_screen_show_every_upgrade_and_still_fit() {
    let (home, mut launch) = (tempdir().unwrap(), launch(Some(Mode::Arcade)));
    launch.config.set("hero.lives", "1").unwrap();
    Upgrade::ALL.iter().for_each(|upgrade| launch.config.set(&format!("upgrades.{upgrade}.level"), "1").unwrap());
    let mut game = Game::new(launch, home.path(), 20);
    for screen in [Screen::Playing, Screen::Ended] {
        game.until(|game| game.screen() == screen);
        game.wait(1.0);
        let mut names = game.app.world_mut().query::<&Name>();
        let names: Vec<_> = names.iter(game.app.world()).map(Name::to_string).collect();
        assert!(Upgrade::ALL.iter().all(|upgrade| names.contains(&upgrade.title())) && game.fits(), "{screen:?}");
    }
}
