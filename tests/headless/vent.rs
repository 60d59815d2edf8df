//! The vent round the hub, which heats under a hero and then flares.

use crate::support::*;

const VENT: &str =
    "vent.radius=140 vent.heat_seconds=2 vent.cool_seconds=4 vent.warning_seconds=1 vent.flare_seconds=0.5
    vent.damage=80 vent.heat_kept=0.5 hero.start=[-130,0]";

fn is_hurt(state: &State) -> bool {
    state.hero.shield < 100.0
}

#[test]
fn a_hero_who_stays_is_burnt_after_the_heat_and_the_warning_and_sooner_the_next_time() {
    for tick_rate in [30, 120] {
        let mut game = arena("steady", &format!("{VENT} simulation.tick_rate={tick_rate}"));
        let robot = game.place_robot(Grunt, [-80.0, -80.0]);
        assert_near(game.until(4.0, is_hurt), 2.0 + 1.0, 0.08);
        game.run_for(1.0);
        assert_near(game.state().hero.shield, 60.0, 0.01);
        assert_eq!(game.robot(robot).health, 30.0);
        assert_near(game.until(3.0, |state| state.hero.shield < 59.0), 3.5 + 1.0 + 1.0, 0.15);

        game.until(4.0, |state| state.hero.lives == 2);
        assert_eq!(game.report().deaths[0].cause, Cause::Vent);
    }
}

#[test]
fn stepping_off_escapes_a_flare_and_lets_the_vent_cool() {
    let mut game = arena("steady", VENT);
    game.run_for(1.5);
    let mut warned = game.clone();
    warned.run_for(1.3);
    warned.place_hero([-141.0, 0.0]).unwrap();
    warned.run_for(5.0);
    assert!(!is_hurt(&warned.state()));

    // Two seconds off take away half of the heat, and leave a quarter.
    game.place_hero([-141.0, 0.0]).unwrap();
    game.run_for(2.0);
    game.place_hero([-130.0, 0.0]).unwrap();
    assert_near(game.until(4.0, is_hurt), 3.5 + 1.5 + 1.0, 0.03);
}

#[test]
fn the_lab_has_no_vent() {
    let mut game = lab(VENT);
    game.run_for(6.0);
    assert!(!is_hurt(&game.state()));
}
