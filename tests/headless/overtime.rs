//! Every wave ends, whatever its campaign and whatever the hero does, and stalling earns nothing.

use crate::support::*;

const OVERTIME: &str = "overtime.after_seconds=10 overtime.boss_seconds=20 overtime.meltdown_seconds=30 overtime.laser_speedup=0.5 hero.lives=100000";

/// One wave under an arm that never moves.
fn still(wave: &str, settings: &str) -> Simulation {
    let text = format!("[patterns.still]\narms = [{{ speed = 0 }}]\n[[waves]]\nname = ''\npattern = 'still'\n{wave}");
    campaign(&text, &format!("{OVERTIME} {settings}"))
}

#[test]
fn nothing_burns_out_and_the_run_is_lost_though_the_hero_and_the_laser_do_nothing() {
    let assert_lost_within = |seconds, wave: &str| {
        // The arm is too short to reach anything, and no robot can hurt another.
        let mut game = still(
            wave,
            "laser.outer_radius=56 laser.halo_width=0 touch.damage=0 robots.mite.speed=0 overtime.speed=0 robots.sniper.reload_seconds=60 robots.strider.arm_length=1",
        );
        game.run_for(seconds);
        let report = game.report();
        assert_eq!(report.outcome, Some(Outcome::Lost), "{wave}");
        assert_eq!(report.kills.other, 0, "{wave}");
        assert!(!game.state().robots.is_empty(), "{wave}");
    };
    for robot in ["grunt", "skitter", "wake_rider", "bomber", "sniper", "bulwark", "prism", "winder", "mite"] {
        assert_lost_within(43.0, &format!("packs = [{{ robot = '{robot}', count = 5 }}]"));
    }
    for boss in ["warden", "strider", "crown"] {
        assert_lost_within(53.0, &format!("boss = '{boss}'\nlater_phases = ['still']"));
    }
}

#[test]
fn the_laser_gains_speed_past_all_that_feeding_allows_and_a_death_takes_none_away() {
    let mut game = campaign(
        "[[waves]]\nname = ''\npattern = 'steady'\nboss = 'warden'",
        &format!("{OVERTIME} laser.seconds_per_turn=6"),
    );
    game.run_for(22.4);
    assert_eq!(game.state().laser_speedup, 0.0);
    let deaths_before = game.report().deaths.len();
    game.run_for(20.1);
    assert_near(game.state().laser_speedup, 0.5 * 20.0, 0.05);
    assert!(game.report().deaths.len() > deaths_before);
}

#[test]
fn practice_ends_too_though_hits_cost_no_life_there() {
    let report = json("sim --mode practice --wave 4 --bot idle");
    assert_eq!(report["outcome"], "lost");
}

#[test]
fn a_hero_who_only_dodges_never_gets_past_a_boss() {
    for wave in [4, 8, 12] {
        let study = json(&format!("balance --wave {wave} --bots pacifist --runs 2 --set hero.lives=1000"));
        assert_eq!(study["rows"][0]["cleared_share"][wave - 1], 0.0, "wave {wave}");
        assert_eq!(study["rows"][0]["timeout_share"], 0.0, "wave {wave}");
    }
}

#[test]
fn a_wave_ends_even_if_its_packs_have_no_room_or_nowhere_to_land() {
    let packs = "packs = [{ robot = 'grunt', count = 3 }, { robot = 'grunt', count = 3 }]";
    let no_room = "spawn.max_robots=3";
    let nowhere_to_land = "hero.start=[-100,0] arena.radius=210 laser.kill_radius=200 hero.protection_seconds=60";
    for settings in [no_room, nowhere_to_land] {
        let mut game = still(packs, settings);
        game.run_for(100.0);
        assert_ne!(game.report().outcome, None, "{settings}");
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
fn the_wave_in_which_robots_hid_between_two_arms_ends_on_every_seed() {
    let study = json("balance --mode practice --wave 9 --bots expert,perfect --runs 12 --seconds 150");
    for row in study["rows"].as_array().unwrap() {
        assert_eq!(row["win_share"], 1.0, "{row}");
    }
}
