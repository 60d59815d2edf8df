//! Decides when the rules tick, and which moment of a tick is drawn.

use std::time::Duration;

use crate::{
    client::{prelude::*, save::Settings, states::StartingUp},
    snapshot::{Fatality, Outcome},
};

/// A slower frame slows the game instead of making the rules catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(70);
const DEATH_FREEZE_SECONDS: f32 = 1.4;
const HIT_STOP_SECONDS: f32 = 0.05;
const REAP_STOP_SECONDS: f32 = 0.03;
/// A long chain would stutter if every kill stopped the game, so at most three a second do.
const SECONDS_BETWEEN_REAP_STOPS: f64 = 1.0 / 3.0;
/// A win stays in view for this long before the end screen, on top of any wreck's time.
const VICTORY_SECONDS: f32 = 1.6;
/// A key that was already down does not end a wait before the hero can have been found.
const LEAST_WAIT_SECONDS: f32 = 0.6;
const COUNTDOWN_SECONDS: f32 = 3.0;
const SLOW_MOTION: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_message::<WreckBurst>()
        .configure_sets(FixedUpdate, (Ticking::Step, Ticking::Follow).chain().in_set(Ticks))
        .configure_sets(FixedUpdate, Ticks.run_if(rules_may_run).run_if(not(resource_exists::<StartingUp>)))
        .add_systems(FixedUpdate, freeze_on_big_moments.in_set(Ticking::Follow))
        .add_systems(Update, keep_time.in_set(Frame::Follow))
        .add_systems(OnExit(Stage::Lab), |mut clock: ResMut<Clock>| clock.pace = Pace::Full)
        .add_observer(|pace: On<Pace>, mut clock: ResMut<Clock>| clock.pace = *pace)
        .add_observer(|wait: On<Wait>, mut clock: ResMut<Clock>| clock.waiting = Some((*wait, 0.0)))
        .add_observer(|_: On<PlayerReady>, mut clock: ResMut<Clock>| clock.waiting = None)
        .add_observer(forget_last_scene);
}

/// Everything in it runs once for each tick of the rules.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Ticks;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ticking {
    Step,
    Follow,
}

/// The snapshot does not follow from the one before, so nothing that was in view is to linger.
#[derive(Event)]
pub(crate) struct SceneCut;

/// Trigger one to hold the rules until the player moves.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Wait {
    /// A run that has just begun also starts by itself, after a countdown.
    Start,
    Rewound,
}

#[derive(Event)]
pub(super) struct PlayerReady;

#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// How far through the latest tick to draw, from 0 to 1.
    pub tick_share: f32,
    /// The seconds for effects to move on by, which is zero while paused.
    pub delta: f32,
    /// The time for animations. It wraps before it loses precision.
    pub seconds: f32,
    pub is_running: bool,
    pub pace: Pace,
    pub death: Option<DeathScene>,
    pub wreck: Option<Wreck>,
    /// It comes with the real seconds that it has lasted.
    pub waiting: Option<(Wait, f32)>,
    /// The run's own time of the latest stop for a marked kill.
    reap_stop: f64,
    /// The real seconds for which the rules stand still.
    freeze: f32,
}

/// The lab's and the viewer's control over time. Trigger one to change it.
#[derive(Event, Clone, Copy, Default, PartialEq)]
pub(crate) enum Pace {
    #[default]
    Full,
    Slow,
    Times(f32),
    Held,
    /// One more tick runs, and then time is held.
    Step,
}

/// The latest death, while it is being explained.
#[derive(Clone, Copy, Deref)]
pub(crate) struct DeathScene {
    #[deref]
    fatality: Fatality,
    pub seconds_shown: f32,
}

/// A boss that is dying. The rules slow right down for it, and have gathered speed again when it bursts.
#[derive(Clone, Copy)]
pub(crate) struct Wreck {
    pub kind: RobotKind,
    pub at: Vec2,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Message, Deref)]
pub(crate) struct WreckBurst(Wreck);

impl Wreck {
    const SECONDS: f32 = 3.0;
}

impl Clock {
    pub fn is_frozen(&self) -> bool {
        self.freeze > 0.0
    }

    pub fn is_frozen_on_death(&self) -> bool {
        self.is_frozen() && self.death.is_some()
    }

    /// A press made now would take effect much later, and by surprise.
    pub fn ignores_presses(&self) -> bool {
        self.is_frozen_on_death() || self.waiting.is_some_and(|(_, seconds)| seconds < LEAST_WAIT_SECONDS)
    }

    /// The seconds until a run starts by itself.
    pub fn countdown(&self) -> Option<f32> {
        self.waiting.filter(|&(wait, _)| wait == Wait::Start).map(|(_, seconds)| COUNTDOWN_SECONDS - seconds)
    }

    fn lets_rules_run(&self, screen: Screen, stage: Stage, snapshot: &Snapshot) -> bool {
        !is_paused(screen, stage)
            && !self.is_frozen()
            && self.waiting.is_none()
            && self.pace != Pace::Held
            && snapshot.outcome.is_none()
    }
}

/// A pupil is given time to read why.
fn death_seconds(snapshot: &Snapshot) -> f32 {
    DEATH_FREEZE_SECONDS * if snapshot.lesson.is_some() { 2.0 } else { 1.0 }
}

fn is_paused(screen: Screen, stage: Stage) -> bool {
    !screen.is_in_motion() && stage != Stage::Demo
}

fn rules_may_run(
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    snapshot: Res<Snapshot>,
) -> bool {
    clock.lets_rules_run(**screen, **stage, &snapshot)
}

/// The lab starts again by itself, and its last death is still worth seeing.
fn forget_last_scene(_: On<SceneCut>, stage: Res<State<Stage>>, snapshot: Res<Snapshot>, mut clock: ResMut<Clock>) {
    if *stage != Stage::Lab {
        // A cut to the very tick of a death shows that death, with its ring already closed.
        let death = snapshot.fatality().map(|fatality| DeathScene { fatality, seconds_shown: 0.5 });
        (clock.freeze, clock.death) = (0.0, death);
    }
    (clock.wreck, clock.waiting, clock.reap_stop) = (None, None, 0.0);
}

/// This follows each tick, so that no later tick of the same frame moves the beam on.
fn freeze_on_big_moments(snapshot: Res<Snapshot>, stage: Res<State<Stage>>, mut clock: ResMut<Clock>) {
    for &cue in &snapshot.cues {
        let freeze = match cue {
            Cue::HeroDied(fatality) if *stage != Stage::Demo => {
                clock.death = Some(DeathScene { fatality, seconds_shown: 0.0 });
                if *stage == Stage::Lab { 0.0 } else { death_seconds(&snapshot) }
            }
            Cue::Killed(kill) if kill.kind.role().is_boss() => {
                clock.wreck = Some(Wreck { kind: kill.kind, at: kill.at, progress: 0.0 });
                HIT_STOP_SECONDS
            }
            Cue::Scored { chain: 1.., .. }
                if (snapshot.seconds - clock.reap_stop).abs() >= SECONDS_BETWEEN_REAP_STOPS =>
            {
                clock.reap_stop = snapshot.seconds;
                REAP_STOP_SECONDS
            }
            Cue::Touched(_) | Cue::Bitten(_) => HIT_STOP_SECONDS,
            Cue::BossPhase => 4.0 * HIT_STOP_SECONDS,
            _ => continue,
        };
        clock.freeze = clock.freeze.max(freeze);
    }
    if snapshot.outcome == Some(Outcome::Won) {
        clock.freeze = VICTORY_SECONDS + clock.wreck.map_or(0.0, |_| Wreck::SECONDS);
    }
    if clock.pace == Pace::Step {
        clock.pace = Pace::Held;
    }
}

fn keep_time(
    real: Res<Time<Real>>,
    snapshot: Res<Snapshot>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    starting_up: Option<Res<StartingUp>>,
    mut game_time: ResMut<Time<Virtual>>,
    mut fixed: ResMut<Time<Fixed>>,
    mut clock: ResMut<Clock>,
    mut bursts: MessageWriter<WreckBurst>,
) {
    let speed = match clock.pace {
        Pace::Times(times) => times,
        Pace::Slow => settings.speed.share() * SLOW_MOTION,
        _ => settings.speed.share(),
    };
    // Whatever holds up the rules passes quickly too in a fast replay.
    let waited = real.delta_secs() * speed.max(1.0);
    // Bevy's clock is never paused, because messages are dropped only after a fixed step.
    game_time
        .set_relative_speed(speed * clock.wreck.map_or(1.0, |wreck| SLOW_MOTION.lerp(1.0, wreck.progress.powi(4))));
    game_time.set_max_delta(LONGEST_FRAME);
    fixed.set_timestep_hz(snapshot.tuning.simulation.tick_rate.into());

    let is_over = snapshot.outcome.is_some();
    let is_still = (is_paused(**screen, **stage) && !is_over) || clock.pace == Pace::Held || starting_up.is_some();
    clock.is_running = clock.lets_rules_run(**screen, **stage, &snapshot);
    clock.delta = if is_still { 0.0 } else { speed * real.delta().min(LONGEST_FRAME).as_secs_f32() };
    clock.seconds = (clock.seconds + clock.delta) % 3600.0;
    clock.tick_share = match clock.death {
        Some(death) if !clock.is_running && (clock.pace != Pace::Held || snapshot.fatality().is_some()) => death.time,
        _ if clock.is_running => fixed.overstep_fraction().min(1.0),
        _ => 1.0,
    };

    if !is_still {
        clock.freeze = (clock.freeze - waited).max(0.0);
        // The first frames of a run are slow ones, and must not use up its countdown.
        clock.waiting.iter_mut().for_each(|(_, seconds)| *seconds += real.delta_secs().min(0.25));
        if clock.countdown().is_some_and(|seconds| seconds <= 0.0) {
            clock.waiting = None;
        }
        clock.wreck.iter_mut().for_each(|wreck| wreck.progress += waited / Wreck::SECONDS);
        bursts.write_batch(clock.wreck.take_if(|wreck| wreck.progress >= 1.0).map(WreckBurst));
        clock.death.iter_mut().for_each(|death| death.seconds_shown += waited);
        clock.death.take_if(|death| death.seconds_shown >= death_seconds(&snapshot) && !is_over);
    }
}
