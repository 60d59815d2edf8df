//! `doomsweep replay`: shows a replay, prints its header, or verifies it.

use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    output::{Failure, json, print},
    play::Play,
};
use crate::{
    config::file::Layers,
    files,
    replay::{Header, Replay, Unverified},
    simulation::Report,
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
pub(super) struct ReplayCommand {
    #[command(subcommand)]
    action: Option<Action>,
    /// The replay to watch
    file: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a replay's header
    Info {
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Play each proof with no window
    #[command(after_help = "Exit status: 0 verified, 1 not verified, 2 for a file that is no replay.")]
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Print JSON: an object for one file, and a list of them for several
        #[arg(long)]
        json: bool,
    },
}

impl ReplayCommand {
    pub fn run(self, layers: Layers) -> Result<String, Failure> {
        match self.action {
            Some(Action::Info { file, json: wants_json }) => {
                let header = read_header(&file)?;
                if wants_json { json(&header) } else { Ok(describe(&header)) }
            }
            Some(Action::Verify { files, json: wants_json }) => verify(&files, wants_json),
            None => {
                let file = self.file.ok_or_else(|| Failure::bad_input("name the replay to watch"))?;
                watch(&file, layers)
            }
        }
    }
}

fn watch(file: &Path, layers: Layers) -> Result<String, Failure> {
    let replay = Replay::load(file).map_err(|error| refusal(file, error))?;
    // A replay that cannot be shown is refused here, before a window opens for it.
    replay.play().map_err(|why| Failure::Failed(format!("{}: it cannot be shown: {why}", file.display())))?;
    Play::default().open(layers, Some(replay))
}

fn refusal(file: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(format!("{}: {cause}", file.display()))
}

fn read_header(file: &Path) -> Result<Header, Failure> {
    let bytes = files::read_start(file, Header::BYTES as u64)
        .map_err(|error| refusal(file, format!("the file cannot be read: {error}")))?;
    Header::from_bytes(&bytes).map_err(|error| refusal(file, error))
}

fn describe(header: &Header) -> String {
    let Header { format, game_version, rules, date, mode, difficulty, seed, outcome, .. } = header;
    let Header { score, wave, seconds, ticks, digest, pauses, edits, .. } = header;
    let mut flags = String::new();
    if header.custom {
        flags += ", changed config";
    }
    if header.assisted {
        flags += ", assists";
    }
    if header.taken_over {
        flags += ", taken over";
    }
    let mode = header.trial.as_ref().map_or(mode.to_string(), |trial| format!("{mode} {trial}"));
    let player = header.bot.as_ref().map(|bot| format!(", by the {bot} bot")).unwrap_or_default();
    let age = if rules == Header::rules_in_force() { "those in force" } else { "not those in force" };
    format!(
        "run      {mode} on {difficulty}, seed {seed}{player}\n\
         date     {date}\n\
         outcome  {outcome} after {seconds:.2} s ({ticks} ticks), in wave {wave}\n\
         score    {score}\n\
         played   with {pauses} pauses, {edits} live edits{flags}\n\
         digest   {digest}\n\
         version  Doomsweep {game_version}, format {format}, rules {rules} ({age})"
    )
}

/// What `verify` says of one file. A verified replay has a score and a digest, and any other file has a reason.
#[derive(Default, Serialize)]
struct Verdict {
    file: String,
    verified: bool,
    score: Option<u64>,
    digest: Option<String>,
    reason: Option<String>,
    first_differing_second: Option<u64>,
    #[serde(skip)]
    is_replay: bool,
}

impl Verdict {
    fn of(file: &Path) -> Self {
        let mut verdict = Self { file: file.display().to_string(), is_replay: true, ..Self::default() };
        match load_and_verify(file) {
            Ok(report) => {
                verdict.verified = true;
                verdict.score = Some(report.score);
                verdict.digest = Some(report.digest);
            }
            Err(why) => {
                verdict.reason = Some(why.to_string());
                verdict.is_replay = !matches!(why, Unverified::Unreadable(_));
                if let Unverified::DiffersInSecond(second) = why {
                    verdict.first_differing_second = Some(second);
                }
            }
        }
        verdict
    }

    fn line(&self) -> String {
        match (self.score, &self.digest) {
            (Some(score), Some(digest)) => format!("{}: verified, score {score}, digest {digest}", self.file),
            _ => format!("{}: not verified: {}", self.file, self.reason.as_deref().unwrap_or_default()),
        }
    }
}

/// A progress bar is drawn meanwhile, but only on a terminal.
fn load_and_verify(file: &Path) -> Result<Report, Unverified> {
    let replay = Replay::load(file)?;
    let style = ProgressStyle::with_template("verifying {wide_bar} {percent}%, {eta} left").expect("it is well formed");
    let bar = ProgressBar::new(replay.ticks()).with_style(style);
    let verdict = replay.verify_watching(|_| bar.inc(1));
    bar.finish_and_clear();
    verdict
}

/// One bad file does not hide the verdicts on the others.
fn verify(files: &[PathBuf], wants_json: bool) -> Result<String, Failure> {
    let verdicts: Vec<_> = files.iter().map(|file| Verdict::of(file)).collect();
    let output = match &verdicts[..] {
        [only] if wants_json => json(only)?,
        _ if wants_json => json(&verdicts)?,
        _ => verdicts.iter().map(Verdict::line).collect::<Vec<_>>().join("\n"),
    };
    let failures: Vec<_> = verdicts.iter().filter(|verdict| !verdict.verified).collect();
    if failures.is_empty() {
        return Ok(output);
    }
    print(&output)?;
    let message = failures.iter().map(|verdict| verdict.line()).collect::<Vec<_>>().join("\n");
    if failures.iter().all(|verdict| verdict.is_replay) {
        Err(Failure::Failed(message))
    } else {
        Err(Failure::BadInput(message))
    }
}
