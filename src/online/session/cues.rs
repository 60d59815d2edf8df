//! Gives each cue once, though its tick is predicted many times and then confirmed.
//!
//! A correction may move a cue by some ticks and some units, so it is known by its likeness to one that was given. One
//! that no prediction had is given when it is confirmed, so none is lost either.

use std::mem::discriminant;

use bevy_math::Vec2;

use crate::snapshot::Cue;

/// Two cues that are further apart than this are of different things.
const SAME_PLACE: f32 = 120.0;

pub(super) struct CueSieve {
    /// Two cues that are more ticks apart than this are of different things.
    window: u64,
    /// The predicted cues that have been given, and have yet to be confirmed.
    given: Vec<(u64, Cue)>,
    due: Vec<(u64, Cue)>,
}

impl CueSieve {
    pub fn new(window: u64) -> Self {
        Self { window, given: Vec::new(), due: Vec::new() }
    }

    pub fn confirm(&mut self, tick: u64, cues: &[Cue]) {
        self.given.retain(|&(given, _)| given + self.window >= tick);
        // A game that is far behind must not sound all that it has missed.
        self.due.retain(|&(due, _)| due + self.window >= tick);
        for &cue in cues {
            match self.given.iter().position(|(_, given)| is_like(given, &cue)) {
                Some(index) => drop(self.given.remove(index)),
                None => self.due.push((tick, cue)),
            }
        }
    }

    /// `cues` are all those of the ticks that are predicted now, whether or not they were predicted before.
    pub fn predict(&mut self, cues: &[(u64, Cue)]) {
        let mut unmatched = self.given.clone();
        for &(tick, cue) in cues {
            if let Some(index) = unmatched.iter().position(|(_, given)| is_like(given, &cue)) {
                unmatched.remove(index);
            } else {
                self.given.push((tick, cue));
                self.due.push((tick, cue));
            }
        }
    }

    pub fn take_due(&mut self) -> Vec<(u64, Cue)> {
        std::mem::take(&mut self.due)
    }
}

/// Whether a cue is too large a moment to be given and then found false. `is_own` says that it is of a seat that is
/// steered here, which is seldom mispredicted.
pub(super) fn must_be_confirmed(cue: &Cue, is_own: bool) -> bool {
    match cue {
        Cue::Touched { .. } | Cue::Crossed { .. } | Cue::Teleported { .. } => !is_own,
        Cue::Rescued { .. }
        | Cue::Entered { .. }
        | Cue::Chosen { .. }
        | Cue::WaveBegan
        | Cue::WaveCleared
        | Cue::BossPhase
        | Cue::Charged => true,
        _ => false,
    }
}

fn is_like(one: &Cue, other: &Cue) -> bool {
    if discriminant(one) != discriminant(other) {
        return false;
    }
    match (one, other) {
        // Whose mark a robot died with may be mispredicted, and it is still the same death.
        (Cue::Killed(one), Cue::Killed(other)) => one.kind == other.kind && is_near(one.at, other.at),
        (Cue::Scored { at, .. }, Cue::Scored { at: other, .. })
        | (Cue::Collected { at, .. }, Cue::Collected { at: other, .. })
        | (Cue::Blast { at, .. }, Cue::Blast { at: other, .. })
        | (Cue::Fed(at), Cue::Fed(other)) => is_near(*at, *other),
        (Cue::Arrived { kind, .. }, Cue::Arrived { kind: other, .. }) => kind == other,
        (Cue::Act { kind, act, .. }, Cue::Act { kind: other_kind, act: other_act, .. }) => {
            (kind, act) == (other_kind, other_act)
        }
        (Cue::Worked { seat, gear, .. }, Cue::Worked { seat: other_seat, gear: other_gear, .. }) => {
            (seat, gear) == (other_seat, other_gear)
        }
        _ => one.seat() == other.seat(),
    }
}

fn is_near(one: Vec2, other: Vec2) -> bool {
    one.distance(other) < SAME_PLACE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fed(tick: u64, x: f32) -> (u64, Cue) {
        (tick, Cue::Fed(Vec2::new(x, 0.0)))
    }

    fn due_ticks(sieve: &mut CueSieve) -> Vec<u64> {
        sieve.take_due().iter().map(|&(tick, _)| tick).collect()
    }

    #[test]
    fn a_cue_that_a_correction_moves_is_given_once() {
        let mut sieve = CueSieve::new(120);
        sieve.predict(&[fed(10, 0.0)]);
        sieve.predict(&[]);
        sieve.predict(&[fed(14, 9.0)]);
        sieve.confirm(13, &[fed(13, 7.0).1]);
        assert_eq!(due_ticks(&mut sieve), [10]);
    }

    #[test]
    fn a_cue_that_was_not_predicted_is_given_when_it_is_confirmed() {
        let mut sieve = CueSieve::new(120);
        sieve.predict(&[fed(10, 0.0), fed(12, 0.0)]);
        sieve.confirm(9, &[fed(9, 500.0).1]);
        sieve.confirm(11, &[fed(11, 0.0).1; 3]);
        assert_eq!(due_ticks(&mut sieve), [10, 12, 9, 11]);
    }

    #[test]
    fn a_cue_that_never_came_true_does_not_hide_a_much_later_one() {
        let mut sieve = CueSieve::new(120);
        sieve.predict(&[fed(10, 0.0)]);
        sieve.take_due();
        sieve.confirm(131, &[fed(131, 0.0).1]);
        assert_eq!(due_ticks(&mut sieve), [131]);
    }
}
