//! The mode `trial`, and the game's own trials.

use std::{collections::BTreeSet, fs};

use doomsweep::{Difficulty, Trial, replay::Replay};

use crate::support::*;

#[test]
fn every_trial_has_a_replay_that_earns_gold_in_20_to_90_seconds() {
    let listed = json("trials --verify");
    let lines = listed.as_array().unwrap();
    assert!(lines.len() >= 24);
    for (line, trial) in lines.iter().zip(Trial::all()) {
        assert_eq!(line["name"], trial.name());
        assert_eq!(line["verified"], true, "{line}; run scripts/trials");
        assert_eq!(line["medal"], "gold", "{line}; run scripts/trials");
        let gold = Replay::from_bytes(trial.gold_replay()).unwrap();
        assert!((20.0..=90.0).contains(&gold.header().seconds), "{line}");
        assert_eq!(gold.header().trial.as_deref(), Some(trial.id()));
    }
    assert_eq!(json("trials")[0]["verified"], serde_json::Value::Null);
}

#[test]
fn between_them_they_have_every_fixture_goal_ship_boss_and_measure_and_each_has_a_seed() {
    let mut used = BTreeSet::new();
    for path in trial_files() {
        let file: toml::Table = fs::read_to_string(&path).unwrap().parse().unwrap();
        let [wave] = &file["waves"].as_array().unwrap()[..] else { panic!("{path:?} has one wave") };
        assert!(wave.get("seed").is_some(), "{path:?}");
        assert!(wave.get("say").is_some(), "{path:?}");
        assert_lacks(&ask(&format!("config check --campaign {}", path.display())).output, "warning");

        let wave = serde_json::json!(wave);
        let list = |key| wave[key].as_array().cloned().unwrap_or(vec![wave[key].clone()]);
        let kinds = list("fixtures").into_iter().map(|fixture| fixture["kind"].clone());
        used.extend(kinds.chain(list("boss")).filter_map(|word| word.as_str().map(String::from)));
        used.insert(wave["ship"].as_str().unwrap_or("scythe").into());
        used.insert(wave["goal"].as_object().map_or("clear".into(), |goal| goal.keys().cloned().collect()));
        used.insert(format!("by_{}", wave["medals"]["by"].as_str().unwrap()));
    }
    let wanted = "pillar mirror lens portal belt core  clear survive reap chain score  by_score by_seconds by_hits \
        scythe dart anvil sower aegis gemini  warden twins strider serpent mason crown";
    assert_eq!(used, wanted.split_whitespace().map(String::from).collect());
}

#[test]
#[ignore = "plays hundreds of runs; scripts/test runs it"]
fn a_novice_wins_bronze_within_a_few_tries_at_each_and_doing_nothing_wins_none() {
    for number in 1..=Trial::all().len() {
        let trial = format!("balance --mode trial --wave {number} --seed 5001");
        ask(&format!("{trial} --bots novice --runs 10 --expect medal_share.bronze>=0.2")).assert_status(0);
        ask(&format!("{trial} --bots idle --runs 1 --expect medal_share.bronze<=0")).assert_status(0);
    }
}

const FIXED: &str = "format = 2\n[[waves]]\nname = 'Fixed'\npattern = 'steady'\nseed = 5\nship = 'anvil'\n\
    build = ['fork', 'fork', 'wake']\npacks = [{ robot = 'grunt', count = 9 }]\n";

#[test]
fn a_trial_takes_its_seed_ship_and_build_from_its_wave_and_no_other_mode_does() {
    let after_a_while = |mode, seed, difficulty| {
        let mut setup = Setup::new(mode);
        setup.campaign = Campaign::parse(FIXED).unwrap();
        setup.seed = seed;
        setup.difficulty = difficulty;
        let mut game = Simulation::new(&Config::default(), setup).unwrap();
        game.run_for(4.0);
        let places: Vec<_> = game.state().robots.iter().map(|robot| robot.position).collect();
        (places, game.report().heroes.remove(0))
    };
    let (places, hero) = after_a_while(Mode::Trial, 1, Difficulty::Normal);
    assert!(!places.is_empty());
    assert_eq!(after_a_while(Mode::Trial, 2, Difficulty::Hard).0, places);
    assert_eq!(hero.ship, "anvil");
    assert_eq!(hero.upgrades, [("fork".into(), 2), ("wake".into(), 1)].into());

    let (other_places, hero) = after_a_while(Mode::Practice, 1, Difficulty::Normal);
    assert_ne!(other_places, places);
    assert_eq!(hero.ship, "scythe");
    assert!(hero.upgrades.is_empty());
}

#[test]
fn a_bad_build_or_trial_number_is_refused() {
    let too_high = Campaign::parse(&FIXED.replace("'wake'", "'fork', 'fork'")).unwrap_err();
    assert_contains(&too_high.to_string(), "`waves[1].build` names `fork` too often: its top level is 3");
    assert_contains(&Campaign::parse(&FIXED.replace("wake", "wak")).unwrap_err().to_string(), "did you mean `wake`");
    ask("sim --mode trial --wave 99").assert_failed(2, "from 1 to 24");
    ask("sim --mode trial --ship dart").assert_failed(2, "takes no ship");
}

#[test]
fn remaking_replaces_only_a_replay_that_no_longer_earns_gold() {
    let home = tempfile::tempdir().unwrap();
    let write = |speed: f32| {
        let medals = "medals = { by = 'seconds', bronze = 90, silver = 80, gold = 70 }";
        fs::write(home.path().join("a.toml"), format!("{FIXED}laser_speed = {speed}\n{medals}")).unwrap();
    };
    let remade = || {
        ask_in(home.path(), "trials --remake .").assert_status(0);
        fs::read(home.path().join("a.replay")).unwrap()
    };
    write(0.7);
    let first = remade();
    assert_eq!(remade(), first);
    write(0.8);
    let report = Replay::from_bytes(&remade()).unwrap().verify().unwrap();
    assert_ne!(remade(), first);
    assert_eq!(report.grade.unwrap().medal, Some(doomsweep::Medal::Gold));
}
