//! What each upgrade does. Each test plays one scene at several levels, 0 among them.

use crate::support::*;

/// The hero stands in the halo ahead of the arm.
const GRAZING: &str = "hero.start=[400,80] reverse.graze_rate=100 laser.halo_damage=0 cannon.knockback=0";

/// An [`arena`] in which the hero holds this level of `upgrade`. `own_settings` are for the keys of the upgrade's
/// own table, and leave out that table's name.
fn holding(upgrade: &str, level: u32, own_settings: &str, settings: &str) -> Simulation {
    let own: String = own_settings.split_whitespace().map(|setting| format!("upgrades.{upgrade}.{setting} ")).collect();
    arena("steady", &format!("upgrades.{upgrade}.level={level} {own} {settings}"))
}

/// Puts a grunt at each of `places`, calls `play`, and says which of the grunts are then marked.
fn marked<const COUNT: usize>(
    mut game: Simulation,
    places: [Point; COUNT],
    play: impl Fn(&mut Simulation),
) -> [bool; COUNT] {
    let robots = places.map(|place| game.place_robot(Grunt, place));
    play(&mut game);
    game.step();
    robots.map(|robot| game.robot(robot).mark_seconds > 0.0)
}

fn dash(game: &mut Simulation, direction: Point) {
    game.press_dash(direction);
    game.run_for(0.2);
}

/// Waits for a full meter, spends it, and waits for the laser to turn round.
fn reverse(game: &mut Simulation) {
    game.until(1.0, |state| state.hero.charge == 1.0);
    game.act(|intent| intent.reverse = true);
    game.run_for(0.75);
}

#[test]
fn a_fork_marks_further_to_both_sides_at_each_level_and_does_no_damage() {
    let places = [[-400.0, 100.0], [-200.0, 100.0], [-100.0, 200.0]];
    let fork = |level| holding("fork", level, "reach=100 degrees=45", "");
    let marks_at = |level| marked(fork(level), places, |game| game.shoot([0.0, 1.0]));
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(2), [true, true, false]);
    assert_eq!(marks_at(3), [true, true, true]);

    let mut game = fork(3);
    let robot = game.place_robot(Grunt, places[0]);
    game.shoot([0.0, 1.0]);
    assert_eq!(game.robot(robot).health, 30.0);
}

#[test]
fn a_ricochet_comes_back_off_the_wall() {
    // The shot flies 180 to the wall and straight back, over the hero.
    let places = [[-200.0, 0.0], [-100.0, 0.0]];
    let ricochet = |level| holding("ricochet", level, "reach=80", "");
    let marks_at = |level| marked(ricochet(level), places, |game| game.shoot([-1.0, 0.0]));
    assert_eq!(marks_at(0), [false, false]);
    assert_eq!(marks_at(1), [true, false]);
    assert_eq!(marks_at(2), [true, true]);
}

#[test]
fn a_tripwire_marks_what_comes_onto_it_for_as_long_as_it_lasts() {
    let marks_a_newcomer = |game: &Simulation| marked(game.clone(), [[-300.0, 200.0]], |_| {}) == [true];
    for (level, marks_early, marks_late) in [(0, false, false), (1, true, false), (2, true, true)] {
        let mut game = holding("tripwire", level, "seconds=0.5", "");
        game.shoot([0.0, 1.0]);
        game.run_for(0.3);
        assert_eq!(marks_a_newcomer(&game), marks_early, "level {level}");
        game.run_for(0.4);
        assert_eq!(marks_a_newcomer(&game), marks_late, "level {level}");
    }
}

#[test]
fn a_wake_marks_what_the_dash_passes() {
    let places = [[-260.0, 65.0], [-210.0, 65.0]];
    let marks_at = |level| marked(holding("wake", level, "radius=30", ""), places, |game| dash(game, [0.0, 1.0]));
    assert_eq!(marks_at(0), [false, false]);
    assert_eq!(marks_at(1), [true, false]);
    assert_eq!(marks_at(3), [true, true]);
}

#[test]
fn a_second_wind_needs_a_crossing_and_gives_charge_and_an_earlier_dash() {
    const ACROSS: Point = [0.0, -1.0];
    const AWAY: Point = [0.0, 1.0];
    let cases = [(0, ACROSS, 0.0, false), (2, AWAY, 0.0, false), (2, ACROSS, 0.2, true)];
    for (level, direction, charge, dashes_again) in cases {
        let mut game =
            holding("second_wind", level, "refund=0.3 charge=0.1", "hero.start=[300,70] reverse.graze_rate=0");
        dash(&mut game, direction);
        game.run_for(0.3);
        let before = game.state().hero;
        assert_eq!(before.charge, charge, "level {level}, {direction:?}");

        dash(&mut game, [-1.0, 0.0]);
        let has_moved = game.state().hero.position != before.position;
        assert_eq!(has_moved, dashes_again, "level {level}, {direction:?}");
    }
}

#[test]
fn a_decoy_draws_robots_to_where_the_dash_began_until_it_fades() {
    // The hero dashes up from the x axis, so a grunt climbs only while it follows the hero.
    let climb_at = |level| {
        let mut game = holding("decoy", level, "seconds=0.5", "robots.grunt.speed=50");
        let robot = game.place_robot(Grunt, [-100.0, 0.0]);
        dash(&mut game, [0.0, 1.0]);
        game.run_for(0.8);
        game.robot(robot).position[1]
    };
    let with_none = climb_at(0);
    let with_a_brief_decoy = climb_at(1);
    let with_a_lasting_decoy = climb_at(3);
    assert!(with_none > with_a_brief_decoy + 5.0, "{with_none} against {with_a_brief_decoy}");
    assert!(with_a_brief_decoy > 5.0, "{with_a_brief_decoy}");
    assert!(with_a_lasting_decoy < 0.1, "{with_a_lasting_decoy}");
}

#[test]
fn a_hot_barrel_fires_faster_only_while_grazing() {
    for (level, height, shots) in [(0, 80, 3.0), (1, 80, 6.0), (3, 80, 11.0), (3, 120, 3.0)] {
        let settings = format!("{GRAZING} hero.start=[300,{height}] robots.grunt.health=1000");
        let mut game = holding("hot_barrel", level, "speedup=1", &settings);
        let robot = game.place_robot(Grunt, [300.0, 300.0]);
        game.hold_fire([0.0, 1.0]);
        game.run_for(1.08);
        assert_eq!(game.robot(robot).health, 1000.0 - 12.0 * shots, "level {level} at {height}");
    }
}

#[test]
fn a_leech_mends_the_shield_and_raises_the_multiplier_only_while_grazing() {
    for (level, height, shield) in [(0, 80, 75.0), (2, 80, 85.0), (2, 120, 75.0)] {
        let mut game =
            holding("leech", level, "shield=5 multiplier=0.5", &format!("{GRAZING} hero.start=[300,{height}]"));
        // The grunt's touch takes the shield down to 75, which leaves the leech something to mend.
        game.place_robot(Grunt, [300.0, height as f32 + 20.0]);
        game.run_for(1.0);
        assert_near(game.state().hero.shield, shield, 0.1);
        assert_near(game.state().multiplier, 1.0 + (shield - 75.0) / 10.0, 0.01);
    }
}

#[test]
fn a_backlash_marks_both_sides_of_the_beam_as_it_turns_round() {
    let places = [[200.0, 108.0], [200.0, -108.0], [200.0, 250.0]];
    let marks_at = |level| marked(holding("backlash", level, "radius=100", GRAZING), places, reverse);
    assert_eq!(marks_at(0), [false, false, false]);
    assert_eq!(marks_at(1), [true, true, false]);
    assert_eq!(marks_at(3), [true, true, true]);
}

#[test]
fn an_encore_keeps_the_bonus_for_a_reap_that_would_have_missed_it() {
    let score_at = |level| {
        let mut game =
            holding("encore", level, "seconds=1", &format!("{GRAZING} score.chain_seconds=0 scrap.multiplier=0"));
        reverse(&mut game);
        for wait in [5.0, 2.0] {
            game.run_for(wait);
            let [x, y] = game.state().beams[0].closest_point([400.0, 0.0]);
            game.place_robot(Grunt, [x + 8.0, y + 8.0]);
            game.shoot([0.0, -1.0]);
        }
        game.report().score
    };
    assert_eq!(score_at(0), 200 + 100);
    assert_eq!(score_at(3), 200 + 200);
}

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
fn a_magnet_fetches_scrap_during_a_chain() {
    for (level, chain_seconds, multiplier) in [(0, 1, 1.0), (1, 1, 1.0), (3, 1, 1.05), (3, 0, 1.0)] {
        let settings = format!("hero.start=[300,200] cannon.knockback=0 score.chain_seconds={chain_seconds}");
        let mut game = holding("magnet", level, "radius=80 speed=400", &settings);
        game.place_robot(Grunt, [300.0, 10.0]);
        game.shoot([0.0, -1.0]);
        game.run_for(0.8);
        assert_eq!(game.report().score, 100, "level {level}");
        assert_eq!(game.state().multiplier, multiplier, "level {level}");
    }
}

#[test]
fn a_wide_reaper_scores_more_and_kills_the_hero_too() {
    let reaper = |level, settings| holding("wide_reaper", level, "widening=0.25 score=0.5", settings);
    for (level, score, lives) in [(0, 0, 3), (1, 0, 3), (2, 200, 2)] {
        let mut game = reaper(level, "hero.start=[300,200] cannon.knockback=0");
        game.place_robot(Grunt, [300.0, 20.0]);
        game.shoot([0.0, -1.0]);
        assert_eq!(game.report().score, score, "level {level}");

        let mut grazer = reaper(level, "hero.start=[300,20]");
        grazer.step();
        assert_eq!(grazer.state().hero.lives, lives, "level {level}");
    }
}

#[test]
fn glass_trades_shield_for_longer_chains() {
    for (level, shield, seconds) in [(0, 100.0, 1.0), (2, 70.0, 2.0)] {
        let mut game = holding("glass", level, "thinning=0.15 chain=0.5", "hero.start=[300,200] cannon.knockback=0");
        game.place_robot(Grunt, [300.0, 10.0]);
        game.shoot([0.0, -1.0]);
        assert_near(game.state().hero.shield, shield, 0.01);
        let chain_ended = game.until(3.0, |state| state.chain == 0);
        assert_near(chain_ended, seconds, 0.02);
    }
}

#[test]
fn balance_gives_each_upgrade_an_effect_against_the_same_seeds_with_none() {
    let study = json("balance --upgrades --mode rush --seconds 15 --runs 1 --bots skilled");
    let rows = study["rows"].as_array().unwrap();
    let score = |row: &serde_json::Value| row["score"]["median"].as_f64().unwrap();
    assert!(rows.len() > 15);

    let baseline = &rows[0];
    assert_eq!(baseline["value"], "none");
    assert_eq!(baseline.get("effect"), None);
    assert!(score(baseline) > 0.0);
    for row in &rows[1..] {
        assert_near(row["effect"]["gain"].as_f64().unwrap(), score(row) / score(baseline) - 1.0, 1e-9);
    }
    assert!(rows.iter().any(|row| score(row) > score(baseline)));
}

#[test]
fn each_brand_adds_to_a_reap_once_and_a_hot_barrel_brands_only_while_grazing() {
    let brands = "upgrades.tripwire.premium=0.25 upgrades.hot_barrel.premium=1 laser.halo_damage=0 cannon.knockback=0";
    for (tripwire, hot_barrel, height, score) in [(0, 0, 80, 100), (2, 0, 80, 150), (2, 1, 80, 250), (2, 1, 150, 150)] {
        let levels = format!("upgrades.tripwire.level={tripwire} upgrades.hot_barrel.level={hot_barrel}");
        let mut game = arena("steady", &format!("{brands} {levels} hero.start=[400,{height}]"));
        game.step();
        game.place_robot(Grunt, [400.0, 14.5]);
        game.shoot([0.0, -1.0]);
        game.run_for(0.5);
        assert_eq!(game.report().score, score, "{levels} at {height}");
    }
}
