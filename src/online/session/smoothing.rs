//! Hides the jump that a correction would give another player's hero. The hero is drawn where it was, and glides to
//! where it is.

use bevy_math::{Vec2, ops};

use crate::{
    model::{Gear, MOST_SEATS, Presence, Seat},
    snapshot::{HeroSnapshot, Snapshot},
};

/// An error shrinks to about a third in this time.
const GLIDE_SECONDS: f32 = 0.09;
/// A longer jump is a portal's or a new life's, and is shown as one.
const LONGEST_GLIDE: f32 = 320.0;

#[derive(Default)]
pub(super) struct Smoothing {
    /// The tick that was last shown, and where the prediction had each hero in it.
    latest: (u64, [Option<Vec2>; MOST_SEATS]),
    offsets: [Vec2; MOST_SEATS],
}

impl Smoothing {
    /// Takes in the new prediction of the tick that was last shown.
    pub fn correct(&mut self, corrected: &Snapshot) {
        let (tick, places) = &mut self.latest;
        for hero in corrected.heroes.iter().filter(|_| corrected.ticks == *tick) {
            let place = moving_place(hero);
            let offset = &mut self.offsets[hero.seat.index()];
            *offset = match (places[hero.seat.index()], place) {
                (Some(before), Some(now)) if (*offset + before - now).length() < LONGEST_GLIDE => {
                    *offset + before - now
                }
                _ => Vec2::ZERO,
            };
            places[hero.seat.index()] = place;
        }
    }

    /// Moves the heroes of `snapshot`, and the lines between them. One that is steered here is shown just where it is.
    pub fn apply(&mut self, snapshot: &mut Snapshot, is_own: impl Fn(Seat) -> bool) {
        let seconds = snapshot.ticks.saturating_sub(self.latest.0) as f32 * snapshot.tuning.tick_seconds();
        self.latest.0 = snapshot.ticks;
        for hero in &mut snapshot.heroes {
            let place = moving_place(hero);
            self.latest.1[hero.seat.index()] = place;
            let offset = &mut self.offsets[hero.seat.index()];
            *offset *= if is_own(hero.seat) || place.is_none() { 0.0 } else { ops::exp(-seconds / GLIDE_SECONDS) };
            hero.position.before += *offset * ops::exp(snapshot.tuning.tick_seconds() / GLIDE_SECONDS);
            hero.position.now += *offset;
        }
        for half in snapshot.snares.iter_mut().filter(|snare| snare.is(Gear::Line)) {
            half.ends[0] += self.offsets[half.seat.index()];
        }
    }
}

fn moving_place(hero: &HeroSnapshot) -> Option<Vec2> {
    matches!(hero.presence, Presence::Flying | Presence::Overseeing).then_some(hero.position.now)
}
