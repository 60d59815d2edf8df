//! Game time: the length of a tick, and durations counted in ticks.

use crate::config::Tuning;

impl Tuning {
    pub(crate) fn tick_seconds(&self) -> f32 {
        1.0 / self.simulation.tick_rate as f32
    }

    /// For sums that run over many ticks.
    pub(crate) fn exact_tick_seconds(&self) -> f64 {
        1.0 / f64::from(self.simulation.tick_rate)
    }

    /// `seconds` rounded up to whole ticks.
    pub(super) fn ticks_in(&self, seconds: f32) -> u32 {
        ((f64::from(seconds) - Countdown::SLACK) / self.exact_tick_seconds()).ceil() as u32
    }
}

/// A duration that rounds up to whole ticks. It counts seconds so that it survives a change of
/// tick rate. The default has run out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Countdown(f64);

impl Countdown {
    /// As an `f32`, 0.4 s is a hair over 48 ticks, and must not become 49.
    pub const SLACK: f64 = 1e-5;

    pub fn new(seconds: f32) -> Self {
        Self(seconds.into())
    }

    /// True on the tick in which it runs out.
    pub fn tick(&mut self, tuning: &Tuning) -> bool {
        let was_running = self.is_running();
        self.0 = (self.0 - tuning.exact_tick_seconds()).max(0.0);
        was_running && !self.is_running()
    }

    pub fn is_running(self) -> bool {
        self.0 > Self::SLACK
    }

    pub fn seconds_left(self) -> f32 {
        if self.is_running() { self.0 as f32 } else { 0.0 }
    }
}
