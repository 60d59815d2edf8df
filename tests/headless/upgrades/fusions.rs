//! Each fusion does something that its two parts together do not.

use super::scenes::*;
use crate::support::*;

/// A scene with both `parts` at level 2, and with or without their fusion.
fn fused(fusion: &str, is_fused: bool, parts: [&str; 2], own_settings: &str, settings: &str) -> Simulation {
    let levels = parts.map(|part| format!("upgrades.{part}.level=2")).join(" ");
    holding(fusion, is_fused.into(), own_settings, &format!("{levels} {settings}"))
}

#[test]
fn a_web_holds_a_robot_fast_for_as_long_as_it_lasts() {
    let walked_in = |is_fused, seconds| {
        let mut game = fused("web", is_fused, ["fork", "ricochet"], "distance=170 seconds=1", "robots.grunt.speed=100");
        game.shoot([0.0, 1.0]);
        let robot = game.place_robot(Grunt, [-280.0, 160.0]);
        game.run_for(seconds);
        between(game.robot(robot).position, [-280.0, 160.0])
    };
    assert!(walked_in(false, 0.9) > 40.0);
    assert!(walked_in(true, 0.9) < 6.0);
    assert!(walked_in(true, 2.0) > 40.0);
}

#[test]
fn a_countersweep_turns_against_the_laser_and_marks() {
    let places = [polar(250.0, -70.0), polar(450.0, -70.0), polar(250.0, 130.0)];
    let marks = |is_fused| {
        let settings = "laser.seconds_per_turn=6 hero.start=[-400,0] upgrades.satellite.reach=10";
        let game = fused("countersweep", is_fused, ["tether", "satellite"], "reach=340", settings);
        marked(game, places, |game| game.run_for(1.3))
    };
    assert_eq!(marks(false), [false, false, false]);
    assert_eq!(marks(true), [true, false, false]);
}

#[test]
fn a_pyre_spreads_from_a_decoy_once_that_is_spent() {
    let marks_after = |is_fused, seconds| {
        let settings = "upgrades.decoy.seconds=0.5 upgrades.decoy.radius=30";
        let game = fused("pyre", is_fused, ["decoy", "cinders"], "speed=400 seconds=0.5", settings);
        marked(game, [[-300.0, -200.0], [-200.0, -350.0]], |game| {
            dash(game, [0.0, 1.0]);
            game.run_for(seconds);
        })
    };
    assert_eq!(marks_after(false, 1.5), [false, false]);
    assert_eq!(marks_after(true, 0.8), [false, false]);
    assert_eq!(marks_after(true, 1.5), [true, false]);
}

#[test]
fn a_storm_carries_a_mark_from_robot_to_robot_with_no_graze_and_no_reap() {
    let marks = |is_fused| {
        let game = fused("storm", is_fused, ["static", "contagion"], "reach=120 reload_seconds=0.3", "");
        marked(game, [[-100.0, 300.0], [0.0, 300.0], [200.0, 300.0]], |game| {
            let first = game.place_robot(Grunt, [-200.0, 300.0]);
            game.set_robot_mark(first, 5.0).unwrap();
            game.run_for(1.0);
        })
    };
    assert_eq!(marks(false), [false, false, false]);
    assert_eq!(marks(true), [true, true, false]);
}

#[test]
fn a_stasis_freezes_a_robot_anywhere_after_a_reverse() {
    let speed_after_reverse = |is_fused| {
        let mut game = fused("stasis", is_fused, ["siphon", "brake"], "seconds=2", "robots.grunt.speed=40");
        let robot = game.place_robot(Grunt, [100.0, 400.0]);
        game.set_hero_charge(1.0).unwrap();
        reverse(&mut game);
        game.run_for(1.0);
        from_centre(game.robot(robot).velocity)
    };
    assert_near(speed_after_reverse(false), 40.0, 0.1);
    assert_eq!(speed_after_reverse(true), 0.0);
}

#[test]
fn a_lance_marks_through_the_beam_and_behind_the_hero_and_slows_the_laser() {
    for (is_fused, speedup) in [(false, 0.3), (true, 0.1)] {
        let mut game = fused("lance", is_fused, ["rail", "pierce"], "drain=0.2", "hero.start=[300,150]");
        feed(&mut game);
        let places = [[300.0, -250.0], [300.0, 340.0]];
        assert_eq!(marked(game.clone(), places, |game| game.shoot([0.0, -1.0])), [is_fused; 2]);
        game.shoot([0.0, -1.0]);
        assert_near(game.state().laser_speedup, speedup, 0.001);
    }
}
