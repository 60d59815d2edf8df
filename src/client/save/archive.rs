//! The stored replays. They lie beside the save and never in it. A disk or a browser can take many frames
//! over each job, so the jobs are done in the background, one at a time and in order.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
    io,
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, block_on, futures::check_ready},
    window::ExitSystems,
};

use super::{autosave::Autosave, retention::surplus, scores::Progress, settings::Settings};
use crate::{
    client::{notices::Notice, platform::Host},
    replay::{Header, Replay},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Archive { queue: [Job::List].into(), ..default() })
        .add_systems(Last, do_jobs.in_set(ArchiveWork).after(ExitSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ArchiveWork;

#[derive(Resource, Default)]
pub(crate) struct Archive {
    /// Each stored run's header and bytes. A file that this release cannot read is not here, and is left alone.
    stored: BTreeMap<u32, (Header, u64)>,
    latest: Option<Kept>,
    /// What is known to be in storage of the run that was last written.
    written: Option<(u32, Replay)>,
    queue: VecDeque<Job>,
    task: Option<Task<Done>>,
    /// The run that the player has been told cannot be stored.
    failed: Option<u32>,
}

/// The latest replay that was given to be kept.
#[derive(Clone, Copy, PartialEq)]
struct Kept {
    run: u32,
    ticks: u64,
    score: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Watch,
    Race,
}

#[derive(Event)]
pub(crate) struct Fetched {
    pub run: u32,
    pub purpose: Purpose,
    pub replay: Replay,
}

enum Job {
    List,
    Write(u32, Box<Replay>),
    Fetch(u32, Purpose),
    Delete(u32),
}

enum Done {
    Listed(Vec<(u32, Vec<u8>, u64)>),
    Written(u32, Replay, io::Result<()>),
    Fetched(Result<Fetched, String>),
    Deleted,
}

impl Archive {
    pub fn headers(&self) -> impl Iterator<Item = (u32, &Header)> {
        self.stored.iter().map(|(&run, (header, _))| (run, header))
    }

    /// Those that are too old for the save to know their order come last, by their dates.
    pub fn latest_first(&self, progress: &Progress) -> Vec<(u32, &Header)> {
        let mut runs: Vec<_> = self.headers().collect();
        runs.sort_by_key(|&(run, header)| (progress.runs_since(run).unwrap_or(usize::MAX), Reverse(&header.date)));
        runs
    }

    pub fn is_idle(&self) -> bool {
        self.task.is_none() && self.queue.is_empty()
    }

    /// The ticks and the score of what was last given to be kept, if that was of this run.
    pub fn last_kept(&self, run: u32) -> Option<(u64, u64)> {
        self.latest.filter(|latest| latest.run == run).map(|latest| (latest.ticks, latest.score))
    }

    pub fn has(&self, run: u32) -> bool {
        self.stored.contains_key(&run)
    }

    /// Stores whatever is new in a run's replay.
    pub fn keep(&mut self, run: u32, replay: &Replay) {
        let kept = Some(Kept { run, ticks: replay.ticks(), score: replay.header().score });
        if replay.ticks() > 0 && kept != self.latest {
            self.latest = kept;
            self.queue.retain(|job| !matches!(job, Job::Write(queued, _) if *queued == run));
            self.queue.push_back(Job::Write(run, replay.clone().into()));
        }
    }

    /// A [`Fetched`] or a notice follows.
    pub fn fetch(&mut self, run: u32, purpose: Purpose) {
        self.queue.push_back(Job::Fetch(run, purpose));
    }

    fn start_next(&mut self, host: &Host) -> Option<Task<Done>> {
        let (job, host) = (self.queue.pop_front()?, host.clone());
        let mut kept_chunks = 0;
        if let (Job::Write(run, new), Some((written, old))) = (&job, &mut self.written)
            && run == written
        {
            // The training rewinds, and then its last chunks are replaced.
            kept_chunks = old.chunks.iter().zip(&new.chunks).take_while(|(old, new)| Arc::ptr_eq(old, new)).count();
            old.chunks.truncate(kept_chunks);
        }
        Some(IoTaskPool::get().spawn(async move {
            match job {
                // With no storage there is nothing to list, and the first write says why.
                Job::List => Done::Listed(host.list_replays().await.unwrap_or_default()),
                Job::Write(run, replay) => {
                    let result = host.write_replay(run, &replay, kept_chunks).await;
                    Done::Written(run, *replay, result)
                }
                Job::Fetch(run, purpose) => {
                    let bytes = host.read_replay(run).await.map_err(|error| error.to_string());
                    let replay = bytes.and_then(|bytes| Replay::from_bytes(&bytes).map_err(|error| error.to_string()));
                    Done::Fetched(replay.map(|replay| Fetched { run, purpose, replay }))
                }
                Job::Delete(run) => {
                    // One that stays is listed and tried again at the next launch.
                    host.delete_replay(run).await.ok();
                    Done::Deleted
                }
            }
        }))
    }

    fn take_in(
        &mut self,
        done: Done,
        progress: &Progress,
        is_on_a_table: impl Fn(u32) -> bool,
        commands: &mut Commands,
    ) {
        let mut tell = |text: String| _ = commands.write_message(Notice(text));
        match done {
            Done::Listed(files) => {
                let readable =
                    |(run, start, bytes): (u32, Vec<u8>, u64)| Some((run, (Header::from_bytes(&start).ok()?, bytes)));
                self.stored.extend(files.into_iter().filter_map(readable));
            }
            Done::Written(run, replay, Ok(())) => {
                let bytes =
                    replay.start_bytes().len() + replay.chunks.iter().map(|chunk| chunk.record.len()).sum::<usize>();
                self.stored.insert(run, (replay.header().clone(), bytes as u64));
                self.written = Some((run, replay));
                // The run in progress comes first, however many another copy of the game has played meanwhile.
                let mut runs: Vec<_> =
                    self.latest_first(progress).iter().map(|(run, _)| (*run, self.stored[run].1)).collect();
                runs.sort_by_key(|&(other, _)| other != run);
                for run in surplus(&runs, is_on_a_table) {
                    self.stored.remove(&run);
                    self.queue.push_back(Job::Delete(run));
                }
            }
            Done::Written(run, _, Err(error)) if self.failed.replace(run) != Some(run) => {
                tell(format!("This run's replay could not be stored: {error}"));
            }
            Done::Fetched(Ok(fetched)) => commands.trigger(fetched),
            Done::Fetched(Err(error)) => tell(format!("The replay cannot be opened: {error}")),
            Done::Written(..) | Done::Deleted => {}
        }
    }
}

fn do_jobs(
    mut commands: Commands,
    host: Res<Host>,
    progress: Res<Progress>,
    settings: Res<Settings>,
    autosave: Res<Autosave>,
    mut archive: ResMut<Archive>,
    mut exits: MessageReader<AppExit>,
) {
    let is_exiting = exits.read().count() > 0;
    // A save that could not be read whole may have any run on its tables.
    let is_on_a_table = |run| progress.has_run(run) || settings.is_unsent(run) || !autosave.is_sound();
    while let Some(mut task) = archive.task.take().or_else(|| archive.start_next(&host)) {
        match if is_exiting { Some(block_on(&mut task)) } else { check_ready(&mut task) } {
            Some(done) => archive.take_in(done, &progress, is_on_a_table, &mut commands),
            None => return archive.task = Some(task),
        }
    }
}
