//! Reads the command line, and runs the subcommand that it names.
//!
//! Each subcommand has a file, and returns the text for standard output. In all of these files, clap turns the doc
//! comments on its structs, fields and variants into the text of `--help`.

mod args;
mod balance;
mod config;
mod join;
mod medals;
mod output;
mod play;
mod probe;
mod replay;
mod search;
mod seats;
mod share;
mod sim;
mod studies;
mod trials;
mod tune;
mod vary;

use std::process::ExitCode;

use args::ConfigArgs;
use clap::{Parser, Subcommand};
use output::{Failure, print, print_message};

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
    /// Let a bot play in a room on a board, in real time and with no window
    Join(WithConfig<join::Join>),
    /// Watch a replay, read its header, or verify it
    Replay(WithConfig<replay::ReplayCommand>),
    /// Ask what a beam would do to a point
    Probe(WithConfig<probe::ProbeCommand>),
    /// Create, check or show the config
    Config(WithConfig<config::ConfigCommand>),
    /// List the trials, or verify that each can be won with gold
    Trials(trials::Trials),
    /// Let bots play many runs, and compare them
    Balance(WithConfig<balance::Balance>),
    /// Find the value of a key that gives the difficulty that you ask for, or suggest a wave's medals
    Tune(WithConfig<tune::Tune>),
    /// Hunt for a cheap way to win, or fit a bot's weights
    Search(WithConfig<search::Search>),
    /// Print a code or a link that carries your config and a campaign
    Share(WithConfig<share::Share>),
}

// Every subcommand but `trials` takes `--config` and `--set` beside its own options.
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
            print_message(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    let done = dispatch(cli).and_then(|output| print(&output));
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => exit_with_error(1, &message),
        Err(Failure::BadInput(message)) => exit_with_error(2, &message),
    }
}

fn exit_with_error(status: u8, message: &str) -> ExitCode {
    print_message(&format!("error: {message}"));
    ExitCode::from(status)
}

fn dispatch(cli: Cli) -> Result<String, Failure> {
    // The config's options may stand before the subcommand as well as after it.
    let WithConfig { own: play, config: earlier } = cli.play;
    let Some(command) = cli.command else {
        return play.run(earlier.layers_with(ConfigArgs::default())?);
    };
    if play != play::Play::default() {
        return Err(Failure::bad_input(
            "only --config and --set may come before the subcommand; put the other options after it",
        ));
    }
    match command {
        Command::Play(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Sim(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Join(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Replay(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Probe(args) => args.own.run(&earlier.layers_with(args.config)?),
        Command::Config(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Trials(args) => args.run(),
        Command::Balance(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Tune(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Search(args) => args.own.run(earlier.layers_with(args.config)?),
        Command::Share(args) => args.own.run(earlier.layers_with(args.config)?),
    }
}
