//! The campaigns and the draft that a player keeps in the workshop.

use super::{game::*, workshop::*};
use crate::config::{Campaign, ShareCode};

fn in_workshop(home: &Path) -> Game {
    let mut game = Game::at_title(home);
    game.choose("Workshop");
    game
}

fn with_a_new_draft(mut game: Game, laser_speed: &str) -> Game {
    game.choose("New campaign");
    game.turn_to("Laser speed", laser_speed);
    game.wait(0.6);
    game
}

fn undo(game: &mut Game) {
    game.chord(KeyCode::ControlLeft, KeyCode::KeyZ, "z");
}

fn speed_in(path: &Path) -> f32 {
    Campaign::load(path).unwrap().waves[0].laser_speed
}

#[test]
fn a_saved_campaign_is_in_the_workshop_after_a_restart_and_is_saved_to_again() {
    let home = tempdir().unwrap();
    let mut game = with_a_new_draft(in_workshop(home.path()), "1.1");
    game.choose("Save");
    game.quit();

    let mut game = in_workshop(home.path());
    assert!(!game.mentions("Go on editing"));
    game.turn_to("Campaign", "campaign: New wave");
    game.choose("Edit it");
    game.turn_to("Laser speed", "1.25");
    game.choose("Save");
    assert_eq!(speed_in(&home.path().join("campaigns/campaign.toml")), 1.25);
    assert_eq!(fs::read_dir(home.path().join("campaigns")).unwrap().count(), 1);
}

#[test]
fn a_draft_remembers_its_file_over_a_restart() {
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    game.turn_to("Laser speed", "1.1");
    game.quit();
    let mut game = in_workshop(home.path());
    game.choose("Go on editing");
    assert_eq!(saved(&mut game, home.path()).waves[0].laser_speed, 1.1);
}

#[test]
fn a_draft_of_any_release_opens_whole() {
    let with_origin = include_str!("../../../tests/fixtures/draft-1.toml");
    let plain = include_str!("../../../tests/fixtures/efb0ec2/draft.toml");
    for draft in [plain, with_origin] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("draft.toml"), draft).unwrap();
        let mut game = in_workshop(home.path());
        game.choose("Go on editing");
        game.choose("Save");
        assert_eq!(fs::read_to_string(home.path().join("campaigns/campaign.toml")).unwrap(), plain);
    }
}

#[test]
fn a_second_copy_of_the_game_sets_the_first_ones_draft_aside() {
    let home = tempdir().unwrap();
    let first = in_workshop(home.path());
    let second = in_workshop(home.path());
    let mut first = with_a_new_draft(first, "1.1");
    let second = with_a_new_draft(second, "1.25");
    assert!(second.notices().contains("Another window or tab has a draft"));
    assert_eq!(speed_in(&home.path().join("campaigns/unsaved.toml")), 1.1);
    first.choose("Save");
    first.quit();
    assert_eq!(speed_in(&home.path().join("draft.toml")), 1.25);
}

#[test]
fn undo_in_mid_drag_loses_no_history() {
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    game.turn_to("Laser speed", "1.05");
    let hub = on_screen(&game, Vec2::ZERO);
    let near = on_screen(&game, Vec2::X * 60.0);
    let far = on_screen(&game, Vec2::X * 120.0);
    game.point_at(hub);
    game.left_button(ButtonState::Pressed);
    game.point_at(near);
    undo(&mut game);
    undo(&mut game);
    game.point_at(far);
    game.left_button(ButtonState::Released);
    undo(&mut game);
    assert_eq!(saved(&mut game, home.path()).waves[0].laser_speed, 1.05);
    undo(&mut game);
    assert_eq!(*saved(&mut game, home.path()).texts[1], *MINE);
}

#[test]
fn back_leaves_the_editor_after_a_wave_was_tried() {
    let home = tempdir().unwrap();
    let mut game = editing(home.path());
    for (key, screen) in [
        (KeyCode::KeyP, Screen::Playing),
        (KeyCode::KeyP, Screen::Editor),
        (KeyCode::Escape, Screen::Workshop),
        (KeyCode::Escape, Screen::Title),
    ] {
        game.tap(key);
        game.frames(3);
        assert_eq!(game.screen(), screen);
    }
    assert_eq!(*game.get::<State<Stage>>(), Stage::Demo);
}

#[test]
fn share_it_shares_the_draft_above_it_and_says_so() {
    let home = tempdir().unwrap();
    let mut game = with_a_new_draft(in_workshop(home.path()), "1.1");
    game.tap(KeyCode::Escape);
    game.choose("Share it");
    assert!(game.notices().contains("Shared “Your draft”, which begins with “New wave”"), "{}", game.notices());
    let code = fs::read_to_string(home.path().join("exports/doomsweep-share-code.txt")).unwrap();
    assert_eq!(ShareCode::open(&code).unwrap().campaign.waves[0].laser_speed, 1.1);
}

#[test]
fn the_short_campaigns_are_under_modes_beside_the_users_own() {
    let home = tempdir().unwrap();
    let mut game = with_a_new_draft(in_workshop(home.path()), "1.1");
    game.choose_each(&["Save", "Back", "Back", "Modes", "Campaigns"]);
    for name in ["Lighthouses", "Clockwork", "Moons"] {
        game.choose_each(&[name, "Open in the editor"]);
        game.frames(2);
        assert!(game.shows("1 of 4"), "{name}");
        game.choose_each(&["Back", "Back"]);
    }
    game.choose_each(&["New wave", "Play"]);
    assert_eq!(game.snapshot().wave.design.laser_speed, 1.1);
    assert_eq!(game.snapshot().setup.mode, Mode::Arcade);
}

#[test]
fn the_editor_follows_its_file_unless_it_has_unsaved_work() {
    let home = tempdir().unwrap();
    let mut game = with_a_new_draft(in_workshop(home.path()), "1.1");
    game.choose("Save");
    let file = home.path().join("campaigns/campaign.toml");
    let replace = |old, new| fs::write(&file, fs::read_to_string(&file).unwrap().replace(old, new)).unwrap();
    replace("1.1", "2.75");
    game.wait(1.0);
    assert!(game.shows("2.75"));
    assert!(!game.mentions("Not saved"));

    undo(&mut game);
    replace("2.75", "3.75");
    game.wait(1.0);
    assert!(game.shows("1.1"));
    assert!(!game.mentions("3.75"));
}
