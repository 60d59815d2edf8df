//! What the keys of campaign format 2 do in play.

use std::collections::BTreeSet;

use doomsweep::{Bot, Event};

use crate::support::*;

fn one_wave(keys: &str, settings: &str) -> Simulation {
    campaign(
        &format!("[[waves]]\nname = ''\npattern = 'steady'\n{keys}"),
        &format!("hero.protection_seconds=0 {settings}"),
    )
}

fn name_of_first_wave(setup: Setup) -> String {
    let mut game = Simulation::new(&Config::default(), setup).unwrap();
    game.step();
    let began = |event| if let Event::WaveBegan { name, .. } = event { Some(name.to_string()) } else { None };
    game.events().into_iter().find_map(began).unwrap()
}

#[test]
fn the_seed_picks_among_33_waves_in_twelve_slots() {
    let mut all = BTreeSet::new();
    for slot in 1..=12 {
        let name_for = |seed| {
            let mut setup = Setup::new(Mode::Arcade);
            setup.wave = slot;
            setup.seed = seed;
            name_of_first_wave(setup)
        };
        let names: BTreeSet<_> = (0..16).map(name_for).collect();
        assert_eq!(names.len(), if slot % 4 == 0 { 2 } else { 3 }, "slot {slot}: {names:?}");
        assert_eq!(name_for(5), name_for(5));
        all.extend(names);
    }
    assert_eq!(all.len(), 33);
    ask("sim --wave 13").assert_failed(2, "from 1 to 12");
}

#[test]
fn a_wave_that_names_no_slot_has_the_next_one_to_itself() {
    let wave =
        |name, slot| format!("[[waves]]\nname = '{name}'\npattern = 'steady'\ngoal = {{ survive = 1 }}\n{slot}\n");
    let text = [wave("a", ""), wave("b", "slot = 1"), wave("c", ""), wave("d", "")].concat();
    let mut game = campaign(&text, "");
    game.run_for(9.0);
    let report = game.report();
    assert_eq!(report.wave, 3);
    assert_eq!(report.waves.iter().skip(1).map(|wave| wave.name.as_str()).collect::<Vec<_>>(), ["c", "d"]);
}

#[test]
fn a_variant_scales_its_kind_and_lands_where_when_and_as_its_pack_says() {
    let text =
        "[robots.Brute]\nlike = 'grunt'\nhealth = 3\nspeed = 0.5\nsize = 1.5\n[[waves]]\nname = ''\npattern = 'steady'
        packs = [
          { robot = 'mite', count = 1, after_seconds = 9 },
          { robot = 'brute', count = 3, at = [0, 0.75], formation = 'line', after_seconds = 5 },
        ]";
    let mut game = campaign(text, "robots.grunt.speed=100 crowd.spacing=50");
    assert_near(game.until(6.0, |state| !state.arrivals.is_empty()), 5.0, 0.02);
    assert_eq!(game.state().arrivals, [[50.0, 360.0], [0.0, 360.0], [-50.0, 360.0]]);
    game.run_for(1.0);
    let brute = game.state().robots[0];
    assert_eq!((brute.kind, brute.health, brute.radius), (Grunt, 90.0, 21.0));
    assert_near(from_centre(brute.velocity), 50.0, 0.1);
    assert_near(game.until(4.0, |state| !state.arrivals.is_empty()), 9.0, 0.02);
}

#[test]
fn an_arm_pulses_with_a_warning_and_may_be_wider() {
    let text = format!(
        "[patterns.p]\narms = [{{ lit_seconds = 2, dark_seconds = 1.5, width = 2 }}]\n{}",
        wave_of_grunts("p", 1)
    );
    let mut game = campaign(&text, "spawn.rest_seconds=60 laser.halo_damage=0");
    assert_eq!(game.state().kill_radii, [28.0]);
    assert_near(game.until(3.0, |state| state.beams.is_empty()), 2.0, 0.02);
    let [inside, outside] = [-15.0, -25.0].map(|y| game.place_robot(Grunt, [200.0, y]));
    assert_near(game.until(1.0, |state| !state.warnings.is_empty()), 2.5, 0.02);
    assert_near(game.until(2.0, |state| state.robot(inside).is_none()), 3.5, 0.02);
    assert!(game.is_alive(outside));
}

#[test]
fn a_pattern_may_have_eight_arms_or_none() {
    for arms in [0, 8] {
        let list: String = (0..arms).map(|arm| format!("{{ start_degrees = {} }},", 45 * arm)).collect();
        let mut game = campaign(&format!("[patterns.p]\narms = [{list}]\n{}", wave_of_grunts("p", 3)), "hero.lives=99");
        game.play(&mut Bot::Skilled.player(), 4.0);
        assert_eq!(game.state().beams.len(), arms);
    }
}

#[test]
fn a_goal_to_survive_ends_on_time_with_or_without_robots_and_has_no_overtime() {
    for packs in ["", "packs = [{ robot = 'grunt', count = 2 }]"] {
        let mut game = one_wave(
            &format!("goal = {{ survive = 12 }}\n{packs}"),
            "overtime.after_seconds=1 overtime.meltdown_seconds=1",
        );
        game.run_for(20.0);
        assert_eq!(game.report().outcome, Some(Outcome::Won));
        assert_near(game.report().seconds, 12.0, 0.03);
        assert!(game.state().robots.is_empty());
    }
}

#[test]
fn a_goal_to_reap_chain_or_score_is_met_just_as_it_is_reached_and_lost_when_the_robots_run_out() {
    // Three reaps in a row are worth 100, 200 and 300.
    for goal in ["reap = 3", "chain = 3", "score = 600"] {
        let start = || one_wave(&format!("goal = {{ {goal} }}\npacks = [{{ robot = 'grunt', count = 1 }}]"), "");
        let mut game = start();
        for _ in 0..3 {
            assert_eq!(game.report().outcome, None, "{goal}");
            let robot = game.place_robot(Grunt, [400.0, 0.0]);
            game.set_robot_mark(robot, 1.0).unwrap();
            game.step();
        }
        assert_eq!(game.report().outcome, Some(Outcome::Won), "{goal}");

        let mut game = start();
        game.until(5.0, |state| !state.robots.is_empty());
        let [x, y] = game.state().robots[0].position;
        game.set_laser_degrees(f64::from(y).atan2(f64::from(x)).to_degrees() as f32).unwrap();
        game.run_for(0.1);
        assert_eq!(game.report().outcome, Some(Outcome::Lost), "{goal}");
    }
}

#[test]
fn a_wave_forbids_just_the_verbs_that_it_names() {
    for (forbid, expected) in
        [("[]", [true; 3]), ("'dash'", [false, true, true]), ("['fire', 'reverse']", [true, false, false])]
    {
        let mut game = one_wave(&format!("goal = {{ survive = 9 }}\nforbid = {forbid}"), "");
        let robot = game.place_robot(Grunt, [-300.0, 300.0]);
        game.set_hero_charge(1.0).unwrap();
        game.act(|intent| {
            intent.aim = [0.0, 1.0];
            intent.fire = true;
            intent.dash = true;
            intent.reverse = true;
        });
        game.step();
        let hero = game.state().hero;
        assert_eq!([hero.position[1] > 0.0, game.robot(robot).mark_seconds > 0.0, hero.charge == 0.0], expected);
    }
}

#[test]
fn a_wave_scales_keys_of_the_config_for_as_long_as_it_lasts() {
    let wave = |scale: &str| {
        format!("[[waves]]\nname = ''\npattern = 'steady'\ngoal = {{ survive = 1 }}\nscale = {{ {scale} }}\n")
    };
    let text = [wave("'laser.kill_radius' = 2, hero.speed = 0.5"), wave("laser.kill_radius = 1000"), wave("")].concat();
    let mut game = campaign(&text, "laser.kill_radius=10");
    game.act(|intent| intent.movement = [0.0, 1.0]);
    game.run_for(0.5);
    assert_near(game.state().hero.position[1], 65.0, 0.1);
    assert_eq!(game.state().kill_radii, [20.0]);
    game.set_config(&stage("laser.kill_radius=7"));
    assert_eq!(game.state().kill_radii, [14.0]);
    game.rest();
    game.run_for(1.0);
    assert_eq!(game.state().kill_radii, [200.0], "a key stays within its range");
    game.run_for(1.0);
    assert_eq!(game.state().kill_radii, [7.0]);
}

#[test]
fn generated_waves_draw_on_each_sectors_fixtures_and_bosses() {
    let mut fixtures = BTreeSet::new();
    let mut bosses = BTreeSet::new();
    for (wave, seed) in (2..=12).flat_map(|wave| (0..8).map(move |seed| (wave, seed))) {
        let mut setup = Setup::new(Mode::Endless);
        setup.wave = wave;
        setup.seed = seed;
        let mut game =
            Simulation::new(&with(Config::default(), "spawn.rest_seconds=0 spawn.warning_seconds=0.1"), setup).unwrap();
        fixtures.extend(game.state().fixtures.iter().map(|fixture| fixture.kind.to_string()));
        if wave % 4 == 0 {
            game.run_for(0.2);
            bosses.extend(game.report().arrivals.into_keys());
        }
    }
    assert_eq!(Vec::from_iter(fixtures), ["belt", "lens", "mirror", "pillar", "portal"]);
    for boss in ["warden", "twins", "strider", "serpent", "mason", "crown"] {
        assert!(bosses.contains(boss), "{boss}");
    }
}
