//! Every wave ends, whatever its campaign and whatever the hero does, and stalling earns nothing.

use crate::support::*;

const OVERTIME: &str =
    "overtime.after_seconds=10 overtime.boss_seconds=20 overtime.burnout_seconds=10 hero.lives=100000";

/// One wave under an arm that never moves.
fn still(wave: &str, settings: &str) -> Simulation {
    let text = format!("[patterns.still]\narms = [{{ speed = 0 }}]\n[[waves]]\nname = ''\npattern = 'still'\n{wave}");
    campaign(&text, &format!("{OVERTIME} {settings}"))
}

#[test]
fn a_wave_of_any_robot_or_boss_ends_though_the_hero_and_the_laser_do_nothing() {
    let assert_ends_within = |seconds, wave: &str| {
        let mut game = still(wave, "");
        game.run_for(seconds);
        let report = game.report();
        assert_eq!(report.outcome, Some(Outcome::Won), "{wave}");
        assert_eq!(report.score, 0, "{wave}");
    };
    for robot in ["grunt", "skitter", "wake_rider", "bomber", "sniper", "bulwark", "prism", "winder"] {
        assert_ends_within(23.0, &format!("packs = [{{ robot = '{robot}', count = 5 }}]"));
    }
    for boss in ["warden", "strider", "crown"] {
        assert_ends_within(53.0, &format!("boss = '{boss}'\nlater_phases = ['still']"));
    }
}

#[test]
fn a_wave_ends_even_if_its_packs_have_no_room_or_nowhere_to_land() {
    let packs = "packs = [{ robot = 'grunt', count = 3 }, { robot = 'grunt', count = 3 }]";
    let no_room = "spawn.max_robots=3";
    let nowhere_to_land = "hero.start=[-100,0] arena.radius=210 laser.kill_radius=200 hero.protection_seconds=60";
    for settings in [no_room, nowhere_to_land] {
        let mut game = still(packs, settings);
        game.run_for(60.0);
        assert_eq!(game.report().outcome, Some(Outcome::Won), "{settings}");
    }
}

#[test]
fn the_last_robots_come_for_the_hero_and_are_then_worth_nothing() {
    let mut game = still("packs = [{ robot = 'grunt', count = 1 }]", "cannon.direct_damage=100 cannon.range=1000");
    game.run_for(12.0);
    let robot = game.place_robot(Prism, [-300.0, 350.0]);
    let mut in_time = game.clone();
    in_time.shoot([0.0, 1.0]);
    assert!(in_time.report().score > 0);

    game.until(3.0, |state| between(state.robot(robot).unwrap().position, state.hero.position) < 60.0);
    game.shoot(towards([-300.0, 0.0], game.robot(robot).position));
    assert!(!game.is_alive(robot));
    assert_eq!(game.report().score, 0);
}

#[test]
fn grazing_charges_nothing_in_overtime() {
    let mut game = still(
        "packs = [{ robot = 'bulwark', count = 1 }]",
        "hero.start=[300,90] laser.halo_damage=0 reverse.graze_rate=0.1 robots.bulwark.speed=0 overtime.speed=0",
    );
    game.run_for(12.0);
    let just_before_overtime = game.state().hero.charge;
    assert!(just_before_overtime > 0.0);

    game.run_for(0.6);
    let in_overtime = game.state().hero.charge;
    assert!(in_overtime > just_before_overtime);

    game.run_for(3.0);
    assert_eq!(game.state().hero.charge, in_overtime);
}

#[test]
fn the_wave_in_which_robots_hid_between_two_arms_ends_on_every_seed() {
    let study = json("balance --mode practice --wave 9 --bots expert,perfect --runs 12 --seconds 150");
    for row in study["rows"].as_array().unwrap() {
        assert_eq!(row["win_share"], 1.0, "{row}");
    }
}
