//! Numbers and names as the player reads them.

pub(crate) use crate::config::campaign::with_commas;

/// Writes a time as in 2:05.
pub(crate) fn minutes_and_seconds(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes a name from the code as a label, so that `left_handed` becomes "Left-handed".
pub(crate) fn capitalised(word: impl ToString) -> String {
    let word = word.to_string().replace('_', "-");
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

/// How far a run got, as in "Wave 7" or "Won".
pub(crate) fn how_far(has_won: bool, wave: u32) -> String {
    if has_won { "Won".into() } else { format!("Wave {wave}") }
}

pub(crate) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

/// Cuts someone else's words to one line of at most this many letters, with an ellipsis if there were more.
pub(crate) fn shortened(words: &str, most: usize) -> String {
    let mut letters = words.chars().filter(|letter| !letter.is_control());
    let start: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// Writes a date such as 20260131 as 2026-01-31.
pub(crate) fn dashed_date(date: u64) -> String {
    format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}
