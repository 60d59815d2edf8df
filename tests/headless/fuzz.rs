//! Seeded attempts to break the game. `DOOMSWEEP_FUZZ=N` makes them N times longer.

use doomsweep::Difficulty;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use crate::support::*;

#[path = "../../src/mangle.rs"]
mod mangle;

/// Changes about `share` of the keys, often to an end of their range. Conflicts are refused.
fn scramble(config: &mut Config, name: &str, schema: &Value, share: f64, rng: &mut Xoshiro256PlusPlus) {
    for (key, field) in schema["properties"].as_object().into_iter().flatten() {
        scramble(config, format!("{name}.{key}").trim_start_matches('.'), field, share, rng);
    }
    let value = match (schema["minimum"].as_f64(), schema["maximum"].as_f64(), schema["enum"].as_array()) {
        // A full lab has a test of its own.
        _ if name == "lab.robots" => rng.random_range(0..200).to_string(),
        (Some(min), Some(max), _) => {
            let inside = min + (max - min) * rng.random::<f64>().powi(3);
            [min, max, if schema["type"] == "integer" { inside.round() } else { inside }]
                .choose(rng)
                .unwrap()
                .to_string()
        }
        (.., Some(words)) => words.choose(rng).unwrap().to_string(),
        _ => return,
    };
    if rng.random_bool(share) {
        config.set(name, &value).ok();
    }
}

fn play_at_random(config: &Config, setup: Setup, ticks: u32) -> (String, u64) {
    let number = |key| config.get(key).unwrap().parse::<f64>().unwrap();
    let floor = number("arena.hub_radius") - 0.01..=number("arena.radius") + 0.01;
    let (shield, max_multiplier) = (number("hero.shield") as f32, number("score.max_multiplier") as f32);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
    let mut game = Simulation::new(config, setup).unwrap();
    let mut score = 0;
    for _ in 0..ticks / 10 {
        let mut part = || {
            *[rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0), 0.0, 1e30, 1e-30, f32::NAN, f32::INFINITY]
                .choose(&mut rng)
                .unwrap()
        };
        let (movement, aim) = ([part(), part()], [part(), part()]);
        game.act(|intent| {
            (intent.movement, intent.aim, intent.fire, intent.dash, intent.reverse) =
                (movement, aim, rng.random(), rng.random(), rng.random())
        });
        (0..10).for_each(|_| game.step());

        let state = game.state();
        let walkers = state.robots.iter().filter(|robot| ![Warden, Crown].contains(&robot.kind));
        assert!(
            walkers.map(|robot| robot.position).chain([state.hero.position]).all(|at| floor.contains(&from_centre(at)))
        );
        assert!(state.robots.iter().all(|robot| robot.health.is_finite() && robot.mark_seconds >= 0.0));
        assert!(state.beams.iter().chain(&state.warnings).all(|beam| beam.distance([0.0; 2]).is_finite()));
        assert!((0.0..=shield).contains(&state.hero.shield) && (0.0..=1.0).contains(&state.hero.charge));
        assert!((1.0..=max_multiplier).contains(&state.multiplier) && state.laser_speedup >= 0.0);
        let report = game.report();
        assert!(std::mem::replace(&mut score, report.score) <= report.score && report.halo_damage_taken.is_finite());
    }
    (game.report().digest, game.report().ticks)
}

#[test]
fn any_valid_config_and_intents_keep_the_game_in_bounds_and_repeatable() {
    let schema: Value = serde_json::from_slice(&run("config schema").stdout).unwrap();
    let mut ticks = 0;
    for seed in 0..mangle::rounds(40) {
        println!("seed {seed}, after {ticks} ticks");
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut config = with(Config::default(), "hero.lives=1000 spawn.rest_seconds=0");
        scramble(&mut config, "", &schema, [0.05, 0.3, 1.0][seed as usize % 3], rng);
        let mut setup =
            Setup::new(*[Mode::Arcade, Mode::Endless, Mode::Rush, Mode::Practice, Mode::Lab].choose(rng).unwrap());
        setup.seed = seed;
        setup.wave = if setup.mode == Mode::Lab { 1 } else { rng.random_range(1..=12) };
        setup.difficulty = *[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].choose(rng).unwrap();
        let first = play_at_random(&config, setup.clone(), 1000);
        assert_eq!(first, play_at_random(&config, setup, 1000));
        ticks += first.1;
    }
    println!("{ticks} ticks, each played twice");
}

#[test]
fn the_largest_lab_runs() {
    let mut game = Simulation::new(&with(Config::default(), "lab.robots=100000"), Setup::new(Mode::Lab)).unwrap();
    (0..5).for_each(|_| game.step());
    assert_eq!(game.state().robots.len(), 100_000);
}

#[test]
fn a_mangled_config_or_campaign_is_refused_or_playable() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mangled.toml");
    let campaign = concat!(
        include_str!("../../assets/patterns.toml"),
        "[[waves]]\nname = ''\npattern = 'wanderer'\nboss = 'strider'\n"
    );
    let originals = [include_str!("../../assets/doomsweep.toml"), include_str!("../../assets/arcade.toml"), campaign];
    let mut accepted = 0;
    for seed in 0..mangle::rounds(600) {
        std::fs::write(&path, mangle::mangled(originals[seed as usize % 3].as_bytes(), seed)).unwrap();
        let (config, campaign) = (Config::load(&path), Campaign::load(&path));
        for error in config.as_ref().err().into_iter().chain(campaign.as_ref().err()) {
            assert!(error.to_string().contains("mangled.toml"), "seed {seed}: {error}");
        }
        if config.is_ok() || campaign.is_ok() {
            let mut setup = Setup::new(Mode::Arcade);
            setup.campaign = campaign.unwrap_or_default();
            play_at_random(&config.unwrap_or_default(), setup, 20);
            accepted += 1;
        }
    }
    assert!(accepted > 10, "the mangling is too rough to reach the rules");
}
