use crate::support::*;

const WATCHING: &str = "laser.seconds_per_turn=6 hero.lives=100000";

/// The states of twelve seconds, ten a second.
fn film(pattern: &str) -> Vec<State> {
    let mut game = arena(pattern, WATCHING);
    (0..120).map(|_| (game.run_for(0.1), game.state()).1).collect()
}

/// How far an arm turns from each state to the next, in degrees.
fn turns(film: &[State], arm: usize) -> Vec<f64> {
    film.windows(2)
        .map(|pair| (degrees(&pair[1], arm) - degrees(&pair[0], arm) + 180.0).rem_euclid(360.0) - 180.0)
        .collect()
}

#[test]
fn steady_turns_evenly() {
    turns(&film("steady"), 0).into_iter().for_each(|turn| assert_near(turn, 6.0, 0.01));
}

#[test]
fn ratchet_stops_and_goes() {
    let turns = turns(&film("ratchet"), 0);
    assert!(
        turns.iter().any(|turn| *turn < 0.001)
            && turns.iter().any(|turn| *turn > 6.0)
            && turns.iter().all(|turn| *turn > -0.001)
    );
}

#[test]
fn pendulum_swings_back() {
    let turns = turns(&film("pendulum"), 0);
    assert!(turns[0] > 3.0 && turns.iter().any(|turn| *turn < -3.0));
}

#[test]
fn twin_arms_stay_opposed() {
    film("twin").iter().for_each(|state| assert_near((degrees(state, 0) - degrees(state, 1)).abs(), 180.0, 0.01));
}

#[test]
fn scissors_turn_against_each_other() {
    let film = film("scissors");
    assert!(
        turns(&film, 0)
            .iter()
            .zip(turns(&film, 1))
            .all(|(first, second)| *first > 1.0 && (first + second).abs() < 0.01)
    );
}

#[test]
fn gapped_spares_only_what_is_in_the_gap() {
    let mut game = arena("gapped", WATCHING);
    let robots = [120.0, 247.0, 400.0].map(|radius| game.place_robot(Grunt, [0.0, radius]));
    game.run_for(6.0);
    assert_eq!(robots.map(|robot| game.is_alive(robot)), [false, true, false]);
}

#[test]
fn wanderer_moves_its_pivot_off_the_hub() {
    let radii: Vec<_> = film("wanderer").iter().map(|state| from_centre(state.beams[0].start())).collect();
    assert!(radii.iter().any(|radius| *radius > 150.0) && radii.iter().any(|radius| *radius < 80.0));
}

#[test]
fn a_change_of_pattern_is_announced_where_it_will_be() {
    let wave =
        |pattern| format!("[[waves]]\nname = ''\npattern = '{pattern}'\npacks = [{{ robot = 'grunt', count = 1 }}]\n");
    let mut game = campaign(&(wave("steady") + &wave("twin")), WATCHING);
    let announced = game.until(20.0, |state| state.warnings.len() == 2);
    game.run_for(0.98);
    let shown = game.state().warnings[1];
    assert_near(game.until(1.0, |state| state.beams.len() == 2) - announced, 1.0, 0.01);
    assert!(shown.distance(game.state().beams[1].end()) < 10.0);
}
