//! The upgrades of the cannon.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_fork_marks_further_to_both_sides_at_each_level_and_does_no_damage() {
    let places = [[-400.0, 100.0], [-200.0, 100.0], [-100.0, 200.0]];
    let fork = |level| holding("fork", level, "reach=100 degrees=45 radius=4", "");
    let marks_at = |level| marked(fork(level), places, |game| game.shoot([0.0, 1.0]));
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(2), [true, true, false]);
    assert_eq!(marks_at(3), [true, true, true]);

    let mut game = fork(3);
    let robot = game.place_robot(Grunt, places[0]);
    game.shoot([0.0, 1.0]);
    assert_eq!(game.robot(robot).health, 30.0);
}

#[test]
fn a_ricochet_comes_back_off_the_wall() {
    // The shot flies 180 to the wall and straight back, over the hero.
    let places = [[-200.0, 0.0], [-100.0, 0.0]];
    let ricochet = |level| holding("ricochet", level, "reach=300", "");
    let marks_at = |level| marked(ricochet(level), places, |game| game.shoot([-1.0, 0.0]));
    assert_eq!(marks_at(0), [false, false]);
    assert_eq!(marks_at(1), [true, false]);
    assert_eq!(marks_at(2), [true, true]);
}

#[test]
fn a_tripwire_marks_what_comes_onto_it_for_as_long_as_it_lasts() {
    let marks_a_newcomer = |game: &Simulation| marked(game.clone(), [[-300.0, 200.0]], |_| {}) == [true];
    for (level, marks_early, marks_late) in [(0, false, false), (1, true, false), (2, true, true)] {
        let mut game = holding("tripwire", level, "seconds=0.5", "");
        game.shoot([0.0, 1.0]);
        game.run_for(0.3);
        assert_eq!(marks_a_newcomer(&game), marks_early, "level {level}");
        game.run_for(0.4);
        assert_eq!(marks_a_newcomer(&game), marks_late, "level {level}");
    }
}

#[test]
fn a_pierce_carries_a_shot_through_more_robots() {
    let places = [60.0, 120.0, 180.0, 240.0].map(|y| [-300.0, y]);
    let pierce = |level| holding("pierce", level, "robots=1 splash=0", "cannon.pierce=1");
    let marks_at = |level| marked(pierce(level), places, |game| game.shoot([0.0, 1.0]));
    assert_eq!(marks_at(0), [true, false, false, false]);
    assert_eq!(marks_at(2), [true, true, true, false]);
}

#[test]
fn a_rail_marks_widely_past_the_cannons_range_and_then_has_to_charge() {
    let beside_the_line = [[-240.0, 300.0]];
    let rail = |level| holding("rail", level, "radius=20 charge_seconds=2", "cannon.range=100");
    let marks = |game| marked(game, beside_the_line, |game| game.shoot([0.0, 1.0])) == [true];
    assert!(!marks(rail(1)));
    assert!(marks(rail(3)));

    let mut game = rail(3);
    game.shoot([0.0, 1.0]);
    game.run_for(1.0);
    assert!(!marks(game.clone()));
    game.run_for(1.0);
    assert!(marks(game));
}

#[test]
fn a_tail_gun_marks_behind_the_hero() {
    let places = [[-300.0, -120.0], [-240.0, -120.0], [-300.0, -300.0]];
    let tail_gun = |level| holding("tail_gun", level, "radius=20 reach=150", "");
    let marks_at = |level| marked(tail_gun(level), places, |game| game.shoot([0.0, 1.0]));
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(1), [true, false, false]);
    assert_eq!(marks_at(3), [true, true, false]);
}

#[test]
fn a_harpoon_drags_a_robot_to_its_barb_and_marks_it_there() {
    let after_a_shot = |level| {
        let mut game = holding("harpoon", level, "pull_radius=60 pull_speed=200 radius=20 reach=200 seconds=1", "");
        let robot = game.place_robot(Grunt, [-150.0, 200.0]);
        game.shoot([0.0, 1.0]);
        game.run_for(0.9);
        game.robot(robot)
    };
    assert_eq!(after_a_shot(2).position, [-150.0, 200.0]);
    assert_eq!(after_a_shot(2).mark_seconds, 0.0);
    assert_near(between(after_a_shot(3).position, [-300.0, 200.0]), 0.0, 0.1);
    assert!(after_a_shot(3).mark_seconds > 0.0);
}
