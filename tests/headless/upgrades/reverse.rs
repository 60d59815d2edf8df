//! The upgrades of the reverse.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_backlash_marks_both_sides_of_the_beam_as_it_turns_round() {
    let places = [[200.0, 108.0], [200.0, -108.0], [200.0, 250.0]];
    let marks_at = |level| marked(holding("backlash", level, "radius=100", GRAZING), places, reverse);
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(1), [true, true, false]);
    assert_eq!(marks_at(3), [true, true, true]);
}

#[test]
fn a_backlash_goes_on_marking_for_a_while() {
    for (wait, is_marked) in [(0.5, true), (1.5, false)] {
        let mut game = holding("backlash", 1, "radius=100 seconds=1", GRAZING);
        reverse(&mut game);
        game.run_for(wait);
        assert_eq!(marked(game, [[200.0, 60.0]], |_| {}), [is_marked]);
    }
}

#[test]
fn a_braked_laser_gains_nothing_from_its_meals() {
    let mut game = holding("brake", 1, "seconds=1", GRAZING);
    reverse(&mut game);
    game.place_robot(Grunt, [200.0, 0.0]);
    game.run_for(1.5);
    assert_eq!(game.state().laser_speedup, 0.0);
    feed(&mut game);
}

#[test]
fn an_encore_charges_the_meter_with_each_reap() {
    for (level, charge) in [(0, 0.0), (2, 0.2)] {
        let mut game = holding("encore", level, "charge=0.05", "");
        reap(&mut game, Grunt);
        reap(&mut game, Mite);
        assert_near(game.state().hero.charge, charge, 1e-6);
    }
}

#[test]
fn a_brake_slows_the_laser_after_a_reverse_and_then_lets_go() {
    let mut game = holding("brake", 3, "seconds=1 slowdown=0.5", "laser.seconds_per_turn=36 hero.lives=100");
    let degrees_in_a_second = |game: &mut Simulation| {
        let before = degrees(&game.state(), 0);
        game.run_for(1.0);
        degrees(&game.state(), 0) - before
    };
    game.set_hero_charge(1.0).unwrap();
    reverse(&mut game);
    assert_near(degrees_in_a_second(&mut game), -5.0, 0.01);
    game.run_for(2.0);
    assert_near(degrees_in_a_second(&mut game), -10.0, 0.01);
}
