//! What the user brings in: a file that is dropped or chosen, or text that is pasted.

use bevy::prelude::*;

/// A file that was dropped on the game, or chosen for it.
#[derive(Message)]
pub(crate) struct Dropped {
    pub name: String,
    /// The file's contents. Reading stops one byte past the largest file that the game opens.
    pub bytes: std::io::Result<Vec<u8>>,
}

/// The clipboard's text, or why it cannot be had.
#[derive(Message)]
pub(crate) struct Pasted(pub Result<String, String>);
