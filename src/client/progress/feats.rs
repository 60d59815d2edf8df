//! Watches a run for feats.

use crate::{
    client::{
        prelude::*,
        run::{LiveRun, RunBegan, TickConfirmed},
        save::{Achieved, Feat, Progress},
    },
    model::{Ending, Upgrade},
    snapshot::{Cause, Kill, Outcome},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counts>().init_resource::<NewFeats>().add_observer(award_feats).add_observer(start_counting);
}

/// The feats that this run has earned, in order.
#[derive(Resource, Default, Deref)]
pub(crate) struct NewFeats(Vec<Feat>);

/// What the feats need that no one snapshot holds.
#[derive(Resource, Default)]
struct Counts {
    wave: WaveCounts,
    bonus_reaps: u32,
    seconds_grazed_in_chain: f32,
    seconds_grazed_unbroken: f32,
}

#[derive(Default)]
struct WaveCounts {
    crossings: u32,
    reverses: u32,
    unmarked_meals: u32,
    /// Each touch and each death counts, and so does the start of overtime.
    mishaps: u32,
}

impl Counts {
    /// Counts what happened in one tick. No tick may be skipped or given twice.
    fn follow(&mut self, snapshot: &Snapshot) {
        for cue in &snapshot.cues {
            match cue {
                Cue::WaveBegan => self.wave = default(),
                Cue::Crossed { .. } => self.wave.crossings += 1,
                Cue::Reversed => {
                    self.wave.reverses += 1;
                    self.bonus_reaps = 0;
                }
                Cue::Fed(_) => self.wave.unmarked_meals += 1,
                Cue::Touched { .. } | Cue::HeroDied(_) | Cue::OvertimeBegan => self.wave.mishaps += 1,
                Cue::Scored { chain: 1.., .. } if snapshot.score.bonus.is_running() => self.bonus_reaps += 1,
                Cue::Grazed { .. } => self.seconds_grazed_in_chain += snapshot.tuning.tick_seconds(),
                _ => {}
            }
        }
        if snapshot.own_hero().is_grazing {
            self.seconds_grazed_unbroken += snapshot.tuning.tick_seconds();
        } else {
            self.seconds_grazed_unbroken = 0.0;
        }
        if snapshot.score.chain == 0 {
            self.seconds_grazed_in_chain = 0.0;
        }
    }

    fn has_earned(&self, feat: Feat, snapshot: &Snapshot) -> bool {
        let Snapshot { setup, score, cues, .. } = snapshot;
        let reaped = |kind| kills(cues).any(|kill| kill.kind == kind && kill.is_marked() && kill.is_meal());
        // A boss that burns out in overtime goes in a blast, and that is no feat.
        let destroyed = |boss| kills(cues).any(|kill| kill.kind == boss && kill.cause != Cause::Blast);
        let is_cleared = || cues.iter().any(|cue| matches!(cue, Cue::WaveCleared));
        let has_won = |ending| snapshot.outcome == Some(Outcome::Won) && setup.traits().ending == ending;
        match feat {
            Feat::Graduate => has_won(Ending::LastLesson),
            // Nothing else is earned where nothing is at stake.
            _ if !setup.traits().has_score_table => false,
            Feat::Skewer => cues.iter().filter(|cue| matches!(cue, Cue::Hit { .. })).count() >= 4,
            Feat::Harvest => score.chain >= 10,
            Feat::BumperCrop => score.chain >= 30,
            Feat::Hurdler => self.wave.crossings >= 5,
            Feat::CloseShave => self.seconds_grazed_unbroken >= 2.0,
            Feat::Lifeline => self.seconds_grazed_in_chain >= 2.0,
            Feat::AboutTurn => self.wave.reverses >= 2,
            Feat::Backhand => self.bonus_reaps >= 10,
            Feat::Unhorsed => reaped(RobotKind::WakeRider) && score.bonus.is_running(),
            Feat::Demolition => reaped(RobotKind::Bomber),
            Feat::Starvation => is_cleared() && self.wave.unmarked_meals == 0,
            Feat::Untouched => is_cleared() && self.wave.mishaps == 0,
            Feat::ScrapDealer => score.multiplier >= 8.0,
            Feat::Specialist => {
                snapshot.own_hero().loadout.upgrades.held().any(|(_, level)| level == Upgrade::TOP_LEVEL)
            }
            Feat::Jailbreak => destroyed(RobotKind::Warden),
            Feat::Tripped => destroyed(RobotKind::Strider),
            Feat::Regicide => destroyed(RobotKind::Crown),
            Feat::Climber => destroyed(RobotKind::Crown) && setup.rung.number() > 0,
            Feat::Punctual => has_won(Ending::Clock),
        }
    }
}

fn kills(cues: &[Cue]) -> impl Iterator<Item = &Kill> {
    cues.iter().filter_map(|cue| match cue {
        Cue::Killed(kill) => Some(kill),
        _ => None,
    })
}

fn start_counting(_: On<RunBegan>, mut counts: ResMut<Counts>, mut new: ResMut<NewFeats>) {
    *counts = default();
    *new = default();
}

fn award_feats(
    _: On<TickConfirmed>,
    mut commands: Commands,
    live_run: Res<LiveRun>,
    progress: Res<Progress>,
    mut counts: ResMut<Counts>,
    mut new: ResMut<NewFeats>,
) {
    let snapshot = live_run.snapshot();
    counts.follow(snapshot);
    if !live_run.can_earn_feats() {
        return;
    }
    for &feat in Feat::ALL {
        if !progress.feats.contains(&feat) && counts.has_earned(feat, snapshot) {
            commands.trigger(Achieved::Feat(feat));
            new.0.push(feat);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        bots::Bot,
        config::{Config, Setup},
        model::Rung,
        simulation::Simulation,
    };

    fn feats_of(bot: Bot, setup: Setup) -> BTreeSet<Feat> {
        let mut counts = Counts::default();
        let mut feats = BTreeSet::new();
        let mut watch = |game: &Simulation| {
            let snapshot = game.snapshot();
            counts.follow(&snapshot);
            feats.extend(Feat::ALL.iter().filter(|&&feat| counts.has_earned(feat, &snapshot)));
        };
        let mut game = Simulation::new(&Config::default(), setup).unwrap();
        game.watch(bot.into(), 900.0, &mut watch);
        watch(&game);
        feats
    }

    #[test]
    fn good_play_earns_every_feat_within_a_few_runs_and_idling_earns_none() {
        let mut left: BTreeSet<_> = Feat::ALL.iter().copied().collect();
        let climb = |seed| Setup { seed, rung: Rung::default().next(), ..Setup::new(Mode::Arcade) };
        for setup in [Setup::new(Mode::Training), Setup::new(Mode::Rush)].into_iter().chain((1..=6).map(climb)) {
            if !left.is_empty() {
                left = &left - &feats_of(Bot::Perfect, setup);
            }
        }
        assert_eq!(left, BTreeSet::new());
        assert_eq!(feats_of(Bot::Idle, Setup::new(Mode::Arcade)), BTreeSet::new());
        assert_eq!(feats_of(Bot::Perfect, Setup { wave: 4, ..Setup::new(Mode::Practice) }), BTreeSet::new());
    }
}
