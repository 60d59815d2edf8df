//! How the laser's arms move in each pattern.

use crate::support::*;

const WATCHING: &str = "laser.seconds_per_turn=6 hero.lives=100000";

/// Plays twelve seconds of a pattern, and gives ten states for each second.
fn watch(pattern: &str) -> Vec<State> {
    let mut game = arena(pattern, WATCHING);
    let mut states = Vec::new();
    for _ in 0..120 {
        game.run_for(0.1);
        states.push(game.state());
    }
    states
}

/// How far an arm turns from each state to the next, from -180 to 180 degrees.
fn turns(states: &[State], arm: usize) -> Vec<f64> {
    let wrap = |turn: f64| (turn + 180.0).rem_euclid(360.0) - 180.0;
    states.windows(2).map(|pair| wrap(degrees(&pair[1], arm) - degrees(&pair[0], arm))).collect()
}

#[test]
fn steady_turns_evenly() {
    for turn in turns(&watch("steady"), 0) {
        assert_near(turn, 6.0, 0.01);
    }
}

#[test]
fn ratchet_stops_and_goes() {
    let turns = turns(&watch("ratchet"), 0);
    assert!(turns.iter().any(|&turn| turn < 0.001), "the arm never stops");
    assert!(turns.iter().any(|&turn| turn > 6.0), "the arm never outruns a steady one");
    assert!(turns.iter().all(|&turn| turn > -0.001), "the arm turns back");
}

#[test]
fn pendulum_swings_back() {
    let turns = turns(&watch("pendulum"), 0);
    assert!(turns[0] > 3.0);
    assert!(turns.iter().any(|&turn| turn < -3.0));
}

#[test]
fn twin_arms_stay_opposed() {
    for state in watch("twin") {
        assert_near((degrees(&state, 0) - degrees(&state, 1)).abs(), 180.0, 0.01);
    }
}

#[test]
fn scissors_turn_against_each_other() {
    let states = watch("scissors");
    for (first, second) in turns(&states, 0).into_iter().zip(turns(&states, 1)) {
        assert!(first > 1.0, "{first}");
        assert!((first + second).abs() < 0.01, "{first} against {second}");
    }
}

#[test]
fn gapped_spares_only_what_is_in_the_gap() {
    let mut game = arena("gapped", WATCHING);
    let inner = game.place_robot(Grunt, [0.0, 120.0]);
    let in_the_gap = game.place_robot(Grunt, [0.0, 247.0]);
    let outer = game.place_robot(Grunt, [0.0, 400.0]);
    game.run_for(6.0);
    assert!(!game.is_alive(inner));
    assert!(game.is_alive(in_the_gap));
    assert!(!game.is_alive(outer));
}

#[test]
fn wanderer_moves_its_pivot_off_the_hub() {
    let radii: Vec<_> = watch("wanderer").iter().map(|state| from_centre(state.beams[0].start())).collect();
    assert!(radii.iter().any(|&radius| radius > 150.0));
    assert!(radii.iter().any(|&radius| radius < 80.0));
}

#[test]
fn a_change_of_pattern_is_announced_where_it_will_be() {
    let waves = wave_of_grunts("steady", 1) + &wave_of_grunts("twin", 1);
    let mut game = campaign(&waves, WATCHING);
    let announced = game.until(20.0, |state| state.warnings.len() == 2);
    game.run_for(0.98);
    let shown = game.state().warnings[1];
    let changed = game.until(1.0, |state| state.beams.len() == 2);
    assert_near(changed - announced, 1.0, 0.01);
    assert!(shown.distance(game.state().beams[1].end()) < 10.0);
}
