//! Measures each target of `docs/balance.md` with bots, and says whether it is met. `scripts/balance` runs this.
//!
//! The targets themselves are the tables in `targets.rs` and `party_targets.rs`.

mod party_targets;
mod studies;
mod target;
mod targets;

use std::process::ExitCode;

use party_targets::PARTY_TARGETS;
use studies::{FIRST_SEED, Studies};
use target::Target;
use targets::TARGETS;

const USUAL_RUNS: u32 = 100;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some((game, runs, word)) = parse(&arguments) else {
        eprintln!(
            "usage: scripts/balance [RUNS [WORD]], where RUNS is a whole number from 1, and {USUAL_RUNS} unless given"
        );
        return ExitCode::from(2);
    };
    let wanted: Vec<_> = all_targets().filter(|target| target.purpose.contains(word)).collect();
    if wanted.is_empty() {
        eprintln!("no target has `{word}` in its purpose");
        return ExitCode::from(2);
    }
    let studies = Studies::new(game, runs);

    println!("Runs for each bot: {runs}, on seeds from {FIRST_SEED}\n");
    print_row("target", "measured", "to reach", "verdict");
    let mut missed = 0;
    for target in &wanted {
        let figure = (target.measure)(&studies);
        let is_met = target.goal.is_met_by(figure);
        if !is_met {
            missed += 1;
        }
        let verdict = if is_met { "met" } else { "missed" };
        print_row(target.purpose, &target.unit.show(figure), &target.goal.show(target.unit), verdict);
    }

    println!("\n{} of {} targets met", wanted.len() - missed, wanted.len());
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn all_targets() -> impl Iterator<Item = &'static Target> {
    TARGETS.iter().chain(PARTY_TARGETS)
}

/// The arguments are the path of the game, and then perhaps the number of runs and a word that picks targets.
fn parse(arguments: &[String]) -> Option<(&str, u32, &str)> {
    let count = |runs: &str| runs.parse().ok().filter(|&runs| runs > 0);
    match arguments {
        [game] => Some((game, USUAL_RUNS, "")),
        [game, runs] => Some((game, count(runs)?, "")),
        [game, runs, word] => Some((game, count(runs)?, word)),
        _ => None,
    }
}

fn print_row(purpose: &str, measured: &str, goal: &str, verdict: &str) {
    let width = all_targets().map(|target| target.purpose.len()).max().unwrap_or_default();
    println!("{purpose:<width$}  {measured:>8}  {goal:<14}  {verdict}");
}
