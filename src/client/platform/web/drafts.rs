//! Where the editor's work goes: a draft in local storage, and a download.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::host::{Host, refused, storage};

const DRAFT_KEY: &str = "doomsweep.draft";

impl Host {
    pub fn campaign_file(&self) -> Option<PathBuf> {
        None
    }

    pub fn read_draft(&self) -> Option<Vec<u8>> {
        storage().ok()?.get_item(DRAFT_KEY).ok()?.map(String::into_bytes)
    }

    /// A download can be cancelled without the page knowing, so a draft is only ever replaced.
    pub fn write_draft(&self, text: Option<&str>) -> io::Result<()> {
        text.map_or(Ok(()), |text| storage()?.set_item(DRAFT_KEY, text).map_err(refused))
    }

    pub fn save_campaign(&self, _: Option<&Path>, _: &str, text: &str) -> io::Result<(Option<PathBuf>, String)> {
        Ok((None, self.export("campaign.toml", text.as_bytes())?))
    }
}
