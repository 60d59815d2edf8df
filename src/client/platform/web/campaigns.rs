//! Where the editor's work goes: the draft and the user's own campaigns are in local storage. The path of such a
//! campaign is only its name.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::host::{Host, refused, storage, store};
use crate::config::TomlText;

const DRAFT_KEY: &str = "doomsweep.draft";
const CAMPAIGN_PREFIX: &str = "doomsweep.campaign.";

impl Host {
    pub fn campaign_file(&self) -> Option<PathBuf> {
        None
    }

    pub fn read_draft(&self) -> Option<Vec<u8>> {
        storage().ok()?.get_item(DRAFT_KEY).ok()?.map(String::into_bytes)
    }

    /// `None` removes it.
    pub fn write_draft(&self, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => store(DRAFT_KEY, text),
            None => storage()?.remove_item(DRAFT_KEY).map_err(refused),
        }
    }

    pub fn list_own_campaigns(&self) -> Vec<PathBuf> {
        let Ok(storage) = storage() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(CAMPAIGN_PREFIX).map(PathBuf::from)).collect()
    }

    pub fn read_own_campaign(&self, file: &Path) -> Result<TomlText, String> {
        let text = storage().ok().and_then(|storage| storage.get_item(&key_of(file)).ok()?);
        let text = text.ok_or_else(|| format!("{} is no longer in this browser", file.display()))?;
        TomlText::decode(&file.display().to_string(), text.as_bytes()).map_err(|error| error.to_string())
    }

    pub fn replace_own_campaign(&self, file: &Path, text: &str) -> io::Result<()> {
        store(&key_of(file), text)
    }

    /// It gets a number if `name` is taken.
    pub fn add_own_campaign(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let taken = self.list_own_campaigns();
        let mut files =
            [name.to_owned()].into_iter().chain((2..u32::MAX).map(|copy| format!("{name}-{copy}"))).map(PathBuf::from);
        let file = files.find(|file| !taken.contains(file)).ok_or(io::ErrorKind::AlreadyExists)?;
        self.replace_own_campaign(&file, text).map(|()| file)
    }
}

fn key_of(file: &Path) -> String {
    format!("{CAMPAIGN_PREFIX}{}", file.display())
}
