//! Tuning one wave of a campaign, and not the whole game.

use std::{fs, path::Path};

use serde_json::Value;

use crate::support::*;

/// An idle hero's one life ends when the second wave's beam reaches it, so that wave's speed decides the run's length.
const TWO_WAVES: &str = "# Mine.\r\nformat = 2\r\ntitle = \"<Two>\"\r\nupgrades = false\r\n\r\n[patterns.none]\r\narms = []\r\n\r\n\
    [[waves]]\r\nname = \"Calm\"\r\npattern = \"none\"\r\ngoal = { survive = 1 }\r\n\r\n\
    [[waves]]\r\nname = \"Storm\" # the hard one\r\npattern = \"steady\"\r\nlaser_speed = 1 # for now\r\ngoal = { survive = 99 }\r\n";
const IDLE: &str = "--campaign two.toml --bots idle --runs 2 --set hero.lives=1 --set hero.protection_seconds=0";
const RACE: &str = "format = 2\n\n# A race.\n[[waves]]\nname = 'Race'\npattern = 'steady'\nlaser_speed = 0.7\nseed = 3\n\
    packs = [{ robot = 'grunt', count = 6 }, { robot = 'skitter', count = 3 }]\n";

fn with_campaigns() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("two.toml"), TWO_WAVES).unwrap();
    fs::write(home.path().join("race.toml"), RACE).unwrap();
    home
}

fn text_of(home: &Path, name: &str) -> String {
    fs::read_to_string(home.join(name)).unwrap()
}

fn seconds_of(row: &Value) -> f64 {
    row["seconds"]["median"].as_f64().unwrap()
}

#[test]
fn set_vary_and_compare_agree_on_what_one_waves_key_does() {
    let home = with_campaigns();
    let rows = |more: &str| ask_in(home.path(), &format!("balance {more} --json")).json()["rows"].clone();
    let varied = rows(&format!("{IDLE} --vary waves.2.laser_speed=0.25..1:0.75"));
    assert!(seconds_of(&varied[0]) > 1.5 * seconds_of(&varied[1]), "{varied}");
    assert_eq!(varied[0]["waves"][0], varied[1]["waves"][0], "the first wave is as it was");
    assert_eq!(seconds_of(&rows(&format!("{IDLE} --set waves[2].laser_speed=0.25"))[0]), seconds_of(&varied[0]));

    fs::write(home.path().join("slow.toml"), TWO_WAVES.replace("speed = 1", "speed = 0.25")).unwrap();
    let compared = rows(&IDLE.replace("--campaign two.toml", "--compare slow.toml two.toml"));
    assert_eq!([0, 1].map(|row| seconds_of(&compared[row])), [0, 1].map(|row| seconds_of(&varied[row])));
    assert_eq!(compared[0]["values"]["campaign"], "slow.toml");
}

#[test]
fn tune_writes_a_waves_key_into_its_campaign_and_changes_nothing_else() {
    let home = with_campaigns();
    let reply =
        ask_in(home.path(), &format!("tune {IDLE} --key waves.2.laser_speed --target seconds=12 --write --json"));
    reply.assert_status(0);
    let value = reply.json()["value"].as_f64().unwrap();
    assert_eq!(text_of(home.path(), "two.toml"), TWO_WAVES.replace("speed = 1", &format!("speed = {value}")));
    assert!(!home.path().join("doomsweep/doomsweep.toml").exists());
    assert_near(seconds_of(&ask_in(home.path(), &format!("balance {IDLE} --json")).json()["rows"][0]), 12.0, 0.25);
}

#[test]
fn a_key_or_a_comparison_that_makes_no_sense_is_refused() {
    let home = with_campaigns();
    fs::write(home.path().join("config.toml"), "hero.lives = 2").unwrap();
    for (arguments, says) in [
        ("sim --campaign two.toml --set waves.3.laser_speed=1", "a number from 1 to 2, not `3`"),
        ("balance --campaign two.toml --vary waves.2.laser_sped=1..2", "did you mean `waves[2].laser_speed`"),
        ("tune --campaign two.toml --key waves.2.name --target seconds=9", "single number"),
        ("tune --key waves.2.laser_speed --target seconds=9 --write", "name one with --campaign"),
        ("tune --medals --write", "name one with --campaign"),
        ("balance --compare two.toml config.toml", "one of each"),
    ] {
        ask_in(home.path(), arguments).assert_failed(2, says);
    }
}

#[test]
fn the_table_and_the_page_name_the_campaign_and_show_each_wave() {
    let home = with_campaigns();
    let table =
        ask_in(home.path(), &format!("balance {} --seconds 20 --out page.html", IDLE.replace("idle", "idle,expert")))
            .output;
    assert!(table.starts_with("“<Two>”: arcade"), "{table}");
    let rows: Vec<_> = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for row in [
        "wave name bot runs cleared deaths a run seconds to clear",
        "1 Calm idle 2 100% 0.00 1.0",
        "2 Storm idle 2 0% 1.00 none",
    ] {
        assert!(rows.iter().any(|line| line == row), "{row} is not in\n{table}");
    }

    let page = text_of(home.path(), "page.html");
    assert_contains(&page, "<h1>Doomsweep balance report: &lt;Two&gt;</h1>");
    // The idle bot dies within seconds and the expert lasts, and yet their charts have the same axes.
    let labels_of = |chart: &str| {
        chart.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1.trim().to_owned())).collect::<Vec<_>>()
    };
    for title in ["% alive", "lives lost a run", "% cleared", "deaths a run", "seconds to clear"] {
        let charts = page.split("<svg").skip(1).filter_map(|rest| rest.split_once("</svg>")).map(|(chart, _)| chart);
        let labels: Vec<_> = charts.filter(|chart| chart.contains(title)).map(labels_of).collect();
        assert_eq!(labels.len(), 2, "{title}");
        assert_eq!(labels[0], labels[1], "{title}");
    }
}

#[test]
fn suggested_medals_are_written_and_the_bots_then_earn_them_as_often_as_was_said() {
    let home = with_campaigns();
    let reply = ask_in(home.path(), "tune --medals --campaign race.toml --runs 6 --write --json");
    reply.assert_status(0);
    let advice = reply.json();
    assert_eq!(advice["medals"]["by"], "seconds");
    assert!(text_of(home.path(), "race.toml").starts_with(&format!("{RACE}medals = {{ by = \"seconds\"")));

    let played = ask_in(home.path(), "balance --mode trial --campaign race.toml --runs 6 --json").json();
    for (index, row) in played["rows"].as_array().unwrap().iter().enumerate() {
        assert_eq!(row["medal_share"], advice["bots"][index]["medal_share"], "{}", row["bot"]);
    }
    assert!(played["rows"][0]["medal_share"]["bronze"].as_f64() >= Some(0.5));
}

#[test]
fn a_code_carries_a_run_only_of_the_level_as_it_stands() {
    let home = with_campaigns();
    let run =
        ask_in(home.path(), "sim --mode trial --campaign race.toml --bot expert --record run.replay --json").json();
    let code = ask_in(home.path(), "share --campaign race.toml --proof run.replay").output;
    let claim = format!("“Race”, cleared by a bot in {:.1} s\n", run["seconds"].as_f64().unwrap());
    assert_eq!(ask(&format!("share --check {code}")).output, claim);

    let edited = "share --campaign race.toml --proof run.replay --set waves.1.laser_speed=0.6";
    ask_in(home.path(), edited).assert_failed(2, "has been edited since");
    ask_in(home.path(), "sim --mode trial --campaign race.toml --bot idle --record lost.replay").assert_status(0);
    ask_in(home.path(), "share --proof lost.replay").assert_failed(2, "does not clear the wave");
}
