//! Starts the window's run, steps it, and publishes its [`Snapshot`] and cues.

use super::{
    clock::{Clock, SceneCut, Ticking, Wait},
    controls::Controls,
    current::Session,
    difficulty::ChosenDifficulty,
    live_campaign::LiveCampaign,
    live_config::LiveConfig,
    unlocks::Unlocks,
};
use crate::{
    client::{
        launch::Launch,
        platform::publish,
        prelude::*,
        save::{Achieved, Archive, Progress, Settings},
    },
    config::{Campaign, Config, Setup, mode::Ending},
    replay::{Assists, Recorder},
};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let session = if launch.skips_menus {
        // The same command means the same run, whatever the menus were left on.
        let setup = Setup { difficulty: launch.difficulty.unwrap_or_default(), ..launch.setup.clone() };
        Session::new(setup, launch.seed, launch, app.world().resource(), &launch.config)
    } else {
        Session::demo(&launch.config)
    };
    app.insert_resource(session.recorder.snapshot().clone()).insert_resource(session).add_message::<Cue>();
    app.add_systems(FixedUpdate, step_rules.in_set(Ticking::Step).run_if(has_arena))
        .add_systems(Update, (retune, move_on).chain().before(Frame::Follow).run_if(has_arena))
        .add_observer(start_run)
        .add_observer(begin)
        .add_observer(restore);
}

/// Trigger one to replace the run.
#[derive(Event, Clone)]
pub(crate) enum Play {
    /// The training for a new player, and otherwise the campaign.
    Next,
    /// The campaign, with the training taken as done.
    AfterTraining,
    Mode {
        mode: Mode,
        wave: u32,
    },
    /// As `Mode`, with a campaign other than the one in force.
    Campaign {
        campaign: Campaign,
        mode: Mode,
        wave: u32,
    },
    /// The same again, which for a run that was taken over is from the same moment.
    Again,
    /// The same mode from its start.
    Afresh,
    /// A bot's run, behind the title.
    Demo,
}

/// Goes back to an earlier moment of this run.
#[derive(Event)]
pub(super) struct Restore(pub Box<Recorder>);

/// Replaces the run with this one.
#[derive(Event)]
pub(super) struct Begin(pub Session);

#[derive(Event)]
pub(super) struct RunBegan;

/// Whether the snapshot is the session's, and no screen has borrowed the arena.
pub(super) fn has_arena(screen: Res<State<Screen>>) -> bool {
    !screen.borrows_arena()
}

fn start_run(
    play: On<Play>,
    mut commands: Commands,
    launch: Res<Launch>,
    live: Res<LiveConfig>,
    campaign: Res<LiveCampaign>,
    difficulty: ChosenDifficulty,
    settings: Res<Settings>,
    progress: Res<Progress>,
    session: Res<Session>,
) {
    let from_menus = |mode: Mode, wave| {
        // The lab's sliders show the config, so nothing there scales it unless a flag asks.
        let is_plain = mode.rules().is_same_for_all || mode.rules().is_sandbox;
        let (ship, rung) = if is_plain { default() } else { Unlocks::of(&progress, &launch).ship_and_rung(&settings) };
        let setup = Setup { mode, wave, ship, rung, difficulty: difficulty.get(), ..launch.setup.clone() };
        Some(setup.with_campaign(
            if let Play::Campaign { campaign, .. } = &*play { campaign } else { &campaign.campaign }.clone(),
        ))
    };
    let setup = match *play {
        Play::Next if progress.is_new() && launch.bot.is_none() => from_menus(Mode::Training, 1),
        Play::Next => from_menus(Mode::Arcade, 1),
        Play::AfterTraining => {
            if launch.bot.is_none() {
                commands.trigger(Achieved::Training);
            }
            from_menus(Mode::Arcade, 1)
        }
        Play::Mode { mode, wave } | Play::Campaign { mode, wave, .. } => from_menus(mode, wave),
        Play::Again if let Some(start) = &session.taken_over => {
            return commands.trigger(Begin(Session::taking_over((**start).clone())));
        }
        Play::Again | Play::Afresh => Some(session.recorder.setup()),
        Play::Demo => None,
    };
    let is_repeat = matches!(*play, Play::Again | Play::Afresh);
    let seed = session.given_seed.filter(|_| is_repeat).or(launch.seed_for_menus());
    commands.trigger(Begin(match setup {
        Some(setup) => Session::new(setup, seed, &launch, &progress, &live.config),
        None => Session::demo(&live.config),
    }));
}

fn begin(
    mut next: On<Begin>,
    mut commands: Commands,
    stage: Res<State<Stage>>,
    mut archive: ResMut<Archive>,
    mut session: ResMut<Session>,
    mut snapshot: ResMut<Snapshot>,
) {
    std::mem::swap(&mut *session, &mut next.0);
    next.0.keep_replay(&mut archive);
    snapshot.clone_from(session.recorder.snapshot());
    commands.set_state_if_neq(if session.is_demo { Stage::Demo } else { Stage::of(&snapshot.setup) });
    // One demo follows another without disturbing the menus.
    if !(session.is_demo && *stage == Stage::Demo) {
        commands.trigger(Goto::Only(if session.is_demo { Screen::Title } else { Screen::Playing }));
    }
    commands.trigger(RunBegan);
    commands.trigger(SceneCut);
    commands.run_system_cached(wait_for_player);
}

/// The training's laser waits by itself, and nothing is at stake in the lab.
pub(super) fn wait_for_player(mut commands: Commands, session: Res<Session>) {
    let Snapshot { setup, outcome, .. } = session.recorder.snapshot();
    if !session.is_played_by_bot() && setup.rules().spawning.has_waves() && outcome.is_none() {
        commands.trigger(Wait::Start);
    }
}

fn restore(earlier: On<Restore>, live: Res<LiveConfig>, mut session: ResMut<Session>, mut snapshot: ResMut<Snapshot>) {
    session.recorder = (*earlier.0).clone();
    session.recorder.set_config(&live.config);
    snapshot.clone_from(session.recorder.snapshot());
}

fn step_rules(
    controls: Res<Controls>,
    settings: Res<Settings>,
    session: ResMut<Session>,
    mut snapshot: ResMut<Snapshot>,
    mut cues: MessageWriter<Cue>,
) {
    let Session { recorder, pilot, is_assisted, .. } = session.into_inner();
    if let Some(intent) = pilot.as_mut().map_or(Some(controls.intent), |pilot| pilot.steer(snapshot.seconds, &snapshot))
    {
        recorder.set_intent(intent);
    }
    recorder.set_assists(settings.assists());
    recorder.step();
    snapshot.clone_from(recorder.snapshot());
    cues.write_batch(snapshot.cues.iter().copied());
    *is_assisted |= settings.assists() != Assists::NONE;
}

/// A run that was taken over keeps its replay's config until the designer makes a change.
fn retune(live: Res<LiveConfig>, mut session: ResMut<Session>, mut snapshot: ResMut<Snapshot>) {
    if !live.is_changed() || (live.is_added() && session.is_taken_over()) {
        return;
    }
    session.recorder.set_config(&live.config);
    snapshot.clone_from(session.recorder.snapshot());
    session.has_changed_rules |= snapshot.outcome.is_none() && live.config != Config::default();
}

/// Once the run has ended, the demo and the lab start again, the training leads into the campaign, and
/// any other run shows its end screen.
fn move_on(
    mut commands: Commands,
    session: Res<Session>,
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
) {
    match stage.get() {
        _ if snapshot.outcome.is_none() => {}
        Stage::Demo => commands.trigger(Play::Demo),
        Stage::Lab => commands.trigger(Play::Again),
        Stage::Run if clock.is_frozen() || *screen != Screen::Playing => {}
        Stage::Run if snapshot.setup.rules().ending == Ending::LastLesson => commands.trigger(Play::AfterTraining),
        Stage::Run => {
            publish(&session.recorder.simulation().report());
            commands.set_state(Stage::Over);
            commands.trigger(Goto::Only(Screen::Ended));
        }
        Stage::Over | Stage::Lent => {}
    }
}
