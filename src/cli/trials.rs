//! `doomsweep trials`: lists the game's own trials, verifies their replays, or makes those again.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::output::{Failure, json, print, print_message};
use crate::{
    config::{
        Campaign, Config, Setup, Trial,
        campaign::{Medal, Medals},
    },
    files::{self, WithoutReader},
    model::Mode,
    replay::{Recorder, Replay},
    studies::{Study, find_gold},
};

/// Each of two bots has this many tries at a trial before its gold is called out of reach.
const MOST_TRIES: u32 = 2000;

#[derive(clap::Args)]
pub(super) struct Trials {
    /// Play each trial's replay; exit with 1 unless every one earns gold
    #[arg(long)]
    verify: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Let bots find a replay that earns gold for each trial in this folder that lacks one
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["verify", "json"])]
    remake: Option<PathBuf>,
}

/// What is listed of one trial. Its result and its medal are those of its replay.
#[derive(Serialize)]
struct Line {
    number: usize,
    set: usize,
    id: &'static str,
    name: &'static str,
    idea: &'static str,
    medals: Medals,
    result: Option<f64>,
    medal: Option<Medal>,
    /// This is absent unless the replay was played.
    verified: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Trials {
    pub fn run(&self) -> Result<String, Failure> {
        if let Some(folder) = &self.remake {
            return remake_all(folder);
        }
        let lines: Vec<_> = Trial::all().iter().map(|trial| Line::of(trial, self.verify)).collect();
        let text = || lines.iter().map(Line::text).collect::<Vec<_>>().join("\n");
        print(&if self.json { json(&lines)? } else { text() })?;

        let has_failed = |line: &&Line| self.verify && (line.verified != Some(true) || line.medal != Some(Medal::Gold));
        match lines.iter().filter(has_failed).count() {
            0 => Ok(String::new()),
            count => {
                Err(Failure::Failed(format!("{count} replays do not earn gold; `scripts/trials` makes them again")))
            }
        }
    }
}

impl Line {
    fn of(trial: &'static Trial, verifies: bool) -> Self {
        let replay = Replay::from_bytes(trial.gold_replay()).map_err(|error| error.to_string());
        let checked = replay.and_then(|replay| {
            if verifies {
                verify(&replay, &trial.campaign)?;
            }
            Ok(replay)
        });
        let grade = checked.as_ref().ok().and_then(|replay| trial.medals().grade(replay.attempt()));
        Self {
            number: trial.index + 1,
            set: trial.set() + 1,
            id: trial.id(),
            name: trial.name(),
            idea: &trial.wave().say,
            medals: trial.medals(),
            result: grade.map(|grade| grade.result),
            medal: grade.and_then(|grade| grade.medal),
            verified: verifies.then_some(checked.is_ok()),
            reason: checked.err(),
        }
    }

    fn text(&self) -> String {
        let Self { number, name, medals, .. } = self;
        let thresholds = [medals.bronze, medals.silver, medals.gold].map(|result| medals.by.words(result)).join(" / ");
        let medal = self.medal.map_or("no medal".into(), |medal| medal.to_string());
        let result = self.result.map(|result| format!(" for {}", medals.by.words(result))).unwrap_or_default();
        let verdict = match (&self.reason, self.verified) {
            (Some(reason), _) => format!("not verified: {reason}"),
            (None, Some(_)) => format!("verified: {medal}{result}"),
            (None, None) => format!("its replay has {medal}{result}"),
        };
        format!("{number:>2}  {name:<18}  {thresholds:<36}  {verdict}")
    }
}

/// Plays the replay, and gives the medal that it earns if it is a plain run of this trial.
fn verify(replay: &Replay, campaign: &Campaign) -> Result<Option<Medal>, String> {
    if let Some(reason) = replay.why_no_proof_of(&Config::default(), campaign) {
        return Err(reason.into());
    }
    let report = replay.verify().map_err(|why| why.to_string())?;
    Ok(report.grade.and_then(|grade| grade.medal))
}

fn remake_all(folder: &Path) -> Result<String, Failure> {
    let entries = fs::read_dir(folder).map_err(|error| Failure::BadInput(format!("{}: {error}", folder.display())))?;
    let mut trials: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    trials.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    trials.sort();

    let mut out_of_reach = Vec::new();
    for path in &trials {
        let is_within_reach = remake(path)?;
        if !is_within_reach {
            out_of_reach.push(path.display().to_string());
        }
    }
    if out_of_reach.is_empty() {
        return Ok(format!("Each of {} trials has a replay that earns gold.", trials.len()));
    }
    let names = out_of_reach.join(", ");
    Err(Failure::Failed(format!("no bot earned gold in {names}; `doomsweep tune --medals` suggests other medals")))
}

/// Says whether the trial now has a replay that earns gold. One that still does is left as it is.
fn remake(trial_path: &Path) -> Result<bool, Failure> {
    let campaign = Campaign::load(trial_path)?;
    let path = trial_path.with_extension("replay");
    if Replay::load(&path).is_ok_and(|replay| verify(&replay, &campaign) == Ok(Some(Medal::Gold))) {
        return Ok(true);
    }
    let setup = Setup { campaign, ..Setup::new(Mode::Trial) };
    let study = Study { runs: MOST_TRIES, ..Study::new(Config::default(), setup) };
    let Some((bot, seed)) = find_gold(&study) else { return Ok(false) };

    let mut recorder = Recorder::new(&study.config, Setup { seed, ..study.setup })?;
    recorder.play_team(bot.into(), study.seconds);
    let bytes = recorder.replay().proof_alone().to_bytes();
    files::write(&path, &bytes, WithoutReader::Fail).map_err(|error| Failure::cannot_write(&path, &error))?;
    print_message(&format!("Wrote {}: the {bot} bot, at try {seed}", path.display()));
    Ok(true)
}
