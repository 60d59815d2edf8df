//! The config file, edited while the game runs.

use super::game::*;
use crate::client::live_files::LiveConfig;

/// Gives the game time to read the file, and checks the radius in force and what the game says is wrong.
#[track_caller]
fn expect(game: &mut Game, kill_radius: f32, problem: Option<&str>) {
    game.wait(0.4);
    assert_eq!(game.snapshot().tuning.laser.kill_radius, kill_radius);
    match (game.get::<LiveConfig>().problem.as_deref(), problem) {
        (Some(found), Some(expected)) => assert!(found.contains(expected), "{found}"),
        (found, expected) => assert_eq!(found, expected),
    }
}

#[test]
fn the_game_follows_the_file_and_keeps_the_last_good_values() {
    let home = tempdir().unwrap();
    let path = home.path().join("doomsweep.toml");
    let mut game = Game::new(launch(Some(Mode::Practice)), home.path(), 30);
    fs::write(&path, "laser.kill_radius = 20").unwrap();
    expect(&mut game, 20.0, None);

    fs::write(&path, "").unwrap();
    expect(&mut game, 20.0, Some("empty"));

    fs::write(&path, "laser.kill_radius = 22").unwrap();
    expect(&mut game, 22.0, None);
    assert!(game.notices().ends_with("laser.kill_radius 20 → 22"));

    // Unlike a notice, a problem stays for as long as the file has it.
    fs::write(&path, "laser.kill_radius = 2200").unwrap();
    for _ in 0..30 {
        expect(&mut game, 22.0, Some("doomsweep.toml:1: `laser.kill_radius` must be"));
    }

    fs::remove_file(&path).unwrap();
    expect(&mut game, 22.0, Some("cannot be read"));

    // Many editors save by renaming a new file over the old one.
    fs::write(home.path().join("swap"), "laser.kill_radius = 9").unwrap();
    fs::rename(home.path().join("swap"), &path).unwrap();
    expect(&mut game, 9.0, None);
}
