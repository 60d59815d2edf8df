//! The command line. Each subcommand has a file, and returns the text for standard output.

mod args;
mod balance;
mod config;
mod output;
mod play;
mod probe;
mod replay;
mod share;
mod sim;
mod studies;
mod tune;
mod vary;

use std::process::ExitCode;

use args::ConfigArgs;
use clap::{Parser, Subcommand};
use output::{Failure, print, tell};

/// A giant laser sweeps the arena. You mark, the laser reaps.
#[derive(Parser)]
#[command(name = "doomsweep", version, after_help = "Exit status: 0 done, 1 failed, 2 bad arguments or config.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: WithConfig<play::Play>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game (the default)
    Play(WithConfig<play::Play>),
    /// Let a bot play one run with no window
    Sim(WithConfig<sim::Sim>),
    /// Watch a replay, read its header, or verify it
    Replay(WithConfig<replay::ReplayCommand>),
    /// Ask what a beam would do to a point
    Probe(WithConfig<probe::ProbeCommand>),
    /// Create, check or show the config
    Config(WithConfig<config::ConfigCommand>),
    /// Let bots play many runs, and compare them
    Balance(WithConfig<balance::Balance>),
    /// Find the value of a key that gives the difficulty that you ask for
    Tune(WithConfig<tune::Tune>),
    /// Print a code or a link that carries your config and a campaign
    Share(WithConfig<share::Share>),
}

#[derive(clap::Args)]
struct WithConfig<T: clap::Args> {
    #[command(flatten)]
    own: T,
    #[command(flatten)]
    config: ConfigArgs,
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // Clap's own printing would quote a bad argument just as it came.
        Err(error) if error.use_stderr() => {
            tell(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    let (status, message) = match dispatch(cli).and_then(|output| print(&output)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::BadInput(message)) => (2, message),
    };
    tell(&format!("error: {message}"));
    ExitCode::from(status)
}

fn dispatch(Cli { command, play: WithConfig { own: play, config: earlier } }: Cli) -> Result<String, Failure> {
    match command {
        None => play.run(earlier.then(ConfigArgs::default())?),
        Some(_) if play != play::Play::default() => Err(Failure::BadInput(
            "only --config and --set may come before the subcommand; put the other options after it".into(),
        )),
        Some(Command::Play(args)) => args.own.run(earlier.then(args.config)?),
        Some(Command::Sim(args)) => args.own.run(&earlier.then(args.config)?),
        Some(Command::Replay(args)) => args.own.run(earlier.then(args.config)?),
        Some(Command::Probe(args)) => args.own.run(&earlier.then(args.config)?),
        Some(Command::Config(args)) => args.own.run(earlier.then(args.config)?),
        Some(Command::Tune(args)) => args.own.run(&earlier.then(args.config)?),
        Some(Command::Share(args)) => args.own.run(&earlier.then(args.config)?),
        Some(Command::Balance(args)) => args.own.run(&earlier.then(args.config)?),
    }
}
