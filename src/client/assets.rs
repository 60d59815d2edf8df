//! The pictures and sounds, embedded so that the game runs from any folder.

use include_dir::{Dir, include_dir};

pub(super) static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");
pub(super) static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
pub(super) static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");
/// Only a desktop embeds the music. A browser fetches each piece when it is wanted, so that play can start sooner.
#[cfg(not(target_family = "wasm"))]
pub(super) static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

/// Each file's name without its extension, and its contents.
pub(super) fn files(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    folder.files().filter_map(|file| {
        let name = file.path().file_stem()?.to_str()?;
        Some((name, file.contents()))
    })
}
