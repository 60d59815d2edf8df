//! What the sections have in common.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use doomsweep::{Config, Mode, Setup, Simulation};
use serde_json::{Value, json};

/// This is what eleven choices can give, and lays many snares.
pub const FULL_BUILD: [(&str, &str); 7] = [
    ("upgrades.fork.level", "2"),
    ("upgrades.ricochet.level", "2"),
    ("upgrades.web.level", "1"),
    ("upgrades.tripwire.level", "3"),
    ("upgrades.tether.level", "1"),
    ("upgrades.contagion.level", "1"),
    ("upgrades.cinders.level", "1"),
];

pub const BINARY: &str = env!("CARGO_BIN_EXE_doomsweep");

/// The folder that holds the builds that only `scripts/bench` makes.
pub fn kept_builds() -> Option<PathBuf> {
    let builds = std::env::var_os("DOOMSWEEP_BUILDS").map(PathBuf::from);
    if builds.is_none() {
        println!("Run this section with `scripts/bench`, which builds what it needs.");
    }
    builds
}

pub fn seconds_of<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The median of each of the figures that `round` gives.
pub fn medians<const N: usize>(rounds: usize, round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut rounds: Vec<_> = std::iter::repeat_with(round).take(rounds).collect();
    std::array::from_fn(|figure| {
        rounds.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        rounds[rounds.len() / 2][figure]
    })
}

pub fn config(robots: usize, settings: &[(&str, &str)]) -> Config {
    let mut config = Config::default();
    for (key, value) in [("lab.robots", robots.to_string().as_str()), ("touch.damage", "0"), ("hero.lives", "1000000")]
        .iter()
        .chain(settings)
    {
        config.set(key, value).unwrap();
    }
    config
}

/// A lab that has just been filled.
pub fn lab(config: &Config) -> Simulation {
    let mut game = Simulation::new(config, Setup::new(Mode::Lab)).unwrap();
    game.step();
    game
}

/// The JSON that a program prints, run with none of the user's own config or save.
pub fn run(program: impl AsRef<Path>, arguments: &str) -> Value {
    run_with_settings(program, arguments, json!({}))
}

pub fn run_with_settings(program: impl AsRef<Path>, arguments: &str, settings: Value) -> Value {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("doomsweep")).unwrap();
    fs::write(home.path().join("doomsweep/save.json"), json!({ "format": 1, "settings": settings }).to_string())
        .unwrap();
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split_whitespace()).env_remove("DOOMSWEEP_CONFIG");
    let output = command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path()))).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}
