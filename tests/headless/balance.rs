//! Tests the `balance` command, and that the game is not grossly out of balance.
//!
//! The checks of balance play a few short runs, so their bounds are loose. `scripts/balance` measures the real
//! targets, which `docs/balance.md` lists.

use serde_json::Value;

use crate::support::*;

fn rows(arguments: &str) -> Vec<Value> {
    json(&format!("balance {arguments}"))["rows"].as_array().unwrap().clone()
}

/// The rows of a study that has exactly as many as the caller names.
fn each_row<const COUNT: usize>(arguments: &str) -> [Value; COUNT] {
    rows(arguments).try_into().unwrap()
}

fn median(row: &Value, figure: &str) -> f64 {
    row[figure]["median"].as_f64().unwrap()
}

/// The fraction of runs that got past `wave`. The list of them ends at the last wave that any run reached.
fn cleared(row: &Value, wave: usize) -> f64 {
    row["cleared_share"][wave - 1].as_f64().unwrap_or(0.0)
}

#[test]
fn the_figures_are_the_runs_of_sim_on_any_number_of_threads() {
    let study = "--mode rush --seconds 20 --runs 3 --seed 5 --bots skilled,ring --vary hero.start=[0,200],[-100,-100]";
    let on_one_thread = rows(&format!("{study} --threads 1"));
    let on_three_threads = rows(&format!("{study} --threads 3"));
    assert_eq!(on_one_thread, on_three_threads);
    assert_eq!(on_one_thread.len(), 4);

    let mut scores = [5, 6, 7].map(|seed| {
        let report = json(&format!("sim --mode rush --seconds 20 --seed {seed} --set hero.start=[0,200]"));
        report["score"].as_u64().unwrap()
    });
    scores.sort_unstable();
    assert_eq!(median(&on_one_thread[0], "score"), scores[1] as f64);
}

#[test]
fn the_page_stands_alone_and_keeps_arguments_as_text() {
    let home = tempfile::tempdir().unwrap();
    let mut balance = command(home.path(), "balance --runs 2 --bots idle --out report.html --vary");
    let output = balance.arg("hero.start=[0,200],[0,300 #<script>\n]").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let page = std::fs::read_to_string(home.path().join("report.html")).unwrap();
    assert!(page.contains("&lt;script&gt;"));
    for unwanted in ["<script", "src=", "href="] {
        assert!(!page.contains(unwanted), "the page has {unwanted}");
    }
    assert_eq!(page.matches("<svg").count(), 8);
}

#[test]
fn in_rush_reversing_pays_and_cheap_strategies_do_not() {
    // `nearest` and `orbit` are the cheap strategies that score most in a whole rush.
    let [idle, skilled, forward, nearest, orbit] =
        each_row("--mode rush --wave 2 --seconds 50 --runs 3 --bots idle,skilled,forward,nearest,orbit");
    let score = |row: &Value| median(row, "score");
    assert_eq!(score(&idle), 0.0);
    for worse in [forward, nearest, orbit] {
        assert!(score(&worse) < 0.7 * score(&skilled), "{worse} against {skilled}");
    }
}

#[test]
fn arcade_welcomes_a_beginner_kills_it_fairly_and_lets_an_expert_past_the_first_boss() {
    let [beginner, expert] = each_row("--seconds 260 --runs 3 --bots beginner,expert --fairness");
    assert!(cleared(&beginner, 2) > 0.5, "{beginner}");
    assert!(cleared(&beginner, 5) < 0.5, "{beginner}");
    assert!(cleared(&expert, 4) > 0.5, "{expert}");

    let fairness = &beginner["fairness"];
    assert!(fairness["deaths"].as_u64().unwrap() >= 3, "{fairness}");
    assert!(fairness["escape_share"].as_f64().unwrap() >= 0.8, "{fairness}");
    for row in [beginner, expert] {
        assert!(row["longest_wave_seconds"].as_f64().unwrap() <= 100.0, "{row}");
    }
}

#[test]
fn a_thicker_beam_shortens_a_novices_life() {
    let [thin, thick] = each_row("--mode endless --seconds 150 --runs 3 --bots novice --vary laser.kill_radius=7,56");
    assert!(median(&thin, "seconds") >= 1.5 * median(&thick, "seconds"), "{thin} against {thick}");
}
