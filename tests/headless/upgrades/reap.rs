//! The upgrades that answer to a reap.

use super::scenes::*;
use crate::support::*;

#[test]
fn a_contagion_spreads_from_a_marked_robot_and_not_from_an_unmarked_one() {
    let marks_at = |level, is_shot: bool| {
        let game = holding("contagion", level, "radius=50", &format!("{GRAZING} cannon.splash_width=0"));
        marked(game, [[330.0, 80.0], [270.0, 80.0]], |game| {
            game.place_robot(Grunt, [400.0, 10.0]);
            if is_shot {
                game.shoot([0.0, -1.0]);
            } else {
                game.step();
            }
        })
    };
    assert_eq!(marks_at(0, true), [false, false]);
    assert_eq!(marks_at(2, true), [true, false]);
    assert_eq!(marks_at(3, true), [true, true]);
    assert_eq!(marks_at(3, false), [false, false]);
}

#[test]
fn cinders_mark_what_comes_later_to_the_place_of_a_reap() {
    let marks_after = |level, seconds| {
        let mut game = holding("cinders", level, "radius=20 seconds=2", "laser.halo_damage=0");
        reap(&mut game, Grunt);
        game.run_for(seconds);
        marked(game, [[400.0, 70.0]], |_| {}) == [true]
    };
    assert!(!marks_after(1, 1.0));
    assert!(marks_after(3, 1.0));
    assert!(!marks_after(3, 2.1));
}

#[test]
fn shrapnel_flies_away_from_the_beam_from_any_robot_but_a_mite() {
    let places = [[400.0, 110.0], [400.0, 200.0], [400.0, -110.0]];
    let shrapnel = |level| holding("shrapnel", level, "reach=100 splinters=3 degrees=30", "");
    assert_eq!(marked(shrapnel(1), places, |game| reap(game, Grunt)), [true, false, false]);
    assert_eq!(marked(shrapnel(2), places, |game| reap(game, Grunt)), [true, true, false]);
    assert_eq!(marked(shrapnel(2), places, |game| reap(game, Mite)), [false, false, false]);
}

#[test]
fn a_magnet_fetches_scrap_which_then_mends_more() {
    for (level, shield) in [(0, 50.0), (1, 50.0), (3, 50.0 + 5.0 + 3.0)] {
        let mut game = holding("magnet", level, "radius=80 speed=400 shield=1", "hero.start=[400,200]");
        game.set_hero_shield(50.0).unwrap();
        reap(&mut game, Grunt);
        game.run_for(0.8);
        assert_eq!(game.state().hero.shield, shield, "level {level}");
    }
}

#[test]
fn scrap_that_a_magnet_fetches_loads_the_cannon() {
    for (refund_seconds, shots) in [(0, 1.0), (2, 2.0)] {
        let own = format!("radius=80 speed=400 refund_seconds={refund_seconds}");
        let settings = "hero.start=[400,200] cannon.reload_seconds=5 cannon.knockback=0";
        let mut game = holding("magnet", 3, &own, settings);
        let robot = game.place_robot(Grunt, [200.0, 200.0]);
        let health = game.robot(robot).health;
        game.hold_fire([-1.0, 0.0]);
        reap(&mut game, Grunt);
        game.run_for(0.8);
        assert_eq!(game.robot(robot).health, health - 12.0 * shots);
    }
}
