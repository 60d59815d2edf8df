//! Prints the tables of `docs/performance.md`. Each figure is a ratio of two things timed in turns,
//! so that the machine's speed and mood cancel out. An argument picks sections by name.

#[cfg(feature = "peer")]
mod kill_zone;
mod program;
mod tick;

use std::time::Instant;

use doomsweep::{Config, Mode, Setup, Simulation};

fn main() {
    let sections: &[(&str, fn())] = &[
        #[cfg(feature = "peer")]
        ("kill-zone", kill_zone::compare_with_parry),
        ("tick", tick::compare_with_trivial_systems),
        ("scaling", tick::compare_sizes),
        ("commands", program::time_commands),
        ("frames", program::compare_frames),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in
        sections.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n## {name}");
        section();
    }
    if cfg!(not(feature = "peer")) {
        println!("\nAdd `--features peer` to compare the kill zone with parry2d.");
    }
}

fn seconds_of<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The median of each of the figures that `round` gives.
fn medians<const N: usize>(rounds: usize, round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let mut rounds: Vec<_> = std::iter::repeat_with(round).take(rounds).collect();
    std::array::from_fn(|figure| {
        rounds.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        rounds[rounds.len() / 2][figure]
    })
}

fn config(robots: usize, settings: &[(&str, &str)]) -> Config {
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
fn lab(config: &Config) -> Simulation {
    let mut game = Simulation::new(config, Setup::new(Mode::Lab)).unwrap();
    game.step();
    game
}
