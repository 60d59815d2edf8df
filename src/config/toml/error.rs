//! What is wrong with a config or a campaign, and where.

use std::fmt;

/// A refused config, override or campaign. Its text names the file, the line, the key and what is
/// allowed, as far as they apply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct ConfigError {
    place: Place,
    problem: String,
}

impl ConfigError {
    /// What is wrong, without where.
    pub(crate) fn problem(&self) -> &str {
        &self.problem
    }
}

/// Where a value was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// The file or the argument that holds the value.
    name: String,
    line: Option<usize>,
}

impl Place {
    pub fn whole(name: impl fmt::Display) -> Self {
        Self { name: printable(&name.to_string()), line: None }
    }

    pub fn line(name: &str, line: usize) -> Self {
        Self { name: printable(name), line: Some(line) }
    }

    pub fn error(&self, problem: impl fmt::Display) -> ConfigError {
        ConfigError { place: self.clone(), problem: printable(&problem.to_string()) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.name),
            None => out.write_str(&self.name),
        }
    }
}

/// Someone's text, cut short and made [`printable`] so that it can go in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 70;
    let text = text.trim().replace('\t', " ");
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    printable(&shown)
}

/// Spells out the characters that would steer a terminal or reorder a line, as TOML and JSON do.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() }).collect()
}
