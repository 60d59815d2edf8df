//! Seeded attempts to break the game. `DOOMSWEEP_FUZZ=N` makes them N times longer.

use std::ops::RangeInclusive;

use doomsweep::{Difficulty, Report};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::Value;

use crate::support::*;

#[path = "../../src/mangle.rs"]
mod mangle;

/// A value that the schema allows for the key `name`, and often an end of its range. A table or a point has none.
fn random_value(name: &str, schema: &Value, rng: &mut Xoshiro256PlusPlus) -> Option<String> {
    // A full lab has a test of its own.
    if name == "lab.robots" {
        return Some(rng.random_range(0..200).to_string());
    }
    if let Some(min) = schema["minimum"].as_f64()
        && let Some(max) = schema["maximum"].as_f64()
    {
        let mut inside = min + (max - min) * rng.random::<f64>().powi(3);
        if schema["type"] == "integer" {
            inside = inside.round();
        }
        return Some([min, max, inside].choose(rng).unwrap().to_string());
    }
    let words = schema["enum"].as_array()?;
    Some(words.choose(rng).unwrap().to_string())
}

/// Changes about `fraction` of the keys at or under `name`.
fn scramble(config: &mut Config, name: &str, schema: &Value, fraction: f64, rng: &mut Xoshiro256PlusPlus) {
    if let Some(keys) = schema["properties"].as_object() {
        for (key, field) in keys {
            scramble(config, format!("{name}.{key}").trim_start_matches('.'), field, fraction, rng);
        }
    }
    let Some(value) = random_value(name, schema, rng) else { return };
    if rng.random_bool(fraction) {
        // A value that conflicts with another key is refused, which leaves the config valid.
        config.set(name, &value).ok();
    }
}

fn random_setup(seed: u64, rng: &mut Xoshiro256PlusPlus) -> Setup {
    let mode = *[Mode::Arcade, Mode::Endless, Mode::Rush, Mode::Practice, Mode::Lab].choose(rng).unwrap();
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    setup.wave = if mode == Mode::Lab { 1 } else { rng.random_range(1..=12) };
    setup.difficulty = *[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].choose(rng).unwrap();
    setup
}

/// An ordinary number two times in seven, and otherwise an awkward one.
fn random_coordinate(rng: &mut Xoshiro256PlusPlus) -> f32 {
    let choices = [rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0), 0.0, 1e30, 1e-30, f32::NAN, f32::INFINITY];
    *choices.choose(rng).unwrap()
}

fn random_intent(rng: &mut Xoshiro256PlusPlus) -> Intent {
    let mut intent = Intent::default();
    intent.movement = [random_coordinate(rng), random_coordinate(rng)];
    intent.aim = [random_coordinate(rng), random_coordinate(rng)];
    intent.fire = rng.random();
    intent.dash = rng.random();
    intent.reverse = rng.random();
    intent
}

/// The limits that a config puts on every state of a run.
struct Bounds {
    /// The distances from the centre at which a body can stand.
    floor: RangeInclusive<f64>,
    shield: RangeInclusive<f32>,
    multiplier: RangeInclusive<f32>,
}

impl Bounds {
    fn of(config: &Config) -> Self {
        let number = |key| config.get(key).unwrap().parse::<f64>().unwrap();
        Self {
            floor: number("arena.hub_radius") - 0.01..=number("arena.radius") + 0.01,
            shield: 0.0..=number("hero.shield") as f32,
            multiplier: 1.0..=number("score.max_multiplier") as f32,
        }
    }

    fn assert_hold(&self, state: &State) {
        for robot in &state.robots {
            let stands_on_the_hub = [Warden, Crown].contains(&robot.kind);
            if !stands_on_the_hub {
                assert!(self.floor.contains(&from_centre(robot.position)), "{robot:?}");
            }
            assert!(robot.health.is_finite(), "{robot:?}");
            assert!(robot.mark_seconds >= 0.0, "{robot:?}");
        }
        for beam in state.beams.iter().chain(&state.warnings) {
            assert!(beam.distance([0.0; 2]).is_finite(), "{beam:?}");
        }
        let hero = state.hero;
        assert!(self.floor.contains(&from_centre(hero.position)), "{hero:?}");
        assert!(self.shield.contains(&hero.shield), "{hero:?}");
        assert!((0.0..=1.0).contains(&hero.charge), "{hero:?}");
        assert!(self.multiplier.contains(&state.multiplier), "a multiplier of {}", state.multiplier);
        assert!(state.laser_speedup >= 0.0, "a speedup of {}", state.laser_speedup);
    }
}

/// Plays with a new intent every ten ticks, and checks the run as it goes.
fn play_at_random(config: &Config, setup: Setup, ticks: u32) -> Report {
    let bounds = Bounds::of(config);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed);
    let mut game = Simulation::new(config, setup).unwrap();
    let mut score_before = 0;
    for _ in 0..ticks / 10 {
        game.set_intent(random_intent(&mut rng));
        for _ in 0..10 {
            game.step();
        }

        bounds.assert_hold(&game.state());
        let report = game.report();
        assert!(report.halo_damage_taken.is_finite());
        assert!(report.score >= score_before, "the score fell from {score_before} to {}", report.score);
        score_before = report.score;
    }
    game.report()
}

#[test]
fn any_valid_config_and_intents_keep_the_game_in_bounds_and_repeatable() {
    let schema = ask("config schema").json();
    let mut ticks = 0;
    for seed in 0..mangle::rounds(40) {
        println!("seed {seed}, after {ticks} ticks");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut config = with(Config::default(), "hero.lives=1000 spawn.rest_seconds=0");
        let fraction = [0.05, 0.3, 1.0][seed as usize % 3];
        scramble(&mut config, "", &schema, fraction, &mut rng);
        let setup = random_setup(seed, &mut rng);

        let first = play_at_random(&config, setup.clone(), 1000);
        let second = play_at_random(&config, setup, 1000);
        assert_eq!(first.digest, second.digest);
        assert_eq!(first.ticks, second.ticks);
        ticks += first.ticks;
    }
    println!("{ticks} ticks, each played twice");
}

#[test]
fn the_largest_lab_runs() {
    let mut game = Simulation::new(&with(Config::default(), "lab.robots=100000"), Setup::new(Mode::Lab)).unwrap();
    for _ in 0..5 {
        game.step();
    }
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
        let original = originals[seed as usize % 3];
        std::fs::write(&path, mangle::mangled(original.as_bytes(), seed)).unwrap();

        let config = Config::load(&path);
        if let Err(error) = &config {
            assert!(error.to_string().contains("mangled.toml"), "seed {seed}: {error}");
        }
        let campaign = Campaign::load(&path);
        if let Err(error) = &campaign {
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
