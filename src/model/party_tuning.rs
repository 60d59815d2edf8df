//! The config's tables for several players: `[together]` and `[overseer]`.

use bevy_math::ops;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TogetherTuning {
    #[schemars(range(min = 0, max = 4000))]
    pub line_reach: f32,
    #[schemars(range(min = 0, max = 200))]
    pub line_radius: f32,
    #[schemars(range(min = 0, max = 60))]
    pub line_mend_seconds: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub rescue_radius: f32,
    #[schemars(range(min = 0.05, max = 60))]
    pub rescue_seconds: f32,
    #[schemars(range(min = 0.01, max = 1))]
    pub rescue_shield: f32,
    #[schemars(range(min = 0, max = 600))]
    pub down_seconds: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub calm_waves: u32,
    #[schemars(range(min = 1, max = 100))]
    pub most_hunger: f32,
    pub two: Pressure,
    pub three: Pressure,
    pub four: Pressure,
}

/// The numbers that keep the fight hard for a party of two, three or four.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Pressure {
    #[schemars(range(min = 1, max = 10))]
    pub packs: f32,
    #[schemars(range(min = 1, max = 4))]
    pub hunger: f32,
    #[schemars(range(min = 0, max = 1))]
    pub fall_relief: f32,
    #[schemars(range(min = 0, max = 600))]
    pub fatigue_seconds: f32,
}

impl TogetherTuning {
    /// The numbers for this many heroes. A lone one meets the waves as they are written.
    pub fn pressure(&self, heroes: usize) -> Pressure {
        match heroes {
            0 | 1 => Pressure { packs: 1.0, hunger: 1.0, fall_relief: 0.0, fatigue_seconds: 0.0 },
            2 => self.two,
            3 => self.three,
            _ => self.four,
        }
    }

    /// How many times more an unmarked meal feeds the laser in this wave than it would for a lone hero.
    pub fn hunger(&self, heroes: usize, wave: u32) -> f32 {
        ops::powf(self.pressure(heroes).hunger, wave.saturating_sub(self.calm_waves) as f32).min(self.most_hunger)
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct OverseerTuning {
    #[schemars(range(min = 1, max = 100))]
    pub rounds: u32,
    #[schemars(range(min = 1, max = 600))]
    pub round_seconds: f32,
    #[schemars(range(min = 0, max = 60))]
    pub break_seconds: f32,
    #[schemars(range(min = 1, max = 10_000))]
    pub pointer_speed: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0, max = 600))]
    pub cooldown_seconds: f32,
    #[schemars(range(min = 1, max = 10))]
    pub surge_speed: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub surge_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub brake_speed: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub brake_seconds: f32,
    #[schemars(range(min = 1, max = 10))]
    pub most_packs: u32,
    #[schemars(range(min = 0.05, max = 60))]
    pub drop_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub meal_refund: f32,
    #[schemars(range(min = 0, max = 10))]
    pub feeding: f32,
    #[schemars(range(min = 0, max = 20))]
    pub max_speedup: f32,
    pub one: Odds,
    pub two: Odds,
    pub three: Odds,
}

/// The numbers that keep a round even against one, two or three heroes.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct Odds {
    #[schemars(range(min = 1, max = 100))]
    pub lives: u32,
    #[schemars(range(min = 1, max = 200))]
    pub pack: u32,
    #[schemars(range(min = 0.1, max = 600))]
    pub refill_seconds: f32,
    #[schemars(range(min = 0, max = 600))]
    pub fatigue_seconds: f32,
}

impl OverseerTuning {
    /// The odds in a match of this many seats, of which one is the Overseer's.
    pub fn odds(&self, seats: usize) -> Odds {
        match seats {
            0..=2 => self.one,
            3 => self.two,
            _ => self.three,
        }
    }

    /// Every seat oversees equally often, so this is the multiple of the seats that is nearest to `rounds`.
    pub fn rounds_for(&self, seats: usize) -> u32 {
        let seats = seats as u32;
        ((self.rounds + seats / 2) / seats).max(1) * seats
    }
}
