//! Reads the options that several subcommands have in common.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::{
    output::Failure,
    seats::{Ships, ships},
};
use crate::{
    bots::{Team, party_for},
    config::{Campaign, Difficulty, Setup, TomlText, file::Layers, keyword},
    files::{self, WithoutReader},
    model::{Mode, Rung},
    simulation::Simulation,
    studies::Study,
};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Config")]
pub(super) struct ConfigArgs {
    /// The config file [default: $DOOMSWEEP_CONFIG, else doomsweep.toml in your config folder]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Change one key, as in laser.kill_radius=22 or a campaign's waves.2.laser_speed=1.2; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
}

impl ConfigArgs {
    /// The layers of config that these options name, followed by `later` ones, which win.
    pub fn layers_with(self, later: Self) -> Result<Layers, Failure> {
        let from_environment = std::env::var_os("DOOMSWEEP_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
        let file = later.config.or(self.config).or(from_environment);
        let mut overrides = Vec::new();
        for (key, value) in self.set.iter().chain(&later.set) {
            overrides.push(TomlText::assignment(key, value)?);
        }
        Ok(Layers::new(file, overrides))
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct RunArgs {
    /// What to play [default: arcade]
    #[arg(long, ignore_case = true, value_parser = one_of::<Mode>())]
    pub mode: Option<Mode>,
    /// Decides everything random [default: 1; in a window, today's date for rush and otherwise any]
    #[arg(long)]
    pub seed: Option<u64>,
    /// How hard [default: normal]
    #[arg(long, ignore_case = true, value_parser = one_of::<Difficulty>())]
    pub difficulty: Option<Difficulty>,
    /// The wave to start on, or with --mode trial and no campaign the trial's number [default: 1]
    #[arg(long)]
    pub wave: Option<u32>,
    /// What to fly; for several bots, one ship for all or one each, as in dart+anvil [default: scythe]
    #[arg(long, value_parser = ships())]
    pub ship: Option<Ships>,
    /// The rung of the ladder of handicaps, from 0 to 5 [default: 0]
    #[arg(long)]
    pub rung: Option<Rung>,
    /// Your own waves and patterns
    #[arg(long, value_name = "FILE")]
    pub campaign: Option<PathBuf>,
    /// The assignments of `--set` that are for the campaign.
    #[arg(skip)]
    pub campaign_keys: Vec<TomlText>,
    #[arg(skip)]
    loaded: Option<Loaded>,
}

/// The campaign that the options ask for, and the wave of it to start on.
#[derive(PartialEq)]
struct Loaded {
    campaign: Campaign,
    wave: u32,
}

impl RunArgs {
    /// Reads the campaign, and moves its keys here from `layers`, which has all of `--set` until then.
    pub fn take_campaign_keys(&mut self, layers: &mut Layers) -> Result<(), Failure> {
        let campaign = campaign_or_default(self.campaign.as_deref())?;
        self.take_keys_of(campaign, layers)
    }

    /// As [`Self::take_campaign_keys`], with `campaign` in place of the one that `--campaign` names.
    pub fn take_keys_of(&mut self, campaign: Campaign, layers: &mut Layers) -> Result<(), Failure> {
        let asked = Setup { wave: self.wave.unwrap_or(1), campaign, ..Setup::new(self.mode.unwrap_or_default()) };
        let Setup { campaign, wave, .. } = asked.or_numbered_trial()?;
        self.campaign_keys = layers.take_keys_of(&campaign);
        self.loaded = Some(Loaded { campaign, wave });
        Ok(())
    }

    /// The campaign as its file has it, without the changes of `--set`.
    pub fn unchanged_campaign(&self) -> Campaign {
        self.loaded.as_ref().map(|loaded| loaded.campaign.clone()).unwrap_or_default()
    }

    /// The run that these options ask for, with a seat for each bot of `team`, or else one for a person.
    pub fn setup(&self, team: Option<Team>) -> Result<Setup, Failure> {
        let Loaded { campaign, wave } = self.loaded.as_ref().expect("each subcommand first takes the campaign's keys");
        let usual = Setup::new(self.mode.unwrap_or_default());
        let ships = self.ship.as_ref().map_or(&usual.party.ships()[..1], |ships| &ships.0);
        let setup = Setup {
            seed: self.seed.unwrap_or(usual.seed),
            difficulty: self.difficulty.unwrap_or(usual.difficulty),
            wave: *wave,
            campaign: campaign.with_keys(&self.campaign_keys)?,
            party: party_for(team, ships, usual.mode).map_err(Failure::BadInput)?,
            rung: self.rung.unwrap_or_default(),
            ..usual
        };
        setup.check()?;
        setup.check_choices().map_err(Failure::BadInput)?;
        Ok(setup)
    }

    /// The options that were given, apart from the seed, as the words of a command line.
    pub fn words(&self) -> Vec<String> {
        let options = [
            ("--mode", self.mode.map(|mode| mode.to_string())),
            ("--difficulty", self.difficulty.map(|difficulty| difficulty.to_string())),
            ("--wave", self.wave.map(|wave| wave.to_string())),
            ("--ship", self.ship.as_ref().map(Ships::to_string)),
            ("--rung", self.rung.map(|rung| rung.number().to_string())),
            ("--campaign", self.campaign.as_ref().map(|path| path.display().to_string())),
        ];
        let mut words = Vec::new();
        for (flag, value) in options {
            if let Some(value) = value {
                words.extend([flag.into(), value]);
            }
        }
        words
    }

    /// Replaces the file of `--campaign` by one in which these keys are changed, and nothing else is.
    pub fn write_campaign(&self, assignments: &[TomlText]) -> Result<&Path, Failure> {
        let path = self.campaign_to_write()?;
        // The file is read afresh, since it may have been edited during a search.
        let changed = Campaign::load(path)?.with_keys(assignments).map_err(Failure::failed)?;
        files::write(path, changed.text().as_bytes(), WithoutReader::Fail)
            .map_err(|error| Failure::cannot_write(path, &error))?;
        Ok(path)
    }

    /// The file that [`Self::write_campaign`] would change. Ask before a search, which may take minutes.
    pub fn campaign_to_write(&self) -> Result<&Path, Failure> {
        let path = self.campaign.as_deref().filter(|path| !files::is_stream(path));
        let path =
            path.ok_or_else(|| Failure::bad_input("--write needs a campaign's file, so name one with --campaign"))?;
        files::check_writable(path).map_err(|error| Failure::cannot_write(path, &error))?;
        Ok(path)
    }

    /// Refuses an output that would replace an input, or cannot be written. Call it before the runs, which may
    /// take minutes.
    pub fn check_output(&self, flag: &str, path: &Path, layers: &Layers) -> Result<(), Failure> {
        for (name, input) in [("config", &layers.path), ("campaign", &self.campaign)] {
            if input.as_ref().is_some_and(|input| files::is_same_file(input, path)) {
                return Err(Failure::BadInput(format!(
                    "{flag} {} would replace the {name} file; choose another name",
                    path.display()
                )));
            }
        }
        files::check_writable(path).map_err(|error| Failure::cannot_write(path, &error))
    }
}

#[derive(clap::Args)]
pub(super) struct TimeLimit {
    /// Stop a run after this much game time
    #[arg(long, default_value_t = Study::USUAL_SECONDS, allow_negative_numbers = true, value_parser = seconds)]
    pub seconds: f64,
}

/// Loads the campaign at `path`, or gives the built-in one if none was named.
fn campaign_or_default(path: Option<&Path>) -> Result<Campaign, Failure> {
    match path {
        Some(path) => Ok(Campaign::load(path)?),
        None => Ok(Campaign::default()),
    }
}

/// As [`campaign_or_default`], changed by those of `--set`'s keys that are the campaign's, which leave `layers`.
pub(super) fn campaign_with_keys(path: Option<&Path>, layers: &mut Layers) -> Result<Campaign, Failure> {
    let campaign = campaign_or_default(path)?;
    let keys = layers.take_keys_of(&campaign);
    Ok(campaign.with_keys(&keys)?)
}

/// Where an option such as `--csv` sends its output.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination<'a> {
    Nowhere,
    StandardOutput,
    File(&'a Path),
}

impl<'a> Destination<'a> {
    /// By custom, a file named `-` is standard output.
    pub fn of(option: Option<&'a Path>) -> Self {
        match option {
            None => Self::Nowhere,
            Some(path) if path == Path::new("-") => Self::StandardOutput,
            Some(path) => Self::File(path),
        }
    }

    pub fn file(self) -> Option<&'a Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Nowhere | Self::StandardOutput => None,
        }
    }
}

/// A parser for the name of any variant of `T`, which also lists the names in `--help`.
pub(super) fn one_of<T: VariantArray + Display + Copy + Send + Sync>() -> impl TypedValueParser<Value = T> {
    // Clap wants names that last as long as the program, and these few are made only at its start.
    let names = T::VARIANTS.iter().map(|variant| &*variant.to_string().leak());
    PossibleValuesParser::new(names).try_map(|name| keyword(&name))
}

/// Messages name a campaign's key as in `waves[2].name`, so that is taken for `waves.2.name`.
pub(super) fn dotted_key(key: &str) -> String {
    key.trim().replace('[', ".").replace(']', "")
}

pub(super) fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("expected a key, `=` and a value, as in laser.kill_radius=22")?;
    Ok((dotted_key(key), value.into()))
}

fn seconds(text: &str) -> Result<f64, String> {
    const LONGEST: f64 = Simulation::MOST_SECONDS;
    match text.parse() {
        Ok(seconds) if (0.0..=LONGEST).contains(&seconds) => Ok(seconds),
        _ => Err(format!("expected a number of seconds from 0 to {LONGEST}")),
    }
}
