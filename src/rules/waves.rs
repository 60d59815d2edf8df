//! The director: sends each wave's packs and moves on to the next wave.

use super::{
    arrivals::{Arrival, Spawner},
    generate,
    prelude::*,
    run::Outcome,
    setup::{Mode, Setup},
};
use crate::config::campaign::Wave;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (send_packs, move_on).chain().in_set(Step::Waves));
}

#[derive(Resource)]
pub(crate) struct Waves {
    /// From 1.
    pub number: u32,
    pub wave: Wave,
    /// The boss's phase, from 0.
    pub phase: usize,
    /// Since the wave began.
    pub seconds: f32,
    packs_sent: usize,
    boss_to_send: Option<RobotKind>,
    until_next_pack: Countdown,
}

impl Waves {
    pub(super) fn new(number: u32, setup: &Setup, tuning: &Tuning) -> Self {
        let wave = match setup.mode {
            Mode::Arcade | Mode::Practice => setup.campaign.waves[number as usize - 1].clone(),
            Mode::Endless | Mode::Rush => generate::wave(number, setup, tuning),
            Mode::Lab => generate::empty_wave(setup),
        };
        Self {
            number,
            phase: 0,
            seconds: 0.0,
            packs_sent: 0,
            boss_to_send: wave.boss,
            until_next_pack: Countdown::default(),
            wave,
        }
    }

    pub fn phases(&self) -> usize {
        self.wave.later_phases.len() + 1
    }

    /// Robots of this wave that have yet to be announced.
    pub fn unsent(&self) -> usize {
        let packs = self.wave.packs[self.packs_sent..].iter();
        packs.map(|pack| pack.count as usize).sum::<usize>() + usize::from(self.boss_to_send.is_some())
    }

    /// Each phase of a boss brings its escort once more.
    pub(super) fn begin_next_phase(&mut self) {
        self.phase += 1;
        self.packs_sent = 0;
    }

    pub(super) fn send_no_more(&mut self) {
        self.packs_sent = self.wave.packs.len();
    }
}

type Present<'w, 's> = Query<'w, 's, (), Or<(With<Robot>, With<Arrival>)>>;

fn send_packs(
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut waves: ResMut<Waves>,
    present: Present,
    mut spawner: Spawner,
    mut cues: MessageWriter<Cue>,
) {
    if waves.seconds == 0.0 && run.setup.mode != Mode::Lab {
        cues.write(Cue::WaveBegan);
    }
    waves.seconds += tuning.tick_seconds();
    waves.until_next_pack.tick(&tuning);
    if waves.seconds < tuning.spawn.rest_seconds {
        return;
    }
    if let Some(boss) = waves.boss_to_send.take() {
        spawner.announce_alone(boss);
    }
    // Nobody waits in an empty arena, except in a rush, where everyone gets the same robots.
    let is_due = !waves.until_next_pack.is_running() || (present.is_empty() && run.setup.mode != Mode::Rush);
    if let Some(&pack) = waves.wave.packs.get(waves.packs_sent).filter(|_| is_due) {
        spawner.announce_pack(pack);
        waves.packs_sent += 1;
        waves.until_next_pack = Countdown::new(pack.count as f32 / waves.wave.robots_per_second);
    }
}

fn move_on(
    tuning: Res<Tuning>,
    mut run: ResMut<Run>,
    mut waves: ResMut<Waves>,
    mut laser: ResMut<Laser>,
    present: Present,
    mut cues: MessageWriter<Cue>,
) {
    let mode = run.setup.mode;
    let is_over = match mode {
        Mode::Lab => false,
        Mode::Rush => waves.seconds >= tuning.endless.wave_seconds,
        _ => present.is_empty() && waves.unsent() == 0,
    };
    if !is_over || run.outcome.is_some() {
        return;
    }
    if mode == Mode::Practice || run.setup.last_wave() == Some(waves.number) {
        run.outcome = Some(Outcome::Won);
        return;
    }
    *waves = Waves::new(waves.number + 1, &run.setup, &tuning);
    laser.fed = 0.0;
    if laser.announce(run.setup.campaign.pattern(&waves.wave.pattern), waves.wave.laser_speed, &tuning) {
        cues.write(Cue::PatternAnnounced);
    }
}
