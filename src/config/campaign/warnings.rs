//! What is allowed in a wave, but cannot be what its author meant. Whether it is so depends on the config.

use super::{
    contents::Campaign,
    goal::Goal,
    wave::{Verb, Wave},
};
use crate::{
    config::values::Config,
    model::{Fixture, FixtureKind, RobotKind, Ship, Tuning},
};

impl Campaign {
    /// A sentence for each such thing, which starts with the key's name.
    pub(crate) fn warnings(&self, config: &Config) -> Vec<String> {
        (0..self.waves.len()).flat_map(|place| self.warnings_of_wave(place, config)).collect()
    }

    pub(crate) fn warnings_of_wave(&self, place: usize, config: &Config) -> Vec<String> {
        let wave = &self.waves[place];
        let number = place + 1;
        let mut warnings = Vec::new();
        let (tuning, conflict) = config.scaled(&wave.scale);
        if let Some(conflict) = conflict {
            warnings.push(format!("`waves[{number}].scale` is not all applied, because {conflict}"));
        }
        if let Some(reason) = self.why_goal_is_out_of_reach(wave, &tuning) {
            warnings.push(format!("`waves[{number}].goal` cannot be met: {reason}"));
        }
        if let Some(reason) = self.why_boss_cannot_fall(wave) {
            warnings.push(format!("`waves[{number}].boss` cannot be beaten: {reason}"));
        }
        for (design, place) in wave.fixtures.iter().zip(1..) {
            let is_in_the_way = design.kind.is_solid() || design.kind == FixtureKind::Portal;
            let covers_start = |fixture: &Fixture| fixture.distance(tuning.hero.start.into()) < tuning.hero.radius;
            if is_in_the_way && Fixture::laid_out(&[*design], &tuning).iter().any(covers_start) {
                let start = tuning.hero.start;
                warnings.push(format!("`waves[{number}].fixtures[{place}]` has the hero's start {start:?} inside it"));
            }
        }
        warnings
    }

    fn why_goal_is_out_of_reach(&self, wave: &Wave, tuning: &Tuning) -> Option<String> {
        let goal = wave.goal?;
        // A boss may call up robots without end, so only a wave with none has a known number.
        if matches!(goal, Goal::Survive(_)) || wave.has_boss() {
            return None;
        }
        let robots: u32 = wave.packs.iter().map(|pack| pack.count).sum();
        let has_other_means = !wave.build.is_empty() || wave.ship == Ship::Dart;
        match goal {
            _ if !wave.allows(Verb::Fire) && !self.has_upgrades && !has_other_means => {
                Some("the wave forbids firing and the campaign has no upgrades, so nothing can be marked".into())
            }
            Goal::Reap(_) | Goal::Chain(_) if self.pattern(&wave.pattern).arms.is_empty() => {
                Some("the pattern has no arm to reap with".into())
            }
            Goal::Reap(count) | Goal::Chain(count) if count > robots => {
                Some(format!("it takes {count} robots, and the wave sends {robots}"))
            }
            Goal::Score(points) if points as f64 > most_points(robots, tuning) => {
                Some(format!("{robots} robots are worth at most {:.0} points", most_points(robots, tuning)))
            }
            _ => None,
        }
    }

    fn why_boss_cannot_fall(&self, wave: &Wave) -> Option<&'static str> {
        if !wave.has_boss() || matches!(wave.goal, Some(Goal::Survive(_))) {
            return None;
        }
        let mut patterns = wave.later_phases.iter().chain([&wave.pattern]);
        if !wave.allows(Verb::Fire) {
            Some("only the cannon marks a boss, and the wave forbids firing")
        } else if wave.bosses.contains(&RobotKind::Warden) && !wave.allows(Verb::Reverse) {
            Some("only a reverse opens the warden, and the wave forbids it")
        } else if patterns.any(|name| self.pattern(name).arms.is_empty()) {
            Some("only the laser hurts a boss, and a phase has no arm")
        } else {
            None
        }
    }
}

/// The score of one chain through every robot, at the highest multiplier and just after a reverse.
fn most_points(robots: u32, tuning: &Tuning) -> f64 {
    let robots = f64::from(robots);
    let reaped = robots * (robots + 1.0) / 2.0 * f64::from(tuning.score.laser_kill) * f64::from(tuning.reverse.bonus);
    (reaped + robots * f64::from(tuning.score.cannon_kill)) * f64::from(tuning.score.max_multiplier)
}
