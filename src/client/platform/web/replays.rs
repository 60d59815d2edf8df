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
    pub async fn list_replays(&self) -> io::Result<Vec<(u32, Vec<u8>, u64)>> {
        let describe = |entry: JsValue| {
            let entry = Array::from(&entry);
            Some((
                entry.get(0).as_f64()? as u32,
                Uint8Array::new(&entry.get(1)).to_vec(),
                entry.get(2).as_f64()? as u64,
            ))
        };
        Ok(Array::from(&list_replays().await.map_err(refused)?).iter().filter_map(describe).collect())
    }

    pub async fn write_replay(&self, run: u32, replay: &Replay, kept_chunks: usize) -> io::Result<()> {
        let start = replay.start_bytes();
        let pieces = [&start].into_iter().chain(replay.chunks.iter().map(|chunk| &chunk.record));
        let pieces = pieces.map(|piece| Uint8Array::from(&piece[..])).collect();
        write_replay(run, pieces, kept_chunks).await.map(drop).map_err(refused)
    }

    pub async fn read_replay(&self, run: u32) -> io::Result<Vec<u8>> {
        Ok(Uint8Array::new(&read_replay(run).await.map_err(refused)?).to_vec())
    }

    pub async fn delete_replay(&self, run: u32) -> io::Result<()> {
        delete_replay(run).await.map(drop).map_err(refused)
    }
}
