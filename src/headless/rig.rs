//! The kill-zone system on its own, for the benchmarks.

use bevy::{ecs::system::BoxedSystem, prelude::*};

use super::Simulation;
use crate::{
    geometry::Point,
    rules::{body::Position, health::Health, kill_zone::apply_kill_zone, robots::Robot},
};

/// A run whose latest tick can be put through the kill zone again and again.
pub struct KillZoneRig {
    /// Step this to move the beam on.
    pub game: Simulation,
    system: BoxedSystem,
}

impl KillZoneRig {
    /// Takes over `game`.
    pub fn new(mut game: Simulation) -> Self {
        let mut system = Box::new(IntoSystem::into_system(apply_kill_zone));
        system.initialize(&mut game.world);
        Self { game, system }
    }

    /// Gives each robot a path for the tick, as its start and end, and full health.
    pub fn set_paths(&mut self, paths: &[[Point; 2]]) {
        let mut robots = self.game.world.query_filtered::<(&mut Position, &mut Health), With<Robot>>();
        for ((mut position, mut health), &[before, now]) in robots.iter_mut(&mut self.game.world).zip(paths) {
            *position = Position { before: before.into(), now: now.into() };
            *health = Health::new(f32::MAX, health.guard);
        }
    }

    /// Runs the real system once.
    pub fn apply(&mut self) {
        self.system.run((), &mut self.game.world).expect("a started run has all that the system reads");
    }

    /// How many robots the kill zone has caught since the paths were set.
    pub fn caught(&mut self) -> usize {
        let mut robots = self.game.world.query_filtered::<&Health, With<Robot>>();
        robots.iter(&self.game.world).filter(|health| health.fatal.is_some()).count()
    }
}
