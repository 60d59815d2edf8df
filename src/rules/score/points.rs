//! Points, chains and the multiplier, which all heroes earn together.

use crate::{
    rules::{
        events::{HeroRespawned, HeroTouched, KillScored, ScrapCollected},
        hero::Graze,
        laser::Laser,
        prelude::*,
        waves::Waves,
    },
    snapshot::ScoreSnapshot,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Score>().track_resource::<Score>();
    app.add_systems(Tick, score_kills.in_set(Step::Score).run_if(is_fighting))
        .add_observer(raise_for_scrap)
        .add_observer(cut_for_touch)
        .add_observer(cut_for_death);
}

#[derive(Resource, Clone, Deref, Serialize)]
pub(crate) struct Score {
    now: ScoreSnapshot,
}

impl Default for Score {
    fn default() -> Self {
        let idle = Countdown::default();
        Self { now: ScoreSnapshot { points: 0, multiplier: 1.0, chain: 0, bonus: idle, chain_clock: idle } }
    }
}

impl Score {
    pub fn snapshot(&self) -> ScoreSnapshot {
        self.now
    }

    fn cut_multiplier(&mut self, fraction_kept: f32) {
        self.now.multiplier = (self.multiplier * fraction_kept).max(1.0);
    }

    /// Moves the chain on or ends it, and gives what `kill` is worth before the multiplier.
    fn count_kill(&mut self, kill: &Kill, tuning: &Tuning) -> f64 {
        if kill.kind.role().is_boss() {
            return tuning.score.boss_kill.into();
        }
        match kill.marked_by {
            Some(_) if kill.is_meal() => {
                self.now.chain += 1;
                self.now.chain_clock = Countdown::new(tuning.score.chain_seconds);
                let bonus = if self.bonus.is_running() { tuning.reverse.bonus } else { 1.0 };
                f64::from(tuning.score.laser_kill) * f64::from(self.chain) * f64::from(bonus)
            }
            Some(_) => tuning.score.cannon_kill.into(),
            // No chain would last in a swarm if every mite had to be marked.
            None if kill.is_meal() && kill.kind != RobotKind::Mite => {
                self.now.chain = 0;
                0.0
            }
            None => 0.0,
        }
    }
}

fn score_kills(
    mut commands: Commands,
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    waves: Res<Waves>,
    heroes: Heroes<&Graze>,
    mut kills: MessageReader<Kill>,
    mut score: ResMut<Score>,
    mut cues: MessageWriter<Cue>,
) {
    score.now.bonus.tick(&tuning);
    if laser.has_just_reversed() {
        score.now.bonus = Countdown::new(tuning.reverse.bonus_seconds);
    }
    let is_anyone_grazing = heroes.iter().any(|(_, graze)| graze.is_grazing());
    // Grazing keeps a chain alive.
    if !is_anyone_grazing {
        score.now.chain_clock.tick(&tuning);
    }
    // Overtime earns nothing, or it would pay to stall.
    if waves.is_overtime {
        kills.clear();
    }
    for kill in kills.read() {
        let worth = score.count_kill(kill, &tuning);
        let points = (worth * f64::from(score.multiplier)).round() as u64;
        if points > 0 {
            score.now.points = score.points.saturating_add(points);
            let chain = if kill.is_meal() { score.chain } else { 0 };
            cues.write(Cue::Scored { seat: kill.marked_by, at: kill.at, points, chain });
            commands.trigger(KillScored(*kill));
        }
    }
    if !score.chain_clock.is_running() {
        score.now.chain = 0;
    }
    // The limit may have been lowered in mid-run.
    score.now.multiplier = score.multiplier.min(tuning.score.max_multiplier);
}

fn raise_for_scrap(_: On<ScrapCollected>, tuning: Res<Tuning>, mut score: ResMut<Score>) {
    score.now.multiplier = (score.multiplier + tuning.scrap.multiplier).min(tuning.score.max_multiplier);
}

fn cut_for_touch(_: On<HeroTouched>, tuning: Res<Tuning>, mut score: ResMut<Score>) {
    score.cut_multiplier(tuning.touch.multiplier_kept);
}

fn cut_for_death(_: On<HeroRespawned>, tuning: Res<Tuning>, mut score: ResMut<Score>) {
    score.cut_multiplier(tuning.score.multiplier_kept);
}
