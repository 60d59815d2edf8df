//! The hero: walking, dashing, being touched, grazing and reversing.

use crate::support::*;

#[test]
fn walks_no_faster_on_a_diagonal_and_stops_at_the_wall_and_the_hub() {
    let mut game = lab("");
    game.act(|intent| intent.movement = [1.0, 1.0]);
    game.run_for(0.5);
    assert_near(between(game.state().hero.position, [-300.0, 0.0]), 130.0, 0.01);

    for (movement, radius) in [([-1.0, 0.0], 470.0), ([1.0, 0.0], 66.0)] {
        let mut game = lab("");
        game.act(|intent| intent.movement = movement);
        game.run_for(2.0);
        assert_near(from_centre(game.state().hero.position), radius, 0.01);
    }
}

#[test]
fn a_dash_covers_its_distance_at_any_tick_rate_and_crosses_the_beam_unhurt() {
    for tick_rate in [20, 47, 120] {
        let mut game = lab(&format!("simulation.tick_rate={tick_rate} hero.start=[300,-65] laser.halo_width=40"));
        game.press_dash([0.0, 1.0]);
        game.run_for(0.5);
        let hero = game.state().hero;
        assert_near(hero.position[1], 65.0, 0.01);
        assert_eq!(hero.lives, 3);
        assert_eq!(hero.shield, 100.0);
        assert_eq!(hero.charge, 0.0);
    }
}

#[test]
fn a_dash_press_counts_only_just_before_the_cooldown_ends() {
    for (pressed_at, dashes) in [(1.05, 1.0), (1.15, 2.0)] {
        let mut game = lab("");
        game.press_dash([0.0, 1.0]);
        game.run_for(pressed_at);
        game.press_dash([0.0, 1.0]);
        game.run_for(1.0);
        assert_near(game.state().hero.position[1], 130.0 * dashes, 0.01);
    }
}

#[test]
fn touches_take_shield_with_a_pause_between_until_a_life_is_lost() {
    let mut game = lab("robots.grunt.speed=180 hero.lives=1");
    game.place_robot(Grunt, [-300.0, 20.0]);
    game.place_robot(Grunt, [-300.0, -20.0]);
    game.run_for(0.45);
    assert_eq!(game.state().hero.shield, 75.0);
    game.run_for(5.0);
    let report = game.report();
    assert_eq!(report.outcome, Some(Outcome::Lost));
    assert_eq!(report.deaths[0].cause, Cause::Robot);
    assert_near(report.seconds, 1.5, 0.02);
}

#[test]
fn grazing_charges_ahead_of_the_beam_and_not_behind_it() {
    let charge_at = |y| {
        let mut game = lab(&format!("hero.start=[240,{y}]"));
        game.run_for(0.1);
        game.state().hero.charge
    };
    // The rate of 3 is halved halfway into the halo, and grows with the distance from the centre.
    let charge_per_second = 3.0 * 0.5 * from_centre([240.0, 59.0]) / 480.0;
    assert_near(charge_at(59), charge_per_second * 0.1, 0.001);
    assert_eq!(charge_at(-59), 0.0);
}

#[test]
fn a_full_meter_reverses_the_laser_after_a_warning() {
    let mut game = lab("hero.start=[400,60] laser.halo_damage=0");
    // This first press finds the meter empty, and must not be kept for later.
    game.act(|intent| intent.reverse = true);
    let charged = game.until(2.0, |state| state.hero.charge == 1.0);
    game.act(|intent| intent.reverse = true);
    let mut previous_angle = 0.0;
    let turned = game.until(2.0, |state| {
        let angle = degrees(state, 0);
        let has_turned_back = angle < previous_angle;
        previous_angle = angle;
        has_turned_back
    });
    assert_near(turned - charged, 0.7, 0.02);
    assert!(game.state().hero.charge < 1.0);
}

#[test]
fn intents_that_round_to_the_same_give_the_same_run() {
    let digest = |movement, aim| {
        let mut game = lab("");
        game.act(|intent| {
            intent.movement = movement;
            intent.aim = aim;
        });
        game.run_for(0.5);
        game.report().digest
    };
    assert_eq!(digest([0.0, 0.5], [1.0, 1.0]), digest([1e-6, 0.501], [70.0, 70.001]));
    assert_eq!(digest([0.0; 2], [0.0; 2]), digest([f32::NAN, 1.0], [f32::INFINITY, 0.0]));
    assert_ne!(digest([0.0, 0.5], [1.0, 1.0]), digest([0.0, 0.505], [1.0, 1.0]));
    assert_ne!(digest([0.0, 0.5], [1.0, 1.0]), digest([0.0, 0.5], [1.0, 1.001]));
}

#[test]
fn only_a_dash_through_a_kill_zone_is_a_crossing_and_it_counts_once() {
    // With no charge from grazing, the meter counts a quarter for each crossing.
    let settings =
        "upgrades.second_wind.level=1 upgrades.second_wind.charge=0.25 reverse.graze_rate=0 hero.start=[300,70]";
    for (direction, charge) in [([0.0, 1.0], 0.0), ([1.0, 0.0], 0.0), ([0.0, -1.0], 0.25)] {
        let mut game = lab(settings);
        game.press_dash(direction);
        game.run_for(0.5);
        assert_eq!(game.state().hero.charge, charge);
    }
}
