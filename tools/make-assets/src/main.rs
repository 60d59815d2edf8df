//! Regenerates every picture and sound in `assets` from the SVG files beside this tool and the shapes
//! and notes in its source. `scripts/assets` runs it, and an argument picks files by name.

#![expect(clippy::disallowed_methods, reason = "only the rules need the same bits on every machine")]

mod picture;
mod sound;

use std::{fs, path::Path};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// How to make one file. The work is put off until `make` is called, so a file that is not wanted costs nothing.
struct Recipe {
    /// The path is relative to `assets`.
    path: String,
    make: Box<dyn FnOnce() -> Result<Vec<u8>>>,
}

impl Recipe {
    fn new(path: impl Into<String>, make: impl FnOnce() -> Result<Vec<u8>> + 'static) -> Self {
        Self { path: path.into(), make: Box::new(make) }
    }
}

fn main() -> Result {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    let assets = tool.join("../../assets");
    let wanted = std::env::args().nth(1).unwrap_or_default();
    for Recipe { path, make } in picture::recipes(tool)?.into_iter().chain(sound::recipes()) {
        if path.contains(&wanted) {
            fs::write(assets.join(path), make()?)?;
        }
    }
    Ok(())
}
