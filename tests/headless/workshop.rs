//! A designer's jobs: tuning, grids, comparisons, expectations and the extra campaigns.

use std::fs;

use doomsweep::{Bot, Study};
use serde_json::{Value, json};

use crate::support::*;

/// An idle hero with one life, whom the beam reaches after a quarter of a turn. So a run lasts about a quarter
/// of `laser.seconds_per_turn`, on any seed.
const STOPWATCH: &str = "--mode lab --bots idle --runs 2 --set lab.robots=0 --set hero.lives=1 --set hero.start=[0,300] \
    --set laser.halo_width=0 --set laser.kill_radius=0.05";

#[test]
fn tune_finds_a_known_value_on_either_side_and_writes_it_among_the_comments() {
    let home = tempfile::tempdir().unwrap();
    for (seconds, turn) in [(0.5, 2.0), (20.0, 80.0)] {
        fs::write(home.path().join("mine.toml"), "# Mine.\r\n[laser]\r\nseconds_per_turn = 9 # slow\r\n").unwrap();
        let arguments =
            format!("tune {STOPWATCH} --key laser.seconds_per_turn --target seconds={seconds} --config mine.toml");
        let (status, output, messages) = ask(home.path(), &format!("{arguments} --write --json"));
        let tuned: Value = serde_json::from_str(&output).unwrap();
        assert_eq!((status, &tuned["reached"]), (0, &json!(true)), "{output}{messages}");
        let value = tuned["value"].as_f64().unwrap();
        assert_near(value, turn, 0.02 * turn);
        let file = fs::read_to_string(home.path().join("mine.toml")).unwrap();
        assert_eq!(file, format!("# Mine.\r\n[laser]\r\nseconds_per_turn = {value} # slow\r\n"));
    }
}

#[test]
fn tune_says_when_no_value_will_do_shows_the_nearest_and_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let arguments = format!("tune {STOPWATCH} --key laser.seconds_per_turn --target seconds=90 --range 1..40 --write");
    let (status, output, messages) = ask(home.path(), &arguments);
    assert!(
        status == 1 && output.starts_with("nearest: laser.seconds_per_turn = 40") && messages.contains("no value"),
        "{output}"
    );
    assert!(!home.path().join("doomsweep/doomsweep.toml").exists());

    for (arguments, says) in [
        ("--key laser.kill_radios --target seconds=9", "did you mean `laser.kill_radius`"),
        ("--key hero.start --target seconds=9", "single number"),
        ("--key hero.speed --target secs=9", "is not a figure"),
        ("--key hero.speed --target win_share=50", "0.5 or 50%"),
        ("--key hero.speed --target seconds=9 --range 1..1e9", "`hero.speed` must be"),
        ("--key hero.speed --target seconds=9 --runs 100000", "from 1 to 300000"),
    ] {
        let (status, _, messages) = ask(home.path(), &format!("tune {arguments}"));
        assert!(status == 2 && messages.contains(says), "{messages}");
    }
}

#[test]
#[ignore = "plays hundreds of whole runs; scripts/test runs it"]
fn a_tuned_radius_gives_a_novice_the_time_that_was_asked_for_on_other_seeds_too() {
    let tuned = json("tune --mode endless --key laser.kill_radius --target seconds=60 --bots novice --runs 24");
    let [low, value, high] = ["low", "value", "high"].map(|key| tuned[key].as_f64().unwrap());
    assert!(low <= value && value <= high && low < high, "{tuned}");
    let check =
        json(&format!("balance --mode endless --bots novice --runs 80 --seed 5000 --set laser.kill_radius={value}"));
    assert_near(check["rows"][0]["seconds"]["median"].as_f64().unwrap(), 60.0, 12.0);
}

#[test]
fn a_grid_of_ranges_has_a_row_for_each_cell_and_a_heat_map() {
    let home = tempfile::tempdir().unwrap();
    let grid =
        "--vary laser.seconds_per_turn=4..12:4 --vary laser.start_degrees=0,45..45 --vary dash.seconds=0.1..0.3:0.1";
    let (_, output, _) = ask(home.path(), &format!("balance {STOPWATCH} {grid} --json --out page.html --csv rows.csv"));
    let found: Value = serde_json::from_str(&output).unwrap();
    let rows = found["rows"].as_array().unwrap();
    assert_eq!(
        (&found["key"], &found["keys"][1], rows.len()),
        (&json!("laser.seconds_per_turn"), &json!("laser.start_degrees"), 18)
    );
    assert_eq!(
        rows[17]["values"],
        json!({ "laser.seconds_per_turn": "12", "laser.start_degrees": "45", "dash.seconds": "0.3" })
    );
    let page = fs::read_to_string(home.path().join("page.html")).unwrap();
    assert_eq!(page.matches("class=\"heat\"").count(), 9);
    assert_eq!(page.matches("<svg").count(), 1, "a grid's only chart is the map of deaths");

    let mut csv = csv::Reader::from_path(home.path().join("rows.csv")).unwrap();
    let column = csv.headers().unwrap().iter().position(|name| name == "seconds").unwrap();
    let records: Vec<_> = csv.records().map(Result::unwrap).collect();
    assert_eq!(records.len(), 18);
    for (row, record) in rows.iter().zip(records) {
        let [turn, start, seconds] = [0, 1, column].map(|column| record[column].parse::<f64>().unwrap());
        assert_eq!((&row["value"], &row["seconds"]["median"]), (&json!(record[0]), &json!(seconds)));
        assert_near(seconds, turn * (90.0 - start) / 360.0, 0.02);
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
        let output = run(&format!("balance {arguments}"));
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(says),
            "{output:?}"
        );
    }
}

#[test]
fn compare_tells_a_real_difference_from_noise_and_keeps_file_names_as_text() {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in
        [("a.toml", ""), ("=luck.toml", "hero.start = [1, 200]"), ("thick.toml", "laser.kill_radius = 150")]
    {
        fs::write(home.path().join(name), text).unwrap();
    }
    let study = "balance --mode rush --seconds 25 --bots novice --runs 12 --compare a.toml";
    for (other, is_real) in [("a.toml", false), ("=luck.toml", false), ("thick.toml", true)] {
        let found: Value = serde_json::from_str(&ask(home.path(), &format!("{study} {other} --json")).1).unwrap();
        let deaths = found["differences"].as_array().unwrap().iter().find(|row| row["figure"] == "deaths").unwrap();
        assert_eq!(deaths["more_than_noise"], is_real, "{deaths}");
    }
    assert!(
        ask(home.path(), &format!("{study} =luck.toml --runs 1 --csv").replace("--runs 12", ""))
            .1
            .contains("\n'=luck.toml,novice,")
    );
    assert_eq!(ask(home.path(), &format!("{study} thick.toml --out thick.toml")).0, 2);
}

#[test]
fn expect_fails_by_name_and_a_cut_off_median_is_only_a_lower_bound() {
    let home = tempfile::tempdir().unwrap();
    let study = format!("balance {STOPWATCH} --seconds 5 --vary laser.seconds_per_turn=8,80");
    let (status, table, _) = ask(home.path(), &format!("{study} --expect seconds>1 --expect win_share>=0%"));
    assert!(status == 0 && table.matches("at least 5.0").count() == 1 && !table.contains("at least 2"), "{table}");

    let (status, output, messages) =
        ask(home.path(), &format!("{study} --expect seconds<=9 --expect deaths.laser<1 --json"));
    let expected = "error: expected seconds<=9, but for idle with 80 it is at least 5, where --seconds cut it off\n\
        error: expected deaths.laser<1, but for idle with 8 it is 2\n\
        error: expected deaths.laser<1, but for idle with 80 it is at least 0, where --seconds cut it off\n";
    assert_eq!((status, messages.as_str()), (1, expected));
    let rows = &serde_json::from_str::<Value>(&output).unwrap()["rows"];
    assert_eq!(
        [0, 1].map(|row| json!([rows[row]["timeout_share"], rows[row]["seconds"]["at_least"]])),
        [json!([0.0, false]), json!([1.0, true])]
    );
}

#[test]
fn a_share_of_stopped_runs_meets_only_what_it_would_meet_however_they_had_ended() {
    let home = tempfile::tempdir().unwrap();
    for (expected, status) in [
        ("win_share<=0.2", 1),
        ("win_share!=0.5", 1),
        ("cleared_share.3<1", 1),
        ("win_share<=1", 0),
        ("timeout_share=1", 0),
    ] {
        let (found, _, messages) =
            ask(home.path(), &format!("balance --bots perfect --runs 3 --seconds 2 --expect {expected}"));
        assert_eq!(found, status, "{expected}");
        assert_eq!(messages.contains("from 0 to 1, as --seconds stopped runs"), status == 1, "{messages}");
    }
}

#[test]
fn tune_never_takes_the_time_limit_for_a_result_and_blames_it() {
    let home = tempfile::tempdir().unwrap();
    for limit in [10, 5] {
        let search = "--key laser.seconds_per_turn --target seconds=10 --set laser.seconds_per_turn=80 --json";
        let (status, output, messages) = ask(home.path(), &format!("tune {STOPWATCH} {search} --seconds {limit}"));
        assert_eq!((status, &serde_json::from_str::<Value>(&output).unwrap()["reached"]), (1, &json!(false)));
        assert!(messages.contains(&format!("the time limit stopped runs at {limit} s")), "{messages}");
    }
}

#[test]
fn one_run_gives_no_interval_anywhere() {
    let home = tempfile::tempdir().unwrap();
    let one = STOPWATCH.replace("--runs 2", "--runs 1");
    let rows = &json(&format!("balance {one} --upgrades"))["rows"];
    let tuned = json(&format!("tune {one} --key laser.seconds_per_turn --target seconds=2"));
    for figure in [&rows[0]["score"], &rows[0]["seconds"], &rows[1]["effect"], &tuned, &tuned["check"]] {
        assert_eq!([figure.get("low"), figure.get("high")], [Some(&Value::Null); 2], "{figure}");
    }
    let (status, table, _) = ask(home.path(), &format!("balance {one} --upgrades --csv rows.csv --out page.html"));
    assert_eq!(status, 0);
    assert!(!table.contains("95%") && !table.contains("inf"), "{table}");
    assert!(!fs::read_to_string(home.path().join("rows.csv")).unwrap().contains("inf"));
    assert_eq!(ask(home.path(), &format!("balance {one} --expect score.low<5")).0, 2);
}

#[test]
fn a_comparison_of_few_runs_is_exact() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.toml"), "laser.seconds_per_turn = 4").unwrap();
    fs::write(home.path().join("b.toml"), "laser.seconds_per_turn = 400").unwrap();
    // Every run of one side dies, and none of the other, so only two ways of swapping differ as much.
    for (runs, chance) in [(5, 0.0625), (6, 0.03125)] {
        let study = STOPWATCH.replace("--runs 2", &format!("--runs {runs}"));
        let (_, output, _) = ask(home.path(), &format!("balance {study} --seconds 2 --compare a.toml b.toml --json"));
        let found: Value = serde_json::from_str(&output).unwrap();
        let deaths = found["differences"].as_array().unwrap().iter().find(|row| row["figure"] == "deaths").unwrap();
        assert_eq!((&deaths["p_value"], &deaths["more_than_noise"]), (&json!(chance), &json!(runs == 6)));
    }
}

#[test]
fn the_pages_commands_replay_the_very_runs_that_it_names() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("my own.toml"), "hero.speed = 300").unwrap();
    let study = "balance --mode endless --difficulty hard --seconds 20 --bots novice --runs 5 --set laser.falloff=linear \
        --vary hero.start=[0,300] --out page.html --json --config";
    let found: Value =
        serde_json::from_slice(&command(home.path(), study).arg("my own.toml").output().unwrap().stdout).unwrap();
    let page = fs::read_to_string(home.path().join("page.html")).unwrap().replace("&quot;", "\"");
    let scores = page.split("<pre>doomsweep ").skip(1).map(|rest| {
        let words = shlex::split(rest.split(" &amp;&amp;").next().unwrap()).unwrap();
        let output = command(home.path(), "").args(words).arg("--json").output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["score"].as_f64()
    });
    assert_eq!(scores.collect::<Vec<_>>(), ["median", "low"].map(|end| found["rows"][0]["score"][end].as_f64()));
    assert_eq!(ask(home.path(), "replay verify typical.replay worst.replay").0, 0);
}

#[test]
fn a_study_from_the_library_gives_the_row_that_balance_does() {
    let mut study = Study::new(Config::default(), Setup::new(Mode::Rush));
    (study.runs, study.seconds) = (3, 15.0);
    let figures = json!(study.run(|| Bot::Expert.player()).unwrap().figures);
    let row = &json("balance --mode rush --bots expert --runs 3 --seconds 15")["rows"][0];
    assert!(
        figures
            .as_object()
            .unwrap()
            .iter()
            .all(|(name, value)| row[name] == serde_json::from_str::<Value>(&value.to_string()).unwrap())
    );
    assert!(figures["score"]["median"].as_f64() > Some(0.0));
}

#[test]
fn a_share_code_opens_where_it_was_not_made_and_a_cut_one_says_so() {
    let home = tempfile::tempdir().unwrap();
    let campaign = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaigns/moons.toml");
    let (_, code, _) = ask(home.path(), &format!("share --campaign {campaign} --set hero.lives=7"));
    let open = |code: &str, wave| ask(home.path(), &format!("--share {code} --wave {wave}"));
    assert!(open(&code, 1).2.contains("doomsweep sim"), "it gets as far as the window");
    assert!(open(&code, 9).2.contains("from 1 to 4") && open(&code[..99], 1).2.contains("cut short"));
}

#[test]
#[ignore = "plays scores of whole runs; scripts/test runs it"]
fn the_extra_campaigns_are_short_fair_and_can_be_won() {
    for name in ["lighthouses", "clockwork", "moons"] {
        let campaign = format!("{}/assets/campaigns/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        let expected =
            "--expect win_share>=0.4 --expect seconds<240 --expect escape_share>=0.9 --expect marked_share>0.5";
        let output = run(&format!("balance --campaign {campaign} --bots skilled --runs 30 {expected}"));
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
