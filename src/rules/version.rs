//! The number that names these rules.

/// The version of the rules. Two runs can be compared, and a replay's proof can be played, only under the same one.
///
/// It is raised by hand with any change after which the same config, setup and intents may give another run or
/// another digest, and with a change of the default config or waves. Score tables, ghosts, replays and the daily
/// board all follow it. A better bot needs no new version.
pub const RULES_VERSION: u32 = 5;
