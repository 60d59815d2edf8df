//! Asks `doomsweep balance` and `doomsweep search` for studies, and plays each only once however many targets read it.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    process::{Command, Stdio},
};

use serde::Deserialize;
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

/// The seeds from here on are kept out of the tuning. `docs/balance.md` names the one exception.
pub const FIRST_SEED: u64 = 13_000_001;

pub struct Studies<'a> {
    game: &'a str,
    runs: u32,
    /// An empty config file keeps the user's own out of the runs.
    config: NamedTempFile,
    /// A search writes its replays here.
    replays: TempDir,
    /// The rows of each study so far, by its options.
    played: RefCell<HashMap<String, Vec<Row>>>,
}

impl<'a> Studies<'a> {
    pub fn new(game: &'a str, runs: u32) -> Self {
        let config = NamedTempFile::new().expect("cannot create a temporary file");
        let replays = TempDir::new().expect("cannot create a temporary folder");
        Self { game, runs, config, replays, played: RefCell::default() }
    }

    /// The rows of `doomsweep balance` with these options.
    pub fn rows(&self, options: &str) -> Vec<Row> {
        let play = || self.play(Command::new(self.game).arg("balance"), options, "rows");
        self.played.borrow_mut().entry(options.to_owned()).or_insert_with(play).clone()
    }

    /// The row of a study that has one bot and varies nothing.
    pub fn row(&self, options: &str) -> Row {
        self.rows(options).remove(0)
    }

    /// As [`Self::row`], for a figure that takes six times the usual runs to tell from luck.
    pub fn long_row(&self, options: &str) -> Row {
        self.row(&format!("{options} --runs {}", 6 * self.runs))
    }

    /// The best simple plans that `doomsweep search` finds with these options, in six times the usual runs.
    pub fn plans(&self, options: &str) -> Vec<Row> {
        let budget = (6 * self.runs).max(96).to_string();
        let mut search = Command::new(self.game);
        search.args(["search", "--budget", &budget, "--out"]).arg(self.replays.path());
        self.play(&mut search, options, "plans")
    }

    /// The rows that the command's JSON has under the name `list`.
    fn play(&self, command: &mut Command, options: &str, list: &str) -> Vec<Row> {
        if !options.contains("--runs") {
            command.args(["--runs", &self.runs.to_string()]);
        }
        let output = command
            .args(["--json", "--seed", &FIRST_SEED.to_string()])
            .args(options.split_whitespace())
            .arg("--config")
            .arg(self.config.path())
            // The game's progress bar and its errors go straight to the terminal.
            .stderr(Stdio::inherit())
            .output()
            .expect("cannot start the game");
        assert!(output.status.success(), "the study with `{options}` failed");
        let results: Value = serde_json::from_slice(&output.stdout).expect("the game prints JSON");
        results[list].as_array().expect("a study has rows").iter().cloned().map(Row).collect()
    }
}

/// One wave's figures in a [`Row`].
#[derive(Deserialize)]
pub struct Wave {
    #[serde(rename = "wave")]
    pub slot: usize,
    pub name: String,
    pub has_boss: bool,
    pub runs: f64,
    pub cleared: f64,
    pub seconds: f64,
    pub deaths: BTreeMap<String, f64>,
}

impl Wave {
    pub fn all_deaths(&self) -> f64 {
        self.deaths.values().sum()
    }
}

/// The figures of one bot under one config. `docs/tuning.md` lists their names.
#[derive(Clone)]
pub struct Row(Value);

impl Row {
    /// The figure with a name such as `win_share` or `score.median`, or NaN if there is none.
    pub fn figure(&self, name: &str) -> f64 {
        name.split('.').fold(&self.0, |value, part| &value[part]).as_f64().unwrap_or(f64::NAN)
    }

    /// The figure for each wave or each seat from the first, of a name such as `deaths_by_wave`.
    pub fn list(&self, name: &str) -> Vec<f64> {
        let figures = self.0[name].as_array().expect("the figure is a list");
        figures.iter().filter_map(Value::as_f64).collect()
    }

    /// The figure for each robot, cause or upgrade, of a name such as `deaths`.
    pub fn by_name(&self, name: &str) -> BTreeMap<String, f64> {
        serde_json::from_value(self.0[name].clone()).expect("the figure is a table")
    }

    /// Each wave that any run met.
    pub fn waves(&self) -> Vec<Wave> {
        serde_json::from_value(self.0["waves"].clone()).expect("a row lists its waves")
    }

    /// How many of the deaths in the wave of this name had no escape.
    pub fn traps_in(&self, name: &str) -> f64 {
        let traps = self.0["fairness"]["no_escape"].as_array().expect("the study has checked fairness");
        traps.iter().filter(|trap| trap["name"] == name).count() as f64
    }

    /// The upgrade that this row of a study with `--upgrades` is for.
    pub fn value(&self) -> &str {
        self.0["value"].as_str().expect("the row names an upgrade")
    }

    /// The fraction of runs that got past `wave`. The list of them ends at the last wave that any run reached.
    pub fn cleared(&self, wave: usize) -> f64 {
        self.list("cleared_share").get(wave - 1).copied().unwrap_or(0.0)
    }
}
