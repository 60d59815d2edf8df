//! Studies over a grid of values, their limits, and the page and the CSV file that they write.

use std::{collections::BTreeMap, fs};

use doomsweep::{Bot, Study};
use serde_json::{Value, json};

use super::STOPWATCH;
use crate::support::*;

#[test]
fn a_grid_of_ranges_has_a_row_for_each_cell_and_a_heat_map() {
    let home = tempfile::tempdir().unwrap();
    let grid =
        "--vary laser.seconds_per_turn=4..12:4 --vary laser.start_degrees=0,45..45 --vary dash.seconds=0.1..0.3:0.1";
    let arguments = format!("balance {STOPWATCH} --runs 2 {grid} --json --out page.html --csv rows.csv");
    let findings = ask_in(home.path(), &arguments).json();
    assert_eq!(findings["key"], "laser.seconds_per_turn");
    assert_eq!(findings["keys"][1], "laser.start_degrees");

    let rows = findings["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 18);
    let last_cell = json!({ "laser.seconds_per_turn": "12", "laser.start_degrees": "45", "dash.seconds": "0.3" });
    assert_eq!(rows[17]["values"], last_cell);

    let page = fs::read_to_string(home.path().join("page.html")).unwrap();
    assert_eq!(page.matches("class=\"heat\"").count(), 9);
    assert_eq!(page.matches("<svg").count(), 1, "a grid's only chart is the map of deaths");

    let mut csv = csv::Reader::from_path(home.path().join("rows.csv")).unwrap();
    let seconds_column = csv.headers().unwrap().iter().position(|name| name == "seconds").unwrap();
    let records: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!(records.len(), 18);
    for (row, record) in rows.iter().zip(records) {
        let seconds_per_turn: f64 = record[0].parse().unwrap();
        let start_degrees: f64 = record[1].parse().unwrap();
        let seconds: f64 = record[seconds_column].parse().unwrap();
        assert_eq!(row["value"], json!(record[0]));
        assert_eq!(row["seconds"]["median"], json!(seconds));
        assert_near(seconds, seconds_per_turn * (90.0 - start_degrees) / 360.0, 0.02);
    }
}

#[test]
fn a_study_past_its_limits_or_a_bad_range_is_refused_before_it_starts() {
    for (arguments, says) in [
        ("--vary hero.speed=1..100:1 --vary hero.shield=1..100:1", "600000 runs"),
        ("--vary hero.speed=1..99:1 --vary hero.shield=1..99:1 --runs 1", "limit is 2500"),
        ("--vary hero.speed=1..1e300:1e-9", "at most 100 values"),
        ("--vary hero.speed=1..9:0", "not a range"),
        ("--vary hero.speed=1 --vary hero.speed=2", "twice"),
        ("--expect win_share", "in quotes for the shell"),
    ] {
        ask(&format!("balance {arguments}")).assert_failed(2, says);
    }
}

#[test]
fn one_run_gives_no_interval_anywhere() {
    let one_run = format!("{STOPWATCH} --runs 1");
    let rows = &json(&format!("balance {one_run} --upgrades"))["rows"];
    let tuned = json(&format!("tune {one_run} --key laser.seconds_per_turn --target seconds=2"));
    for figure in [&rows[0]["score"], &rows[0]["seconds"], &rows[1]["effect"], &tuned, &tuned["check"]] {
        assert_eq!(figure.get("low"), Some(&Value::Null), "{figure}");
        assert_eq!(figure.get("high"), Some(&Value::Null), "{figure}");
    }

    let home = tempfile::tempdir().unwrap();
    let reply = ask_in(home.path(), &format!("balance {one_run} --upgrades --csv rows.csv --out page.html"));
    reply.assert_status(0);
    assert_lacks(&reply.output, "95%");
    assert_lacks(&reply.output, "inf");
    assert_lacks(&fs::read_to_string(home.path().join("rows.csv")).unwrap(), "inf");

    ask(&format!("balance {one_run} --expect score.low<5")).assert_status(2);
}

#[test]
fn the_pages_commands_replay_the_very_runs_that_it_names() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("my own.toml"), "hero.speed = 300").unwrap();
    let study = "balance --mode endless --difficulty hard --seconds 20 --bots novice --runs 5 \
        --set laser.falloff=linear --vary hero.start=[0,300] --out page.html --json";
    let findings = Reply::of(command(home, study).args(["--config", "my own.toml"])).json();

    // The page has a line for the typical run and one for the worst. Each line records its run, then shows it.
    let page = fs::read_to_string(home.join("page.html")).unwrap().replace("&quot;", "\"");
    let mut scores = Vec::new();
    for line in page.split("<pre>doomsweep ").skip(1) {
        let recording = line.split(" &amp;&amp;").next().unwrap();
        let words = shlex::split(recording).unwrap();
        let report = Reply::of(command(home, "").args(words).arg("--json")).json();
        scores.push(report["score"].as_f64());
    }
    let score = &findings["rows"][0]["score"];
    assert_eq!(scores, [score["median"].as_f64(), score["low"].as_f64()]);
    ask_in(home, "replay verify typical.replay worst.replay").assert_status(0);
}

#[test]
fn a_study_from_the_library_gives_the_row_that_balance_does() {
    let mut study = Study::new(Config::default(), Setup::new(Mode::Rush));
    study.runs = 3;
    study.seconds = 15.0;
    let figures = json!(study.run(|| Bot::Expert.player()).unwrap().figures);
    assert!(figures["score"]["median"].as_f64().unwrap() > 0.0);

    let row = &json("balance --mode rush --bots expert --runs 3 --seconds 15")["rows"][0];
    for (name, value) in figures.as_object().unwrap() {
        // The command's figures have been through text, which can change a last digit, so these go through it too.
        let value: Value = serde_json::from_str(&value.to_string()).unwrap();
        assert_eq!(row[name], value, "{name}");
    }
}

#[test]
fn the_causes_of_death_in_the_csv_and_on_the_page_leave_none_out() {
    let home = tempfile::tempdir().unwrap();
    let wave = "format = 2\n[patterns.dark]\narms = []\n[[waves]]\nname = 'Boss'\npattern = 'dark'\nboss = 'strider'\n";
    fs::write(home.path().join("boss.toml"), wave).unwrap();
    let arguments = "balance --campaign boss.toml --bots idle --runs 1 --seconds 60 --out page.html --csv rows.csv";
    ask_in(home.path(), arguments).assert_status(0);

    let mut csv = csv::Reader::from_path(home.path().join("rows.csv")).unwrap();
    let row: BTreeMap<String, String> = csv.deserialize().next().unwrap().unwrap();
    let count = |heading: &str| row[heading].parse::<u32>().unwrap();
    let by_cause: u32 = row.keys().filter(|heading| heading.starts_with("deaths.")).map(|heading| count(heading)).sum();
    assert!(count("deaths.boss") > 0);
    assert_eq!(by_cause, count("deaths"));
    assert_contains(&fs::read_to_string(home.path().join("page.html")).unwrap(), "■ </span>boss");
}
