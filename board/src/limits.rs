//! How much the board takes, and from whom.

pub(crate) const MIB: usize = 1024 * 1024;

/// A whole rush with its film is about a tenth of this limit.
pub(crate) const MOST_BODY_BYTES: usize = 2 * MIB;
/// Five minutes are enough for a rush with every choice waited out, with some to spare.
pub(crate) const MOST_TICKS: u64 = 36_000;
/// How many uploads may be under way at once.
pub(crate) const MOST_UPLOADS: usize = 128;
pub(crate) const MOST_UPLOADS_FROM_ONE: usize = 4;

#[derive(clap::Args, Clone, Copy)]
pub struct Limits {
    /// Runs that one address may send in a minute; 0 is no limit
    #[arg(long, value_name = "RUNS", default_value_t = 30)]
    pub rate: u32,
    /// Runs that one address may add in a day; 0 is no limit
    #[arg(long, value_name = "RUNS", default_value_t = 300)]
    pub daily: u32,
    /// Runs that may be waiting for their proof to be played
    #[arg(long, value_name = "RUNS", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    pub queue: u16,
    /// Take no run while the disk has less room than this
    #[arg(long, value_name = "MIB", default_value_t = 200)]
    pub min_free: u32,
    /// Take the runs of the game's bots too, and mark them
    #[arg(long)]
    pub allow_bots: bool,
    /// Take a sender's address from the last entry of X-Forwarded-For, which your own proxy must set
    #[arg(long)]
    pub behind_proxy: bool,
}
