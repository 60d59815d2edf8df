//! Files for the save and the config.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use etcetera::BaseStrategy;

use crate::{
    config::{
        Campaign, Change, Config, TomlText,
        file::{self, Layers},
    },
    files::{self, WithoutReader},
    simulation::Report,
};

pub(crate) const IS_DESKTOP: bool = true;

#[derive(Resource, Clone)]
pub(crate) struct Host {
    layers: Layers,
    /// `None` if the user has no home folder.
    save_path: Option<PathBuf>,
    pub campaign_path: Option<PathBuf>,
    /// A test must not touch the real one.
    pub(super) has_clipboard: bool,
    /// Exports go here if it exists, and otherwise beside the save.
    pub(super) downloads: Option<PathBuf>,
}

/// What came through a pipe cannot be read a second time.
fn read_again(path: Option<&Path>) -> Option<Result<TomlText, String>> {
    Some(TomlText::read(path.filter(|path| !files::is_stream(path))?).map_err(|error| error.to_string()))
}

/// The desktop names it in the user's own language, in `user-dirs.dirs` or in the environment.
fn download_folder() -> Option<PathBuf> {
    let named = env::var_os("XDG_DOWNLOAD_DIR").map(PathBuf::from).filter(|folder| folder.is_absolute());
    named.or_else(dirs::download_dir).or_else(|| Some(env::home_dir()?.join("Downloads")))
}

/// A desktop's assets are all embedded, so this only has to be a valid name.
pub(crate) fn asset_folder() -> String {
    "assets".into()
}

/// Bevy would panic with none.
pub(crate) fn check_display() -> Result<(), &'static str> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err("there is no display");
    }
    Ok(())
}

/// Only a browser has a page to show a finished run to.
pub(crate) fn publish(_: &Report) {}

impl Host {
    pub fn new(layers: Layers, campaign_path: Option<PathBuf>) -> Self {
        let folder = etcetera::choose_base_strategy().ok().map(|folders| folders.data_dir().join("doomsweep"));
        Self { downloads: download_folder(), campaign_path, has_clipboard: true, ..Self::with_save_in(folder, layers) }
    }

    pub fn with_save_in(folder: Option<PathBuf>, layers: Layers) -> Self {
        Self {
            layers,
            save_path: folder.map(|folder| folder.join("save.json")),
            downloads: None,
            campaign_path: None,
            has_clipboard: false,
        }
    }

    /// The config file's text now, or why it has none. `None` if there is no file to follow.
    pub fn read_config(&self) -> Option<Result<TomlText, String>> {
        read_again(self.layers.path.as_deref())
    }

    pub fn read_campaign(&self) -> Option<Result<TomlText, String>> {
        read_again(self.campaign_path.as_deref())
    }

    pub fn own_config(&self) -> Result<Config, String> {
        let file = self.read_config().filter(|_| self.layers.file().is_some()).transpose()?;
        self.layers.over(file.as_ref()).map_err(|error| error.to_string())
    }

    pub fn config_from(&self, contents: &TomlText) -> Result<Config, String> {
        self.layers.over(Some(contents)).map_err(|error| error.to_string())
    }

    /// Returns what to tell the user.
    pub fn save_config(&self, _: &Config, _: &Campaign, changes: &[Change]) -> Result<String, String> {
        let path = self.layers.path.as_ref().ok_or("There is no home folder: name a file with --config")?;
        file::save(path, changes).map_err(|error| error.to_string())?;
        Ok(format!("Saved to {}", path.display()))
    }

    /// Only a page has an address, from which it would take its rules again when it is reloaded.
    pub fn keep_in_address(&self, _: &Config, _: &Campaign) {}

    /// Keeps other copies of the game from saving until the result is dropped.
    pub fn lock_save(&self) -> io::Result<impl Sized + use<>> {
        let path = self.save_path()?.with_extension("lock");
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(path)?;
        lock.lock()?;
        Ok(lock)
    }

    /// Reads at most `limit` bytes of it.
    pub fn read_save(&self, limit: u64) -> io::Result<Option<Vec<u8>>> {
        if files::is_stream(self.save_path()?) {
            return Ok(None);
        }
        match files::read_start(self.save_path()?, limit) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    pub fn write_save(&self, text: &str) -> io::Result<()> {
        files::write(self.save_path()?, text.as_bytes(), WithoutReader::Fail)
    }

    /// Keeps a copy of a damaged save, and returns where it is.
    pub fn copy_save_aside(&self) -> io::Result<String> {
        let path = self.save_path()?;
        let aside =
            files::write_numbered(|copy| path.with_extension(format!("damaged-{copy}.json")), File::open(path)?)?;
        Ok(aside.display().to_string())
    }

    pub(super) fn save_path(&self) -> io::Result<&PathBuf> {
        self.save_path.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))
    }
}

#[cfg(target_os = "linux")]
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exports_go_where_the_desktop_keeps_downloads() {
        const EXPECTED: &str = "DOOMSWEEP_TEST_DOWNLOADS";
        if let Some(expected) = env::var_os(EXPECTED) {
            return assert_eq!(download_folder(), Some(expected.into()));
        }
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("user-dirs.dirs"), "XDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n").unwrap();
        for (named, expected) in [("", home.path().join("Téléchargements")), ("/elsewhere", "/elsewhere".into())] {
            // The environment is the whole process's, so this test runs itself in another.
            let mut this_test = std::process::Command::new(env::current_exe().unwrap());
            this_test.arg("exports_go_where").envs([("HOME", home.path()), ("XDG_CONFIG_HOME", home.path())]);
            let output = this_test.env("XDG_DOWNLOAD_DIR", named).env(EXPECTED, expected).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
        }
    }
}
