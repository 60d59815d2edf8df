//! `doomsweep config`: the file and the values in force.

use std::{
    collections::BTreeSet,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use strum::VariantArray;

use super::output::{Failure, json, tell};
use crate::{
    config::{
        Campaign, Config,
        file::{self, Layers},
        printable, schema_for_editors,
    },
    model::Mode,
};

#[derive(clap::Args)]
pub(super) struct ConfigCommand {
    action: Action,
    /// The same as --config
    file: Option<PathBuf>,
    /// With `check`: check this campaign too
    #[arg(long, value_name = "FILE")]
    campaign: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Write a commented file to start from, never over an existing one
    Init,
    /// Say whether the file is valid
    Check,
    /// Print every value in force
    Show,
    /// Print which file is read
    Path,
    /// Print a JSON Schema, for completion in editors
    Schema,
}

impl ConfigCommand {
    pub fn run(self, mut layers: Layers) -> Result<String, Failure> {
        if self.file.is_some() {
            layers = Layers::new(self.file, layers.overrides);
        }
        let path = || {
            layers
                .path
                .as_deref()
                .ok_or(Failure::Failed("there is no home folder, so name a file with --config".into()))
        };
        match self.action {
            Action::Init => init(path()?, &layers),
            Action::Check => check(&layers, self.campaign.as_deref()),
            Action::Show => Ok(show(&layers.load()?)),
            Action::Path => {
                if !path()?.exists() {
                    tell("This file does not exist yet; `doomsweep config init` creates it.");
                }
                Ok(path()?.display().to_string())
            }
            Action::Schema => json(&schema_for_editors()),
        }
    }
}

fn init(path: &Path, layers: &Layers) -> Result<String, Failure> {
    let changes = layers.over(None)?.changes_from(&Config::default());
    file::create(path, &changes).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if path.exists() => {
            Failure::Failed(format!("{} already exists, and is left as it is", path.display()))
        }
        _ => Failure::cannot_write(path, &error),
    })?;
    Ok(format!("Wrote {}", path.display()))
}

fn check(layers: &Layers, campaign: Option<&Path>) -> Result<String, Failure> {
    let config = layers.load()?;
    let changes = config.changes_from(&Config::default());
    let mut lines = vec![layers.file().map_or("There is no config file, so the defaults apply.".into(), |path| {
        format!("{} is valid.", path.display())
    })];
    lines.extend(changes.iter().map(|change| format!("  {change}")));
    let empty_runs = Mode::VARIANTS.iter().filter_map(|&mode| config.tuning.why_nothing_arrives(mode));
    lines.extend(empty_runs.map(|reason| format!("  warning: {reason}")));
    if let Some(path) = campaign {
        let campaign = Campaign::load(path)?;
        lines.push(format!("{} is valid.", path.display()));
        lines.extend(unshowable_names(&campaign));
    }
    Ok(lines.join("\n"))
}

/// A warning for each wave whose name has letters that the game's typeface lacks.
fn unshowable_names(campaign: &Campaign) -> impl Iterator<Item = String> {
    let typeface = ttf_parser::Face::parse(ttf_inter::REGULAR, 0).expect("the embedded typeface is valid");
    campaign.waves.iter().zip(1..).filter_map(move |(wave, number)| {
        let lacking = wave.name.chars().filter(|&letter| letter.is_control() || typeface.glyph_index(letter).is_none());
        let named: BTreeSet<_> =
            lacking.map(|letter| format!("{} (U+{:04X})", printable(&letter.to_string()), u32::from(letter))).collect();
        let named = Vec::from_iter(named).join(", ");
        (!named.is_empty())
            .then(|| format!("  warning: `waves[{number}].name` has letters that the game's typeface lacks: {named}"))
    })
}

/// Writes it out as a config file.
fn show(config: &Config) -> String {
    let entries = config.entries();
    let parts: Vec<_> = entries.iter().filter_map(|(key, value)| Some((key.rsplit_once('.')?, value))).collect();
    let tables = parts.chunk_by(|((a, _), _), ((b, _), _)| a == b).map(|keys| {
        let ((table, _), _) = keys[0];
        format!("[{table}]\n") + &keys.iter().map(|((_, key), value)| format!("{key} = {value}\n")).collect::<String>()
    });
    tables.collect::<Vec<_>>().join("\n")
}
