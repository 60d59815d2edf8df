//! The config keys that have a slider.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    client::{live_files::EditConfig, ui::kit::cycle},
    config::Config,
    model::Falloff,
};

/// A slider's travel is quadratic, for finer control of small values.
pub(super) struct Tunable {
    pub key: &'static str,
    range: [f32; 2],
    /// Values are rounded to this many decimals.
    decimals: usize,
}

pub(super) static TUNABLES: [Tunable; 7] = [
    Tunable { key: "laser.kill_radius", range: [0.1, 200.0], decimals: 1 },
    Tunable { key: "laser.halo_width", range: [0.0, 400.0], decimals: 0 },
    Tunable { key: "laser.halo_damage", range: [0.0, 500.0], decimals: 0 },
    Tunable { key: "laser.seconds_per_turn", range: [0.5, 60.0], decimals: 1 },
    Tunable { key: "hero.speed", range: [0.0, 800.0], decimals: 0 },
    Tunable { key: "robots.grunt.speed", range: [0.0, 800.0], decimals: 0 },
    Tunable { key: "lab.robots", range: [0.0, 1000.0], decimals: 0 },
];

impl Tunable {
    pub fn value(&self, config: &Config) -> f32 {
        config.value(self.key).and_then(|value| value.as_f64()).unwrap_or_default() as f32
    }

    /// Where the handle is, from 0 to 1.
    pub fn share(&self, config: &Config) -> f32 {
        f32::inverse_lerp(self.range[0], self.range[1], self.value(config)).clamp(0.0, 1.0).sqrt()
    }

    pub fn slide(&self, share: f32) -> EditConfig {
        self.set(self.range[0].lerp(self.range[1], share.clamp(0.0, 1.0).powi(2)))
    }

    /// Moves it by about a tenth, in whole numbers.
    pub fn step(&self, config: &Config, steps: i32) -> EditConfig {
        let value = self.value(config);
        self.set((value + steps as f32 * (value / 10.0).floor().max(1.0)).round())
    }

    fn set(&self, value: f32) -> EditConfig {
        let value = format!("{:.*}", self.decimals, value.clamp(self.range[0], self.range[1]));
        EditConfig::Set { key: self.key, value }
    }
}

pub(super) fn cycle_falloff(config: &Config, steps: i32) -> EditConfig {
    let value = cycle(Falloff::VARIANTS, config.tuning.laser.falloff, steps).to_string();
    EditConfig::Set { key: "laser.falloff", value }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tunable_reaches_both_ends_of_its_range() {
        let mut config = Config::default();
        for tunable in &TUNABLES {
            for (share, end) in [-0.2, 1.2].into_iter().zip(tunable.range) {
                let EditConfig::Set { key, value } = tunable.slide(share) else { panic!("a slider sets its key") };
                config.set(key, &value).unwrap();
                assert_eq!(tunable.value(&config), end, "{}", tunable.key);
            }
        }
    }
}
