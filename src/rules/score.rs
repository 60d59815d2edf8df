//! Points, chains and the multiplier.

use super::{body::Serials, messages::Killed, prelude::*, scrap, setup::Mode, tally::Tally};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, score_kills.in_set(Step::Score));
}

#[derive(Resource)]
pub(crate) struct Score {
    pub points: u64,
    pub multiplier: f32,
    /// Marked laser kills in a row.
    pub chain: u32,
    /// Runs after a reverse.
    pub bonus: Countdown,
    chain_clock: Countdown,
}

impl Default for Score {
    fn default() -> Self {
        Self { points: 0, multiplier: 1.0, chain: 0, bonus: Countdown::default(), chain_clock: Countdown::default() }
    }
}

impl Score {
    pub(super) fn cut_multiplier(&mut self, share_kept: f32) {
        self.multiplier = (self.multiplier * share_kept).max(1.0);
    }

    /// What `kill` is worth before the multiplier. Moves the chain on, or ends it.
    fn worth(&mut self, kill: &Killed, tuning: &Tuning) -> f64 {
        match (kill.is_meal(), kill.marked) {
            _ if kill.kind.role().is_boss() => tuning.score.boss_kill.into(),
            (true, true) => {
                self.chain += 1;
                self.chain_clock = Countdown::new(tuning.score.chain_seconds);
                let bonus = if self.bonus.is_running() { tuning.reverse.bonus } else { 1.0 };
                f64::from(tuning.score.laser_kill) * f64::from(self.chain) * f64::from(bonus)
            }
            (true, false) => {
                self.chain = 0;
                0.0
            }
            (false, true) => tuning.score.cannon_kill.into(),
            (false, false) => 0.0,
        }
    }
}

fn score_kills(
    mut commands: Commands,
    tuning: Res<Tuning>,
    run: Res<Run>,
    mut kills: MessageReader<Killed>,
    mut score: ResMut<Score>,
    mut serials: ResMut<Serials>,
    mut tally: ResMut<Tally>,
    mut cues: MessageWriter<Cue>,
) {
    score.chain_clock.tick(&tuning);
    for kill in kills.read() {
        let points = (score.worth(kill, &tuning) * f64::from(score.multiplier)).round() as u64;
        tally.best_chain = tally.best_chain.max(score.chain);
        if points == 0 {
            continue;
        }
        score.points = score.points.saturating_add(points);
        cues.write(Cue::Scored { at: kill.at, points, chain: if kill.is_meal() { score.chain } else { 0 } });
        if run.setup.mode != Mode::Lab && kill.at.length() >= tuning.scrap.barren_radius {
            commands.spawn(scrap::bundle(kill.at, serials.next()));
        }
    }
    if !score.chain_clock.is_running() {
        score.chain = 0;
    }
}
