//! Regenerates `assets/sprites` from the SVG files beside this tool, and `assets/sounds` from the
//! notes in its source. `scripts/assets` runs it.

mod effects;
mod music;
mod sprites;
mod synth;

use std::path::Path;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let tool = Path::new(env!("CARGO_MANIFEST_DIR"));
    let assets = tool.join("../../assets");
    sprites::render_all(&tool.join("sprites"), &assets.join("sprites"))?;
    for (name, samples) in effects::all().into_iter().chain(music::all()) {
        synth::write_ogg(&assets.join(format!("sounds/{name}.ogg")), &samples)?;
    }
    Ok(())
}
