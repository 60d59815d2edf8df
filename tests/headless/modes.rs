//! How each mode plays and ends, and what the difficulty and the seed change.

use std::collections::HashSet;

use doomsweep::Difficulty;

use crate::support::*;

/// Starts a run on the game's real defaults, not on the tests' stage.
fn start(mode: Mode, settings: &str, change: impl FnOnce(&mut Setup)) -> Simulation {
    let mut setup = Setup::new(mode);
    change(&mut setup);
    Simulation::new(&with(Config::default(), settings), setup).unwrap()
}

#[test]
fn arcade_is_won_by_clearing_its_last_wave() {
    let mut game = campaign(&wave_of_grunts("steady", 3).repeat(2), "laser.seconds_per_turn=6 hero.lives=100");
    game.run_for(60.0);
    let report = game.report();
    assert_eq!(report.outcome, Some(Outcome::Won));
    assert_eq!(report.wave, 2);
    assert_eq!(report.kills.laser_unmarked, 6);
}

#[test]
fn endless_brings_the_whole_roster() {
    let mut kinds = HashSet::new();
    for seed in 1..=6 {
        let mut game = start(Mode::Endless, "hero.lives=1000", |setup| {
            setup.seed = seed;
            setup.wave = 11;
        });
        for _ in 0..60 {
            game.run_for(0.5);
            kinds.extend(game.state().robots.iter().map(|robot| robot.kind));
        }
    }
    assert_eq!(kinds, HashSet::from([Grunt, Skitter, WakeRider, Bomber, Sniper, Bulwark, Prism, Winder, Mite]));
}

#[test]
fn rush_is_won_by_lasting_it_out() {
    let mut game = start(Mode::Rush, "rush.seconds=20 hero.lives=1000", |_| {});
    game.run_for(60.0);
    assert_eq!(game.report().outcome, Some(Outcome::Won));
    assert_eq!(game.report().seconds, 20.0);
}

#[test]
fn practice_counts_hits_and_ends_with_its_wave() {
    let mut game = start(Mode::Practice, "hero.lives=1", |_| {});
    game.run_for(300.0);
    let report = game.report();
    assert!(report.deaths.len() > 1);
    assert_eq!(report.outcome, Some(Outcome::Won));
    assert_eq!(report.wave, 1);
}

#[test]
fn the_lab_keeps_its_robots_and_its_speed() {
    let mut game = lab("lab.robots=40 laser.seconds_per_turn=6 hero.lives=1000");
    for _ in 0..600 {
        game.step();
        let state = game.state();
        assert_eq!(state.robots.len(), 40);
        assert_eq!(state.laser_speedup, 0.0);
    }
    assert!(game.report().kills.laser_unmarked > 20);
    game.set_config(&stage("lab.robots=5"));
    game.run_for(0.1);
    assert_eq!(game.state().robots.len(), 5);
}

#[test]
fn difficulty_scales_the_laser_and_the_lives() {
    let after_a_second = |difficulty| {
        let mut game = start(Mode::Arcade, "", |setup| setup.difficulty = difficulty);
        game.run_for(1.0);
        game.state()
    };
    let easy = after_a_second(Difficulty::Easy);
    let normal = after_a_second(Difficulty::Normal);
    let hard = after_a_second(Difficulty::Hard);
    assert!(degrees(&easy, 0) < degrees(&normal, 0));
    assert!(degrees(&normal, 0) < degrees(&hard, 0));
    assert!(easy.hero.lives > normal.hero.lives);
}

#[test]
fn the_seed_decides_the_run() {
    let digest = |seed| {
        let mut game = start(Mode::Endless, "", |setup| setup.seed = seed);
        game.run_for(6.0);
        game.report().digest
    };
    assert_eq!(digest(7), digest(7));
    assert_ne!(digest(7), digest(8));
}

#[test]
fn a_time_or_a_place_that_is_no_number_is_harmless() {
    let mut game = lab("");
    for seconds in [f64::NAN, -1.0, f64::NEG_INFINITY] {
        game.run_for(seconds);
    }
    assert_eq!(game.report().ticks, 0);
    for place in [[f32::NAN, 0.0], [f32::INFINITY; 2], [-1e30, 1e30]] {
        let robot = game.place_robot(Grunt, place);
        assert!((56.0..480.0).contains(&from_centre(game.robot(robot).position)), "{place:?}");
    }
}
