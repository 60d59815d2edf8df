//! The numbers that all heroes of one run have in common: the config, scaled by the mode, the rung and the bargains.
//!
//! The rules, the picture and the bots all read the result, so a wider beam is also drawn and dodged wider.

use super::{
    build::Build,
    ladder::{Hardship, Rung},
    loadout::Loadout,
    mode::{Mode, Spawning},
    tuning::Tuning,
};

impl Tuning {
    /// A pack waits while it would put more robots than this in the arena.
    pub fn most_robots(&self, mode: Mode) -> u32 {
        match mode.traits().spawning {
            Spawning::Generated | Spawning::Dropped => self.spawn.max_robots.min(self.endless.max_robots),
            _ => self.spawn.max_robots,
        }
    }

    pub fn in_force(&self, mode: Mode, rung: Rung, loadouts: &[Loadout]) -> Self {
        let mut tuning = self.clone();
        tuning.climb_to(rung);
        tuning.strike_bargains(loadouts);
        if mode.traits().spawning == Spawning::Lessons {
            tuning.mark.seconds = self.training.mark_seconds;
            tuning.mark.edge_seconds = self.training.mark_seconds;
            tuning.touch.damage = 0.0;
        }
        // The Overseer can drop packs straight into the beam, so meals count for less and the laser never runs away.
        if mode.traits().is_match() {
            tuning.laser.unmarked_meal_speedup *= self.overseer.feeding;
            tuning.laser.max_speedup = self.overseer.max_speedup;
            tuning.laser.runaway_speedup = self.overseer.max_speedup;
        }
        tuning
    }

    /// The ladder's two hardships of speed are not here, because they are part of the setup's handicap.
    fn climb_to(&mut self, rung: Rung) {
        let shorter = self.ladder.factor(Hardship::ShortMarks, rung);
        self.mark.seconds *= shorter;
        self.mark.edge_seconds *= shorter;
        self.upgrades.mark_seconds *= shorter;
        self.laser.unmarked_meal_speedup *= self.ladder.factor(Hardship::HungryLaser, rung);
        self.scrap.shield *= self.ladder.factor(Hardship::PoorScrap, rung);
        self.raise_reaps_by(self.ladder.score * rung.number() as f32);
    }

    /// There is one laser and one score, so each bargain counts at the highest level that any hero holds.
    fn strike_bargains(&mut self, loadouts: &[Loadout]) {
        let most = |of: fn(&Build) -> f32| loadouts.iter().map(|loadout| of(&loadout.upgrades)).fold(0.0, f32::max);
        self.laser.kill_radius *= 1.0 + most(|build| build.wide_reaper.total(|each| each.widening));
        self.score.chain_seconds *= 1.0 + most(|build| build.glass.total(|each| each.chain));
        self.laser.second_arm = most(|build| build.second_arm.total(|each| each.reach));
        self.raise_reaps_by(most(|build| build.wide_reaper.total(|each| each.score)));
        self.raise_reaps_by(most(|build| build.second_arm.total(|each| each.score)));
    }

    fn raise_reaps_by(&mut self, fraction: f32) {
        self.score.laser_kill = (self.score.laser_kill as f32 * (1.0 + fraction)).round() as u32;
    }
}
