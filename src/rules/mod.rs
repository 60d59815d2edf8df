//! The game, as Bevy systems in one [`Tick`] schedule.
//!
//! Nothing here knows how the game is shown, heard, controlled or timed. The same config, setup
//! and intents give the same run, so wherever order matters, entities are sorted by their
//! [`Serial`](body::Serial) rather than taken as a query returns them.

pub(crate) mod arm;
pub(crate) mod arrivals;
pub(crate) mod beams;
pub(crate) mod body;
mod boss;
mod cannon;
pub(crate) mod countdown;
mod crowd;
mod deaths;
pub(crate) mod digest;
mod generate;
pub(crate) mod health;
pub(crate) mod hero;
pub(crate) mod intent;
pub(crate) mod kill_zone;
mod lab;
pub(crate) mod laser;
mod lives;
pub(crate) mod mark;
pub(crate) mod messages;
#[cfg(test)]
mod oracle;
pub(crate) mod reverse;
pub(crate) mod robots;
pub(crate) mod run;
pub(crate) mod score;
pub(crate) mod scrap;
pub(crate) mod setup;
pub(crate) mod state;
pub(crate) mod tally;
mod touch;
pub(crate) mod trace;
pub(crate) mod waves;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use strum::VariantArray;

pub(crate) fn plugin(app: &mut App) {
    let mut tick = Schedule::new(Tick);
    // A tick is over in microseconds: threads would cost more than they save.
    tick.set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    app.add_schedule(tick);
    in_order(app, Step::VARIANTS);
    app.add_plugins((
        (messages::plugin, run::plugin, mark::plugin, hero::plugin, robots::plugin, crowd::plugin, body::plugin),
        (laser::plugin, trace::plugin, cannon::plugin, kill_zone::plugin, touch::plugin, reverse::plugin),
        (boss::plugin, deaths::plugin, score::plugin, scrap::plugin, lives::plugin),
        (waves::plugin, arrivals::plugin, lab::plugin),
    ));
}

/// One step of the game. [`run::start`] comes first, and [`run::tick`] runs it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Tick;

/// What happens in a tick, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
enum Step {
    Expire,
    Steer,
    /// Each robot decides what to do.
    Behave,
    Jostle,
    Move,
    TurnLaser,
    /// Robots place the shields, mirrors and beams that they carry.
    Equip,
    TraceBeams,
    Fire,
    KillZone,
    Touch,
    Graze,
    Bosses,
    Deaths,
    /// What robots do as they die.
    Aftermath,
    Feed,
    Score,
    Scrap,
    Lives,
    Waves,
    Spawn,
    Clock,
}

/// Makes each of `sets` run before the next.
fn in_order<S: SystemSet + Copy>(app: &mut App, sets: &[S]) {
    for pair in sets.windows(2) {
        app.configure_sets(Tick, pair[0].before(pair[1]));
    }
}

/// What nearly every rules file needs.
mod prelude {
    pub(super) use bevy::{math::ops, prelude::*};

    pub(super) use super::{
        Step, Tick,
        body::{Position, Serial},
        countdown::Countdown,
        health::{Cause, Guard, Health},
        hero::Hero,
        laser::Laser,
        mark::Mark,
        messages::Cue,
        robots::Robot,
        run::Run,
    };
    pub(super) use crate::{
        config::{RobotKind, Tuning},
        geometry::Straight,
    };
}
