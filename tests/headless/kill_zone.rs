//! Who a beam kills and how much its halo burns, by distance, at any speed and any tick rate.

use std::f64::consts::TAU;

use crate::support::*;

/// The damage that a grunt at this distance takes in a second, or `None` if it dies.
fn damage_at(distance: f32, settings: &str) -> Option<f32> {
    // Straight beyond the tip of a short arm, the distance hardly changes as the arm creeps on.
    let mut game = lab(&format!("laser.outer_radius=100 robots.grunt.health=100 {settings}"));
    let robot = game.place_robot(Grunt, [100.0 + distance, 0.0]);
    game.run_for(0.25);
    game.state().robot(robot).map(|robot| 4.0 * (100.0 - robot.health))
}

#[test]
fn each_zone_includes_its_outer_edge() {
    assert_eq!(damage_at(0.0, ""), None);
    assert_eq!(damage_at(14.0, ""), None);
    assert_near(damage_at(14.01, "").unwrap(), 60.0, 0.1);
    assert!(damage_at(103.0, "").unwrap() > 0.0);
    assert_eq!(damage_at(104.01, ""), Some(0.0));
}

#[test]
fn the_halo_follows_the_chosen_falloff() {
    // The grunt stands a quarter of the way in from the halo's outer edge.
    for (falloff, fraction) in [("linear", 0.25), ("quadratic", 0.0625), ("smooth", 0.15625)] {
        assert_near(damage_at(81.5, &format!("laser.falloff={falloff}")).unwrap(), 60.0 * fraction, 0.02);
    }
}

#[test]
fn the_kill_radius_can_be_changed_alone() {
    assert!(damage_at(20.0, "").is_some());
    assert_eq!(damage_at(20.0, "laser.kill_radius=22"), None);
    assert_near(damage_at(67.0, "laser.kill_radius=22").unwrap(), 15.0, 0.02);
    assert_eq!(damage_at(14.5, "laser.halo_width=0"), Some(0.0));
}

#[test]
fn the_hero_obeys_the_same_rule() {
    let mut burnt = lab("laser.outer_radius=100 hero.start=[159,0]");
    burnt.run_for(1.0);
    assert_near(burnt.state().hero.shield, 85.0, 0.05);
    assert_near(burnt.report().halo_damage_taken, 15.0, 0.05);

    let mut killed = lab("laser.outer_radius=100 hero.start=[109,0]");
    killed.step();
    let death = killed.report().deaths[0];
    assert_eq!(killed.state().hero.lives, 2);
    assert_eq!(death.cause, Cause::Laser);
    assert_eq!(death.seconds, 0.0);
    assert_near(death.distance, 9.0, 0.001);
}

#[test]
fn overlapping_halos_do_not_add_up() {
    let two_arms_in_one_place = format!("[patterns.doubled]\narms = [{{}}, {{}}]\n{}", wave_of_grunts("doubled", 1));
    let mut game = campaign(&two_arms_in_one_place, "laser.outer_radius=100");
    let robot = game.place_robot(Grunt, [159.0, 0.0]);
    game.run_for(1.0);
    assert_near(game.robot(robot).health, 15.0, 0.05);
}

/// Scatters grunts under a very thin arm, and as many just beyond its tip, and checks the tick in which each dies.
/// `sense` is 1 for a counterclockwise `direction`, and -1 for clockwise.
fn assert_kills_on_first_contact(seconds_per_turn: f64, direction: &str, sense: f64) {
    let mut game = lab(&format!(
        "laser.seconds_per_turn={seconds_per_turn} laser.direction={direction} simulation.tick_rate=20
         laser.kill_radius=0.05 laser.halo_width=0 laser.outer_radius=300 hero.start=[-460,0]"
    ));
    let mut out_of_reach = Vec::new();
    let mut targets = Vec::new();
    for index in 0..120 {
        let radius = 75.0 + 1.87 * f64::from(index);
        let degrees = 1.3 + 2.99 * f64::from(index * 37 % 120);
        // The edge of the kill zone reaches a grunt slightly before the beam itself does.
        let contact_seconds = (degrees.to_radians() - (0.05 / radius).asin()) / TAU * seconds_per_turn;
        let fatal_tick = (contact_seconds * 20.0).ceil() as u32;
        out_of_reach.push(game.place_robot(Grunt, polar(300.55, degrees)));
        targets.push((game.place_robot(Grunt, polar(radius, sense * degrees)), fatal_tick));
    }

    for tick in 1..=40 {
        game.step();
        let state = game.state();
        for &(target, fatal_tick) in &targets {
            let is_dead = state.robot(target).is_none();
            assert_eq!(is_dead, tick >= fatal_tick, "{seconds_per_turn} s {direction}, tick {tick}");
        }
        for &robot in &out_of_reach {
            assert!(state.robot(robot).is_some(), "{seconds_per_turn} s {direction}, tick {tick}");
        }
    }
}

#[test]
fn a_fast_thin_beam_kills_in_the_tick_of_first_contact_and_only_within_reach() {
    for seconds_per_turn in [0.1, 0.13, 0.7] {
        assert_kills_on_first_contact(seconds_per_turn, "counterclockwise", 1.0);
        assert_kills_on_first_contact(seconds_per_turn, "clockwise", -1.0);
    }
}

/// The halo's damage to a hero at (0, `radius`), summed in tiny steps over half of a six-second turn.
fn halo_integral(radius: f64, outer_radius: f64) -> f64 {
    const STEP_SECONDS: f64 = 1e-5;
    let mut damage = 0.0;
    for step in 0..300_000 {
        let seconds = f64::from(step) * STEP_SECONDS;
        let (sin, cos) = (TAU * (0.25 - seconds / 6.0)).sin_cos();
        let across = radius * sin;
        let along = radius * cos;
        let distance = across.hypot(along - along.clamp(56.0, outer_radius));
        if distance <= 14.0 {
            break;
        }
        let depth = ((104.0 - distance) / 90.0).max(0.0);
        damage += 60.0 * depth.powi(2) * STEP_SECONDS;
    }
    damage
}

#[test]
fn the_halo_dose_is_the_integral_at_any_tick_rate() {
    // The arm comes round to a hero at radius 300 and kills it, or passes 30 short of one at 430.
    for (radius, outer_radius) in [(300.0, 480.0), (430.0, 400.0)] {
        let integral = halo_integral(radius, outer_radius);
        for tick_rate in [30, 120, 480] {
            let mut game = lab(&format!(
                "laser.seconds_per_turn=6 laser.outer_radius={outer_radius}
                 hero.start=[0,{radius}] hero.lives=1 simulation.tick_rate={tick_rate}"
            ));
            game.run_for(3.0);
            assert_near(game.report().halo_damage_taken, integral, 0.02 * integral);
        }
    }
}

#[test]
fn a_robot_cannot_jump_the_beam_between_two_ticks() {
    let mut game = lab("simulation.tick_rate=20 laser.kill_radius=0.05 laser.halo_width=0
        robots.grunt.speed=2000 hero.start=[300,-300]");
    let robot = game.place_robot(Grunt, [300.0, 50.0]);
    game.step();
    assert!(!game.is_alive(robot));
}

#[test]
fn a_reload_retunes_the_run_and_sweeps_nothing() {
    let mut game = lab("laser.outer_radius=100");
    let just_behind = game.place_robot(Grunt, [300.0, -20.0]);
    let far_ahead = game.place_robot(Grunt, [400.0, 200.0]);
    game.step();

    game.set_config(&stage("laser.outer_radius=480"));
    game.step();
    assert!(game.is_alive(just_behind));
    assert!(game.is_alive(far_ahead));

    game.set_config(&stage("laser.kill_radius=22"));
    game.step();
    assert!(!game.is_alive(just_behind));
    assert!(game.is_alive(far_ahead));
}
