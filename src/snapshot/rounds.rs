//! How a match of Overseer stands.

use serde::Serialize;

use crate::model::{Countdown, RobotKind, Seat};

#[derive(Clone, Serialize)]
pub(crate) struct RoundsSnapshot {
    /// The Overseer of the round in progress, or in a break of the round that is just over.
    pub overseer: Seat,
    /// How many rounds the match has.
    pub count: u32,
    pub played: Vec<RoundReport>,
    pub is_break: bool,
    /// What is left of the round, or of the break.
    pub time_left: Countdown,
}

/// What the Overseer has in hand. The heroes see all of it.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct ConsoleSnapshot {
    /// The packs that it can pay for. Each costs 1.
    pub budget: f32,
    /// It can call its next move when this has run out.
    pub cooldown: Countdown,
    pub next_kind: RobotKind,
    pub next_count: u32,
}

/// One round of a match that has been played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RoundReport {
    /// Who drove the laser.
    pub overseer: Seat,
    /// Whether the heroes ran out of lives in time. Otherwise each of them has won the round.
    pub overseer_won: bool,
    /// How long the round lasted.
    pub seconds: f64,
    /// How many times a hero fell in it.
    pub falls: u32,
}

/// A seat's place in a match. Its fields are compared in order, and the greater standing is the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(crate) struct Standing {
    pub wins: u32,
    /// The time that was left on the clock in the rounds that the seat won as the Overseer.
    pub seconds_to_spare: f64,
    /// The heroes that fell while the seat was the Overseer.
    pub falls_dealt: u32,
}

impl RoundReport {
    pub(crate) fn is_won_by(&self, seat: Seat) -> bool {
        (seat == self.overseer) == self.overseer_won
    }
}

impl RoundsSnapshot {
    /// In a break, the seat that oversees the next round. After the last round there is none.
    pub fn next_overseer(&self, seats: &[Seat]) -> Option<Seat> {
        let played = self.played.len();
        (played < self.count as usize).then(|| seats[played % seats.len()])
    }

    pub fn standing(&self, seat: Seat, round_seconds: f32) -> Standing {
        let mut standing = Standing::default();
        for round in &self.played {
            standing.wins += u32::from(round.is_won_by(seat));
            if round.overseer == seat {
                standing.seconds_to_spare += (f64::from(round_seconds) - round.seconds).max(0.0);
                standing.falls_dealt += round.falls;
            }
        }
        standing
    }

    /// The seat that stands higher than every other, unless there is a draw.
    pub fn leader(&self, seats: &[Seat], round_seconds: f32) -> Option<Seat> {
        let standing = |seat| self.standing(seat, round_seconds);
        seats.iter().copied().find(|&seat| seats.iter().all(|&other| other == seat || standing(seat) > standing(other)))
    }
}
