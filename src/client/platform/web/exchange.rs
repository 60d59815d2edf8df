//! Files and text that come in and go out.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Uint8Array};

use super::{host::Host, network::page_address};
use crate::{
    client::platform::dropped::{Dropped, Pasted},
    config::ShareCode,
    replay::MOST_BYTES,
};

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeDropped)]
    fn take_dropped(limit: usize) -> Array;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(crate) fn has_touchscreen() -> bool;
    fn copy(text: &str);
    #[wasm_bindgen(js_name = takePasted)]
    fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file();
    fn paste();
    fn download(name: &str, bytes: &[u8]);
}

pub(crate) fn take_what_was_brought(mut dropped: MessageWriter<Dropped>, mut pasted: MessageWriter<Pasted>) {
    pasted.write_batch(take_pasted().map(Ok).map(Pasted));
    dropped.write_batch(take_dropped(MOST_BYTES + 1).iter().map(|file| {
        let [name, bytes] = [0, 1].map(|index| Array::from(&file).get(index));
        let bytes =
            bytes.as_string().map_or_else(|| Ok(Uint8Array::new(&bytes).to_vec()), |why| Err(io::Error::other(why)));
        Dropped { name: name.as_string().unwrap_or_default(), bytes }
    }));
}

/// Asks for a line in the browser's own box.
pub(crate) fn prompt(question: &str, line: &str) -> Option<String> {
    web_sys::window()?.prompt_with_message_and_default(question, line).ok()?
}

impl Host {
    pub fn copy_result(&self, text: &str) -> io::Result<String> {
        copy(text);
        Ok("The result is ready to paste.".into())
    }

    pub fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        download(name, bytes);
        Ok(format!("Downloading {name}"))
    }

    /// The file arrives as a dropped one does.
    pub fn import(&self, _stem: &str, _: &mut MessageWriter<Dropped>) -> io::Result<()> {
        choose_file();
        Ok(())
    }

    pub fn share(&self, code: &str) -> io::Result<String> {
        copy(&ShareCode::link(&page_address().unwrap_or_default(), code));
        Ok("Its link is ready to paste.".into())
    }

    pub fn paste(&self, _: &mut MessageWriter<Pasted>) {
        paste();
    }
}
