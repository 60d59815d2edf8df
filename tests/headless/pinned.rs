//! Bot runs whose every figure is pinned, so that an accidental change of the rules fails here.
//!
//! After a change that is meant, `DOOMSWEEP_REPIN=1 scripts/test --headless pinned` rewrites the file,
//! and the rules id that replays carry.
//! The browser's tests play the same runs.

use std::hash::Hasher;

use serde_json::{Value, json};

use crate::support;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pinned-runs.json");
const RULES_ID_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/replay/rules_id.txt");

fn rules_id_of(runs: &[Value]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    runs.iter().for_each(|run| hasher.write(run["report"]["digest"].as_str().unwrap().as_bytes()));
    format!("{:016x}", hasher.finish())
}

/// `sim`'s report of the run that a browser link such as `mode=rush&hero.lives=9` asks for.
fn report_of(link: &str) -> Value {
    let option = |pair: &str| {
        if pair.split('=').next().unwrap().contains('.') { format!("--set {pair}") } else { format!("--{pair}") }
    };
    support::json(&format!("sim {}", link.split('&').map(option).collect::<Vec<_>>().join(" ")))
}

#[test]
fn the_pinned_runs_go_exactly_as_they_did() {
    let pinned: Vec<Value> = serde_json::from_str(&std::fs::read_to_string(PATH).unwrap()).unwrap();
    let links = pinned.iter().map(|run| run["link"].as_str().unwrap());
    let played: Vec<_> = links.map(|link| json!({ "link": link, "report": report_of(link) })).collect();
    if std::env::var_os("DOOMSWEEP_REPIN").is_some() {
        let lines: Vec<_> = played.iter().map(|run| format!("  {run}")).collect();
        std::fs::write(PATH, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
        std::fs::write(RULES_ID_PATH, rules_id_of(&played) + "\n").unwrap();
    }
    assert_eq!(pinned.len(), 12);
    for (played, pinned) in played.iter().zip(&pinned) {
        assert_eq!(played, pinned, "if the rules were meant to change, see the top of this file");
    }
    assert_eq!(doomsweep::replay::Header::rules_in_force(), rules_id_of(&pinned), "see the top of this file");
}
