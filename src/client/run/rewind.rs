//! In the training a death is shown, and then undone, in its replay too.

use std::collections::VecDeque;

use super::{
    current::LiveRun,
    starting::{RunBegan, has_arena},
    stepping::TickConfirmed,
};
use crate::{
    client::{
        clock::{Clock, Wait},
        live_files::LiveConfig,
        prelude::*,
        signals::SourceJumped,
    },
    replay::Recorder,
};

const SECONDS_APART: f64 = 0.6;
const MOST_KEPT: usize = 8;
/// Any nearer to the death, and there may be no time to avoid it.
const LEAST_REWIND_SECONDS: f64 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checkpoints>()
        .add_observer(keep_checkpoints)
        // The rewind comes in the frame in which the picture thaws, so that the respawned hero is never drawn.
        .add_systems(Update, rewind.after(Frame::Follow).before(Frame::Present).run_if(has_arena))
        .add_observer(|_: On<RunBegan>, mut checkpoints: ResMut<Checkpoints>| *checkpoints = default());
}

#[derive(Resource, Default)]
struct Checkpoints {
    /// The oldest comes first.
    clones: VecDeque<Recorder>,
    /// The game time of a death that has yet to be undone.
    death: Option<f64>,
}

fn keep_checkpoints(_: On<TickConfirmed>, live_run: Res<LiveRun>, mut checkpoints: ResMut<Checkpoints>) {
    let snapshot = live_run.snapshot();
    if snapshot.lesson.is_none() || live_run.is_played_by_bot() || checkpoints.death.is_some() {
        return;
    }
    if snapshot.fatality().is_some() {
        checkpoints.death = Some(snapshot.seconds);
    } else if checkpoints.clones.back().is_none_or(|last| snapshot.seconds >= last.snapshot().seconds + SECONDS_APART) {
        if checkpoints.clones.len() == MOST_KEPT {
            checkpoints.clones.pop_front();
        }
        checkpoints.clones.push_back(live_run.recorder.clone());
    }
}

fn rewind(
    mut commands: Commands,
    clock: Res<Clock>,
    live: Res<LiveConfig>,
    mut live_run: ResMut<LiveRun>,
    mut checkpoints: ResMut<Checkpoints>,
) {
    if clock.hit_stop.is_frozen() {
        return;
    }
    let Some(death) = checkpoints.death.take() else { return };
    let early_enough =
        checkpoints.clones.partition_point(|clone| clone.snapshot().seconds <= death - LEAST_REWIND_SECONDS);
    checkpoints.clones.truncate(early_enough.max(1));
    if let Some(clone) = checkpoints.clones.back() {
        live_run.recorder = clone.clone();
        live_run.recorder.set_config(&live.config);
        commands.trigger(SourceJumped);
        commands.trigger(Wait::Rewound);
    }
}
