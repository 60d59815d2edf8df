//! The rules as WebAssembly, with no renderer, for `run.mjs` to call. `scripts/wasm` builds and runs the two.

#![cfg(target_family = "wasm")]

use doomsweep::replay::Replay;
use wasm_bindgen::prelude::*;

#[path = "../../benches/ratios/horde.rs"]
mod horde;

/// Plays a replay's proof, and gives its report as JSON.
#[wasm_bindgen]
pub fn verify(file: &[u8]) -> Result<String, JsError> {
    let report = Replay::from_bytes(file)?.verify()?;
    Ok(serde_json::to_string(&report)?)
}

/// The benchmark's run of four heroes among 150 robots.
#[wasm_bindgen]
pub struct Horde(horde::Horde);

#[wasm_bindgen]
impl Horde {
    /// Plays the run, and keeps checkpoints of it.
    pub fn gather() -> Self {
        Self(horde::Horde::gather())
    }

    /// Restores each checkpoint and plays on from it, and returns how many there were.
    pub fn roll_back(&mut self) -> usize {
        self.0.roll_back(horde::TICKS)
    }
}
