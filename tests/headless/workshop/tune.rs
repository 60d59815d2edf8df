//! The `tune` command, which searches for the value of a key that meets a target.

use std::fs;

use super::STOPWATCH;
use crate::support::*;

/// The arguments of a search for the speed of the laser at which a run lasts `seconds`.
fn search_for(seconds: f64) -> String {
    format!("tune {STOPWATCH} --runs 2 --key laser.seconds_per_turn --target seconds={seconds}")
}

#[test]
fn finds_a_known_value_on_either_side_and_writes_it_among_the_comments() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mine.toml");
    let text_with = |value: f64| format!("# Mine.\r\n[laser]\r\nseconds_per_turn = {value} # slow\r\n");
    for (seconds, seconds_per_turn) in [(0.5, 2.0), (20.0, 80.0)] {
        fs::write(&path, text_with(9.0)).unwrap();
        let reply = ask_in(home.path(), &format!("{} --config mine.toml --write --json", search_for(seconds)));
        reply.assert_status(0);

        let tuned = reply.json();
        assert_eq!(tuned["reached"], true, "{tuned}");
        let value = tuned["value"].as_f64().unwrap();
        assert_near(value, seconds_per_turn, 0.02 * seconds_per_turn);
        assert_eq!(fs::read_to_string(&path).unwrap(), text_with(value));
    }
}

#[test]
fn says_when_no_value_will_do_shows_the_nearest_and_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let reply = ask_in(home.path(), &format!("{} --range 1..40 --write", search_for(90.0)));
    reply.assert_failed(1, "no value");
    assert!(reply.output.starts_with("nearest: laser.seconds_per_turn = 40"), "{}", reply.output);
    assert!(!home.path().join("doomsweep/doomsweep.toml").exists());
}

#[test]
fn a_search_that_makes_no_sense_is_refused() {
    for (arguments, says) in [
        ("--key laser.kill_radios --target seconds=9", "did you mean `laser.kill_radius`"),
        ("--key hero.start --target seconds=9", "single number"),
        ("--key hero.speed --target secs=9", "is not a figure"),
        ("--key hero.speed --target win_share=50", "0.5 or 50%"),
        ("--key hero.speed --target seconds=9 --range 1..1e9", "`hero.speed` must be"),
        ("--key hero.speed --target seconds=9 --runs 100000", "from 1 to 300000"),
    ] {
        ask(&format!("tune {arguments}")).assert_failed(2, says);
    }
}

#[test]
fn never_takes_the_time_limit_for_a_result_and_blames_it() {
    for limit in [10, 5] {
        let reply = ask(&format!("{} --set laser.seconds_per_turn=80 --json --seconds {limit}", search_for(10.0)));
        reply.assert_failed(1, &format!("the time limit stopped runs at {limit} s"));
        assert_eq!(reply.json()["reached"], false);
    }
}

#[test]
#[ignore = "plays hundreds of whole runs; scripts/test runs it"]
fn a_tuned_radius_gives_a_novice_the_time_that_was_asked_for_on_other_seeds_too() {
    let tuned = json("tune --mode endless --key laser.kill_radius --target seconds=60 --bots novice --runs 24");
    let value = tuned["value"].as_f64().unwrap();
    let low = tuned["low"].as_f64().unwrap();
    let high = tuned["high"].as_f64().unwrap();
    assert!(low < high, "{tuned}");
    assert!((low..=high).contains(&value), "{tuned}");

    let check =
        json(&format!("balance --mode endless --bots novice --runs 80 --seed 5000 --set laser.kill_radius={value}"));
    assert_near(check["rows"][0]["seconds"]["median"].as_f64().unwrap(), 60.0, 12.0);
}
