//! Prints results to standard output, and messages and failures to standard error.
//!
//! Both may quote someone's text, so neither passes a control character on to the terminal.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use crate::{
    config::{Config, ConfigError, NoSuchWave, Setup, file::Layers, printable},
    studies::StudyError,
};

/// Why a command did not finish, which decides the exit status.
pub(super) enum Failure {
    /// The arguments or a file that they name are at fault. The status is 2.
    BadInput(String),
    /// The command was understood, but could not be done or did not pass. The status is 1.
    Failed(String),
}

impl Failure {
    pub fn bad_input(error: impl Display) -> Self {
        Self::BadInput(error.to_string())
    }

    pub fn failed(error: impl Display) -> Self {
        Self::Failed(error.to_string())
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Failed(format!("cannot write {}: {error}", path.display()))
    }

    pub fn cannot_print(error: &io::Error) -> Self {
        Self::Failed(format!("cannot write the output: {error}"))
    }

    pub fn no_home_folder() -> Self {
        Self::failed("there is no home folder, so name a file with --config")
    }
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Self {
        Self::bad_input(error)
    }
}

impl From<StudyError> for Failure {
    fn from(error: StudyError) -> Self {
        Self::bad_input(error)
    }
}

impl From<NoSuchWave> for Failure {
    fn from(error: NoSuchWave) -> Self {
        Self::bad_input(error)
    }
}

pub(super) fn print(output: &str) -> Result<(), Failure> {
    match write_lines(io::stdout(), output) {
        Ok(()) => Ok(()),
        // A reader such as `head` has simply had enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(Failure::cannot_print(&error)),
    }
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub(super) fn print_message(message: &str) {
    // There is nowhere left to report that standard error has failed.
    write_lines(io::stderr(), message).ok();
}

fn write_lines(mut out: impl Write, text: &str) -> io::Result<()> {
    for line in text.lines() {
        writeln!(out, "{}", printable(line))?;
    }
    Ok(())
}

/// Loads the config, and warns of each retired key that it sets.
pub(super) fn load_config(layers: &Layers) -> Result<Config, Failure> {
    let config = layers.load()?;
    for notice in config.notices() {
        print_message(&format!("warning: {notice}"));
    }
    Ok(config)
}

pub(super) fn warn_of_empty_run(config: &Config, setup: &Setup) {
    if let Some(reason) = config.tuning.why_nothing_arrives(setup.mode) {
        print_message(&format!("warning: {reason}"));
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string_pretty(value).map_err(Failure::failed)
}
