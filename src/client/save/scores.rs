//! A top ten for each mode and difficulty.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::{Difficulty, Mode};

const PLACES: usize = 10;

/// One table of scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Runs with changed rules or assists compete only with each other.
    pub custom: bool,
}

impl Board {
    pub const MODES: [Mode; 3] = [Mode::Arcade, Mode::Endless, Mode::Rush];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub board: Board,
    pub score: u64,
    pub wave: u32,
    pub won: bool,
    pub seed: u64,
    /// In UTC, as a number such as 20260131.
    pub date: u64,
}

impl Saved {
    /// Best first.
    pub fn scores(&self, board: Board) -> impl Iterator<Item = &Entry> {
        self.scores.iter().filter(move |entry| entry.board == board)
    }

    pub fn enter(&mut self, entry: Entry) {
        if self.scores.contains(&entry) {
            return;
        }
        self.scores.push(entry);
        self.scores.sort_by_key(|entry| Reverse(entry.score));
        let dropped = self.scores(entry.board).nth(PLACES).copied();
        self.scores.retain(|kept| Some(*kept) != dropped);
    }

    /// Takes in the other's scores and progress.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.furthest_wave = self.furthest_wave.max(other.furthest_wave);
        other.scores.iter().for_each(|&entry| self.enter(entry));
    }
}
