//! A game's connection to a board, whatever carries it.

use super::code::RoomCode;

/// A WebSocket that never blocks. Dropping it closes it.
pub trait Socket: Send + Sync {
    /// A message that is sent while the socket is still opening waits for it. One that cannot be sent shows up as an
    /// error of [`Self::receive`].
    fn send(&mut self, message: Vec<u8>);

    /// The next message, if one has arrived. An error says why the socket has closed.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;
}

/// Opens a socket to a room of one board. With no code, it opens one that asks for a code.
pub type Dial = Box<dyn FnMut(Option<&RoomCode>) -> Box<dyn Socket> + Send + Sync>;

/// The WebSocket address of a room, on the board with this `http://` or `https://` address.
pub(crate) fn rooms_address(board: &str, code: Option<&RoomCode>) -> String {
    let board = board.replacen("http", "ws", 1);
    match code {
        Some(code) => format!("{board}/v1/rooms/{}", code.as_str()),
        None => format!("{board}/v1/rooms"),
    }
}
