//! The campaigns that the user has saved.

use std::path::PathBuf;

use crate::{client::platform::Host, config::Campaign};

pub(crate) struct OwnCampaign {
    pub file: PathBuf,
    /// An error says what is wrong with the file.
    pub campaign: Result<Campaign, String>,
}

impl OwnCampaign {
    pub fn file_stem(&self) -> String {
        self.file.file_stem().unwrap_or_default().display().to_string()
    }
}

/// They are in the order of their files' names.
pub(crate) fn read_own_campaigns(host: &Host) -> Vec<OwnCampaign> {
    let read = |file: PathBuf| {
        let text = host.read_own_campaign(&file);
        let campaign = text.and_then(|text| Campaign::from_toml(&text).map_err(|error| error.to_string()));
        OwnCampaign { file, campaign }
    };
    let mut found: Vec<_> = host.list_own_campaigns().into_iter().map(read).collect();
    found.sort_by_key(OwnCampaign::file_stem);
    found
}
