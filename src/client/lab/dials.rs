//! The config keys that have a slider.

use bevy::prelude::*;

use crate::Config;

/// Its travel is quadratic, for finer control of small values.
pub(crate) struct Dial {
    pub key: &'static str,
    range: [f32; 2],
    /// Values are rounded to this many decimals.
    decimals: usize,
}

pub(crate) static DIALS: [Dial; 7] = [
    Dial { key: "laser.kill_radius", range: [0.1, 200.0], decimals: 1 },
    Dial { key: "laser.halo_width", range: [0.0, 400.0], decimals: 0 },
    Dial { key: "laser.halo_damage", range: [0.0, 500.0], decimals: 0 },
    Dial { key: "laser.seconds_per_turn", range: [0.5, 60.0], decimals: 1 },
    Dial { key: "hero.speed", range: [0.0, 800.0], decimals: 0 },
    Dial { key: "robots.grunt.speed", range: [0.0, 800.0], decimals: 0 },
    Dial { key: "lab.robots", range: [0.0, 1000.0], decimals: 0 },
];

impl Dial {
    pub fn value(&self, config: &Config) -> f32 {
        config.value(self.key).and_then(|value| value.as_f64()).unwrap_or_default() as f32
    }

    /// Where the handle is, from 0 to 1.
    pub fn share(&self, config: &Config) -> f32 {
        f32::inverse_lerp(self.range[0], self.range[1], self.value(config)).clamp(0.0, 1.0).sqrt()
    }

    pub fn slide(&self, config: &mut Config, share: f32) {
        self.set(config, self.range[0].lerp(self.range[1], share.clamp(0.0, 1.0).powi(2)));
    }

    /// By about a tenth, in whole numbers.
    pub fn step(&self, config: &mut Config, steps: i32) {
        let value = self.value(config);
        self.set(config, (value + steps as f32 * (value / 10.0).floor().max(1.0)).round());
    }

    fn set(&self, config: &mut Config, value: f32) {
        let value = format!("{:.*}", self.decimals, value.clamp(self.range[0], self.range[1]));
        config.set(self.key, &value).expect("a dial's range lies within its key's");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dial_reaches_both_ends_of_its_range() {
        let mut config = Config::default();
        for dial in &DIALS {
            for (share, end) in [-0.2, 1.2].into_iter().zip(dial.range) {
                dial.slide(&mut config, share);
                assert_eq!(dial.value(&config), end, "{}", dial.key);
            }
        }
    }
}
