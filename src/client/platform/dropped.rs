//! A file that the user has dropped on the window or the page.

use bevy::prelude::*;

#[derive(Message)]
pub(crate) struct Dropped {
    pub name: String,
    /// No more is read than one byte past the largest file that the game opens.
    pub bytes: std::io::Result<Vec<u8>>,
}
