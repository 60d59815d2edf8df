//! The numbers that are in force in one run: the config, scaled by the ship, the rung and the upgrades.
//!
//! The rules, the picture and the bots all read the result, so a wider beam is also drawn and dodged wider.

use super::{
    ladder::{Hardship, Rung},
    mode::{Mode, Spawning},
    ship::Ship,
    tuning::Tuning,
    upgrade::Upgrade,
};

impl Tuning {
    /// `chosen` names an upgrade once for each level that was gained.
    pub fn fitted(&self, mode: Mode, ship: Ship, rung: Rung, chosen: &[Upgrade]) -> Self {
        let mut tuning = self.clone();
        chosen.iter().for_each(|&upgrade| tuning.upgrades.raise(upgrade));
        tuning.fit_ship(ship);
        tuning.climb_to(rung);
        tuning.strike_bargains();
        if mode.traits().spawning == Spawning::Lessons {
            (tuning.mark.seconds, tuning.mark.edge_seconds) = (self.training.mark_seconds, self.training.mark_seconds);
            tuning.touch.damage = 0.0;
        }
        tuning
    }

    fn fit_ship(&mut self, ship: Ship) {
        let Some(ship) = self.ships.get(ship) else { return };
        self.hero.speed *= ship.speed;
        self.hero.shield *= ship.shield;
        self.dash.distance *= ship.dash_distance;
        self.dash.cooldown_seconds *= ship.dash_cooldown;
        self.cannon.range *= ship.range;
        self.cannon.reload_seconds *= ship.reload;
        self.cannon.splash_width *= ship.splash;
        self.reverse.graze_rate *= ship.graze;
    }

    /// The two hardships of speed are part of the setup's handicap.
    fn climb_to(&mut self, rung: Rung) {
        let factor = |hardship| self.ladder.factor(hardship, rung);
        for seconds in [&mut self.mark.seconds, &mut self.mark.edge_seconds, &mut self.upgrades.mark_seconds] {
            *seconds *= factor(Hardship::ShortMarks);
        }
        self.laser.unmarked_meal_speedup *= factor(Hardship::HungryLaser);
        self.scrap.shield *= factor(Hardship::PoorScrap);
        self.raise_reaps_by(self.ladder.score * rung.number() as f32);
    }

    fn strike_bargains(&mut self) {
        let (reaper, glass) = (&self.upgrades.wide_reaper, &self.upgrades.glass);
        self.laser.kill_radius *= 1.0 + reaper.total(|each| each.widening);
        self.hero.shield *= 1.0 - glass.total(|each| each.thinning);
        self.score.chain_seconds *= 1.0 + glass.total(|each| each.chain);
        self.raise_reaps_by(reaper.total(|each| each.score));
    }

    fn raise_reaps_by(&mut self, share: f32) {
        self.score.laser_kill = (self.score.laser_kill as f32 * (1.0 + share)).round() as u32;
    }
}
