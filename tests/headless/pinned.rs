//! Recorded inputs whose every figure is pinned, so that a change of the rules cannot go unnoticed.
//!
//! Each run in `tests/fixtures/pinned` is a replay's proof, with its own config and a digest for each second. No bot
//! plays here, so a better bot changes nothing. `scripts/wasm test` plays the same runs as WebAssembly.
//!
//! After a change that is meant, raise `RULES_VERSION`, and run `DOOMSWEEP_REPIN=1 scripts/test --headless pinned`.
//! That records each run from another version afresh, with the `sim` options in `runs.json`, and any that is new there.

use std::{
    collections::BTreeSet,
    fs,
    hash::Hasher,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use doomsweep::{
    Event, RULES_VERSION,
    replay::{Header, Replay},
};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::support::*;

const ADVICE: &str = "if the rules were meant to change, see the top of tests/headless/pinned.rs";

/// The hash of the default config, waves, patterns and trials under each version of the rules. Scores are made with those, and
/// the pinned runs carry their own. A new key whose default changes no run may replace the latest hash.
const DEFAULTS: &[(u32, u64)] = &[
    (2, 2_082_188_764_891_455_392),
    (3, 2_774_839_096_818_838_050),
    (4, 4_362_571_112_029_572_065),
    (5, 5_431_950_674_910_168_832),
];

#[derive(Deserialize)]
struct Pinned {
    name: String,
    sim: String,
    #[serde(default)]
    report: Map<String, Value>,
}

static RUNS: LazyLock<Vec<Pinned>> = LazyLock::new(|| {
    let path = folder().join("runs.json");
    if std::env::var_os("DOOMSWEEP_REPIN").is_some() {
        fs::write(&path, repinned(&fs::read_to_string(&path).unwrap())).unwrap();
    }
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
});

/// The file has a run on each line. Lines are kept as text, since parsing may change a number's last digit.
fn repinned(text: &str) -> String {
    let mut lines = Vec::new();
    for line in text.lines().filter(|line| line.contains('{')) {
        let line = line.trim_end_matches(',');
        let run: Pinned = serde_json::from_str(line).unwrap();
        // A run of this version is never replaced, so the rules cannot be pinned again without raising it.
        let is_current = Replay::load(run.path()).is_ok_and(|replay| replay.header().rules == Header::rules_in_force());
        lines.push(if is_current { line.into() } else { run.record() });
    }
    format!("[\n{}\n]\n", lines.join(",\n"))
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pinned")
}

impl Pinned {
    fn path(&self) -> PathBuf {
        folder().join(format!("{}.replay", self.name))
    }

    fn replay(&self) -> Replay {
        Replay::load(self.path()).unwrap()
    }

    /// Lets the bots play the run again, stores its proof, and gives its line.
    fn record(&self) -> String {
        let home = tempfile::tempdir().unwrap();
        let reply = ask_in(home.path(), &format!("sim {} --record run.replay --json", self.sim));
        reply.assert_status(0);
        let proof = Replay::load(home.path().join("run.replay")).unwrap().proof_alone();
        fs::write(self.path(), proof.to_bytes()).unwrap();
        let report: String = reply.output.lines().map(|line| line.trim().replace("\": ", "\":")).collect();
        format!(r#"  {{"name":"{}","sim":"{}","report":{report}}}"#, self.name, self.sim)
    }
}

#[test]
fn the_pinned_runs_go_exactly_as_they_did() {
    for run in RUNS.iter() {
        let report = run.replay().verify().unwrap_or_else(|why| panic!("{}: {why}; {ADVICE}", run.name));
        // Going through text gives each `f32` the few digits that the file has.
        let report: Value = serde_json::from_str(&serde_json::to_string(&report).unwrap()).unwrap();
        assert!(run.report.contains_key("digest"), "{} has no report; {ADVICE}", run.name);
        for (field, pinned) in &run.report {
            assert_eq!(report[field], *pinned, "{}: {field}; {ADVICE}", run.name);
        }
    }
}

#[test]
fn the_pinned_runs_have_every_robot_upgrade_ship_mode_and_number_of_seats() {
    let mut seen = BTreeSet::new();
    for run in RUNS.iter() {
        let watch = |game: &Simulation| {
            for event in game.events() {
                if let Event::Kill { kind, .. } = event {
                    seen.insert(format!("robots.{}", serde_json::json!(kind).as_str().unwrap()));
                }
            }
        };
        let replay = run.replay();
        replay.rerecord(watch).expect(ADVICE);
        let report = replay.verify().expect(ADVICE);
        seen.insert(format!("mode {}", replay.setup().mode));
        seen.insert(format!("seats {}", report.heroes.len()));
        for hero in report.heroes {
            seen.insert(format!("ships.{}", hero.ship));
            seen.extend(hero.upgrades.keys().map(|upgrade| format!("upgrades.{upgrade}")));
        }
    }

    // Each robot, upgrade and further ship has a table in the config, so a new one is wanted here at once.
    let tables = include_str!("../../assets/doomsweep.toml").lines().filter(|line| line.starts_with('['));
    let tables = tables.map(|line| line.trim_matches(['[', ']']).to_owned());
    let mut wanted: BTreeSet<_> =
        tables.filter(|table| ["robots.", "upgrades.", "ships."].iter().any(|kind| table.starts_with(kind))).collect();
    assert!(wanted.len() > 25);
    wanted.extend((1..=4).map(|seats| format!("seats {seats}")));
    let refusal = ask("sim --mode none").messages;
    let (_, modes) = refusal.split_once("possible values: ").unwrap();
    wanted.extend(modes.split(']').next().unwrap().split(", ").map(|mode| format!("mode {mode}")));
    assert_eq!(&wanted - &seen, BTreeSet::new(), "add a run that has these to runs.json");
}

#[test]
fn the_default_config_waves_and_trials_change_only_with_the_version() {
    let mut hasher = fnv::FnvHasher::default();
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let own = ["doomsweep.toml", "arcade.toml", "patterns.toml"].map(|file| assets.join(file));
    for path in own.into_iter().chain(trial_files()) {
        let text = fs::read_to_string(path).unwrap();
        // Only the values count, and not the comments or the layout.
        let values: toml::Table = text.parse().unwrap();
        hasher.write(serde_json::to_string(&values).unwrap().as_bytes());
    }
    assert_eq!(DEFAULTS.last(), Some(&(RULES_VERSION, hasher.finish())), "raise the version, and add a row here");
}
