//! A player's clock. It runs ahead of the room's by just so much that each tick's orders arrive before that tick.

use std::collections::VecDeque;

/// These are three seconds of readings, so a stall of half a second spoils too few to matter.
const READINGS_KEPT: usize = 30;
/// The clock leads by enough for this fraction of the readings.
const ON_TIME: f64 = 0.75;
/// Orders are sent at about this interval, or once a frame if frames are slower.
const SENDING_SECONDS: f64 = 1.0 / 60.0;
const MARGIN_SECONDS: f64 = 0.006;
/// The clock is trimmed by running faster or slower by at most this fraction, which is not seen.
const MOST_TRIM: f64 = 0.05;
/// A larger error than this would take too long to trim, so the clock is set.
const LARGEST_TRIMMED_SECONDS: f64 = 0.2;
const LONGEST_FRAME_SECONDS: f64 = 0.25;

#[derive(Default)]
pub(super) struct Lead {
    /// Each is the room's clock when a request arrived, less this machine's time when it was sent.
    offsets: VecDeque<f64>,
    epoch: u32,
    /// A moving average.
    frame_seconds: f64,
    /// This machine's time at the latest frame, and what the clock then read.
    latest: Option<(f64, f64)>,
}

impl Lead {
    pub fn add_reading(&mut self, sent_at: f64, clock: Option<f64>, epoch: u32) {
        if clock.is_none() || epoch != self.epoch {
            self.offsets.clear();
            self.latest = None;
            self.epoch = epoch;
        }
        if let Some(clock) = clock {
            self.offsets.push_front(clock - sent_at);
            self.offsets.truncate(READINGS_KEPT);
        }
    }

    /// The game time to predict up to in this frame. There is none while the room's clock is unknown or stands still.
    pub fn advance(&mut self, now: f64) -> Option<f64> {
        let mut offsets = Vec::from(self.offsets.clone());
        offsets.sort_by(f64::total_cmp);
        let offset = *offsets.get((ON_TIME * offsets.len().saturating_sub(1) as f64) as usize)?;
        let mut seconds = now + offset + self.frame_seconds.max(SENDING_SECONDS) + MARGIN_SECONDS;
        if let Some((then, reading)) = self.latest {
            let frame = (now - then).max(0.0);
            self.frame_seconds += 0.1 * (frame.min(LONGEST_FRAME_SECONDS) - self.frame_seconds);
            let error = seconds - (reading + frame);
            if seconds > 0.0 && error.abs() < LARGEST_TRIMMED_SECONDS {
                seconds = reading + frame + error.clamp(-MOST_TRIM * frame, MOST_TRIM * frame);
            }
        }
        self.latest = Some((now, seconds));
        Some(seconds)
    }
}
