//! The run in the window: starting it, and deciding when its ticks happen.

use std::time::Duration;

use super::{
    Launch,
    live_config::LiveConfig,
    menus::{Menus, Page},
    prelude::*,
};
use crate::{
    Campaign, Config, Setup,
    bots::{Bot, Pilot},
    rules::{health::Blow, run, tally::Tally},
};

/// A slower frame slows the game instead of making the rules catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(70);
const DEATH_FREEZE_SECONDS: f32 = 1.4;
const HIT_STOP_SECONDS: f32 = 0.05;
const SLOW_MOTION: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .add_message::<RunBegan>()
        .add_systems(Startup, begin_as_launched)
        .add_systems(FixedUpdate, run_rules)
        .add_systems(Update, (freeze_on_big_moments, keep_time).chain().in_set(Frame::Follow));
}

#[derive(Resource, Default)]
pub(super) struct Session {
    pub pilot: Option<Pilot>,
    /// A bot is playing behind the title.
    pub is_demo: bool,
    /// The rules were changed or an assist was on at some point.
    pub is_custom: bool,
    pub is_recorded: bool,
    pub pace: Pace,
    /// Real seconds for which the rules stand still.
    pub freeze: f32,
    pub death: Option<DeathScene>,
}

/// The lab's control over time.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Pace {
    #[default]
    Full,
    Slow,
    Held,
    /// One more tick, then held.
    Step,
}

/// The latest death, while it is being explained.
#[derive(Clone, Copy)]
pub(super) struct DeathScene {
    pub at: Vec2,
    pub blow: Blow,
    pub seconds_shown: f32,
}

/// Time as the picture needs it.
#[derive(Resource, Default)]
pub(super) struct Clock {
    /// How far through the latest tick to draw, from 0 to 1.
    pub tick_share: f32,
    /// Seconds for effects to move on by. Zero while paused.
    pub delta: f32,
    /// For animations, wrapping before it loses precision.
    pub seconds: f32,
    pub is_running: bool,
}

#[derive(Message)]
pub(super) struct RunBegan;

impl Session {
    fn is_paused(&self, menus: &Menus) -> bool {
        menus.is_open() && !self.is_demo
    }

    fn lets_rules_run(&self, menus: &Menus) -> bool {
        !self.is_paused(menus) && self.freeze <= 0.0 && self.pace != Pace::Held
    }
}

fn begin_as_launched(world: &mut World) {
    let Launch { setup, skips_menus, difficulty, .. } = world.resource::<Launch>().clone();
    if let Some(difficulty) = difficulty {
        world.resource_mut::<Saved>().settings.difficulty = difficulty;
    }
    if skips_menus {
        // The same command means the same run, whatever the menus were left on.
        begin(world, Setup { difficulty: difficulty.unwrap_or_default(), ..setup });
    } else {
        show_title(world);
    }
}

pub(super) fn begin_mode(world: &mut World, mode: Mode, wave: u32) {
    let difficulty = world.resource::<Saved>().settings.difficulty;
    let setup = Setup { mode, wave, difficulty, ..world.resource::<Launch>().setup.clone() };
    begin(world, setup);
}

pub(super) fn restart(world: &mut World) {
    begin(world, world.resource::<Run>().setup.clone());
}

pub(super) fn show_title(world: &mut World) {
    begin_demo(world);
    world.resource_mut::<Menus>().show(Page::Title);
}

pub(super) fn begin_demo(world: &mut World) {
    let setup = Setup { seed: rand::random(), wave: 3, ..Setup::new(Mode::Endless) };
    start(world, Session { pilot: Some(Pilot::new(Bot::Expert, setup.seed)), is_demo: true, ..default() }, setup);
}

/// The UTC date, as a number such as 20260131.
pub(super) fn today() -> u64 {
    let date = jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).date();
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

/// Gives `setup` its seed and plays it.
fn begin(world: &mut World, setup: Setup) {
    let launch = world.resource::<Launch>();
    let seed = launch
        .seed
        .unwrap_or_else(|| if setup.mode == Mode::Rush { today() } else { rand::random_range(0..1_000_000) });
    let is_custom = world.resource::<LiveConfig>().config != Config::default()
        || setup.campaign != Campaign::default()
        || setup.wave != 1;
    let session = Session { pilot: launch.bot.map(|bot| Pilot::new(bot, seed)), is_custom, ..default() };
    start(world, session, Setup { seed, ..setup });
    world.resource_mut::<Menus>().close();
}

fn start(world: &mut World, session: Session, setup: Setup) {
    run::start(world, world.resource::<LiveConfig>().config.tuning.clone(), setup);
    world.resource_mut::<Messages<Cue>>().clear();
    world.insert_resource(session);
    world.write_message(RunBegan);
}

fn run_rules(world: &mut World) {
    world.resource_scope(|world, mut session: Mut<Session>| {
        if !session.lets_rules_run(world.resource()) {
            return;
        }
        if let Some(pilot) = &mut session.pilot {
            pilot.steer(world);
        }
        let deaths = |world: &World| world.resource::<Tally>().deaths.len();
        let deaths_before = deaths(world);
        run::tick(world);
        // Here and not in `Update`, so that no later tick of this frame moves the beam on.
        if deaths(world) > deaths_before && !session.is_demo && world.resource::<Run>().setup.mode != Mode::Lab {
            session.freeze = DEATH_FREEZE_SECONDS;
        }
        if session.pace == Pace::Step {
            session.pace = Pace::Held;
        }
    });
}

fn freeze_on_big_moments(mut session: ResMut<Session>, mut cues: MessageReader<Cue>) {
    for cue in cues.read() {
        let stop = match *cue {
            Cue::HeroDied { at, blow } if !session.is_demo => {
                session.death = Some(DeathScene { at, blow, seconds_shown: 0.0 });
                continue;
            }
            Cue::Scored { chain: 5 | 10 | 20 | 40, .. } | Cue::Touched(_) | Cue::Bitten(_) => HIT_STOP_SECONDS,
            Cue::BossPhase => 4.0 * HIT_STOP_SECONDS,
            _ => continue,
        };
        session.freeze = session.freeze.max(stop);
    }
}

fn keep_time(
    (real, mut game_time, mut fixed): (Res<Time<Real>>, ResMut<Time<Virtual>>, ResMut<Time<Fixed>>),
    (tuning, run, menus, saved): (Res<Tuning>, Res<Run>, Res<Menus>, Res<Saved>),
    mut session: ResMut<Session>,
    mut clock: ResMut<Clock>,
) {
    // Bevy's clock is never paused, because messages are dropped only after a fixed step.
    let speed = saved.settings.speed.share() * if session.pace == Pace::Slow { SLOW_MOTION } else { 1.0 };
    game_time.set_relative_speed(speed);
    game_time.set_max_delta(LONGEST_FRAME);
    fixed.set_timestep_hz(tuning.simulation.tick_rate.into());

    let is_over = run.outcome.is_some();
    clock.is_running = session.lets_rules_run(&menus) && !is_over;
    let is_still = (session.is_paused(&menus) && !is_over) || session.pace == Pace::Held;
    clock.delta = if is_still { 0.0 } else { game_time.delta_secs() };
    clock.seconds = (clock.seconds + clock.delta) % 3600.0;
    clock.tick_share = match session.death {
        Some(death) if !clock.is_running && session.pace != Pace::Held => death.blow.time,
        _ if clock.is_running => fixed.overstep_fraction().min(1.0),
        _ => 1.0,
    };

    if !is_still {
        session.freeze -= real.delta_secs().min(session.freeze);
        session.death =
            session.death.map(|death| DeathScene { seconds_shown: death.seconds_shown + real.delta_secs(), ..death });
        session.death.take_if(|death| death.seconds_shown >= DEATH_FREEZE_SECONDS && !is_over);
    }
}
