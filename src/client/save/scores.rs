//! How far the player has got, and a top ten for each mode and difficulty.

use std::{cmp::Reverse, collections::BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::feats::Feat;
use crate::{
    client::platform::today,
    config::{Difficulty, Mode, Rung, Ship, mode::Ending},
};

pub(crate) const PLACES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_achievement);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The latest arcade wave reached, which opens it for practice.
    pub furthest_wave: u32,
    /// The training was finished or skipped.
    is_trained: bool,
    pub feats: BTreeSet<Feat>,
    /// A win opens the rung above its own.
    pub top_rung: Rung,
    /// The best comes first.
    scores: Vec<Entry>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { furthest_wave: 1, is_trained: false, feats: default(), top_rung: default(), scores: Vec::new() }
    }
}

/// The only way in which [`Progress`] changes.
#[derive(Event)]
pub(crate) enum Achieved {
    Score(Entry),
    Wave(u32),
    Training,
    Feat(Feat),
    /// What another copy of the game has saved.
    Elsewhere(Progress),
}

/// The runs that compete with each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Runs with changed rules or assists compete only with each other.
    pub custom: bool,
    #[serde(default = "Edition::first")]
    pub edition: Edition,
}

/// The number of the rules that a score was made under. Raise the default with any release after which
/// scores are not comparable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Edition(pub u32);

impl Default for Edition {
    fn default() -> Self {
        Self(2)
    }
}

impl Edition {
    /// Its saves do not name it.
    fn first() -> Self {
        Self(1)
    }
}

/// One top ten.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Table {
    pub board: Board,
    /// Each day's rush is a different one, so it also has a table of the runs with that day's seed.
    pub day: Option<u64>,
}

impl Table {
    /// The narrowest table that a run with this seed is in today.
    pub fn of(board: Board, seed: u64) -> Self {
        Self { board, day: (board.mode.rules().is_daily && seed == today()).then_some(seed) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub board: Board,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub seed: u64,
    #[serde(default)]
    pub ship: Ship,
    #[serde(default)]
    pub rung: Rung,
    /// In UTC, as a number such as 20260131.
    pub date: u64,
    /// A run is entered again whenever it scores, and this tells its entries from any other's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<u32>,
}

impl Entry {
    fn is_same_run(&self, other: &Self) -> bool {
        self == other || self.run.is_some() && self.run == other.run
    }

    /// None of these ever falls during a run.
    fn advancement(&self) -> impl Ord + use<> {
        (self.score, self.wave, self.won, self.board.custom)
    }
}

impl Progress {
    /// The best comes first.
    pub fn top_ten(&self, table: Table) -> impl Iterator<Item = &Entry> {
        self.ranking(table).take(PLACES)
    }

    pub(super) fn has_run(&self, run: u32) -> bool {
        self.scores.iter().any(|entry| entry.run == Some(run))
    }

    /// Whether the player has neither been through the training nor played without it.
    pub fn is_new(&self) -> bool {
        !self.is_trained && self.furthest_wave <= 1 && self.scores.is_empty()
    }

    /// Each set of rules that has a table, the present ones first.
    pub fn editions(&self) -> Vec<Edition> {
        let editions: BTreeSet<_> = self.scores.iter().map(|entry| entry.board.edition).chain([default()]).collect();
        editions.into_iter().rev().collect()
    }

    /// Takes in the other's scores and progress.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.furthest_wave = self.furthest_wave.max(other.furthest_wave);
        self.is_trained |= other.is_trained;
        self.feats.extend(&other.feats);
        self.top_rung = self.top_rung.max(other.top_rung);
        other.scores.iter().for_each(|&entry| self.enter(entry));
    }

    fn ranking(&self, Table { board, day }: Table) -> impl Iterator<Item = &Entry> {
        self.scores.iter().filter(move |entry| entry.board == board && day.is_none_or(|day| entry.seed == day))
    }

    fn enter(&mut self, entry: Entry) {
        if entry.won && entry.board.mode.rules().ending == Ending::LastWave {
            self.top_rung = self.top_rung.max(entry.rung.next());
        }
        match self.scores.iter_mut().find(|old| old.is_same_run(&entry)) {
            Some(old) if old.advancement() >= entry.advancement() => return,
            Some(old) => *old = entry,
            None => self.scores.push(entry),
        }
        self.scores.sort_by_key(|entry| Reverse(entry.score));

        // One place more is kept than shown, because a run in progress leaves its table if it turns custom.
        let tables = [Table { board: entry.board, day: None }, Table::of(entry.board, today())];
        let kept: Vec<_> = tables.into_iter().flat_map(|table| self.ranking(table).take(PLACES + 1)).copied().collect();
        self.scores.retain(|other| other.board != entry.board || kept.contains(other));
    }
}

fn note_achievement(achieved: On<Achieved>, mut progress: ResMut<Progress>) {
    match &*achieved {
        Achieved::Score(entry) => progress.enter(*entry),
        Achieved::Wave(wave) => progress.furthest_wave = progress.furthest_wave.max(*wave),
        Achieved::Training => progress.is_trained = true,
        Achieved::Feat(feat) => _ = progress.feats.insert(*feat),
        Achieved::Elsewhere(other) => progress.absorb(other),
    }
}
