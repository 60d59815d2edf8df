use super::game::*;
use crate::client::live_files::LiveConfig;

#[test]
fn the_game_follows_the_file_and_keeps_the_last_good_values() {
    let home = tempdir().unwrap();
    let path = home.path().join("doomsweep.toml");
    let mut game = Game::new(launch(Some(Mode::Practice)), home.path(), 30);
    let mut expect = |radius: f32, problem: Option<&str>| {
        game.wait(0.4);
        let shown = &game.get::<LiveConfig>().problem;
        assert_eq!(game.snapshot().tuning.laser.kill_radius, radius);
        assert!(shown.as_ref().map_or(problem.is_none(), |shown| shown.contains(problem.unwrap())), "{:?}", shown);
        game.notices()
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
