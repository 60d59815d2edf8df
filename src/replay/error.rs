//! Why a file is no replay, and why a replay proves nothing.

use std::fmt;

use crate::config::{ConfigError, printable, workload::TooMuchWork};

/// A file that cannot be read as a replay. Its text names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReplayError(String);

impl ReplayError {
    pub(super) fn new(cause: impl fmt::Display) -> Self {
        Self(printable(&cause.to_string()))
    }

    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        Self::new(format!("the replay is damaged: {cause}"))
    }
}

impl From<postcard::Error> for ReplayError {
    fn from(_: postcard::Error) -> Self {
        Self::damaged("a part of it is not laid out as its format says")
    }
}

impl From<ConfigError> for ReplayError {
    fn from(error: ConfigError) -> Self {
        Self::new(format!("the replay's {error}"))
    }
}

/// Why a replay does not prove its score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unverified {
    /// Only its film can be played.
    #[error("the rules have changed since it was recorded")]
    OtherRules,
    /// The rules do not make of its inputs what it says that they did.
    #[error("the run first differs from its record in second {0}")]
    DiffersInSecond(u64),
    /// The file ends before the run that its header describes.
    #[error("the file is cut short after second {0}")]
    CutShortAfterSecond(u64),
    /// The run is possible, but the header describes another.
    #[error("its header does not describe the run that it holds")]
    WrongHeader,
    /// The game refuses the replay's config, campaign or a live edit, or playing it would be too much work.
    #[error(transparent)]
    Unreadable(#[from] ReplayError),
}

impl From<TooMuchWork> for Unverified {
    fn from(excess: TooMuchWork) -> Self {
        ReplayError::new(excess).into()
    }
}
