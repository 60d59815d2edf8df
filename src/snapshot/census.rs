//! How large the crowd was in each wave, and what it was made of. No rule depends on it.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use crate::model::RobotKind;

/// How many robots were alive in one wave, from its first pack to its end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Crowd {
    /// From 1.
    pub wave: u32,
    /// The count that half of the wave's ticks reached.
    pub median: u32,
    /// The most at once.
    pub peak: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Census {
    earlier: Vec<Crowd>,
    wave: u32,
    /// For each size of crowd, the ticks of the present wave that had it.
    ticks_by_size: Vec<u32>,
    arrivals: [u64; RobotKind::VARIANTS.len()],
}

impl Census {
    pub fn count_crowd(&mut self, wave: u32, robots: usize) {
        if wave != self.wave {
            self.earlier.extend(self.present());
            self.ticks_by_size.clear();
            self.wave = wave;
        }
        if self.ticks_by_size.len() <= robots {
            self.ticks_by_size.resize(robots + 1, 0);
        }
        self.ticks_by_size[robots] += 1;
    }

    pub fn count_arrival(&mut self, kind: RobotKind) {
        self.arrivals[kind as usize] += 1;
    }

    pub fn crowds(&self) -> Vec<Crowd> {
        self.earlier.iter().copied().chain(self.present()).collect()
    }

    /// How many have landed of each kind that has come, by its name in the config.
    pub fn arrivals(&self) -> BTreeMap<String, u64> {
        let counts = RobotKind::ALL.iter().zip(self.arrivals).filter(|&(_, count)| count > 0);
        counts.map(|(kind, count)| (kind.name().into(), count)).collect()
    }

    fn present(&self) -> Option<Crowd> {
        let peak = self.ticks_by_size.len().checked_sub(1)?;
        let all_ticks: u32 = self.ticks_by_size.iter().sum();
        let mut ticks_so_far = 0;
        for (size, ticks) in self.ticks_by_size.iter().enumerate() {
            ticks_so_far += ticks;
            if ticks_so_far >= all_ticks.div_ceil(2) {
                return Some(Crowd { wave: self.wave, median: size as u32, peak: peak as u32 });
            }
        }
        None
    }
}
