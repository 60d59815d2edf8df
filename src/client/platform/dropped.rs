//! What the user brings in: a file that is dropped or chosen, or text that is pasted.

use bevy::prelude::*;

#[derive(Message)]
pub(crate) struct Dropped {
    pub name: String,
    /// No more is read than one byte past the largest file that the game opens.
    pub bytes: std::io::Result<Vec<u8>>,
}

/// The clipboard's text, or why it cannot be had.
#[derive(Message)]
pub(crate) struct Pasted(pub Result<String, String>);
