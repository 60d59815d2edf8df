//! The training's rules. The client's own tests cover its words and its rewind.

use crate::support::*;

fn training() -> Simulation {
    Simulation::new(&Config::default(), Setup::new(Mode::Training)).unwrap()
}

#[test]
fn nothing_happens_until_the_hero_moves_and_the_laser_waits_for_a_mark() {
    let mut game = training();
    let start = game.state();
    game.run_for(60.0);
    assert!(game.state().robots.is_empty());
    assert_eq!(game.report().outcome, None);

    game.act(|intent| intent.movement = [-1.0, 0.0]);
    game.run_for(0.8);
    game.rest();
    game.run_for(60.0);
    let state = game.state();
    assert_eq!(state.beams, start.beams);
    assert_eq!(state.hero.shield, start.hero.shield);
    assert_eq!(state.hero.lives, start.hero.lives);

    game.shoot(towards(state.hero.position, state.robots[0].position));
    game.run_for(1.0);
    assert_ne!(game.state().beams, start.beams);
}

#[test]
fn the_training_ends_only_for_a_hero_that_uses_every_control() {
    let outcome = |bot| json(&format!("sim --mode training --seconds 200 --bot {bot}"))["outcome"].clone();
    assert_eq!(outcome("skilled"), "won");
    assert_eq!(outcome("forward"), "timeout");
    assert_eq!(outcome("idle"), "timeout");
}
