//! What each kind of robot does. The bosses have a file of their own.

use crate::support::*;

/// The arm really turns, and the hero outlasts the test.
const TURNING: &str = "laser.seconds_per_turn=6 hero.lives=1000 touch.damage=0";
/// The hero stands beyond the tip of a shortened arm and its halo.
const HERO_OUT_OF_REACH: &str = "laser.outer_radius=350 hero.start=[-465,0]";
/// A thin arm creeps towards +x, where a prism that stands still turns it through a right angle.
const STILL_PRISMS: &str =
    "robots.prism.speed=0 robots.prism.tilt_degrees=45 laser.halo_width=0 laser.start_degrees=-3 laser.kill_radius=3";

#[test]
fn a_grunt_walks_straight_through_the_beam_at_the_hero() {
    let mut game = lab("robots.grunt.speed=180 hero.start=[300,-300]");
    let grunt = game.place_robot(Grunt, [300.0, 300.0]);
    game.run_for(1.0);
    assert_near(between(game.robot(grunt).position, [300.0, 120.0]), 0.0, 0.01);
    game.run_for(1.0);
    assert_eq!(game.report().kills.laser_unmarked, 1);
}

#[test]
fn a_pile_of_robots_spreads_out() {
    let mut game = lab("crowd.push_speed=240 crowd.spacing=34");
    for _ in 0..12 {
        game.place_robot(Grunt, [-100.0, 250.0]);
    }
    game.run_for(3.0);
    let robots = game.state().robots;
    for (index, a) in robots.iter().enumerate() {
        for b in &robots[..index] {
            assert!(between(a.position, b.position) > 30.0, "{a:?} is too close to {b:?}");
        }
    }
}

#[test]
fn a_skitter_outruns_the_beam_until_it_is_marked() {
    let mut game = lab(&format!(
        "{TURNING} {HERO_OUT_OF_REACH}
         cannon.range=900 cannon.splash_width=400 cannon.splash_damage=0 mark.edge_seconds=3"
    ));
    let skitter = game.place_robot(Skitter, [-150.0, 0.0]);
    game.until(21.0, |state| {
        assert!(from_centre(state.robot(skitter).unwrap().position) > 115.0);
        state.seconds > 20.0
    });
    game.hold_fire([1.0, 0.0]);
    game.until(15.0, |state| state.robots.is_empty());
    assert_eq!(game.report().kills.laser_marked, 1);
}

#[test]
fn a_wake_rider_tails_the_beam_and_a_reverse_catches_it() {
    let mut game = lab(&format!(
        "{TURNING} laser.outer_radius=400 hero.start=[-465,0] reverse.graze_rate=100 laser.halo_damage=0
         robots.wake_rider.wake_degrees=0 robots.wake_rider.lag_degrees=35"
    ));
    let rider = game.place_robot(WakeRider, polar(220.0, -60.0));
    game.run_for(12.0);
    let [x, y] = game.robot(rider).position.map(f64::from);
    let lag_degrees = degrees(&game.state(), 0) - y.atan2(x).to_degrees();
    assert_near(lag_degrees, 35.0, 5.0);
    game.act(|intent| intent.reverse = true);
    game.until(2.0, |state| state.robots.is_empty());
}

#[test]
fn a_wake_rider_rams_a_hero_in_the_wake() {
    let mut game = lab("hero.start=[0,-400]");
    game.place_robot(WakeRider, polar(300.0, -35.0));
    game.until(3.0, |state| state.hero.shield < 100.0);
}

#[test]
fn a_bomber_explodes_with_graded_damage_and_passes_on_its_mark() {
    let mut game = lab("robots.bomber.health=1 robots.bomber.speed=0
        robots.bomber.blast_radius=110 robots.bomber.blast_damage=32 cannon.splash_width=0");
    game.place_robot(Bomber, [-300.0, 200.0]);
    let near = game.place_robot(Grunt, [-300.0 + 55.0, 200.0]);
    let far = game.place_robot(Grunt, [-300.0 + 111.0, 200.0]);
    game.shoot([0.0, 1.0]);
    assert_eq!(game.robot(near).health, 22.0);
    assert_eq!(game.robot(near).mark_seconds, 2.0);
    assert_eq!(game.robot(far).health, 30.0);
    assert_eq!(game.robot(far).mark_seconds, 0.0);
}

#[test]
fn a_sniper_warns_then_fires_along_an_endless_line_through_the_hub() {
    let mut game = arena("steady", "robots.sniper.speed=0 robots.sniper.aim_seconds=1 hero.start=[0,-200]");
    let sniper = game.place_robot(Sniper, [0.0, 250.0]);
    let behind_it = game.place_robot(Grunt, [10.0, 450.0]);
    let warned = game.until(9.0, |state| !state.warnings.is_empty());
    let fired = game.until(2.0, |state| state.beams.len() == 2);
    assert_near(fired - warned, 1.0, 0.01);

    let report = game.report();
    assert_eq!(report.deaths[0].cause, Cause::Sniper);
    assert_eq!(report.kills.other, 1);
    assert_eq!(game.state().laser_speedup, 0.0, "a sniper's kill does not feed the laser");
    assert!(game.is_alive(sniper));
    assert!(!game.is_alive(behind_it));
}

#[test]
fn a_bulwark_casts_a_shadow_until_its_shield_melts() {
    let mut game = lab("robots.bulwark.speed=0 robots.bulwark.melt_seconds=1.5 robots.bulwark.shield_offset=28");
    let bulwark = game.place_robot(Bulwark, [200.0, 0.0]);
    let sheltered = game.place_robot(Grunt, [400.0, 0.0]);
    game.run_for(1.4);
    assert_near(game.state().beams[0].end()[0], 172.0, 0.1);
    assert!(game.is_alive(bulwark));
    assert_eq!(game.robot(sheltered).health, 30.0);

    game.run_for(0.15);
    assert!(!game.is_alive(bulwark));
    assert!(!game.is_alive(sheltered));
}

#[test]
fn a_prism_walks_straight_to_its_post_and_stays() {
    let mut game = lab("robots.prism.speed=100 robots.prism.post_radius=250");
    let from_outside = game.place_robot(Prism, polar(400.0, 90.0));
    let from_inside = game.place_robot(Prism, polar(150.0, 150.0));
    game.run_for(4.0);
    assert_near(between(game.robot(from_outside).position, polar(250.0, 90.0)), 0.0, 0.1);
    assert_near(between(game.robot(from_inside).position, polar(250.0, 150.0)), 0.0, 0.1);
}

#[test]
fn a_prism_throws_a_lethal_reflection_after_a_preview() {
    let mut game = lab(STILL_PRISMS);
    let prism = game.place_robot(Prism, [300.0, 0.0]);
    let beside = game.place_robot(Grunt, [300.0, -200.0]);
    let behind = game.place_robot(Grunt, [420.0, 0.0]);
    game.step();
    assert!(game.state().warnings[0].distance([300.0, -200.0]) < 0.1);
    game.run_for(5.0);
    assert_near(degrees(&game.state(), 1), -90.0, 0.1);
    assert!(game.is_alive(prism));
    assert!(game.is_alive(behind));
    assert!(!game.is_alive(beside));
}

#[test]
fn a_beam_that_jumps_when_a_prism_dies_sweeps_nothing() {
    let mut game = lab(&format!("{STILL_PRISMS} robots.prism.health=1 hero.start=[250,200] cannon.splash_width=0"));
    game.place_robot(Prism, [300.0, 0.0]);
    let between_the_two = game.place_robot(Grunt, [370.0, -70.0]);
    game.run_for(2.0);
    assert_eq!(game.state().beams.len(), 2);
    game.shoot([50.0, -200.0]);
    game.step();
    assert_eq!(game.state().beams.len(), 1);
    assert_eq!(game.robot(between_the_two).health, 30.0);
}

#[test]
fn a_reflection_ends_on_the_hub() {
    let mut game = lab("robots.prism.speed=0 robots.prism.tilt_degrees=0 robots.prism.mirror_length=400
        laser.max_reflections=5 laser.halo_width=0 laser.start_degrees=3 laser.kill_radius=1 hero.start=[0,400]");
    game.place_robot(Prism, [200.0, 0.0]);
    game.place_robot(Prism, [-200.0, 0.0]);
    game.run_for(1.5);
    assert_eq!(game.state().beams.len(), 2);
    assert_near(from_centre(game.state().beams[1].end()), 56.0, 0.01);
}

#[test]
fn a_winder_rides_the_back_of_the_hub_and_speeds_the_laser_until_shot_off() {
    let mut game = arena("steady", &format!("{TURNING} {HERO_OUT_OF_REACH} robots.winder.speedup=0.2"));
    let winder = game.place_robot(Winder, [-200.0, -50.0]);
    game.until(4.0, |state| state.laser_speedup == 0.2);
    game.run_for(12.0);
    game.until(6.0, |state| degrees(state, 0).abs() < 1.0);
    assert!(between(game.robot(winder).position, [-70.0, 0.0]) < 2.0);
    game.shoot([1.0, 0.0]);
    game.step();
    assert_eq!(game.state().laser_speedup, 0.0);
}
