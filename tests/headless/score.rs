//! Points, chains, scrap and the multiplier, and how kills feed the laser.

use crate::support::*;

const HERO_ABOVE_A_ROW: &str = "laser.seconds_per_turn=60 laser.halo_width=0 cannon.knockback=0 hero.start=[300,300]";

/// Places grunts below the hero and ahead of the arm, and marks them all with one shot.
fn marked_row(heights: &[f32], settings: &str) -> Simulation {
    let mut game = arena("steady", &format!("{HERO_ABOVE_A_ROW} {settings}"));
    for &height in heights {
        game.place_robot(Grunt, [300.0, height]);
    }
    game.shoot([0.0, -1.0]);
    game
}

#[test]
fn each_marked_kill_in_a_chain_is_worth_more() {
    let mut game = marked_row(&[30.0, 40.0, 50.0], "");
    game.run_for(1.5);
    assert_eq!(game.report().score, 100 + 200 + 300);
    assert_eq!(game.report().kills.laser_marked, 3);
    assert_eq!(game.state().chain, 3);
}

#[test]
fn a_pause_or_an_unmarked_meal_ends_the_chain() {
    let mut paused = marked_row(&[30.0, 75.0], "");
    paused.run_for(2.5);
    assert_eq!(paused.report().score, 200);

    let mut fed = marked_row(&[30.0, 50.0], "");
    fed.place_robot(Grunt, [300.0, 40.0]);
    fed.run_for(1.5);
    assert_eq!(fed.report().score, 200);
    assert_eq!(fed.report().kills.laser_unmarked, 1);
}

#[test]
fn a_cannon_kill_scores_little() {
    let game = marked_row(&[200.0], "robots.grunt.health=12");
    assert_eq!(game.report().score, 25);
    assert_eq!(game.report().kills.cannon, 1);
}

#[test]
fn unmarked_meals_speed_the_laser_up_to_a_limit_and_marked_ones_slow_it() {
    let mut game = marked_row(&[60.0], "");
    for (meals, speedup) in [(2, 0.06), (30, 0.6)] {
        for _ in 0..meals {
            game.place_robot(Grunt, [200.0, 0.0]);
        }
        game.step();
        assert_near(game.state().laser_speedup, speedup, 1e-5);
    }
    let before = degrees(&game.state(), 0);
    game.run_for(0.5);
    assert_near(degrees(&game.state(), 0) - before, 3.0 * 1.6, 0.01);
    game.until(2.0, |state| state.robots.is_empty());
    assert_near(game.state().laser_speedup, 0.59, 1e-5);
}

#[test]
fn scrap_mends_the_shield_and_raises_the_multiplier_which_a_touch_or_a_death_cuts() {
    let mut game =
        arena("steady", "robots.grunt.health=12 scrap.multiplier=3 score.max_multiplier=8 score.multiplier_kept=0.5");
    game.place_robot(Grunt, [-300.0, 20.0]);
    game.step();
    game.shoot([0.0, 1.0]);
    game.step();
    // The grunt's touch took 25 of the shield, and its scrap gave 5 back.
    assert_eq!(game.state().hero.shield, 80.0);
    assert_eq!(game.state().multiplier, 4.0);

    game.run_for(0.4);
    game.place_robot(Grunt, [-300.0, 200.0]);
    game.shoot([0.0, 1.0]);
    assert_eq!(game.report().score, 25 + 4 * 25);
    game.run_for(1.0);
    assert_near(from_centre(game.state().scrap[0]), from_centre([-300.0, 200.0]) + 30.0, 0.5);

    game.set_config(&stage("touch.multiplier_kept=0.75 score.multiplier_kept=0.5 touch.damage=100"));
    game.place_robot(Grunt, [-300.0, 20.0]);
    game.step();
    assert_eq!(game.state().hero.lives, 2);
    assert_eq!(game.state().multiplier, 4.0 * 0.75 * 0.5);
}

#[test]
fn scrap_burns_in_the_beam_only_after_its_first_second() {
    let mut game = marked_row(&[14.2], "laser.seconds_per_turn=600");
    let dropped = game.until(1.0, |state| !state.scrap.is_empty());
    let burnt = game.until(2.0, |state| state.scrap.is_empty());
    assert_near(burnt - dropped, 1.0, 0.02);
}

#[test]
fn marked_kills_score_double_after_a_reverse() {
    let mut game = arena("steady", "hero.start=[400,80] reverse.graze_rate=100 laser.halo_damage=0 cannon.knockback=0");
    game.until(1.0, |state| state.hero.charge == 1.0);
    game.act(|intent| intent.reverse = true);
    game.run_for(1.0);
    game.place_robot(Grunt, [400.0, 10.0]);
    game.shoot([0.0, -1.0]);
    assert_eq!(game.report().score, 200);
}

#[test]
fn a_kill_beside_the_hub_drops_no_scrap() {
    for (barren_radius, pieces) in [(360, 1), (361, 0)] {
        let game = marked_row(&[200.0], &format!("robots.grunt.health=12 scrap.barren_radius={barren_radius}"));
        assert_eq!(game.report().score, 25);
        assert_eq!(game.state().scrap.len(), pieces);
    }
}

#[test]
fn grazing_holds_a_chain_open() {
    for (height, chain) in [(80, 1), (150, 0)] {
        let mut game = arena("steady", &format!("hero.start=[400,{height}] laser.halo_damage=0 cannon.knockback=0"));
        game.place_robot(Grunt, [400.0, 10.0]);
        game.shoot([0.0, -1.0]);
        game.run_for(2.0);
        assert_eq!(game.report().score, 100);
        assert_eq!(game.state().chain, chain);
    }
}
