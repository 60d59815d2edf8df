//! The director sends each wave's packs, calls overtime on one that drags, and moves on to the next.

use super::generate;
use crate::{
    config::{
        Setup,
        campaign::{Goal, Pack, Verb, Wave},
    },
    model::{Ending, Spawning, TrainingTuning},
    rules::{
        events::{
            BossFell, BossPhaseEnded, CampaignTaken, DeckOrdered, GoalMet, PackSent, PatternOrdered, RoundBegan,
            RoundEnded, RunEnded, WaveCleared, WaveEnded, WaveRestarted,
        },
        prelude::*,
        run::is_match,
    },
    snapshot::{Event, Outcome, WaveName, WaveSnapshot},
};

pub(super) fn plugin(app: &mut App) {
    let is_under_way = |run: Res<Run>| run.setup.traits().spawning.has_waves() && !run.is_choosing;

    let run_waves = (send_packs, finish_wave, keep_overtime, begin_next_wave).chain().run_if(is_under_way);
    app.track_resource::<Waves>()
        .add_systems(Tick, (keep_time.run_if(is_under_way.or_else(is_match)), run_waves).chain().in_set(Step::Waves))
        .add_observer(begin_round)
        .add_observer(|_: On<RoundEnded>, mut waves: ResMut<Waves>| waves.is_cleared = true)
        .add_observer(restart_wave)
        .add_observer(begin_next_phase)
        .add_observer(send_no_more);
}

#[derive(Resource, Clone, Deref, Serialize)]
pub(crate) struct Waves {
    #[deref]
    wave: WaveSnapshot,
    until_next_pack: Countdown,
    /// The wave's time at which the boss's present phase began.
    phase_start: f32,
    /// For how long the wave has had nothing that it can send.
    idle_seconds: f32,
    is_cleared: bool,
}

impl Waves {
    pub fn new(number: u32, setup: &Setup, tuning: &Tuning) -> Self {
        let design = match setup.traits().spawning {
            Spawning::Campaign => setup.campaign.waves[setup.campaign.pick(number, setup.seed)].clone(),
            Spawning::Generated => generate::wave(number, setup, tuning),
            Spawning::Refill | Spawning::Dropped => setup.campaign.empty_wave(),
            Spawning::Lessons => {
                let TrainingTuning { laser_speed, robot_speed, .. } = tuning.training;
                Wave { laser_speed, robot_speed, ..setup.campaign.empty_wave() }
            }
        };
        let wave = WaveSnapshot {
            number,
            has_sent_bosses: false,
            progress: 0.0,
            design: design.in_sending_order().grown(tuning.together.pressure(setup.allies()).packs).into(),
            phase: 0,
            seconds: 0.0,
            packs_sent: 0,
            is_overtime: false,
            overtime_seconds: 0.0,
        };
        Self { wave, until_next_pack: Countdown::default(), phase_start: 0.0, idle_seconds: 0.0, is_cleared: false }
    }

    pub fn snapshot(&self) -> WaveSnapshot {
        self.wave.clone()
    }

    /// What a wave forbids is allowed again once it is cleared.
    pub fn allows(&self, verb: Verb) -> bool {
        self.is_cleared || self.design.allows(verb)
    }

    pub(super) fn set_progress(&mut self, progress: f64) {
        self.wave.progress = progress;
    }

    fn begin(&mut self, number: u32, setup: &Setup, tuning: &Tuning, commands: &mut Commands) {
        *self = Self::new(number, setup, tuning);
        commands.trigger(WaveEnded);
        commands.trigger(DeckOrdered);
        commands.trigger(self.order(&self.design.pattern, setup, tuning));
    }

    fn order(&self, pattern: &str, setup: &Setup, tuning: &Tuning) -> PatternOrdered {
        let pattern = setup.campaign.pattern(pattern).in_play(tuning.laser.second_arm);
        PatternOrdered { pattern, speed: self.design.laser_speed }
    }
}

/// The robots that are in the arena, or are announced.
type Present<'w, 's> = Query<'w, 's, (), RobotOrArrival>;

fn keep_time(
    tuning: Res<Tuning>,
    mut waves: ResMut<Waves>,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    if waves.is_cleared {
        return;
    }
    if waves.seconds == 0.0 {
        cues.write(Cue::WaveBegan);
        event_log.add(Event::WaveBegan { wave: waves.number, name: WaveName::new(&waves.design.name) });
    }
    waves.wave.seconds += tuning.tick_seconds();
}

fn send_packs(mut commands: Commands, tuning: Res<Tuning>, run: Res<Run>, waves: ResMut<Waves>, present: Present) {
    if waves.is_cleared {
        return;
    }
    let Waves { wave, until_next_pack, phase_start, idle_seconds, .. } = waves.into_inner();
    until_next_pack.tick(&tuning);
    let has_rested = wave.seconds >= tuning.spawn.rest_seconds;
    if has_rested && !wave.has_sent_bosses {
        wave.has_sent_bosses = true;
        for &boss in &wave.design.bosses {
            commands.trigger(PackSent(Pack::new(boss, 1)));
        }
    }
    let next = wave.design.packs.get(wave.packs_sent).copied();
    let is_due = match next.and_then(|pack| pack.after_seconds) {
        Some(seconds) => wave.seconds - *phase_start >= seconds,
        None if !has_rested => return,
        // Nobody waits in an empty arena, unless the packs keep to the clock.
        None => !until_next_pack.is_running() || (present.is_empty() && run.setup.traits().ending != Ending::Clock),
    };
    let has_room = |pack: Pack| {
        present.is_empty() || present.iter().len() + pack.count as usize <= tuning.most_robots(run.setup.mode) as usize
    };
    if let Some(pack) = next
        && is_due
        && has_room(pack)
    {
        commands.trigger(PackSent(pack));
        wave.packs_sent += 1;
        *until_next_pack = Countdown::new(pack.count as f32 / wave.design.robots_per_second);
        *idle_seconds = 0.0;
    } else if is_due || wave.unsent() == 0 {
        *idle_seconds += tuning.tick_seconds();
    }
}

/// The laser gains speed for as long as overtime lasts. It cannot end a run in which it stands still, or in which hits
/// cost no life, so in the end the hub melts down.
fn keep_overtime(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: ResMut<Waves>,
    mut cues: MessageWriter<Cue>,
) {
    let Waves { wave, idle_seconds, is_cleared, .. } = waves.into_inner();
    let limit = if wave.design.has_boss() { tuning.overtime.boss_seconds } else { tuning.overtime.after_seconds };
    let ends_by_itself =
        run.setup.traits().ending == Ending::Clock || matches!(wave.design.goal, Some(Goal::Survive(_)));
    let is_overtime = *idle_seconds > limit && !*is_cleared && !ends_by_itself;
    if is_overtime && !wave.is_overtime {
        cues.write(Cue::OvertimeBegan);
    }
    wave.is_overtime = is_overtime;
    wave.overtime_seconds = if is_overtime { *idle_seconds - limit } else { 0.0 };
    if wave.overtime_seconds >= tuning.overtime.meltdown_seconds {
        commands.trigger(RunEnded(Outcome::Lost));
    }
}

fn finish_wave(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut waves: ResMut<Waves>,
    present: Present,
    mut cues: MessageWriter<Cue>,
    mut event_log: ResMut<EventLog>,
) {
    let ending = run.setup.traits().ending;
    let is_spent = present.is_empty() && waves.unsent() == 0;
    let is_over = match waves.design.goal {
        _ if ending == Ending::Clock => waves.seconds >= tuning.endless.wave_seconds,
        Some(goal) => waves.progress >= goal.target(),
        None => is_spent,
    };
    if waves.is_cleared || run.outcome.is_some() {
        return;
    }
    if !is_over {
        // Any goal but to survive takes robots, and no more will come.
        if is_spent && waves.design.goal.is_some_and(|goal| !matches!(goal, Goal::Survive(_))) {
            commands.trigger(RunEnded(Outcome::Lost));
        }
        return;
    }
    if waves.design.goal.is_some() {
        commands.trigger(GoalMet);
    }
    waves.is_cleared = true;
    waves.wave.is_overtime = false;
    waves.wave.overtime_seconds = 0.0;
    cues.write(Cue::WaveCleared);
    event_log.add(Event::WaveCleared { wave: waves.number });
    if ending == Ending::OneWave || run.setup.last_wave() == Some(waves.number) {
        commands.trigger(RunEnded(Outcome::Won));
    } else {
        commands.trigger(WaveCleared(waves.number));
    }
}

fn begin_next_wave(mut commands: Commands, tuning: Res<Tuning>, run: Res<Run>, mut waves: ResMut<Waves>) {
    if !waves.is_cleared || run.is_choosing || run.outcome.is_some() {
        return;
    }
    let next = waves.number + 1;
    waves.begin(next, &run.setup, &tuning, &mut commands);
}

/// Each round of a match counts as a wave that has no packs of its own.
fn begin_round(
    round: On<RoundBegan>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut waves: ResMut<Waves>,
) {
    waves.begin(round.0, &run.setup, &tuning, &mut commands);
}

fn restart_wave(
    _: On<CampaignTaken>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut waves: ResMut<Waves>,
) {
    let last = run.setup.last_wave().unwrap_or(u32::MAX);
    // Between two waves there is nothing to restart, and the next comes from the new campaign.
    let is_between_waves = waves.is_cleared && waves.number < last;
    if run.setup.traits().spawning.has_waves() && !is_between_waves {
        let number = waves.number.min(last);
        commands.trigger(WaveRestarted);
        waves.begin(number, &run.setup, &tuning, &mut commands);
    }
}

/// Each phase of a boss has its own pattern, and brings the escort once more.
fn begin_next_phase(
    _: On<BossPhaseEnded>,
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut waves: ResMut<Waves>,
) {
    commands.trigger(waves.order(&waves.design.later_phases[waves.phase], &run.setup, &tuning));
    waves.wave.phase += 1;
    waves.wave.packs_sent = 0;
    waves.phase_start = waves.seconds;
    waves.idle_seconds = 0.0;
}

/// Against the clock, everyone meets the same packs however soon the boss falls.
fn send_no_more(_: On<BossFell>, run: Res<Run>, mut waves: ResMut<Waves>) {
    if run.setup.traits().ending != Ending::Clock {
        waves.wave.packs_sent = waves.design.packs.len();
    }
}
