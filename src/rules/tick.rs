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
    app.add_schedule(tick).add_message::<Cue>().add_message::<Kill>().copy_resource::<EventLog>();
    in_order(app, Step::VARIANTS);
    app.add_systems(Tick, forget_last_tick.in_set(Step::Forget));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tick;

/// What happens in a tick, in order, and the file that does it. Two systems that use the same data and whose order
/// is left open are an error.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(super) enum Step {
    /// The cues and events of the tick before are dropped: this file.
    Forget,
    /// Marks and the upgrades' clocks run down: `bodies/mark.rs` and `upgrades/reloads.rs`.
    RunDown,
    /// Each hero takes its orders, and may start a dash: `hero/steering.rs` and `hero/dash.rs`.
    Steer,
    /// In a match, the Overseer points, drops a pack and calls a move: `overseer/console.rs`.
    Oversee,
    /// Each boss's clock runs, and it finishes its entrance: `robots/boss.rs`.
    Poise,
    /// Each robot decides where to go: `robots/kinds/`.
    Behave,
    /// In overtime the robots come for the heroes instead: `robots/overtime.rs`.
    Hunt,
    /// A robot whose way is blocked takes the way round: `robots/routing.rs`.
    Route,
    /// Robots that overlap push each other apart: `robots/separation.rs`.
    Separate,
    /// Every body gets its straight path through this tick: `hero/steering.rs` and `robots/walking.rs`.
    Move,
    /// The strider says which arms it carries: `robots/kinds/strider.rs`.
    Carry,
    /// The arms sweep on, reverse or change pattern: `laser/turning.rs`.
    TurnLaser,
    /// Bosses open and shut the bodies that can be marked: `robots/boss.rs`.
    Expose,
    /// Robots place their shields, mirrors and beams: `robots/kinds/`.
    Equip,
    /// Each beam is followed through the plates and the fixtures: `laser/trace.rs`.
    TraceBeams,
    /// Cannons fire and mines burst, and both mark what they hit: `hero/cannon.rs` and `hero/mines.rs`.
    Fire,
    /// What upgrades and ships have laid on the floor marks robots: `snares/spring.rs`.
    Snare,
    /// The beams kill and burn whatever is near them: `laser/kill_zone.rs`.
    KillZone,
    /// A dash that went through a kill zone is noticed: `hero/dash.rs`.
    Cross,
    /// A robot that has reached a hero takes some of its shield: `hero/touch.rs`.
    Touch,
    /// The bosses' attacks land, and hurt the heroes in them: `robots/attacks.rs`.
    Attack,
    /// Fixtures rise, melt and sink, and robots burst on a core: `fixtures.rs`.
    Fixtures,
    /// Mites burst on the heroes: `robots/kinds/mite.rs`.
    Sting,
    /// The floor round the hub heats, and flares: `vent.rs`.
    Vent,
    /// The halo charges the meter, and a full meter can be spent: `hero/reverse.rs`.
    Graze,
    /// Upgrades answer to a graze: `upgrades/graze.rs`.
    Reward,
    /// The laser finds the bosses' weak points: `robots/boss.rs` and `robots/kinds/`.
    Bite,
    /// Bosses take their bites, and change phase or fall: `robots/boss.rs`.
    Bosses,
    /// Dead robots are removed, and each becomes a `Kill`: `robots/deaths.rs`.
    Deaths,
    /// Dead bombers explode: `robots/kinds/bomber.rs`.
    Aftermath,
    /// What upgrades make of a dash goes on after it: `upgrades/dash.rs`.
    FollowThrough,
    /// Upgrades answer to a reap: `upgrades/reap.rs`.
    Spread,
    /// Upgrades that work by themselves do so: `upgrades/escort.rs`.
    Escort,
    /// Heroes who are near each other are joined by a line: `party/line.rs`.
    Line,
    /// Unmarked meals refill the Overseer's budget: `overseer/console.rs`.
    Refund,
    /// The laser speeds up or slows down on what it ate: `laser/turning.rs`.
    Feed,
    /// Kills become points and chains: `score/points.rs`.
    Score,
    /// Scrap drifts, burns and is collected: `score/scrap.rs`.
    Scrap,
    /// In a prediction, a hero who would have died flies on: `prediction.rs`.
    Spare,
    /// A hero who has died alone costs a life, and one among partners becomes a beacon: `hero/lives.rs`.
    Lives,
    /// Players who have joined enter the fight: `party/seating.rs`.
    Enter,
    /// Beacons are rescued, or come back for a life: `party/rescue.rs`.
    Rescue,
    /// In a match, one round gives way to the next: `overseer/rounds.rs`.
    Rounds,
    /// Between two waves, heroes walk into upgrades: `upgrades/choice.rs`.
    Choose,
    /// The wave gets nearer to its goal: `waves/goal.rs`.
    Goal,
    /// Packs are sent, and one wave gives way to the next: `waves/director.rs`.
    Waves,
    /// The training moves from lesson to lesson: `waves/training.rs`.
    Teach,
    /// Robots that were announced land: `robots/arrivals.rs` and `robots/refill.rs`.
    Spawn,
    /// The report's figures take in this tick: `score/tally.rs`.
    Tally,
    /// Game time moves on, and presses are used up: `run.rs` and `hero/orders.rs`.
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
