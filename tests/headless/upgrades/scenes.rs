//! The scenes in which upgrades are tried.

use crate::support::*;

/// The hero stands in the halo ahead of the arm.
pub const GRAZING: &str = "hero.start=[400,80] reverse.graze_rate=100 laser.halo_damage=0 cannon.knockback=0";

/// An [`arena`] in which the hero holds this level of `upgrade`. `own_settings` are for the keys of the upgrade's
/// own table, and leave out that table's name.
pub fn holding(upgrade: &str, level: u32, own_settings: &str, settings: &str) -> Simulation {
    let own: String = own_settings.split_whitespace().map(|setting| format!("upgrades.{upgrade}.{setting} ")).collect();
    arena("steady", &format!("upgrades.{upgrade}.level={level} {own} {settings}"))
}

/// Puts a grunt at each of `places`, calls `play`, and says which of the grunts are then marked.
pub fn marked<const COUNT: usize>(
    mut game: Simulation,
    places: [Point; COUNT],
    play: impl Fn(&mut Simulation),
) -> [bool; COUNT] {
    let robots = places.map(|place| game.place_robot(Grunt, place));
    play(&mut game);
    pulse(&mut game);
    robots.map(|robot| game.robot(robot).mark_seconds > 0.0)
}

pub fn dash(game: &mut Simulation, direction: Point) {
    game.press_dash(direction);
    game.run_for(0.2);
}

/// Waits for a full meter, spends it, and waits for the laser to turn round.
pub fn reverse(game: &mut Simulation) {
    game.until(1.0, |state| state.hero.charge == 1.0);
    game.act(|intent| intent.reverse = true);
    game.run_for(0.75);
}

/// Plays long enough for every snare to have marked once.
pub fn pulse(game: &mut Simulation) {
    game.run_for(0.06);
}

/// Feeds the laser ten unmarked grunts, which add 0.3 to its speed on the tests' stage.
pub fn feed(game: &mut Simulation) {
    for _ in 0..10 {
        game.place_robot(Grunt, [200.0, 0.0]);
    }
    game.step();
    assert_near(game.state().laser_speedup, 0.3, 0.011);
}

/// Has the laser reap a grunt at (400, 10), just ahead of the arm.
pub fn reap(game: &mut Simulation, kind: doomsweep::RobotKind) {
    let robot = game.place_robot(kind, [400.0, 10.0]);
    game.set_robot_mark(robot, 1.0).unwrap();
    game.step();
    assert!(!game.is_alive(robot));
}
