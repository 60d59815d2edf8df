//! What each fixture does to beams, shots and bodies. The arena's radius is 480, so a place of 0.5 is 240 units.

use doomsweep::{Bot, FixtureKind};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::*;

/// An empty arena with these fixtures, and the arm all but still along +x. No robot comes for a minute.
fn deck(fixtures: &str, settings: &str) -> Simulation {
    let wave = format!("{}fixtures = [{fixtures}]", wave_of_grunts("steady", 1));
    campaign(&wave, &format!("spawn.rest_seconds=60 hero.protection_seconds=0 laser.halo_damage=0 {settings}"))
}

/// Whether a grunt that stands at each place lives through one tick.
fn survivors<const N: usize>(game: &mut Simulation, places: [Point; N]) -> [bool; N] {
    let robots = places.map(|place| game.place_robot(Grunt, place));
    game.step();
    robots.map(|robot| game.is_alive(robot))
}

#[test]
fn a_pillar_stops_the_beam_on_its_surface() {
    let mut game = deck("{ kind = 'pillar', at = [0.5, 0], radius = 30 }", "");
    assert_eq!(survivors(&mut game, [[150.0, 0.0], [350.0, 0.0]]), [false, true]);
    assert_near(game.state().beams[0].end()[0], 210.0, 0.01);
}

#[test]
fn a_shadows_edge_is_exact_however_fast_the_arm_passes() {
    // The shadow of this pillar is 7.18 degrees to each side, and a body at 400 must be 14 inside that.
    let safe_degrees = (30.0_f64 / 240.0).asin().to_degrees() - (14.0_f64 / 400.0).asin().to_degrees();
    for settings in ["laser.seconds_per_turn=6", "laser.seconds_per_turn=0.1 simulation.tick_rate=20"] {
        let mut game = deck("{ kind = 'pillar', at = [0, 0.5], radius = 30 }", &format!("hero.lives=999 {settings}"));
        let offsets = [-0.1, 0.1].map(|beyond| safe_degrees + beyond);
        let robots =
            offsets.map(|degrees| [90.0 - degrees, 90.0 + degrees].map(|at| game.place_robot(Grunt, polar(400.0, at))));
        game.run_for(2.0);
        assert_eq!(robots.map(|pair| pair.map(|robot| game.is_alive(robot))), [[true; 2], [false; 2]], "{settings}");
    }
}

#[test]
fn a_pillar_melts_after_its_time_in_the_beam() {
    let mut game = deck(
        "{ kind = 'pillar', at = [0.5, 0], melt_seconds = 2 }, { kind = 'pillar', at = [0, 0.5], melt_seconds = 2 }",
        "",
    );
    let sheltered = game.place_robot(Grunt, [400.0, 0.0]);
    assert_near(game.until(3.0, |state| state.robot(sheltered).is_none()), 2.0, 0.03);
    let left = game.state().fixtures;
    assert_eq!(left.len(), 1);
    assert_eq!(left[0].wear, 0.0);
}

const MIRROR: &str = "{ kind = 'mirror', at = [0.4, -0.1], to = [0.6, 0.1] }";

#[test]
fn a_mirror_throws_the_beam_to_the_wall() {
    let mut game = deck(MIRROR, "");
    assert_eq!(survivors(&mut game, [[253.0, 300.0], [255.0, 300.0], [400.0, 0.0]]), [false, true, true]);
    assert_near(from_centre(game.state().beams[1].end()), 480.0, 0.01);
}

#[test]
fn an_arm_whose_start_just_dips_past_a_mirror_shines_beyond_it() {
    // The arm starts 268 from the centre, which is 0.002 further out than the middle of this mirror.
    let mirror = "{ kind = 'mirror', at = [-0.2, 0.558329], to = [0.2, 0.558329] }";
    let wave = format!("[patterns.p]\narms = [{{ inner = 0.5 }}]\n{}fixtures = [{mirror}]", wave_of_grunts("p", 1));
    for seconds in [0.1, 0.13, 0.17, 0.23, 0.31] {
        let mut game = campaign(&wave, &format!("laser.seconds_per_turn={seconds} simulation.tick_rate=20"));
        let robot = game.place_robot(Grunt, [0.0, 400.0]);
        game.run_for(seconds / 2.0);
        assert!(!game.is_alive(robot), "{seconds}");
    }
}

#[test]
fn a_lens_scales_the_kill_radius_beyond_it_and_not_before() {
    let mut game = deck("{ kind = 'lens', at = [0.5, 0], scale = 3 }", "");
    let places = [[150.0, 15.0], [400.0, 41.0], [400.0, -41.0], [400.0, 43.0]];
    assert_eq!(survivors(&mut game, places), [true, false, false, true]);
    assert_eq!(game.state().kill_radii, [14.0, 42.0]);
}

const PORTALS: &str = "{ kind = 'portal', at = [0.5, 0] }, { kind = 'portal', at = [-0.5, 0.5] }";

#[test]
fn a_beam_leaves_the_other_portal_on_the_same_course() {
    for portals in [PORTALS, "{ kind = 'portal', at = [0.5, 0], to = [-0.5, 0.5] }"] {
        let mut game = deck(portals, "");
        let places = [[400.0, 0.0], [0.0, 253.0], [0.0, 255.0], [-330.0, 240.0]];
        assert_eq!(survivors(&mut game, places), [true, false, true, true]);
    }
}

#[test]
fn a_hero_goes_through_a_portal_without_crossing_what_lies_between() {
    let mut game = deck("{ kind = 'portal', at = [0.5, -0.5], to = [0.5, 0.5] }", "hero.start=[150,-240]");
    game.act(|intent| intent.movement = [1.0, 0.0]);
    game.until(1.0, |state| state.hero.position[1] > 0.0);
    assert_near(between(game.state().hero.position, [272.0, 240.0]), 0.0, 3.0);
    game.run_for(0.3);
    assert!(game.report().deaths.is_empty());
    assert!(game.state().hero.position[0] > 340.0);
}

#[test]
fn a_loop_of_mirrors_or_portals_ends_at_the_limit() {
    // An arm whose pivot is away from the hub can start inside a loop, which no beam could enter from outside.
    let mirrors = "{ kind = 'mirror', at = [0.4, 0.4], to = [0.4, 0.6] }, { kind = 'mirror', at = [-0.4, 0.4], to = [-0.4, 0.6] }";
    let portals = "{ kind = 'portal', at = [0.4, 0.5], to = [-0.4, 0.5] }";
    for (fixtures, limit) in [(mirrors, 0), (mirrors, 16), (portals, 3), (portals, 16)] {
        let wave =
            format!("[patterns.p]\narms = [{{ pivot = [0, 0.5] }}]\n{}fixtures = [{fixtures}]", wave_of_grunts("p", 1));
        let mut game = campaign(&wave, &format!("laser.max_reflections={limit}"));
        game.step();
        assert_eq!(game.state().beams.len(), limit + 1, "{fixtures}");
    }
}

#[test]
fn a_shot_is_stopped_thrown_and_carried_as_a_beam_is() {
    let is_marked = |fixtures: &str, target: Point| {
        let mut game = deck(fixtures, "hero.start=[100,0] laser.start_degrees=270 cannon.range=600");
        let robot = game.place_robot(Grunt, target);
        game.shoot([1.0, 0.0]);
        game.robot(robot).mark_seconds > 0.0
    };
    assert!(is_marked("{ kind = 'lens', at = [0.5, 0] }", [400.0, 0.0]));
    assert!(!is_marked("{ kind = 'pillar', at = [0.5, -0.2], to = [0.5, 0.2], radius = 6 }", [262.0, 0.0]));
    assert!(is_marked(MIRROR, [240.0, 300.0]));
    assert!(!is_marked(MIRROR, [400.0, 0.0]));
    assert!(is_marked(PORTALS, [-50.0, 240.0]));
    // It has flown 140 to the portal, so its range ends 460 beyond the other.
    assert!(!is_marked(PORTALS, [300.0, 240.0]));
}

#[test]
fn a_belt_carries_heroes_and_robots_round_at_its_speed() {
    let mut game = deck("{ kind = 'belt', at = [0.625, 0], speed = 100 }", "hero.start=[-300,0]");
    let [on, off] = [300.0, 400.0].map(|radius| game.place_robot(Grunt, [0.0, radius]));
    game.run_for(1.5);
    assert_near(between(game.state().hero.position, polar(300.0, 180.0 + 0.5_f64.to_degrees())), 0.0, 0.1);
    assert_near(between(game.robot(on).position, polar(300.0, 90.0 + 0.5_f64.to_degrees())), 0.0, 0.1);
    assert_eq!(game.robot(off).position, [0.0, 400.0]);
}

#[test]
fn robots_go_for_a_core_and_the_run_is_lost_with_it_unless_they_are_marked() {
    let mut game =
        deck("{ kind = 'core', at = [0, 0.5], health = 10 }", "robots.grunt.speed=200 fixtures.core_damage=5");
    let marked = game.place_robot(Grunt, [-100.0, 240.0]);
    game.set_robot_mark(marked, 3.0).unwrap();
    game.place_robot(Grunt, [-200.0, 100.0]);
    game.run_for(2.0);
    assert_eq!(game.state().fixtures[0].wear, 0.5);
    assert!(game.is_alive(marked));
    assert_eq!(game.report().outcome, None);
    game.run_for(2.0);
    assert_eq!(game.report().outcome, Some(Outcome::Lost));
    assert_eq!(game.state().hero.shield, 100.0);
}

/// Two thin walls from the hub to the rim, which shut the left half of the floor off from the right.
const PARTITION: &str = "{ kind = 'pillar', at = [0, 0.05], to = [0, 1], radius = 6 },
    { kind = 'mirror', at = [0, -0.05], to = [0, -1] }";

#[test]
fn no_body_passes_through_a_wall_at_any_speed_or_tick_rate() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (tick_rate, speed) in [(20, 2000), (20, 300), (120, 2000), (1000, 260)] {
        let settings = format!(
            "simulation.tick_rate={tick_rate} hero.speed={speed} robots.grunt.speed={speed} robots.skitter.speed={speed}
            dash.distance=1000 dash.seconds=0.01 dash.cooldown_seconds=0.1 crowd.push_speed=2000 laser.outer_radius=56
            cannon.knockback=400 touch.damage=0 laser.kill_radius=0.05"
        );
        let mut game = deck(&format!("{PARTITION}, {{ kind = 'belt', at = [0.7, 0], speed = 2000 }}"), &settings);
        for kind in [Grunt, Skitter, Mite, Winder, WakeRider].into_iter().cycle().take(30) {
            game.place_robot(kind, [rng.random_range(50.0..300.0), rng.random_range(-300.0..300.0)]);
        }
        for _ in 0..100 {
            let [x, y] = [rng.random_range(-0.3..1.0), rng.random_range(-1.0..1.0)];
            game.act(|intent| {
                intent.movement = [x, y];
                intent.dash = true;
            });
            for _ in 0..6 {
                game.step();
                let state = game.state();
                assert!(state.hero.position[0] < -15.9, "{:?} at {tick_rate}, {speed}", state.hero.position);
                for robot in &state.robots {
                    assert!(robot.position[0] > 5.9 + robot.radius, "{robot:?} at {tick_rate}, {speed}");
                }
            }
        }
    }
}

/// A cup that opens to the left, so that whatever walks straight from the left to the right is caught in it.
const CUP: &str = "{ kind = 'pillar', at = [0.1, 0.3], to = [0.1, 0.75], radius = 8 },
    { kind = 'pillar', at = [-0.3, 0.3], to = [0.1, 0.3], radius = 8 },
    { kind = 'pillar', at = [-0.3, 0.75], to = [0.1, 0.75], radius = 8 }";

#[test]
fn robots_find_their_way_out_of_a_dead_end() {
    for kind in [Grunt, Mite, Bomber] {
        let settings = "hero.start=[200,250] laser.start_degrees=270 robots.grunt.speed=180 robots.mite.speed=120";
        let mut game = deck(CUP, settings);
        game.place_robot(kind, [0.0, 250.0]);
        game.until(8.0, |state| state.hero.shield < 100.0);
    }
}

#[test]
fn a_bot_finds_its_way_out_of_a_dead_end() {
    // The bot wants to be just ahead of the arm, which points at the far side of the cup's base.
    let mut game = deck(CUP, "hero.start=[0,250] laser.start_degrees=0 laser.seconds_per_turn=600");
    game.play(&mut Bot::Expert.player(), 8.0);
    assert!(game.state().hero.position[0] > 70.0, "{:?}", game.state().hero.position);
}

#[test]
fn the_next_waves_fixtures_take_the_place_of_this_ones_after_a_warning() {
    let wave = |fixture: &str| {
        format!("[[waves]]\nname = ''\npattern = 'steady'\ngoal = {{ survive = 2 }}\nfixtures = [{fixture}]\n")
    };
    let mut game = campaign(&[wave("{ kind = 'pillar', at = [0.5, 0] }"), wave(MIRROR)].concat(), "");
    let kinds = |game: &Simulation| game.state().fixtures.iter().map(|fixture| fixture.kind).collect::<Vec<_>>();
    game.run_for(2.9);
    assert_eq!(game.report().wave, 2);
    assert_eq!(kinds(&game), [FixtureKind::Pillar]);
    game.run_for(0.2);
    assert_eq!(kinds(&game), [FixtureKind::Mirror]);
}

#[test]
fn a_snipers_line_stops_at_a_pillar() {
    let mut game = deck("{ kind = 'pillar', at = [-0.5, 0.25] }", "hero.start=[-240,0] robots.sniper.speed=0");
    game.place_robot(Sniper, [-240.0, 300.0]);
    game.until(3.0, |state| state.beams.len() > 1);
    assert_near(game.state().beams[1].end()[1], 144.0, 0.01);
    game.run_for(0.3);
    assert!(game.report().deaths.is_empty());
}
