//! Local storage for the save, and the page's address for the options.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Storage, UrlSearchParams, js_sys::Array, window};

use super::network::page_address;
use crate::{
    config::{Campaign, Change, Config, ShareCode, TomlText},
    simulation::Report,
};

pub(crate) const IS_DESKTOP: bool = false;
const SAVE_KEY: &str = "doomsweep.save";

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    #[wasm_bindgen(js_name = askToPersist)]
    fn ask_to_persist();
    /// It is inside the folder of this version of the game.
    #[wasm_bindgen(js_name = assetFolder)]
    pub(crate) fn asset_folder() -> String;
}

#[derive(Resource, Clone)]
pub(crate) struct Host;

/// The options in the page's address.
pub(crate) fn parameters() -> Option<Vec<(String, String)>> {
    let query = UrlSearchParams::new_with_str(&window()?.location().search().ok()?).ok()?;
    let pair = |entry: Array| Some((entry.get(0).as_string()?, entry.get(1).as_string()?));
    let shared = window()?.location().hash().ok()?.strip_prefix("#share=").map(|code| ("share".into(), code.into()));
    shared.map(Some).into_iter().chain(Array::from(&query).iter().map(|entry| pair(Array::from(&entry)))).collect()
}

/// Puts `text` into an element of the page, as text and never as markup.
pub(crate) fn show(id: &str, text: &str) {
    if let Some(element) = window().and_then(|window| window.document()?.get_element_by_id(id)) {
        element.set_text_content(Some(text));
    }
}

/// The page has checked for WebGL2 before loading the game.
pub(crate) fn check_display() -> Result<(), &'static str> {
    Ok(())
}

/// Puts a finished run's figures where scripts can read them.
pub(crate) fn publish(report: &Report) {
    show("report", &serde_json::json!(report).to_string());
}

pub(super) fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

pub(super) fn storage() -> io::Result<Storage> {
    window().and_then(|window| window.local_storage().ok()?).ok_or_else(|| refused(JsValue::NULL))
}

/// Once there is something to lose, the browser is asked not to clear it away.
pub(super) fn store(key: &str, text: &str) -> io::Result<()> {
    ask_to_persist();
    storage()?.set_item(key, text).map_err(refused)
}

/// Makes the page's address the one that opens these rules, after these `options`.
fn write_address(options: &str, config: &Config, campaign: &Campaign) -> Result<(), String> {
    let refused = |_| "the browser would not change the address".to_owned();
    let query = UrlSearchParams::new_with_str(options).map_err(refused)?;
    for change in config.changes_from(&Config::default()) {
        query.set(&change.key, &change.new);
    }
    let (mut address, query) = (page_address().unwrap_or_default(), String::from(query.to_string()));
    if !query.is_empty() {
        address = format!("{address}?{query}");
    }
    if *campaign != Campaign::default() {
        let code = ShareCode::code(&Config::default(), campaign).map_err(|error| error.to_string())?;
        address = ShareCode::link(&address, &code);
    }
    let history = window().ok_or(JsValue::NULL).and_then(|window| window.history());
    history.and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address))).map_err(refused)
}

impl Host {
    pub fn read_config(&self) -> Option<Result<TomlText, String>> {
        None
    }

    pub fn read_campaign(&self) -> Option<Result<TomlText, String>> {
        None
    }

    pub fn own_config(&self) -> Result<Config, String> {
        Ok(Config::default())
    }

    pub fn config_from(&self, contents: &TomlText) -> Result<Config, String> {
        Config::default().with([contents]).map_err(|error| error.to_string())
    }

    /// There is no file, so the values go into the address, which can be kept or shared.
    pub fn save_config(&self, config: &Config, campaign: &Campaign, _: &[Change]) -> Result<String, String> {
        write_address("mode=lab", config, campaign)?;
        Ok("Saved in this page's address: bookmark or share it".into())
    }

    /// Rules that are too large for a link leave the plain address, so that a reload brings no earlier ones back.
    pub fn keep_in_address(&self, config: &Config, campaign: &Campaign) {
        if write_address("", config, campaign).is_err() {
            write_address("", config, &Campaign::default()).ok();
        }
    }

    /// A page's script is never interrupted between a read and a write.
    pub fn lock_save(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn read_save(&self, _limit: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(SAVE_KEY).map_err(refused)?.map(String::into_bytes))
    }

    pub fn write_save(&self, text: &str) -> io::Result<()> {
        store(SAVE_KEY, text)
    }

    pub fn copy_save_aside(&self) -> io::Result<String> {
        let storage = storage()?;
        let aside = format!("{SAVE_KEY}.damaged-{}", jiff::Timestamp::now().as_millisecond());
        storage.set_item(&aside, &storage.get_item(SAVE_KEY).map_err(refused)?.unwrap_or_default()).map_err(refused)?;
        Ok(format!("{aside} in local storage"))
    }
}
