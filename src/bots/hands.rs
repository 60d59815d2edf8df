//! What stands between a bot's decision and its keys: presses that land late, keys that stay down for a
//! while, and attention that wanders.

use std::{f32::consts::TAU, ops::Range};

use bevy_math::Vec2;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::bot::{GLANCE_SECONDS, Skill};
use crate::model::has_reached;

/// With the reaction time on top, a lapse is a response of over half a second.
const LAPSE_SECONDS: Range<f64> = 0.3..0.6;
/// The dash is remembered or forgotten for this long at a time.
const MEMORY_SECONDS: f64 = 2.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Keys {
    /// A unit vector, or zero.
    pub direction: Vec2,
    pub dash: bool,
    pub reverse: bool,
}

pub(super) struct Hands {
    skill: Skill,
    held: Vec2,
    /// The held direction cannot change before this time.
    held_until: f64,
    /// A press that is on its way, and when it lands.
    coming: Option<(f64, Keys)>,
    lapse_ends: f64,
    remembers_dash: bool,
    memory_ends: f64,
}

impl Hands {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            held: Vec2::ZERO,
            held_until: 0.0,
            coming: None,
            lapse_ends: 0.0,
            remembers_dash: true,
            memory_ends: 0.0,
        }
    }

    pub fn held(&self) -> Vec2 {
        self.held
    }

    /// A player allows for how late its presses usually are, but not for how late this one will be.
    pub fn usual_lateness(&self) -> f64 {
        self.skill.lateness_seconds / 2.0
    }

    pub fn sluggishness(&self) -> f32 {
        (self.skill.hold_seconds + self.skill.lateness_seconds) as f32
    }

    /// Call it at each glance. In a lapse nothing is decided, and the keys stay as they are.
    pub fn pay_attention(&mut self, now: f64, rng: &mut Xoshiro256PlusPlus) -> bool {
        if now >= self.memory_ends {
            (self.remembers_dash, self.memory_ends) =
                (!rng.random_bool(self.skill.dash_forgotten), now + MEMORY_SECONDS);
        }
        if rng.random_bool(self.skill.lapses_a_minute / 60.0 * f64::from(GLANCE_SECONDS)) {
            self.lapse_ends = now + rng.random_range(LAPSE_SECONDS);
        }
        now >= self.lapse_ends
    }

    /// All that the keys can be told to do now, which is nothing while a press is on its way.
    pub fn options(&self, now: f64) -> Vec<Keys> {
        let count = self.skill.directions;
        let directions = match self.coming {
            Some(_) => Vec::new(),
            None if !has_reached(now + self.usual_lateness(), self.held_until) => vec![self.held],
            None => {
                (0..count).map(|turn| Vec2::from_angle(TAU * turn as f32 / count as f32)).chain([Vec2::ZERO]).collect()
            }
        };
        let keys = directions
            .into_iter()
            .flat_map(|direction| [false, true].map(|dash| Keys { direction, dash, reverse: false }));
        keys.filter(|keys| !keys.dash || (self.remembers_dash && keys.direction != Vec2::ZERO)).collect()
    }

    pub fn press(&mut self, keys: Keys, now: f64, rng: &mut Xoshiro256PlusPlus) {
        if keys != (Keys { direction: self.held, ..Keys::default() }) {
            let lands = now + rng.random_range(0.0..=self.skill.lateness_seconds);
            self.coming = Some((if keys.direction == self.held { lands } else { lands.max(self.held_until) }, keys));
        }
    }

    /// The press that lands now, if one does.
    pub fn land(&mut self, now: f64) -> Option<Keys> {
        let (_, keys) = self.coming.take_if(|(lands, _)| has_reached(now, *lands))?;
        if keys.direction != self.held {
            (self.held, self.held_until) = (keys.direction, now + self.skill.hold_seconds);
        }
        Some(keys)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::bots::bot::Bot;

    /// Ten minutes of restless play: each press with when it was decided and when it landed, and the
    /// share of glances that were lost to lapses.
    fn restless(bot: Bot) -> (Vec<(f64, f64, Keys)>, f64) {
        let (mut hands, mut rng) = (Hands::new(bot.skill()), Xoshiro256PlusPlus::seed_from_u64(1));
        let (mut presses, mut decided, mut lapses) = (Vec::new(), 0.0, 0.0);
        for tick in 0..72_000 {
            let now = f64::from(tick) / 120.0;
            if tick % 6 == 0 && !hands.pay_attention(now, &mut rng) {
                lapses += 1.0;
            } else if let Some(&keys) = hands.options(now).choose(&mut rng).filter(|_| tick % 6 == 0) {
                decided = now;
                hands.press(keys, now, &mut rng);
            }
            presses.extend(hands.land(now).map(|keys| (decided, now, keys)));
        }
        (presses, lapses / 12_000.0)
    }

    #[test]
    fn a_novice_has_eight_directions_holds_each_presses_unevenly_and_lapses() {
        let (mut presses, lapsed) = restless(Bot::Novice);
        let delays: Vec<_> = presses.iter().map(|(decided, landed, _)| landed - decided).collect();
        assert!(delays.iter().any(|&delay| delay < 0.02) && delays.iter().any(|&delay| delay > 0.1));
        assert!(delays.iter().all(|&delay| delay < 0.13) && (0.02..0.07).contains(&lapsed), "{lapsed}");
        presses.dedup_by_key(|(.., keys)| keys.direction);
        assert!(presses.len() > 1000 && presses.windows(2).all(|pair| pair[1].1 - pair[0].1 > 0.249));
        assert!(presses.iter().all(|(.., keys)| (keys.direction.x * keys.direction.y).abs() % 0.4999 < 0.001));
    }

    #[test]
    fn perfect_hands_are_never_late_and_never_lapse() {
        let (presses, lapsed) = restless(Bot::Perfect);
        assert!(
            presses.len() > 11_000 && presses.iter().all(|(decided, landed, _)| decided == landed) && lapsed == 0.0
        );
    }
}
