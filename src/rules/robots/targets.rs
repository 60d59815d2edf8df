//! Which hero each robot is after.

use arrayvec::ArrayVec;

use crate::{model::MOST_SEATS, rules::prelude::*};

/// Where each hero that is flying is, or is believed to be.
pub(super) struct Targets {
    by_seat: ArrayVec<Option<Vec2>, MOST_SEATS>,
    flying: ArrayVec<Vec2, MOST_SEATS>,
}

impl Targets {
    pub fn of(heroes: &Heroes<&Position>) -> Self {
        Self::believed(heroes, |_| None)
    }

    /// `decoy_of` gives the place that stands in for a seat's hero, if one does.
    pub fn believed(heroes: &Heroes<&Position>, decoy_of: impl Fn(Seat) -> Option<Vec2>) -> Self {
        let mut by_seat = ArrayVec::new();
        for (seat, presence, hero) in heroes.iter_all() {
            by_seat.push(presence.is_flying().then(|| decoy_of(seat).unwrap_or(hero.now)));
        }
        Self { flying: by_seat.iter().copied().flatten().collect(), by_seat }
    }

    /// A boss attacks the heroes in turn. This is where the hero for that `turn` will be in `seconds`, if it keeps going.
    pub fn in_turn(heroes: &Heroes<&Position>, turn: u32, seconds: f32, tuning: &Tuning) -> Vec2 {
        let in_turn = heroes.iter().nth(turn as usize % heroes.iter().count().max(1));
        let path = in_turn.map_or(heroes.first(), |(_, path)| path);
        // A dash is soon over, so it counts as no more than a walk.
        let velocity = (path.stride() / tuning.tick_seconds()).clamp_length_max(tuning.hero_speed());
        tuning.arena.on_floor(path.now + velocity * seconds, tuning.hero.radius)
    }

    /// A pack lands with serials in a row, so it is dealt out evenly. A robot changes its mind only while its
    /// own hero is out of the fight.
    pub fn for_robot(&self, robot: Serial) -> Vec2 {
        let seats = self.by_seat.len() as u64;
        if let Some(own) = self.by_seat[(robot.0 % seats) as usize] {
            return own;
        }
        let stand_in = (robot.0 / seats).checked_rem(self.flying.len() as u64);
        stand_in.map_or(Vec2::ZERO, |place| self.flying[place as usize])
    }
}
