//! `balance --compare`, which says whether two configs differ by more than noise.

use std::fs;

use serde_json::{Value, json};

use super::STOPWATCH;
use crate::support::*;

fn difference_in_deaths(reply: &Reply) -> Value {
    let findings = reply.json();
    let differences = findings["differences"].as_array().unwrap();
    differences.iter().find(|row| row["figure"] == "deaths").unwrap().clone()
}

#[test]
fn tells_a_real_difference_from_noise_and_keeps_file_names_as_text() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("a.toml"), "").unwrap();
    fs::write(home.join("=luck.toml"), "hero.start = [1, 200]").unwrap();
    fs::write(home.join("thick.toml"), "laser.kill_radius = 200\ndash.distance = 0").unwrap();
    let compare_with =
        |rest: &str| ask_in(home, &format!("balance --mode rush --seconds 25 --bots novice --compare a.toml {rest}"));

    for (other, is_real) in [("a.toml", false), ("=luck.toml", false), ("thick.toml", true)] {
        let deaths = difference_in_deaths(&compare_with(&format!("{other} --runs 12 --json")));
        assert_eq!(deaths["more_than_noise"], is_real, "{deaths}");
    }

    // Without the quote, a spreadsheet would take the file's name for a formula.
    assert_contains(&compare_with("=luck.toml --runs 1 --csv").output, "\n'=luck.toml,novice,");
    compare_with("thick.toml --runs 12 --out thick.toml").assert_status(2);
}

#[test]
fn a_comparison_of_few_runs_is_exact() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.toml"), "laser.seconds_per_turn = 4").unwrap();
    fs::write(home.path().join("b.toml"), "laser.seconds_per_turn = 400").unwrap();
    // Every run of one side dies, and none of the other, so only two ways of swapping differ as much.
    for (runs, chance, is_real) in [(5, 0.0625, false), (6, 0.03125, true)] {
        let arguments = format!("balance {STOPWATCH} --runs {runs} --seconds 2 --compare a.toml b.toml --json");
        let deaths = difference_in_deaths(&ask_in(home.path(), &arguments));
        assert_eq!(deaths["p_value"], json!(chance));
        assert_eq!(deaths["more_than_noise"], is_real);
    }
}
