//! A run that writes down everything that is done to it.

use std::{mem, sync::Arc};

use super::{
    chunk::{Chunk, Usage},
    error::ReplayError,
    file::Replay,
    film::FilmWriter,
    header::Header,
    opening::Opening,
    proof::{Assists, Bookmark, Proof, StoredEdit},
    script::Edit,
};
use crate::{
    bots::Bot,
    config::{Campaign, Config, NoSuchWave, Setup},
    intent::{Intent, Orders},
    model::has_reached,
    simulation::{Player, Simulation},
    snapshot::{Cue, Snapshot},
};

/// A crash loses at most this much game time.
const CHUNK_SECONDS: f64 = 4.0;
/// A chunk with more notes, or more text in them, ends early, so that it stays within the reader's limits.
const CHUNK_NOTES: usize = 1000;
const CHUNK_NOTE_BYTES: usize = 1 << 19;
const LONG_CHAIN: u32 = 10;

/// A [`Simulation`] that is recorded as it is played. [The module](super) has an example.
///
/// At a replay's limits, which are 32 MiB and two million ticks, the recording ends and the run goes on.
#[derive(Clone)]
pub struct Recorder {
    game: Simulation,
    snapshot: Snapshot,
    config: Config,
    assists: Assists,
    /// These wait for the next tick, so that every digest is taken straight after one.
    orders: Orders,
    notes: Vec<StoredEdit>,
    campaign: Option<Campaign>,
    /// The chunks that are finished.
    replay: Replay,
    usage: Usage,
    is_full: bool,
    /// The chunk in progress.
    proof: Proof,
    writer: FilmWriter,
}

impl Recorder {
    /// A run at its start, as [`Simulation::new`] gives it.
    pub fn new(config: &Config, setup: Setup) -> Result<Self, NoSuchWave> {
        let game = Simulation::new(config, setup.clone())?;
        let (header, opening) = (Header::begin(config, &setup), Opening::new(config.clone(), setup).into());
        Ok(Self::after(game, config.clone(), Replay { header, opening, chunks: Vec::new() }))
    }

    /// As [`Simulation::set_intent`].
    pub fn set_intent(&mut self, intent: Intent) {
        self.set_orders(intent.into());
    }

    /// As [`Simulation::set_config`].
    pub fn set_config(&mut self, config: &Config) {
        if *config != self.config {
            self.edit(Edit::Config(config.clone().into()));
        }
    }

    /// As [`Simulation::step`].
    pub fn step(&mut self) {
        if self.game.has_ended() {
            return;
        }
        let (ticks, seconds, chain) = (self.snapshot.ticks, self.snapshot.seconds, self.snapshot.score.chain);
        if self.proof.orders.is_empty() {
            self.writer = FilmWriter::new(&self.snapshot);
        }
        self.proof.notes.extend(self.notes.drain(..).map(|note| (ticks, note)));
        self.proof.orders.push(self.orders);
        self.campaign.take().into_iter().for_each(|campaign| self.game.set_campaign(campaign));
        self.game.set_orders(self.orders);
        self.orders = self.orders.held();
        self.game.step();
        self.game.update_snapshot(&mut self.snapshot);

        self.writer.watch(&self.snapshot);
        self.note_bookmarks(chain);
        if has_reached(self.snapshot.seconds, (seconds + 1e-4).floor() + 1.0) {
            self.proof.checks.push((self.snapshot.ticks, self.game.digest() as u32));
        }
        if self.is_chunk_over() {
            self.end_chunk();
        }
    }

    /// As [`Simulation::play`].
    pub fn play(&mut self, player: &mut (impl Player + ?Sized), seconds: f64) {
        let goes_on = self.game.within(seconds);
        while goes_on(&self.game) {
            self.set_intent(player.steer(&self.game));
            self.step();
        }
    }

    /// The run, for its state and its report.
    pub fn simulation(&self) -> &Simulation {
        &self.game
    }

    /// The run so far. It can be played on afterwards.
    pub fn replay(&mut self) -> Replay {
        self.end_chunk();
        self.replay.clone()
    }

    /// Whether the recording has ended at a replay's limits.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// The chunks that are finished.
    pub(crate) fn finished(&self) -> &Replay {
        &self.replay
    }

    /// As [`Self::replay`], but the chunk in progress goes on, so asking often does not make the file larger.
    pub(crate) fn draft(&self) -> Replay {
        let mut replay = self.replay.clone();
        if !self.proof.orders.is_empty() && !self.is_full {
            let chunk = self.chunk_of(self.proof.clone(), self.writer.clone());
            add_chunk(&mut replay, chunk, &self.snapshot, self.game.digest());
        }
        replay
    }

    pub(crate) fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// The setup, with any campaign that is waiting for the next tick.
    pub(crate) fn setup(&self) -> Setup {
        self.snapshot.setup.with_campaign(self.campaign.as_ref().unwrap_or(&self.snapshot.setup.campaign).clone())
    }

    pub(crate) fn name_bot(&mut self, bot: Bot) {
        self.replay.header.bot = Some(bot.to_string());
    }

    /// The wave begins again with the next tick.
    pub(crate) fn set_campaign(&mut self, campaign: Campaign) {
        self.edit(Edit::Campaign(campaign));
    }

    pub(crate) fn set_assists(&mut self, assists: Assists) {
        if assists != self.assists {
            self.edit(Edit::Assists(assists));
        }
    }

    /// It also ends the chunk, since a pause may be for good.
    pub(crate) fn pause(&mut self) {
        self.end_chunk();
        self.edit(Edit::Paused);
    }

    /// A new recording, which begins with the chunks of `replay`. `game` is at their end.
    pub(super) fn resume(game: Simulation, replay: Replay) -> Result<Self, ReplayError> {
        let mut header = Header::begin(&replay.opening.config, &replay.opening.setup);
        replay.notes().for_each(|(_, note)| note.count_in(&mut header));
        Ok(Self::after(game, replay.config_at(replay.ticks())?, Replay { header, ..replay }))
    }

    pub(super) fn set_orders(&mut self, orders: Orders) {
        self.orders = orders;
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let note = match edit {
            Edit::Config(config) => {
                self.game.set_config(&config);
                self.game.update_snapshot(&mut self.snapshot);
                self.config = *config;
                StoredEdit::Config(self.config.text_since(&self.replay.opening.config))
            }
            Edit::Campaign(campaign) => {
                StoredEdit::Campaign(self.campaign.insert(campaign).texts.each_ref().map(Arc::to_string))
            }
            Edit::Assists(assists) => {
                self.assists = assists;
                StoredEdit::Assists(assists)
            }
            Edit::Paused => StoredEdit::Paused,
            Edit::TakenOver => StoredEdit::TakenOver,
        };
        // Between two ticks, only the last of a kind matters.
        self.notes.retain(|earlier| mem::discriminant(earlier) != mem::discriminant(&note));
        self.notes.push(note);
    }

    fn after(game: Simulation, config: Config, mut replay: Replay) -> Self {
        let (snapshot, mut usage) = (game.snapshot(), Usage::default());
        replay.header.move_on(&snapshot, game.digest());
        usage.file_bytes = replay.start_bytes().len();
        let is_full = replay.chunks.iter().any(|chunk| usage.add(chunk).is_err());
        let (orders, notes, campaign, proof, writer) = Default::default();
        Self {
            game,
            snapshot,
            config,
            assists: Assists::NONE,
            orders,
            notes,
            campaign,
            replay,
            usage,
            is_full,
            proof,
            writer,
        }
    }

    fn note_bookmarks(&mut self, chain_before: u32) {
        let Snapshot { ticks, cues, wave, score, outcome, .. } = &self.snapshot;
        let cued = cues.iter().filter_map(|cue| match cue {
            Cue::WaveBegan => Some(Bookmark::Wave(wave.number)),
            Cue::HeroDied(_) => Some(Bookmark::Death),
            _ => None,
        });
        let ended = if outcome.is_some() || score.chain < chain_before { chain_before.max(score.chain) } else { 0 };
        let chain = (ended >= LONG_CHAIN).then_some(Bookmark::Chain(ended));
        self.proof.bookmarks.extend(cued.chain(chain).map(|bookmark| (*ticks, bookmark)));
    }

    fn is_chunk_over(&self) -> bool {
        let note_bytes = self.proof.notes.iter().map(|(_, note)| match note {
            StoredEdit::Config(text) => text.len(),
            StoredEdit::Campaign([patterns, own]) => patterns.len() + own.len(),
            _ => 0,
        });
        self.game.has_ended()
            || has_reached(self.snapshot.seconds, self.writer.start_seconds() + CHUNK_SECONDS)
            || self.writer.is_full()
            || self.proof.notes.len() > CHUNK_NOTES
            || note_bytes.sum::<usize>() > CHUNK_NOTE_BYTES
    }

    fn end_chunk(&mut self) {
        if self.proof.orders.is_empty() {
            return;
        }
        let (proof, writer) = (mem::take(&mut self.proof), mem::take(&mut self.writer));
        if self.is_full {
            return;
        }
        let chunk = self.chunk_of(proof, writer);
        self.is_full = self.usage.add(&chunk).is_err();
        if !self.is_full {
            add_chunk(&mut self.replay, chunk, &self.snapshot, self.game.digest());
        }
    }

    /// The chunk that ends with the latest tick.
    fn chunk_of(&self, mut proof: Proof, writer: FilmWriter) -> Chunk {
        proof.seconds = self.snapshot.seconds;
        if proof.checks.last().is_none_or(|&(tick, _)| tick < self.snapshot.ticks) {
            proof.checks.push((self.snapshot.ticks, self.game.digest() as u32));
        }
        Chunk::new(self.replay.ticks(), proof, &writer.develop(&self.snapshot))
    }
}

/// `now` and `digest` are those of the chunk's last tick.
fn add_chunk(replay: &mut Replay, chunk: Chunk, now: &Snapshot, digest: u64) {
    for (_, note) in &chunk.proof.notes {
        note.count_in(&mut replay.header);
    }
    replay.header.move_on(now, digest);
    replay.chunks.push(chunk.into());
}
