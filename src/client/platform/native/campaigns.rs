//! Where the editor's work goes: a draft beside the save, and a folder of the user's own campaigns.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{exchange::numbered, host::Host};
use crate::{
    config::TomlText,
    files::{self, WithoutReader},
};

const MOST_DRAFT_BYTES: u64 = 2 << 20;

impl Host {
    /// The file that `--campaign` named. Its path is absolute, since a draft remembers it in any working folder.
    pub fn campaign_file(&self) -> Option<PathBuf> {
        let path = self.campaign_path.as_ref().filter(|path| !files::is_stream(path))?;
        std::path::absolute(path).ok()
    }

    pub fn read_draft(&self) -> Option<Vec<u8>> {
        let path = self.draft_path().ok()?;
        files::read_start(&path, MOST_DRAFT_BYTES).ok()
    }

    /// Replaces the draft, or removes it if there is no text.
    pub fn write_draft(&self, text: Option<&str>) -> io::Result<()> {
        match text {
            Some(text) => files::write(&self.draft_path()?, text.as_bytes(), WithoutReader::Fail),
            None => match fs::remove_file(self.draft_path()?) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed,
            },
        }
    }

    pub fn list_own_campaigns(&self) -> Vec<PathBuf> {
        let Ok(entries) = self.campaign_folder().and_then(fs::read_dir) else { return Vec::new() };
        let paths = entries.flatten().map(|entry| entry.path());
        paths.filter(|path| path.is_file() && path.extension().is_some_and(|end| end == "toml")).collect()
    }

    pub fn read_own_campaign(&self, file: &Path) -> Result<TomlText, String> {
        TomlText::read(file).map_err(|error| error.to_string())
    }

    pub fn replace_own_campaign(&self, file: &Path, text: &str) -> io::Result<()> {
        files::write(file, text.as_bytes(), WithoutReader::Fail)
    }

    /// Stores a new campaign, and returns its path. A name that is taken gets a number.
    pub fn add_own_campaign(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let file_name = format!("{name}.toml");
        files::write_numbered(numbered(self.campaign_folder()?, &file_name), text.as_bytes())
    }

    fn campaign_folder(&self) -> io::Result<PathBuf> {
        Ok(self.save_path()?.with_file_name("campaigns"))
    }

    fn draft_path(&self) -> io::Result<PathBuf> {
        Ok(self.save_path()?.with_file_name("draft.toml"))
    }
}
