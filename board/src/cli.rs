//! The command line: serving, and the operator's tools, which are safe to use while the board serves.

use std::{
    error::Error,
    net::{SocketAddr, TcpListener},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    limits::Limits,
    routes::{Options, serve},
    store::{Store, back_up},
    upkeep::make_missing_films,
};

/// Doomsweep's daily board, and rooms for online play.
#[derive(Parser)]
#[command(name = "doomsweep-board", version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder that holds the database
    #[arg(long, global = true, value_name = "DIR", default_value = "board-data")]
    data: PathBuf,
    /// Where to listen; port 0 is any free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Also serve the browser game in this folder, at /play/
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    /// Take a run off its table for good
    RemoveRun { id: i64 },
    /// Take a name off every run that has it, in any spelling, and free it
    RemoveName {
        name: String,
        /// Remove its owner's runs too
        #[arg(long)]
        with_runs: bool,
    },
    /// Write a whole copy of the database, just as it is, to a new file
    Backup { file: PathBuf },
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { command, data, listen, web, limits }: Cli) -> Result<(), Box<dyn Error>> {
    let database = Store::path_in(&data);
    // A slip in --data must not look like a board with nothing to remove.
    if command.is_some() && !database.exists() {
        return Err(format!("there is no board in {}; name its folder with --data", data.display()).into());
    }
    let open = || Store::open(&data).map_err(|error| format!("{}: {error}", database.display()));
    match command {
        Some(Command::RemoveRun { id }) => {
            let store = open()?;
            let changed = store.remove_run(id)?;
            finish_removal(&store, changed)
        }
        Some(Command::RemoveName { name, with_runs }) => {
            let store = open()?;
            let changed = store.remove_name(&name, with_runs)?;
            finish_removal(&store, changed)
        }
        Some(Command::Backup { file }) => {
            back_up(&database, &file).map_err(|error| format!("cannot write {}: {error}", file.display()).into())
        }
        None => {
            let store = open()?;
            let listener = TcpListener::bind(listen).map_err(|error| format!("cannot listen on {listen}: {error}"))?;
            serve(listener, Options { store, web, limits, clock: jiff::Timestamp::now })
        }
    }
}

/// Reports a removal, wipes its traces from the database's log, and films the runs that it has lifted into a top ten.
fn finish_removal(store: &Store, changed: usize) -> Result<(), Box<dyn Error>> {
    if changed == 0 {
        return Err("there is no such run".into());
    }
    println!("Changed {changed} of the runs.");
    let is_log_empty = store.empty_log()?;
    if !is_log_empty {
        return Err("another program is reading the database, so its log still has what was removed; restart the board once that has finished".into());
    }
    make_missing_films(store)
}
