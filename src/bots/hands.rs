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

impl Keys {
    fn walking(direction: Vec2) -> Self {
        Self { direction, dash: false, reverse: false }
    }
}

/// Keys that have been decided on, and are not yet down.
struct Press {
    keys: Keys,
    lands_at: f64,
}

/// The state of a bot's keys and attention. All its times are game time.
pub(super) struct Hands {
    skill: Skill,
    held: Vec2,
    /// The held direction cannot change before this time.
    held_until: f64,
    coming: Option<Press>,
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

    /// The longest that a change of course can take, in seconds.
    pub fn sluggishness(&self) -> f32 {
        (self.skill.hold_seconds + self.skill.lateness_seconds) as f32
    }

    /// Says whether the bot attends to this glance. In a lapse nothing is decided, and the keys stay as they are.
    pub fn pay_attention(&mut self, now: f64, rng: &mut Xoshiro256PlusPlus) -> bool {
        if now >= self.memory_ends {
            self.remembers_dash = !rng.random_bool(self.skill.dash_forgotten);
            self.memory_ends = now + MEMORY_SECONDS;
        }
        if rng.random_bool(self.skill.lapses_a_minute / 60.0 * f64::from(GLANCE_SECONDS)) {
            self.lapse_ends = now + rng.random_range(LAPSE_SECONDS);
        }
        now >= self.lapse_ends
    }

    /// All that the keys can be told to do now, which is nothing while a press is on its way.
    pub fn options(&self, now: f64) -> Vec<Keys> {
        if self.coming.is_some() {
            return Vec::new();
        }
        let mut options = Vec::new();
        for direction in self.directions(now) {
            options.push(Keys::walking(direction));
            if self.remembers_dash && direction != Vec2::ZERO {
                options.push(Keys { dash: true, ..Keys::walking(direction) });
            }
        }
        options
    }

    /// The ways that the bot could be walking by the time that a press lands. Standing still is one of them.
    fn directions(&self, now: f64) -> Vec<Vec2> {
        let can_turn = has_reached(now + self.usual_lateness(), self.held_until);
        if !can_turn {
            return vec![self.held];
        }
        let count = self.skill.directions;
        (0..count).map(|turn| Vec2::from_angle(TAU * turn as f32 / count as f32)).chain([Vec2::ZERO]).collect()
    }

    /// Starts a press of `keys`, unless they are what is held already.
    pub fn press(&mut self, keys: Keys, now: f64, rng: &mut Xoshiro256PlusPlus) {
        if keys == Keys::walking(self.held) {
            return;
        }
        let mut lands_at = now + rng.random_range(0.0..=self.skill.lateness_seconds);
        if keys.direction != self.held {
            lands_at = lands_at.max(self.held_until);
        }
        self.coming = Some(Press { keys, lands_at });
    }

    /// The press that lands now, if one does.
    pub fn land(&mut self, now: f64) -> Option<Keys> {
        let Press { keys, .. } = self.coming.take_if(|press| has_reached(now, press.lands_at))?;
        if keys.direction != self.held {
            self.held = keys.direction;
            self.held_until = now + self.skill.hold_seconds;
        }
        Some(keys)
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IndexedRandom};

    use super::*;
    use crate::bots::bot::Bot;

    struct Landed {
        keys: Keys,
        decided_at: f64,
        landed_at: f64,
    }

    /// Plays for ten minutes, with any option at each glance. Gives the presses, and the fraction of glances that
    /// were lost to lapses.
    fn play_at_random(bot: Bot) -> (Vec<Landed>, f64) {
        const GLANCES: u32 = 12_000;
        const TICKS_A_GLANCE: u32 = 6;
        let mut hands = Hands::new(bot.skill());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut presses = Vec::new();
        let mut decided_at = 0.0;
        let mut lapses = 0;
        for tick in 0..GLANCES * TICKS_A_GLANCE {
            let now = f64::from(tick) / 120.0;
            if tick % TICKS_A_GLANCE == 0 {
                let is_attending = hands.pay_attention(now, &mut rng);
                if !is_attending {
                    lapses += 1;
                } else if let Some(&keys) = hands.options(now).choose(&mut rng) {
                    decided_at = now;
                    hands.press(keys, now, &mut rng);
                }
            }
            if let Some(keys) = hands.land(now) {
                presses.push(Landed { keys, decided_at, landed_at: now });
            }
        }
        (presses, f64::from(lapses) / f64::from(GLANCES))
    }

    #[test]
    fn a_novice_has_eight_directions_holds_each_presses_unevenly_and_lapses() {
        let (mut presses, lapsed) = play_at_random(Bot::Novice);
        assert!((0.02..0.07).contains(&lapsed), "{lapsed}");

        let delays: Vec<_> = presses.iter().map(|press| press.landed_at - press.decided_at).collect();
        assert!(delays.iter().any(|&delay| delay < 0.02));
        assert!(delays.iter().any(|&delay| delay > 0.1));
        assert!(delays.iter().all(|&delay| delay < 0.13));

        presses.dedup_by_key(|press| press.keys.direction);
        assert!(presses.len() > 1000);
        assert!(presses.windows(2).all(|pair| pair[1].landed_at - pair[0].landed_at > 0.249));
        for press in presses {
            // The product is 0 along an axis, and a half along a diagonal.
            let Vec2 { x, y } = press.keys.direction;
            assert!((x * y).abs() % 0.4999 < 0.001, "{x}, {y}");
        }
    }

    #[test]
    fn perfect_hands_are_never_late_and_never_lapse() {
        let (presses, lapsed) = play_at_random(Bot::Perfect);
        assert_eq!(lapsed, 0.0);
        assert!(presses.len() > 11_000);
        for press in presses {
            assert_eq!(press.landed_at, press.decided_at);
        }
    }
}
