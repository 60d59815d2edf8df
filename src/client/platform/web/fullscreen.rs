//! Fullscreen, which a browser may lack, refuse or leave by itself. Bevy allows for none of those, so the
//! page asks for it instead.

use bevy::window::Window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub(crate) fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_page_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_page_fullscreen(is_on: bool);
}

pub(crate) fn is_fullscreen(_: &Window) -> bool {
    is_page_fullscreen()
}

pub(crate) fn set_fullscreen(_: &mut Window, is_on: bool) {
    set_page_fullscreen(is_on);
}
