//! The upgrades that work by themselves.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_tether_marks_between_the_hero_and_the_hub_and_never_a_boss() {
    let places = [[-200.0, 20.0], [-200.0, 45.0], [-400.0, 0.0]];
    let tether = |level| holding("tether", level, "radius=12", "robots.strider.speed=0");
    let marks_at = |level| marked(tether(level), places, Simulation::step);
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(1), [true, false, false]);
    assert_eq!(marks_at(3), [true, true, false]);

    let mut game = tether(3);
    let boss = game.place_robot(Strider, [-150.0, 0.0]);
    game.run_for(0.1);
    assert_eq!(game.robot(boss).mark_seconds, 0.0);
}

#[test]
fn a_satellite_marks_all_round_the_hero_within_one_turn() {
    let places = [[-300.0, 70.0], [-370.0, 0.0], [-300.0, -160.0]];
    let satellite = |level| holding("satellite", level, "reach=50 seconds_per_turn=1.5 radius=8", "");
    assert_eq!(marked(satellite(1), places, |game| game.run_for(0.5)), [true, false, false]);
    assert_eq!(marked(satellite(1), places, |game| game.run_for(1.5)), [true, true, false]);
    assert_eq!(marked(satellite(3), places, |game| game.run_for(1.5)), [true, true, true]);
}

#[test]
fn a_sentry_stays_where_it_was_set_down_and_marks_the_nearest_first() {
    let places = [[-300.0, 100.0], [-300.0, -200.0], [0.0, 400.0]];
    let marks_after = |level, seconds| {
        let game = holding("sentry", level, "rate=1 reach=250 seconds=10", "");
        marked(game, places, |game| {
            game.step();
            game.place_hero([100.0, 400.0]).unwrap();
            game.run_for(seconds);
        })
    };
    assert_eq!(marks_after(1, 0.5), [true, false, false]);
    assert_eq!(marks_after(3, 0.5), [true, true, false]);
    assert_eq!(marks_after(3, 2.0), [true, true, false]);
}

#[test]
fn a_bastion_stops_the_beam_until_it_falls_and_marks_what_is_beside_it() {
    let settings = "hero.start=[200,0] laser.start_degrees=180 laser.halo_damage=0";
    let mut game = holding("bastion", 2, "length=50 radius=20 distance=70 seconds=1 reload_seconds=9", settings);
    game.step();
    game.place_hero([-200.0, 200.0]).unwrap();
    game.set_laser_degrees(0.0).unwrap();
    let sheltered = game.place_robot(Grunt, [400.0, 0.0]);
    let beside = game.place_robot(Grunt, [295.0, 40.0]);
    game.run_for(0.9);
    assert_near(from_centre(game.state().beams[0].end()), 270.0, 0.1);
    assert_eq!(game.robot(sheltered).mark_seconds, 0.0);
    assert!(game.robot(beside).mark_seconds > 0.0);
    game.run_for(0.2);
    assert!(!game.is_alive(sheltered));
}
