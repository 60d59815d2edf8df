//! Every way in which a visit to a room can end badly. Each message says what happened, and then what to do.

use serde::{Deserialize, Serialize};

/// The board's reason for closing a connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    /// This one must stay first and keep its fields, so that every version of the game can read it.
    #[error(
        "the board has another version of Doomsweep, with protocol {protocol} and rules {rules}. Update whichever \
         is older; in a browser, reload the page"
    )]
    OtherVersion { protocol: u16, rules: u32 },
    #[error("there is no such room. Check the code and the board, or ask the host for a new link")]
    NoSuchRoom,
    #[error("the room is full, with {watchers} watching. Try again when someone has left")]
    RoomFull { watchers: u16 },
    #[error("the room is full: it has too few free seats. You can watch, or try again when someone has left")]
    NoSeat,
    #[error("the room is locked. Ask the host to unlock it")]
    Locked,
    #[error("the host has removed you from the room. You can make one of your own")]
    Removed,
    #[error("your seats were taken back in another window. Go on there, or join again")]
    Replaced,
    #[error("the board has its limit of {rooms} rooms. Try again later")]
    BoardFull { rooms: u32 },
    #[error("your address has too many rooms, connections or tries. Wait a minute, and try again")]
    AddressBusy,
    #[error("a message was over the limit of {kib} KiB. Try a smaller campaign")]
    TooLarge { kib: u32 },
    #[error("your game sent more than the limit of {messages} messages or {kib} KiB a second. Join again")]
    TooFast { messages: u32, kib: u32 },
    #[error("the board could not read a message from your game. Update it, and join again")]
    Junk,
    #[error("nothing happened in the room for {seconds} s, so it was closed. Make a new one")]
    Idle { seconds: u32 },
    #[error("the room has lasted its limit of {seconds} s. Make a new one")]
    TooOld { seconds: u32 },
    #[error("the run's orders have reached their limit of {mib} MiB. Make a new room")]
    LogFull { mib: u32 },
}

/// Why a session is over.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Refused(Refusal),
    #[error("the board cannot be reached ({0}). Check its address, and that it is running")]
    Unreachable(String),
    #[error("the board has gone away. Check your connection, and join again")]
    BoardGone,
    #[error("the room is gone: it was closed, or the board has restarted. Make a new one")]
    RoomGone,
    #[error("the host's config or campaign is refused: {0}. Ask the host to change it")]
    BadGame(String),
    #[error("the board sent something that this game cannot read. Update the game, or try another board")]
    Junk,
}
