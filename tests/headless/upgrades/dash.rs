//! The upgrades of the dash.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_wake_marks_what_the_dash_passes() {
    let places = [[-260.0, 65.0], [-210.0, 65.0]];
    let marks_at = |level| marked(holding("wake", level, "radius=30", ""), places, |game| dash(game, [0.0, 1.0]));
    assert_eq!(marks_at(0), [false, false]);
    assert_eq!(marks_at(1), [true, false]);
    assert_eq!(marks_at(3), [true, true]);
}

#[test]
fn a_second_wind_needs_a_crossing_and_gives_charge_and_an_earlier_dash() {
    const ACROSS: Point = [0.0, -1.0];
    const AWAY: Point = [0.0, 1.0];
    let cases = [(0, ACROSS, 0.0, false), (2, AWAY, 0.0, false), (2, ACROSS, 0.2, true)];
    for (level, direction, charge, dashes_again) in cases {
        let mut game =
            holding("second_wind", level, "refund=0.3 charge=0.1", "hero.start=[300,70] reverse.graze_rate=0");
        dash(&mut game, direction);
        game.run_for(0.3);
        let before = game.state().hero;
        assert_eq!(before.charge, charge, "level {level}, {direction:?}");

        dash(&mut game, [-1.0, 0.0]);
        let has_moved = game.state().hero.position != before.position;
        assert_eq!(has_moved, dashes_again, "level {level}, {direction:?}");
    }
}

#[test]
fn a_decoy_draws_robots_to_where_the_dash_began_until_it_fades() {
    // The hero dashes up from the x axis, so a grunt climbs only while it follows the hero.
    let climb_at = |level| {
        let mut game = holding("decoy", level, "seconds=0.5 radius=0", "robots.grunt.speed=50");
        let robot = game.place_robot(Grunt, [-100.0, 0.0]);
        dash(&mut game, [0.0, 1.0]);
        game.run_for(0.8);
        game.robot(robot).position[1]
    };
    let with_none = climb_at(0);
    let with_a_brief_decoy = climb_at(1);
    let with_a_lasting_decoy = climb_at(3);
    assert!(with_none > with_a_brief_decoy + 5.0, "{with_none} against {with_a_brief_decoy}");
    assert!(with_a_brief_decoy > 5.0, "{with_a_brief_decoy}");
    assert!(with_a_lasting_decoy < 0.1, "{with_a_lasting_decoy}");
}

#[test]
fn a_slingshot_marks_a_robot_beside_the_dash_and_flings_it_the_other_way() {
    let after_a_dash = |level| {
        let mut game = holding("slingshot", level, "radius=30 distance=200 seconds=0.1", "");
        let robot = game.place_robot(Grunt, [-220.0, 0.0]);
        dash(&mut game, [0.0, 1.0]);
        game.robot(robot)
    };
    assert_eq!(after_a_dash(1).position, [-220.0, 0.0]);
    assert_near(between(after_a_dash(3).position, [-220.0, -200.0]), 0.0, 0.01);
    assert!(after_a_dash(3).mark_seconds > 0.0);
}

#[test]
fn after_a_crossing_a_parry_has_the_beam_mark_what_is_near_it_for_a_while() {
    let marks_after = |level, direction, seconds| {
        let mut game = holding("parry", level, "seconds=0.4 radius=30", "hero.start=[400,70] laser.halo_damage=0");
        dash(&mut game, direction);
        game.run_for(seconds);
        marked(game, [[150.0, 50.0], [150.0, 100.0]], |_| {})
    };
    assert_eq!(marks_after(0, [0.0, -1.0], 0.0), [false, false]);
    assert_eq!(marks_after(1, [0.0, 1.0], 0.0), [false, false]);
    assert_eq!(marks_after(1, [0.0, -1.0], 0.0), [true, false]);
    assert_eq!(marks_after(1, [0.0, -1.0], 0.6), [false, false]);
    assert_eq!(marks_after(3, [0.0, -1.0], 0.6), [true, false]);
}
