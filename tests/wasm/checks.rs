//! The rules as WebAssembly, with no renderer, for `run.mjs` to call. `scripts/wasm` builds and runs the two.

#![cfg(target_family = "wasm")]

use doomsweep::replay::Replay;
use wasm_bindgen::prelude::*;

#[path = "../../benches/ratios/horde.rs"]
mod horde;
#[path = "../../benches/ratios/watcher.rs"]
mod watcher;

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

/// The benchmark's room, with a watcher at 250 ms.
#[wasm_bindgen]
pub struct WatchedRoom(watcher::WatchedRoom);

#[wasm_bindgen]
impl WatchedRoom {
    /// Makes the room, and plays the first seconds of its run.
    pub fn open() -> Self {
        Self(watcher::WatchedRoom::open())
    }

    /// Gives all but the watcher a frame.
    pub fn move_on(&mut self) {
        self.0.move_on();
    }

    /// Gives the watcher its frame.
    pub fn watch(&mut self) {
        self.0.watch();
    }
}
