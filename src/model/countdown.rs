//! Durations, counted in whole ticks.

use serde::Serialize;

use super::tuning::Tuning;

/// Whether game time `now` has come to `then`, give or take the rounding of a sum of ticks.
pub(crate) fn has_reached(now: f64, then: f64) -> bool {
    now >= then - Countdown::SLACK
}

/// A duration that rounds up to whole ticks. It is kept in seconds, so that it survives a change of
/// tick rate. The default one has run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Countdown(f64);

impl Countdown {
    /// As an `f32`, 0.4 s is a hair over 48 ticks, and must not become 49.
    pub const SLACK: f64 = 1e-5;

    pub fn new(seconds: f32) -> Self {
        Self(seconds.into())
    }

    /// How many ticks a countdown of `seconds` lasts.
    pub fn ticks_in(seconds: f32, tuning: &Tuning) -> u32 {
        ((f64::from(seconds) - Self::SLACK) / tuning.exact_tick_seconds()).ceil() as u32
    }

    /// Returns true on the tick in which it runs out.
    pub fn tick(&mut self, tuning: &Tuning) -> bool {
        let was_running = self.is_running();
        self.0 = (self.0 - tuning.exact_tick_seconds()).max(0.0);
        was_running && !self.is_running()
    }

    /// Starts it again if it has run out, and returns whether it had.
    pub fn restart_if_over(&mut self, seconds: f32) -> bool {
        let is_over = !self.is_running();
        if is_over {
            *self = Self::new(seconds);
        }
        is_over
    }

    pub fn shorten(&mut self, seconds: f32) {
        self.0 = (self.0 - f64::from(seconds)).max(0.0);
    }

    pub fn is_running(self) -> bool {
        self.0 > Self::SLACK
    }

    pub fn seconds_left(self) -> f32 {
        if self.is_running() { self.0 as f32 } else { 0.0 }
    }
}
