//! Asks `doomsweep balance` for studies, and plays each only once however many targets read it.

use std::{
    cell::RefCell,
    collections::HashMap,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::NamedTempFile;

/// The seeds from here on played no part in tuning the game.
pub const FIRST_SEED: u64 = 6_000_001;

pub struct Studies<'a> {
    game: &'a str,
    runs: u32,
    /// An empty config file keeps the user's own out of the runs.
    config: NamedTempFile,
    /// The rows of each study so far, by its options.
    played: RefCell<HashMap<String, Vec<Row>>>,
}

impl<'a> Studies<'a> {
    pub fn new(game: &'a str, runs: u32) -> Self {
        let config = NamedTempFile::new().expect("cannot create a temporary file");
        Self { game, runs, config, played: RefCell::default() }
    }

    /// The rows of `doomsweep balance` with these options.
    pub fn rows(&self, options: &str) -> Vec<Row> {
        self.played.borrow_mut().entry(options.to_owned()).or_insert_with(|| self.play(options)).clone()
    }

    /// The row of a study that has one bot and varies nothing.
    pub fn row(&self, options: &str) -> Row {
        self.rows(options).remove(0)
    }

    fn play(&self, options: &str) -> Vec<Row> {
        let output = Command::new(self.game)
            .args(["balance", "--json", "--runs", &self.runs.to_string(), "--seed", &FIRST_SEED.to_string()])
            .args(options.split_whitespace())
            .arg("--config")
            .arg(self.config.path())
            // The game's progress bar and its errors go straight to the terminal.
            .stderr(Stdio::inherit())
            .output()
            .expect("cannot start the game");
        assert!(output.status.success(), "`doomsweep balance {options}` failed");
        let results: Value = serde_json::from_slice(&output.stdout).expect("the game prints JSON");
        results["rows"].as_array().expect("a study has rows").iter().cloned().map(Row).collect()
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

    /// The figure for each wave from the first, of a name such as `deaths_by_wave`.
    pub fn by_wave(&self, name: &str) -> Vec<f64> {
        let figures = self.0[name].as_array().expect("the figure is a list");
        figures.iter().filter_map(Value::as_f64).collect()
    }

    /// The fraction of runs that got past `wave`. The list of them ends at the last wave that any run reached.
    pub fn cleared(&self, wave: usize) -> f64 {
        self.by_wave("cleared_share").get(wave - 1).copied().unwrap_or(0.0)
    }
}
