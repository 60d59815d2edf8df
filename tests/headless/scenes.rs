//! Setting a scene directly: putting the hero, the laser, a robot or an upgrade in a chosen state.

use crate::support::*;

#[test]
fn neither_the_hero_nor_the_laser_sweeps_anything_on_its_way_to_where_it_is_put() {
    let mut game = lab("");
    let passed = game.place_robot(Grunt, polar(300.0, 45.0));
    let met = game.place_robot(Grunt, polar(300.0, 90.0));
    game.place_hero([300.0, -200.0]).unwrap();
    game.set_laser_degrees(90.0).unwrap();
    game.step();
    assert!(game.is_alive(passed));
    assert!(!game.is_alive(met));
    assert!(game.report().deaths.is_empty());
    assert_near(degrees(&game.state(), 0), 90.0, 0.01);
}

#[test]
fn meters_marks_and_upgrades_that_are_set_act_as_earned_ones_do() {
    let mut game = lab("laser.seconds_per_turn=60");
    game.set_hero_charge(1.0).unwrap();
    game.act(|intent| intent.reverse = true);
    game.run_for(3.0);
    assert!(degrees(&game.state(), 0) < 0.0);
    assert_eq!(game.state().hero.charge, 0.0);

    game.set_laser_degrees(0.0).unwrap();
    game.set_upgrade("wide_reaper", 3).unwrap();
    let robot = game.place_robot(Grunt, [300.0, -16.0]);
    game.set_robot_mark(robot, 1.0).unwrap();
    game.step();
    assert_eq!(game.report().kills.laser_marked, 1);
    game.set_upgrade("wide_reaper", 0).unwrap();
    assert!(game.report().upgrades.is_empty());

    game.set_hero_lives(1).unwrap();
    game.set_hero_shield(0.5).unwrap();
    game.place_hero([300.0, -40.0]).unwrap();
    game.run_for(0.1);
    assert_eq!(game.report().outcome, Some(Outcome::Lost));
    assert_eq!(game.report().deaths[0].cause, Cause::Halo);
}

#[test]
fn a_still_robot_stays_put_in_a_clone_too_until_it_is_let_go() {
    let mut game = lab("robots.grunt.speed=100 crowd.push_speed=100");
    let still = game.place_robot(Grunt, [-100.0, 300.0]);
    // This neighbour would push an ordinary robot aside.
    game.place_robot(Grunt, [-105.0, 300.0]);
    game.set_robot_still(still, true).unwrap();
    let mut game = game.clone();
    game.shoot([200.0, 300.0]);
    game.run_for(0.5);
    assert_eq!(game.robot(still).position, [-100.0, 300.0]);
    assert!(game.robot(still).mark_seconds > 0.0);

    game.set_robot_still(still, false).unwrap();
    game.run_for(0.5);
    assert!(between(game.robot(still).position, [-100.0, 300.0]) > 20.0);
}

#[test]
fn a_scene_that_cannot_be_is_refused_and_changes_nothing() {
    let mut game = lab("");
    let dead = game.place_robot(Grunt, [300.0, 0.0]);
    let alive = game.place_robot(Grunt, [-200.0, 200.0]);
    game.step();
    let before = game.report();
    let refusals = [
        (game.place_hero([f32::NAN, 0.0]), "not NaN"),
        (game.set_hero_shield(101.0), "to 100"),
        (game.set_hero_lives(0), "from 1"),
        (game.set_laser_degrees(f32::INFINITY), "not inf"),
        (game.set_robot_health(alive, 0.0), "above 0"),
        (game.set_robot_mark(dead, 1.0), "is dead"),
        (game.set_upgrade("frok", 1), "fork"),
        (game.set_upgrade("fork", 4), "to 3"),
    ];
    for (result, says) in refusals {
        assert_contains(&result.expect_err(says).to_string(), says);
    }
    assert_eq!(game.report(), before);
}
