//! `balance --expect`, which fails when a figure misses its target.

use serde_json::json;

use super::STOPWATCH;
use crate::support::*;

#[test]
fn fails_by_name_and_a_cut_off_median_is_only_a_lower_bound() {
    // The runs last 2 seconds under the fast laser, and are cut off at 5 under the slow one.
    let study = format!("balance {STOPWATCH} --runs 2 --seconds 5 --vary laser.seconds_per_turn=8,80");

    let met = ask(&format!("{study} --expect seconds>1 --expect win_share>=0%"));
    met.assert_status(0);
    assert_eq!(met.output.matches("at least 5.0").count(), 1, "{}", met.output);
    assert_lacks(&met.output, "at least 2");

    let missed = ask(&format!("{study} --expect seconds<=9 --expect deaths.laser<1 --json"));
    missed.assert_status(1);
    let expected = "error: expected seconds<=9, but for idle with 80 it is at least 5, where --seconds cut it off\n\
        error: expected deaths.laser<1, but for idle with 8 it is 2\n\
        error: expected deaths.laser<1, but for idle with 80 it is at least 0, where --seconds cut it off\n";
    assert_eq!(missed.messages, expected);

    let rows = &missed.json()["rows"];
    assert_eq!(rows[0]["timeout_share"], json!(0.0));
    assert_eq!(rows[0]["seconds"]["at_least"], false);
    assert_eq!(rows[1]["timeout_share"], json!(1.0));
    assert_eq!(rows[1]["seconds"]["at_least"], true);
}

#[test]
fn a_fraction_of_stopped_runs_meets_only_what_it_would_meet_however_they_had_ended() {
    const UNKNOWN: &str = "from 0 to 1, as --seconds stopped runs";
    let expecting = |target| ask(&format!("balance --bots perfect --runs 3 --seconds 2 --expect {target}"));

    for target in ["win_share<=0.2", "win_share!=0.5", "cleared_share.3<1"] {
        expecting(target).assert_failed(1, UNKNOWN);
    }
    for target in ["win_share<=1", "timeout_share=1"] {
        let reply = expecting(target);
        reply.assert_status(0);
        assert_lacks(&reply.messages, UNKNOWN);
    }
}
