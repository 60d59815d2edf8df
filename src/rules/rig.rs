//! The kill-zone system on its own, for the benchmarks.

use bevy_ecs::system::BoxedSystem;

use super::{laser::apply_kill_zone, prelude::*, world::RulesWorld};
use crate::{
    config::{Config, Setup},
    geometry::Point,
    model::Mode,
    snapshot::State,
};

/// A lab whose latest tick can be put through the kill zone again and again.
pub struct KillZoneRig {
    rules: RulesWorld,
    system: BoxedSystem,
}

impl KillZoneRig {
    /// A lab that has just been filled.
    pub fn new(config: &Config) -> Self {
        let mut rules = RulesWorld::new(config.clone(), Setup::new(Mode::Lab));
        rules.tick();
        let mut system: BoxedSystem = Box::new(IntoSystem::into_system(apply_kill_zone));
        system.initialize(&mut rules.world);
        Self { rules, system }
    }

    /// Moves the beam on by a tick.
    pub fn step(&mut self) {
        self.rules.tick();
    }

    /// What can be seen now.
    pub fn state(&self) -> State {
        State::of(&self.rules.snapshot())
    }

    /// Gives each robot a path for the tick, as its start and end, and full health.
    pub fn set_paths(&mut self, paths: &[[Point; 2]]) {
        let mut robots = self.rules.world.query_filtered::<(&mut Position, &mut Health), With<Robot>>();
        for ((mut position, mut health), &[before, now]) in robots.iter_mut(&mut self.rules.world).zip(paths) {
            *position = Position { before: before.into(), now: now.into() };
            *health = Health::new(f32::MAX, health.guard());
        }
    }

    /// Runs the real system once.
    pub fn apply(&mut self) {
        self.system.run((), &mut self.rules.world).expect("a started run has all that the system reads");
    }

    /// How many robots the kill zone has caught since the paths were set.
    pub fn caught(&mut self) -> usize {
        let mut robots = self.rules.world.query_filtered::<&Health, With<Robot>>();
        robots.iter(&self.rules.world).filter(|health| !health.is_alive()).count()
    }
}
