//! The live run, when it is a room's confirmed run. The room steps it, and nothing else may change it.

use super::current::{LiveRun, OnlineProgress};
use crate::replay::Recorder;

impl LiveRun {
    pub fn online(recorder: Recorder, id: u32) -> Self {
        Self { id, is_together: true, online: Some(OnlineProgress::default()), ..Self::of(recorder) }
    }

    pub fn is_online(&self) -> bool {
        self.online.is_some()
    }

    pub fn online_recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }

    /// The log is about to be played again from its start, into this recorder.
    pub fn rebuild_online(&mut self, recorder: Recorder) {
        if self.is_online() {
            self.recorder = recorder;
        }
    }

    pub fn follow_room(&mut self, has_seat: bool, has_had_bots: bool) {
        if let Some(online) = &mut self.online {
            online.has_had_seat |= has_seat;
            self.has_had_bots |= has_had_bots;
        }
    }

    pub fn set_online_progress(&mut self, is_catching_up: bool, is_over: bool) {
        if let Some(online) = &mut self.online {
            online.is_catching_up = is_catching_up;
            online.is_over = is_over;
        }
    }

    /// Notes the tick that has just been played, and returns whether it is new. One that a rebuild plays again is not.
    pub fn count_online_tick(&mut self) -> bool {
        let snapshot = self.recorder.snapshot();
        let Some(online) = self.online.as_mut().filter(|online| snapshot.ticks > online.ticks) else { return false };
        online.ticks = snapshot.ticks;
        if snapshot.tally.best_chain > online.best_chain {
            online.best_chain = snapshot.tally.best_chain;
            self.best_chain_ticks = snapshot.ticks;
        }
        true
    }
}
