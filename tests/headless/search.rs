//! The `search` command: the hunt for a cheap way to win, and the fit of a bot's weights.

use std::fs;

use doomsweep::replay::Replay;
use serde_json::Value;

use crate::support::*;

/// A short rush in which the laser is too fast to outrun, and the dash serves only once.
const HARSH: &str = "--mode rush --set rush.seconds=8 --set hero.lives=1 --set hero.protection_seconds=1.2
    --set laser.seconds_per_turn=0.3 --set dash.cooldown_seconds=30 --set simulation.tick_rate=30
    --set spawn.rest_seconds=8 --set hero.start=[0,-180] --set endless.first_laser_speed=0.58";

#[test]
fn the_hunt_finds_a_planted_exploit_and_nothing_where_there_is_none() {
    let hunt = |settings: &str| {
        let home = tempfile::tempdir().unwrap();
        let reply = ask_in(home.path(), &format!("search {HARSH} {settings} --budget 300 --runs 4 --json"));
        reply.assert_status(0);
        (reply.json(), home)
    };
    let (sound, _) = hunt("");
    assert_eq!(sound["plans"][0]["win_share"], 0.0);

    // The arm stops short of the wall, so a hero can stand beyond its tip.
    let (planted, home) = hunt("--set laser.outer_radius=330");
    let best = &planted["plans"][0];
    assert_eq!(best["win_share"], 1.0, "{planted}");
    assert!(planted["skilled"]["win_share"].as_f64().unwrap() <= 0.5, "{planted}");

    let replay = Replay::load(home.path().join(best["replay"].as_str().unwrap())).unwrap();
    assert_eq!(replay.verify().unwrap().outcome, Some(Outcome::Won));
    let mut last_place = [0.0; 2];
    replay.rerecord(|game| last_place = game.state().hero.position).unwrap();
    assert!(from_centre(last_place) > 344.0, "{best} ended at {last_place:?}");
}

#[test]
fn the_plans_differ_keep_to_the_budget_and_are_the_same_on_any_number_of_threads() {
    let search = "search --mode rush --seconds 5 --maximise score --budget 100 --runs 2 --plans 4";
    let found = json(&format!("{search} --threads 1"));
    assert_eq!(found, json(&format!("{search} --threads 3")));
    assert!((90..=100).contains(&found["search_runs"].as_u64().unwrap()));

    let mut plans: Vec<_> = found["plans"].as_array().unwrap().iter().map(|plan| plan["plan"].to_string()).collect();
    plans.sort();
    plans.dedup();
    assert_eq!(plans.len(), 4);
}

#[test]
fn a_fit_prints_a_whole_table_of_new_weights_and_measures_on_the_seeds_that_balance_does() {
    let runs = "--mode rush --seconds 8 --runs 3 --seed 5";
    let fitted = json(&format!("search --fit tail --maximise score --budget 96 {runs}"));
    assert_eq!(fitted["before"]["score"], json(&format!("balance --bots tail {runs}"))["rows"][0]["score"]);

    let printed: toml::Table =
        ask(&format!("search --fit tail --maximise score --budget 96 {runs}")).output.parse().unwrap();
    let kept: toml::Table = include_str!("../../src/bots/weights.toml").parse().unwrap();
    let names = |table: &toml::Table| table["tail"].as_table().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(names(&printed), names(&kept));
    assert_ne!(printed["tail"], kept["tail"]);
}

#[test]
fn a_fit_improves_weights_that_suit_the_rules_badly() {
    // The bot likes to graze, and here that earns nothing and soon burns through its shield.
    let rules = "--mode lab --seconds 8 --set lab.robots=0 --set simulation.tick_rate=30 --set hero.lives=1 \
        --set laser.seconds_per_turn=12 --set reverse.graze_rate=0 --set hero.start=[0,260] --set hero.shield=1 \
        --set laser.halo_damage=30";
    let fitted = json(&format!("search --fit skilled --budget 480 --runs 20 {rules}"));
    let merit = |side: &Value| side["merit"].as_f64().unwrap();
    assert!(merit(&fitted["after"]) > 1.1 * merit(&fitted["before"]), "{fitted}");
}

#[test]
fn what_cannot_be_searched_is_refused_before_any_run() {
    ask("search --budget 10").assert_failed(2, "96");
    ask("search --fit idle").assert_failed(2, "no weights to fit");
    ask("search --fit tail --out plans").assert_failed(2, "cannot be used with");
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("taken"), "mine").unwrap();
    ask_in(home.path(), "search --out taken").assert_failed(1, "cannot write taken");
    assert_eq!(fs::read_to_string(home.path().join("taken")).unwrap(), "mine");
}
