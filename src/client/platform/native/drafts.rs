//! Where the editor's work goes: a draft beside the save, and the campaign's own file.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::host::Host;
use crate::{
    config::Source,
    files::{self, Patience},
};

impl Host {
    pub fn campaign_file(&self) -> Option<PathBuf> {
        self.campaign_path.clone().filter(|path| !files::is_stream(path))
    }

    pub fn read_draft(&self) -> Option<Vec<u8>> {
        self.draft_path().and_then(|path| files::read_start(&path, 2 << 20)).ok()
    }

    /// `None` removes it.
    pub fn write_draft(&self, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => files::write(&self.draft_path()?, text.as_bytes(), Patience::Fail),
            None => fs::remove_file(self.draft_path()?)
                .or_else(|error| (error.kind() == ErrorKind::NotFound).then_some(()).ok_or(error)),
        }
    }

    /// Replaces `file` if it still holds `old`, and otherwise writes a new one, so that nobody's work is lost.
    /// Returns the file that now holds `text`, and what to tell the user.
    pub fn save_campaign(&self, file: Option<&Path>, old: &str, text: &str) -> io::Result<(Option<PathBuf>, String)> {
        if let Some(path) = file.filter(|path| Source::read(path).is_ok_and(|source| source.text == old)) {
            files::write(path, text.as_bytes(), Patience::Fail)?;
            return Ok((Some(path.into()), format!("Saved to {}", path.display())));
        }
        let path = self.write_new("campaign.toml", text.as_bytes())?;
        let why = file.map(|file| format!("{} has changed meanwhile, and is left as it is. ", file.display()));
        let notice = format!("{}Saved to {}", why.unwrap_or_default(), path.display());
        Ok((Some(path), notice))
    }

    fn draft_path(&self) -> io::Result<PathBuf> {
        Ok(self.save_path()?.with_file_name("draft.toml"))
    }
}
