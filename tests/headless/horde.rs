//! Mites, the shapes in which packs land, and how the laser's speed follows what it eats.

use crate::support::*;

const HERO: Point = [-250.0, 0.0];

/// Where the robots of one pack are announced.
fn announced(formation: &str, count: u32, settings: &str) -> Vec<Point> {
    let pack = format!("{{ robot = 'mite', count = {count}, formation = '{formation}' }}");
    let wave = format!("[[waves]]\nname = ''\npattern = 'steady'\npacks = [{pack}]");
    let mut game = campaign(&wave, &format!("hero.start=[-250,0] spawn.hero_distance=200 crowd.spacing=40 {settings}"));
    game.until(3.0, |state| !state.arrivals.is_empty());
    game.state().arrivals
}

#[test]
fn a_ring_closes_round_the_hero() {
    let spots = announced("ring", 16, "");
    for &spot in &spots {
        assert_near(between(spot, HERO), 200.0, 0.01);
    }
    for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
        assert!(spots.iter().any(|spot| (spot[0] - HERO[0]) * x > 50.0 && spot[1] * y > 50.0), "none towards {x}, {y}");
    }
}

#[test]
fn a_wall_is_a_straight_rank_from_the_vent_to_the_rim_and_clear_of_the_hero() {
    let spots = announced("wall", 9, "vent.radius=140");
    let rank = doomsweep::geometry::Straight::segment(spots[0], spots[8]);
    assert!(spots.iter().all(|&spot| rank.distance(spot) < 0.01));
    assert!(from_centre(spots[0]) > 450.0);
    assert!(from_centre(spots[8]) < 180.0);
    assert!(rank.distance(HERO) >= 200.0);
}

#[test]
fn a_pincer_comes_from_both_sides() {
    let spots = announced("pincer", 20, "");
    assert_eq!(spots.iter().filter(|spot| spot[1] > 300.0).count(), 10);
    assert_eq!(spots.iter().filter(|spot| spot[1] < -300.0).count(), 10);
}

#[test]
fn every_shape_brings_all_its_robots_onto_the_floor_of_any_arena() {
    for formation in ["blob", "ring", "wall", "pincer"] {
        for (count, radius) in [(1, 480.0), (200, 480.0), (200, 270.0)] {
            let spots = announced(formation, count, &format!("arena.radius={radius} vent.radius=300"));
            assert_eq!(spots.len(), count as usize, "{formation}");
            assert!(spots.iter().all(|&spot| (56.0..radius).contains(&from_centre(spot))), "{formation}");
        }
    }
}

#[test]
fn unmarked_mites_burst_on_the_hero_with_no_grace_between_and_marked_ones_are_harmless() {
    let mut game = lab("robots.mite.sting=0.2 robots.mite.speed=0");
    let mites = [0.0, 5.0, -5.0].map(|y| game.place_robot(Mite, [-290.0, y]));
    game.set_robot_mark(mites[0], 1.0).unwrap();
    game.step();
    assert_eq!(mites.map(|mite| game.is_alive(mite)), [true, false, false]);
    assert_eq!(game.state().hero.shield, 100.0 - 2.0 * 5.0);
    assert_eq!(game.report().score, 0);
}

#[test]
fn a_mite_is_its_share_of_a_meal_drops_no_scrap_and_breaks_no_chain() {
    let mut game = arena("steady", "robots.mite.meal=0.5");
    let marked = game.place_robot(Mite, [300.0, 0.0]);
    game.set_robot_mark(marked, 1.0).unwrap();
    game.step();
    game.place_robot(Mite, [300.0, 0.0]);
    game.step();
    let state = game.state();
    assert_eq!(state.chain, 1);
    assert!(state.scrap.is_empty());
    assert_near(state.laser_speedup, 0.015, 1e-6);
}

#[test]
fn what_the_laser_has_eaten_wears_off_and_a_reverse_takes_a_share_away() {
    let fed = |settings| {
        let mut game = arena("steady", settings);
        for _ in 0..10 {
            game.place_robot(Grunt, [300.0, 0.0]);
        }
        game.set_hero_charge(1.0).unwrap();
        game.act(|intent| intent.reverse = true);
        game.run_for(1.0);
        game.state().laser_speedup
    };
    assert_near(fed(""), 0.3, 1e-6);
    assert_near(fed("laser.digestion=0.1"), 0.3 * (-0.1_f64).exp(), 0.001);
    assert_near(fed("reverse.relief=0.6"), 0.12, 1e-6);
}

#[test]
fn a_laser_that_is_fed_too_far_runs_away_up_to_its_limit_until_it_is_reversed() {
    let fed_with = |meals| {
        let mut game = arena("steady", "laser.runaway_speedup=0.25 laser.runaway_rate=0.1 reverse.relief=1");
        for _ in 0..meals {
            game.place_robot(Grunt, [300.0, 0.0]);
        }
        game.run_for(1.0);
        game
    };
    assert_near(fed_with(8).state().laser_speedup, 0.24, 1e-6);

    let mut game = fed_with(10);
    assert_near(game.state().laser_speedup, 0.4, 0.002);
    game.run_for(5.0);
    assert_near(game.state().laser_speedup, 0.6, 1e-6);
    game.set_hero_charge(1.0).unwrap();
    game.act(|intent| intent.reverse = true);
    game.run_for(2.0);
    assert_eq!(game.state().laser_speedup, 0.0);
}

#[test]
fn generated_packs_wait_for_room() {
    let config = stage("endless.max_robots=30 endless.first_robots_per_second=50 hero.lives=1000");
    let mut game = Simulation::new(&config, Setup::new(Mode::Endless)).unwrap();
    game.run_for(10.0);
    assert!((15..=30).contains(&game.state().robots.len()), "{}", game.state().robots.len());
}

#[test]
fn a_graze_that_is_held_charges_far_more_than_as_long_in_brushes() {
    let charge_from = |grazes: u32| {
        let mut game = lab("reverse.warm_up_seconds=1 reverse.graze_rate=1 laser.halo_damage=0 laser.start_degrees=0");
        for _ in 0..grazes {
            game.place_hero([300.0, 60.0]).unwrap();
            game.run_for(1.0 / f64::from(grazes));
            game.place_hero(HERO).unwrap();
            game.step();
        }
        game.state().hero.charge
    };
    assert_near(charge_from(1) / charge_from(4), 4.0, 0.2);
}

#[test]
fn a_report_counts_each_waves_crowd_and_what_it_was_made_of() {
    let wave = "[[waves]]\nname = ''\npattern = 'steady'\nrobots_per_second = 1\n\
                packs = [{ robot = 'grunt', count = 8 }, { robot = 'mite', count = 20 }]";
    let mut game = campaign(wave, "robots.mite.speed=0 laser.outer_radius=56 laser.halo_width=0");
    game.run_for(13.0);
    let report = game.report();
    assert_eq!(
        report.crowds.iter().map(|crowd| (crowd.wave, crowd.median, crowd.peak)).collect::<Vec<_>>(),
        [(1, 8, 28)]
    );
    assert_eq!(report.arrivals, [("grunt".into(), 8), ("mite".into(), 20)].into());
}
