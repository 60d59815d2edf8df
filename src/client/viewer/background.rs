//! Verifies the replay, and works out a what-if, in the time that each frame can spare.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::{
    transport::Transport,
    viewing::{Viewing, is_watching},
};
use crate::client::{live_files::LiveConfig, platform::show_report, prelude::*};

/// Each frame spends this long on the proof, until all of it has been played.
const WORK_A_FRAME: Duration = Duration::from_millis(6);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_config, work_ahead).chain().in_set(Frame::Prepare).run_if(is_watching));
}

fn work_ahead(mut commands: Commands, mut viewing: ResMut<Viewing>) {
    let start = Instant::now();
    let had_verdict = viewing.recorded.verdict().is_some();
    while start.elapsed() < WORK_A_FRAME {
        let Viewing { recorded, what_if, .. } = &mut *viewing;
        match what_if {
            Some(what_if) if what_if.is_searching() || what_if.playback.verdict().is_none() => {
                what_if.search_ahead();
                what_if.playback.verify_ahead();
            }
            _ if recorded.verdict().is_none() => recorded.verify_ahead(),
            _ => break,
        }
    }
    if !had_verdict && let Some(verdict) = viewing.recorded.verdict() {
        if let Ok(report) = verdict {
            show_report(report);
        }
        // A picture that was paused on the film can now be exact.
        if viewing.is_paused {
            commands.trigger(Transport::Step(0));
        }
    }
}

/// A designer who edits the config during a what-if is asking again, so the what-if starts over from the same tick.
fn follow_config(mut commands: Commands, live: Res<LiveConfig>, mut viewing: ResMut<Viewing>) {
    if !live.is_changed() {
        return;
    }
    let Some(what_if) = viewing.what_if.take() else { return };
    let rewound = viewing.go_to(what_if.start);
    if rewound.is_ok() {
        commands.trigger(Transport::WhatIf);
    }
}
