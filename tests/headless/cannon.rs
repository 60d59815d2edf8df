//! What a shot hits, how hard, and the mark that it leaves.

use crate::support::*;

/// The hero at (-300, 0) fires straight up, past a grunt whose hull is `gap` from the shot.
fn shot_past(gap: f32) -> RobotState {
    let mut game = lab("");
    let robot = game.place_robot(Grunt, [-300.0 + 14.0 + gap, 150.0]);
    game.shoot([0.0, 1.0]);
    game.robot(robot)
}

#[test]
fn hits_are_graded_by_the_distance_from_the_hull() {
    let cases =
        [(-14.0, 12.0, 3.0), (4.0, 12.0, 3.0), (4.01, 4.0, 3.0), (22.0, 1.0, 2.0), (40.0, 0.0, 1.0), (40.1, 0.0, 0.0)];
    for (gap, damage, mark_seconds) in cases {
        let robot = shot_past(gap);
        assert_near(30.0 - robot.health, damage, 0.01);
        assert_near(robot.mark_seconds, mark_seconds, 0.01);
    }
}

#[test]
fn a_shot_pierces_and_a_direct_hit_knocks_back() {
    let mut game = lab("");
    let near = game.place_robot(Grunt, [-300.0, 100.0]);
    let far = game.place_robot(Grunt, [-300.0, 200.0]);
    game.shoot([0.0, 1.0]);
    game.run_for(0.3);
    assert_near(game.robot(near).position[1], 100.0 + 40.0, 0.01);
    assert_near(game.robot(far).position[1], 200.0 + 40.0, 0.01);
}

#[test]
fn a_shot_is_spent_on_the_nearest_few_and_passes_those_that_are_marked_already() {
    let mut game = lab("cannon.pierce=2 cannon.knockback=0 robots.grunt.health=100");
    let robots = [250.0, 50.0, 200.0, 100.0, 150.0].map(|y| game.place_robot(Grunt, [-300.0, y]));
    for expected in [[false, true, false, true, false], [false, true, true, true, true]] {
        game.shoot([0.0, 1.0]);
        assert_eq!(robots.map(|robot| game.robot(robot).mark_seconds > 0.0), expected);
        game.run_for(0.4);
    }
}

#[test]
fn the_range_the_hub_and_a_beam_each_stop_a_shot() {
    let is_hit = |start: &str, aim, target: Point| {
        let mut game = lab(&format!("hero.start={start} laser.halo_width=0 laser.kill_radius=1"));
        let robot = game.place_robot(Grunt, target);
        game.shoot(aim);
        game.robot(robot).mark_seconds > 0.0
    };
    assert!(is_hit("[-200,-200]", [0.0, 1.0], [-200.0, 200.0]));
    assert!(!is_hit("[-200,-200]", [0.0, 1.0], [-200.0, 280.0]), "out of range");
    assert!(!is_hit("[0,-200]", [0.0, 1.0], [0.0, 100.0]), "behind the hub");
    assert!(is_hit("[200,-200]", [0.0, 1.0], [200.0, -10.0]));
    assert!(!is_hit("[200,-200]", [0.0, 1.0], [200.0, 10.0]), "just across the beam");
}

#[test]
fn holding_fire_shoots_once_each_reload() {
    let mut game = lab("robots.grunt.health=1000 cannon.knockback=0");
    let robot = game.place_robot(Grunt, [-300.0, 100.0]);
    game.hold_fire([0.0, 1.0]);
    game.run_for(2.0);
    assert_eq!(game.robot(robot).health, 1000.0 - 5.0 * 12.0);
}

#[test]
fn a_mark_halves_speed_keeps_the_longer_time_and_fades() {
    let mut game = lab("robots.grunt.speed=20 cannon.knockback=0");
    let robot = game.place_robot(Grunt, [-300.0, 300.0]);
    game.shoot([0.0, 1.0]);
    game.run_for(0.5);
    game.shoot([0.17, 1.0]);
    assert!(game.robot(robot).health < 18.0, "the second shot should glance it");
    assert_near(game.robot(robot).mark_seconds, 2.5, 0.02);
    assert_near(game.robot(robot).velocity[1], -10.0, 0.01);
    game.run_for(2.6);
    assert_near(game.robot(robot).velocity[1], -20.0, 0.01);
}
