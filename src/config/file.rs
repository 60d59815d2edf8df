//! The user's config file: where it is, how it starts out, and writing changes back to it.

use std::{
    io,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use toml_edit::TomlError;

use super::{
    campaign::Campaign,
    toml::{ConfigError, DEFAULTS, Place, Places, TomlText, check_config, with_value},
    values::{Change, Config},
};
use crate::files::{self, WithoutReader};

/// The layers that make the config in force: the defaults, then a file, then overrides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    /// `None` if the user has no home folder.
    pub path: Option<PathBuf>,
    /// The user named the file, so it is an error if it is missing.
    pub required: bool,
    pub overrides: Vec<TomlText>,
}

impl Layers {
    pub fn new(named: Option<PathBuf>, overrides: Vec<TomlText>) -> Self {
        let usual =
            || Some(etcetera::choose_base_strategy().ok()?.config_dir().join("doomsweep").join("doomsweep.toml"));
        Self { required: named.is_some(), path: named.or_else(usual), overrides }
    }

    /// The file that [`Self::load`] reads, if any.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| self.required || path.exists())
    }

    pub fn load(&self) -> Result<Config, ConfigError> {
        self.over(self.file().map(TomlText::read).transpose()?.as_ref())
    }

    /// Takes out the overrides that are for this campaign, and not for the config.
    pub fn take_keys_of(&mut self, campaign: &Campaign) -> Vec<TomlText> {
        self.overrides.extract_if(.., |assignment| campaign.owns_key(assignment.key_and_value().0)).collect()
    }

    /// The config in force if the file holds `contents`.
    pub fn over(&self, contents: Option<&TomlText>) -> Result<Config, ConfigError> {
        Config::default().with(contents.into_iter().chain(&self.overrides))
    }
}

/// Writes the starter file with these changes, unless something is already there.
pub(crate) fn create(path: &Path, changes: &[Change]) -> io::Result<()> {
    files::write_new(path, changed(starter(), changes).map_err(io::Error::other)?.as_bytes())
}

/// The defaults with every key but the kill radius commented out, so that the rest keep following
/// the game's own tuning.
fn starter() -> String {
    let line = |line: &str| {
        let is_key = line.starts_with(|c: char| c.is_ascii_lowercase());
        format!("{}{line}\n", if is_key && !line.starts_with("kill_radius ") { "# " } else { "" })
    };
    DEFAULTS.lines().map(line).collect()
}

/// Writes the changed keys into the file atomically, keeping its comments, order and line endings.
pub(crate) fn save(path: &Path, changes: &[Change]) -> Result<(), ConfigError> {
    let place = Place::whole(path.display());
    let text = if path.exists() && !files::is_stream(path) {
        let file = TomlText::read(path)?;
        // Editing a file that the game would refuse could bury its author's work in progress.
        check_config(&file, &mut Places::new())?;
        file.text
    } else {
        starter()
    };
    let text = changed(text, changes).map_err(|error| place.error(error))?;
    // A value may fit only with a key that `--set` has changed, and the file must open without that.
    if let Err(error) = Config::default().with_text("config", &text) {
        let problem = error.problem();
        return Err(place.error(format!("is left as it is, because on its own it would be invalid: {problem}")));
    }
    files::write(path, text.as_bytes(), WithoutReader::Fail)
        .map_err(|error| place.error(format!("cannot be written: {error}")))
}

fn changed(mut text: String, changes: &[Change]) -> Result<String, TomlError> {
    for change in changes {
        text = with_value(&text, &change.key, &change.new)?;
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn saved(before: &str, settings: &[(&str, &str)]) -> (Result<(), ConfigError>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("doomsweep.toml");
        fs::write(&path, before).unwrap();
        let change = |&(key, new): &(&str, &str)| Change { key: key.into(), old: String::new(), new: new.into() };
        let result = save(&path, &settings.iter().map(change).collect::<Vec<_>>());
        (result, fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn saving_keeps_comments_order_and_line_endings() {
        let before = "# mine\r\n[laser]\r\nhalo_width = 50\r\n# thin\r\nkill_radius = 9 # for now\r\n";
        let (_, after) = saved(before, &[("laser.kill_radius", "22"), ("lab.robots", "3")]);
        assert_eq!(after, before.replace("= 9", "= 22") + "\r\n[lab]\r\nrobots = 3\r\n");
    }

    #[test]
    fn saving_follows_a_file_of_dotted_keys() {
        let (_, after) = saved("laser.kill_radius = 9\n", &[("laser.falloff", "\"linear\"")]);
        assert_eq!(after, "laser.kill_radius = 9\nlaser.falloff = \"linear\"\n");
    }

    #[test]
    #[cfg(unix)]
    fn saving_goes_through_a_dangling_link_and_never_waits_for_or_replaces_a_pipe() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, pipe] = ["link.toml", "new/target.toml", "pipe.toml"].map(|name| folder.path().join(name));
        let change = [Change { key: "laser.kill_radius".into(), old: String::new(), new: "22".into() }];
        std::os::unix::fs::symlink("new/target.toml", &link).unwrap();
        save(&link, &change).unwrap();
        assert!(link.is_symlink());
        assert!(fs::read_to_string(target).unwrap().contains("kill_radius = 22"));

        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        assert!(save(&pipe, &change).unwrap_err().to_string().contains("cannot be written"));
        assert!(files::is_stream(&pipe));
    }

    #[test]
    fn a_value_that_would_make_the_file_invalid_on_its_own_is_not_saved() {
        let (result, after) = saved("# Mine.\n", &[("laser.outer_radius", "2")]);
        assert!(result.unwrap_err().to_string().contains("must be at least `arena.hub_radius`"));
        assert_eq!(after, "# Mine.\n");
    }

    #[test]
    fn saving_leaves_an_invalid_file_alone() {
        let (result, after) = saved("laser = 3\n", &[("laser.kill_radius", "22")]);
        assert!(result.unwrap_err().to_string().contains("`laser` must be a table"));
        assert_eq!(after, "laser = 3\n");
    }
}
