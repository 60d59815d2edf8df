//! The game's own trials. Each is a campaign of one wave in `assets/trials`, beside a replay that earns gold.

use std::{path::Path, sync::LazyLock};

use include_dir::{Dir, include_dir};

use super::{
    campaign::{Campaign, Medals, Wave},
    setup::{NoSuchWave, Setup},
    values::Config,
};
use crate::model::Mode;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/trials");

/// One of the game's own trials: a wave with three medals, and a fixed seed and build.
///
/// ```
/// use doomsweep::{Bot, Config, Simulation, Trial};
///
/// let trial = &Trial::all()[0];
/// let mut game = Simulation::new(&Config::default(), trial.setup())?;
/// game.play(&mut Bot::Expert.player(), 120.0);
/// assert!(game.report().grade.is_some_and(|grade| grade.medal.is_some()));
/// # Ok::<(), doomsweep::NoSuchWave>(())
/// ```
#[derive(Debug)]
pub struct Trial {
    /// Its place among all the trials, from 0.
    pub(crate) index: usize,
    pub(crate) campaign: Campaign,
    /// A file's name is the trial's number, a hyphen and its id.
    file: &'static Path,
}

impl PartialEq for Trial {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Trial {
    pub(crate) const IN_A_SET: usize = 6;

    /// Every trial, set by set.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Trial>> = LazyLock::new(|| {
            let mut files: Vec<_> = FOLDER.files().collect();
            files.retain(|file| file.path().extension().is_some_and(|extension| extension == "toml"));
            files.sort_by_key(|file| file.path());
            let read = |(index, file): (usize, &'static include_dir::File)| {
                let text = file.contents_utf8().expect("the embedded trials are UTF-8");
                Trial {
                    index,
                    campaign: Campaign::parse(text).expect("the embedded trials are valid"),
                    file: file.path(),
                }
            };
            files.into_iter().enumerate().map(read).collect()
        });
        &ALL
    }

    /// The trial that has this [id](Self::id).
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|trial| trial.id() == id)
    }

    /// The trial that a run with this config and setup is of, if it is of one just as the game has it.
    pub fn of(config: &Config, setup: &Setup) -> Option<&'static Self> {
        if !setup.traits().is_trial || *config != Config::default() {
            return None;
        }
        // Neither the run's seed nor its difficulty makes any difference to a trial.
        let is_played =
            |trial: &&Self| *setup == Setup { seed: setup.seed, difficulty: setup.difficulty, ..trial.setup() };
        Self::all().iter().find(is_played)
    }

    /// What saves, replays and the board know it by, as in `first-harvest`.
    pub fn id(&self) -> &'static str {
        let stem = self.file.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        stem.split_once('-').map_or(stem, |(_number, id)| id)
    }

    /// Its name, as the player reads it.
    pub fn name(&self) -> &str {
        &self.wave().name
    }

    /// A run of it, for the default config.
    pub fn setup(&self) -> Setup {
        Setup { campaign: self.campaign.clone(), ..Setup::new(Mode::Trial) }
    }

    /// A [result](crate::Grade::result) with its unit, as in `31.4 s`.
    pub fn words_for(&self, result: f64) -> String {
        self.medals().by.words(result)
    }

    /// The file of a replay that earns gold, which is a bot's run.
    pub fn gold_replay(&self) -> &'static [u8] {
        FOLDER.get_file(self.file.with_extension("replay")).map_or(&[], |file| file.contents())
    }

    /// The set that it is in, from 0.
    pub(crate) fn set(&self) -> usize {
        self.index / Self::IN_A_SET
    }

    pub(crate) fn wave(&self) -> &Wave {
        &self.campaign.waves[0]
    }

    pub(crate) fn medals(&self) -> Medals {
        self.wave().medals.expect("each of the game's trials has medals")
    }
}

impl Setup {
    /// Where a command or a link asks for the mode `trial` and names no campaign, its wave is the number of one of
    /// the game's own trials. Any other setup is returned as it is.
    pub(crate) fn or_numbered_trial(self) -> Result<Self, NoSuchWave> {
        if !self.traits().is_trial || self.campaign != Campaign::default() {
            return Ok(self);
        }
        let trials = Trial::all();
        match trials.iter().find(|trial| trial.index + 1 == self.wave as usize) {
            Some(trial) => Ok(Self { campaign: trial.campaign.clone(), wave: 1, ..self }),
            None => Err(NoSuchWave { wave: self.wave, mode: self.mode, last: trials.len() as u32 }),
        }
    }
}
