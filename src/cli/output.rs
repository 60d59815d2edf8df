//! Results go to standard output, and messages and failures to standard error. Both may quote
//! someone's text, so neither passes a control character on to the terminal.

use std::{
    io::{self, Write},
    path::Path,
};

use crate::{
    config::{Config, ConfigError, NoSuchWave, Setup, printable},
    studies::StudyError,
};

pub(super) enum Failure {
    BadInput(String),
    Failed(String),
}

impl Failure {
    pub fn failed(error: impl std::fmt::Display) -> Self {
        Self::Failed(error.to_string())
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Failed(format!("cannot write {}: {error}", path.display()))
    }
}

impl From<ConfigError> for Failure {
    fn from(error: ConfigError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<StudyError> for Failure {
    fn from(error: StudyError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<NoSuchWave> for Failure {
    fn from(error: NoSuchWave) -> Self {
        Self::BadInput(error.to_string())
    }
}

pub(super) fn print(output: &str) -> Result<(), Failure> {
    match output.lines().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line))) {
        // A reader such as `head` has simply had enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Failed(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, this does not panic on a closed pipe.
pub(super) fn tell(message: &str) {
    message.lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line))).ok();
}

pub(super) fn warn_of_empty_run(config: &Config, setup: &Setup) {
    if let Some(reason) = config.tuning.why_nothing_arrives(setup.mode) {
        tell(&format!("warning: {reason}"));
    }
}

pub(super) fn json(value: &impl serde::Serialize) -> Result<String, Failure> {
    serde_json::to_string_pretty(value).map_err(Failure::failed)
}
