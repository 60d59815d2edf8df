//! Replays in IndexedDB, since local storage is too small for them.

use std::io;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Uint8Array};

use super::host::{Host, refused};
use crate::replay::Replay;

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = listReplays)]
    async fn list_replays() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = writeReplay)]
    async fn write_replay(run: u32, pieces: Array, kept: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readReplay)]
    async fn read_replay(run: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = deleteReplay)]
    async fn delete_replay(run: u32) -> Result<JsValue, JsValue>;
}

impl Host {
    /// Each run, with the start of its replay and the replay's size.
    pub async fn list_replays(&self) -> io::Result<Vec<(u32, Vec<u8>, u64)>> {
        let describe = |entry: JsValue| {
            let entry = Array::from(&entry);
            let run = entry.get(0).as_f64()? as u32;
            let start = Uint8Array::new(&entry.get(1)).to_vec();
            let size = entry.get(2).as_f64()? as u64;
            Some((run, start, size))
        };
        let entries = list_replays().await.map_err(refused)?;
        Ok(Array::from(&entries).iter().filter_map(describe).collect())
    }

    /// Stores a replay as its start and then a piece for each chunk, of which `kept_chunks` are stored already.
    pub async fn write_replay(&self, run: u32, replay: &Replay, kept_chunks: usize) -> io::Result<()> {
        let pieces = Array::new();
        pieces.push(&Uint8Array::from(replay.start_bytes().as_slice()));
        for chunk in &replay.chunks {
            pieces.push(&Uint8Array::from(chunk.record.as_slice()));
        }
        write_replay(run, pieces, kept_chunks).await.map_err(refused)?;
        Ok(())
    }

    pub async fn read_replay(&self, run: u32) -> io::Result<Vec<u8>> {
        let buffer = read_replay(run).await.map_err(refused)?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }

    pub async fn delete_replay(&self, run: u32) -> io::Result<()> {
        delete_replay(run).await.map_err(refused)?;
        Ok(())
    }
}
