//! The upgrades of the graze.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_hot_barrel_fires_faster_only_while_grazing() {
    for (level, height, shots) in [(0, 80, 3.0), (1, 80, 6.0), (3, 80, 11.0), (3, 120, 3.0)] {
        let settings = format!("{GRAZING} hero.start=[300,{height}] robots.grunt.health=1000");
        let mut game = holding("hot_barrel", level, "speedup=1", &settings);
        let robot = game.place_robot(Grunt, [300.0, 300.0]);
        game.hold_fire([0.0, 1.0]);
        game.run_for(1.08);
        assert_eq!(game.robot(robot).health, 1000.0 - 12.0 * shots, "level {level} at {height}");
    }
}

#[test]
fn a_leech_mends_the_shield_only_while_grazing() {
    for (level, height, shield) in [(0, 80, 75.0), (2, 80, 85.0), (2, 120, 75.0)] {
        let mut game = holding("leech", level, "shield=5", &format!("{GRAZING} hero.start=[300,{height}]"));
        // The grunt's touch takes the shield down to 75, which leaves the leech something to mend.
        game.place_robot(Grunt, [300.0, height as f32 + 20.0]);
        game.run_for(1.0);
        assert_near(game.state().hero.shield, shield, 0.1);
    }
}

#[test]
fn a_leech_fills_the_meter_only_while_grazing() {
    for (level, height, charge) in [(0, 80, 0.0), (2, 80, 0.2), (2, 120, 0.0)] {
        let settings = format!("{GRAZING} hero.start=[300,{height}] reverse.graze_rate=0");
        let mut game = holding("leech", level, "charge=0.1", &settings);
        game.run_for(1.0);
        assert_near(game.state().hero.charge, charge, 0.01);
    }
}

#[test]
fn a_siphon_bleeds_off_what_the_laser_has_eaten_only_while_grazing() {
    for (level, height, speedup) in [(0, 80, 0.3), (2, 80, 0.1), (3, 80, 0.0), (2, 120, 0.3)] {
        let mut game = holding("siphon", level, "drain=0.1", &format!("{GRAZING} hero.start=[300,{height}]"));
        feed(&mut game);
        game.run_for(1.0);
        assert_near(game.state().laser_speedup, speedup, 0.01);
    }
}

#[test]
fn static_marks_the_nearest_robots_within_reach_only_while_grazing() {
    let places = [[300.0, 200.0], [100.0, 150.0], [-300.0, 100.0]];
    let lightning = |level, height: u32| {
        holding("static", level, "arcs=1 reach=300 reload_seconds=5", &format!("{GRAZING} hero.start=[300,{height}]"))
    };
    assert_eq!(marked(lightning(1, 80), places, |_| {}), [true, false, false]);
    assert_eq!(marked(lightning(3, 80), places, |_| {}), [true, true, false]);
    assert_eq!(marked(lightning(3, 120), places, |_| {}), [false, false, false]);
}
