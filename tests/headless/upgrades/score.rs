//! What upgrades do to the score, and how `balance` measures them.

use super::scenes::*;
use crate::support::*;

#[test]
fn only_a_bargain_changes_what_reaps_and_a_graze_are_worth() {
    let score_with = |upgrade: &str| {
        let mut game = holding(upgrade, 1, "", &format!("{GRAZING} scrap.barren_radius=2000"));
        reverse(&mut game);
        for wait in [0.5, 1.2, 5.0, 0.0] {
            game.shoot([0.0, -1.0]);
            game.set_laser_degrees(0.0).unwrap();
            reap(&mut game, Grunt);
            game.run_for(wait);
        }
        game.report().score
    };
    let schema = ask("config schema").json();
    let tables = schema["properties"]["upgrades"]["properties"].as_object().unwrap();
    let upgrades: Vec<_> = tables.iter().filter(|(_, table)| table["type"] == "object").map(|(name, _)| name).collect();
    assert_eq!(upgrades.len(), 36);
    let plain = score_with("leech");
    let changing: Vec<_> = upgrades.into_iter().filter(|upgrade| score_with(upgrade) != plain).collect();
    assert_eq!(changing, ["wide_reaper", "glass", "second_arm"]);
}

#[test]
fn a_config_that_sets_a_premium_opens_with_a_notice_and_plays_as_without() {
    let reply = ask("sim --seconds 20 --json --set upgrades.fork.level=2 --set upgrades.fork.premium=5");
    reply.assert_status(0);
    assert_contains(&reply.messages, "`upgrades.fork.premium` is retired");
    assert_eq!(reply.json(), json("sim --seconds 20 --set upgrades.fork.level=2"));
}

#[test]
fn balance_gives_each_upgrade_an_effect_against_the_same_seeds_with_none() {
    let study = json("balance --upgrades --mode rush --seconds 15 --runs 1 --bots skilled");
    let rows = study["rows"].as_array().unwrap();
    let score = |row: &serde_json::Value| row["score"]["median"].as_f64().unwrap();
    assert!(rows.len() > 30);

    let baseline = &rows[0];
    assert_eq!(baseline["value"], "none");
    assert_eq!(baseline.get("effect"), None);
    assert!(score(baseline) > 0.0);
    for row in &rows[1..] {
        assert_near(row["effect"]["gain"].as_f64().unwrap(), score(row) / score(baseline) - 1.0, 1e-9);
        assert_eq!(row["effect_on_seconds"]["gain"], 0.0);
    }
    assert!(rows.iter().any(|row| score(row) > score(baseline)));
}
