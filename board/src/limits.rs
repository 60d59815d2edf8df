//! How much the board takes, and from whom.

use std::num::NonZeroU32;

pub(crate) const MIB: usize = 1024 * 1024;

/// A whole rush with its film is about a tenth of this limit.
pub(crate) const MOST_BODY_BYTES: usize = 2 * MIB;
/// Five minutes are enough for a rush with every choice waited out, with some to spare.
pub(crate) const MOST_TICKS: u64 = 36_000;
/// How many uploads may be under way at once.
pub(crate) const MOST_UPLOADS: usize = 128;
pub(crate) const MOST_UPLOADS_FROM_ONE: usize = 4;

/// The players of a party, and those who watch them, may all be behind one address.
pub(crate) const MOST_SOCKETS_FROM_ONE: usize = 64;
pub(crate) const MOST_ROOMS_FROM_ONE: usize = 8;
/// At this rate one address takes decades to guess the code of any of 200 rooms.
pub(crate) const CONNECTIONS_A_MINUTE_FROM_ONE: NonZeroU32 = NonZeroU32::new(120).unwrap();
/// A game sends under 100 messages and 10 KiB a second.
pub(crate) const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();
pub(crate) const BYTES_A_SECOND: NonZeroU32 = NonZeroU32::new(64 << 10).unwrap();
/// What a stalled connection has held back comes all at once, so this many seconds' worth is let through.
pub(crate) const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(10).unwrap();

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
    #[command(flatten)]
    pub room: RoomLimits,
}

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Rooms")]
pub struct RoomLimits {
    /// Rooms that may be open at once; 0 turns online play off
    #[arg(long, value_name = "ROOMS", default_value_t = 200)]
    pub rooms: u32,
    /// People who may watch in one room
    #[arg(long, value_name = "PEOPLE", default_value_t = 8, value_parser = clap::value_parser!(u16).range(..=100))]
    pub watchers: u16,
    /// Close a room that has been open for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 6 * 3600)]
    pub room_seconds: u32,
    /// Close a room in which nothing has been played or chosen for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 900)]
    pub idle_seconds: u32,
}
