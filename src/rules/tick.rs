//! One step of the game, as a list.

use bevy_app::App;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use strum::VariantArray;

use super::{event_log::EventLog, registry::Register};
use crate::snapshot::{Cue, Kill};

pub(super) fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    // A tick is over in microseconds, so threads would cost more than they save.
    tick.set_executor(SingleThreadedExecutor::new());
    // Every test checks the order, so a release need not do so again for each run.
    if cfg!(debug_assertions) {
        tick.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    }
    app.add_schedule(tick)
        .add_message::<Cue>()
        .add_message::<Kill>()
        .init_resource::<EventLog>()
        .copy_resource::<EventLog>();
    in_order(app, Step::VARIANTS);
    app.add_systems(Tick, forget_last_tick.in_set(Step::Forget));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tick;

/// What happens in a tick, in order. Two systems that share data and whose order is left open are an
/// error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(super) enum Step {
    Forget,
    FadeMarks,
    Steer,
    /// Each robot decides what to do.
    Behave,
    /// In overtime they all come for the hero instead.
    Hunt,
    Separate,
    Move,
    /// Robots say which arms they carry.
    Carry,
    TurnLaser,
    /// Robots place their shields, mirrors and beams.
    Equip,
    TraceBeams,
    Fire,
    /// What upgrades have laid on the floor marks robots.
    Snare,
    KillZone,
    Cross,
    Touch,
    Graze,
    /// Upgrades answer to a graze or a reverse.
    Reward,
    BurnOut,
    Bosses,
    Deaths,
    /// Robots do what they do as they die.
    Aftermath,
    /// Upgrades pass marks on.
    Spread,
    Feed,
    Score,
    Scrap,
    Lives,
    Choose,
    Waves,
    Teach,
    Spawn,
    Tally,
    Clock,
}

/// Makes each of `sets` run before the next.
pub(super) fn in_order<S: SystemSet + Copy>(app: &mut App, sets: &[S]) {
    for pair in sets.windows(2) {
        app.configure_sets(Tick, pair[0].before(pair[1]));
    }
}

/// No `App` updates this world, so its messages would otherwise pile up.
pub(super) fn forget_last_tick(
    mut cues: ResMut<Messages<Cue>>,
    mut kills: ResMut<Messages<Kill>>,
    mut event_log: ResMut<EventLog>,
) {
    event_log.clear();
    cues.clear();
    kills.clear();
}
