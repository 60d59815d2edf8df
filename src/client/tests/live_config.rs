use std::fs;

use tempfile::tempdir;

use super::*;
use crate::client::{lab, live_config::LiveConfig};

#[test]
fn the_game_follows_the_file_and_keeps_the_last_good_values() {
    let home = tempdir().unwrap();
    let path = home.path().join("doomsweep.toml");
    let mut game = Game::new(launch(Some(Mode::Practice)), home.path(), 30);
    let mut expect = |radius: f32, problem: Option<&str>| {
        game.wait(0.4);
        let notices = game.get::<Notices>();
        assert_eq!(game.get::<Tuning>().laser.kill_radius, radius);
        assert!(
            notices.problem.as_ref().map_or(problem.is_none(), |shown| shown.contains(problem.unwrap())),
            "{:?}",
            notices.problem
        );
        notices.passing()
    };
    fs::write(&path, "laser.kill_radius = 20").unwrap();
    expect(20.0, None);
    fs::write(&path, "").unwrap();
    expect(20.0, Some("empty"));
    fs::write(&path, "laser.kill_radius = 22").unwrap();
    assert!(expect(22.0, None).ends_with("laser.kill_radius 20 → 22"));
    fs::write(&path, "laser.kill_radius = 2200").unwrap();
    for _ in 0..30 {
        expect(22.0, Some("doomsweep.toml:1: `laser.kill_radius` must be"));
    }
    fs::remove_file(&path).unwrap();
    expect(22.0, Some("cannot be read"));
    fs::write(home.path().join("swap"), "laser.kill_radius = 9").unwrap();
    fs::rename(home.path().join("swap"), &path).unwrap();
    expect(9.0, None);
}

#[test]
fn the_lab_saves_only_what_was_changed() {
    let home = tempdir().unwrap();
    let path = home.path().join("doomsweep.toml");
    let mut game = Game::new(launch(Some(Mode::Lab)), home.path(), 30);
    lab::DIALS[0].slide(&mut game.0.world_mut().resource_mut::<LiveConfig>().config, 1.0);
    fs::write(&path, "# mine\n[laser]\nhalo_width = 50 # narrow\n").unwrap();
    game.wait(0.4);
    assert_eq!(game.get::<Tuning>().laser.zones().reach(), 250.0);

    game.tap(KeyCode::Escape);
    game.choose("Lab values");
    game.choose("Save");
    game.wait(0.4);
    assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\n[laser]\nhalo_width = 50 # narrow\nkill_radius = 200\n");
    assert_eq!(game.get::<LiveConfig>().unsaved(), []);
}
