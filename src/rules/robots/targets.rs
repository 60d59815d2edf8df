//! Which hero each robot is after.

use crate::{model::MOST_SEATS, rules::prelude::*};

/// Where each seat's hero is, or is believed to be.
pub(super) struct Targets {
    places: [Vec2; MOST_SEATS],
    count: u64,
}

impl Targets {
    pub fn of(heroes: &Heroes<&Position>) -> Self {
        Self::believed(heroes, |_| None)
    }

    /// `decoy_of` gives the place that stands in for a seat's hero, if one does.
    pub fn believed(heroes: &Heroes<&Position>, decoy_of: impl Fn(Seat) -> Option<Vec2>) -> Self {
        let mut targets = Self { places: Default::default(), count: 0 };
        for (seat, hero) in heroes.iter() {
            targets.places[seat.index()] = decoy_of(seat).unwrap_or(hero.now);
            targets.count += 1;
        }
        targets
    }

    /// A boss attacks the heroes in turn. This is where the hero for that `turn` will be in `seconds`, if it keeps going.
    pub fn in_turn(heroes: &Heroes<&Position>, turn: u32, seconds: f32, tuning: &Tuning) -> Vec2 {
        let path = heroes.get(Seat::ALL[turn as usize % heroes.iter().count()]);
        // A dash is soon over, so it counts as no more than a walk.
        let velocity = (path.stride() / tuning.tick_seconds()).clamp_length_max(tuning.hero_speed());
        tuning.arena.on_floor(path.now + velocity * seconds, tuning.hero.radius)
    }

    /// A pack lands with serials in a row, so it is dealt out evenly, and a robot never changes its mind.
    pub fn for_robot(&self, robot: Serial) -> Vec2 {
        self.places[(robot.0 % self.count) as usize]
    }
}
