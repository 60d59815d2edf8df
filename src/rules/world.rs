//! The rules' world, and the only ways in and out of it.

use std::sync::{Mutex, PoisonError};

use super::{
    bodies::{self, Burn, Serials},
    capture::{SnapshotQueries, take_snapshot},
    events::CampaignChanged,
    hero::{self, new_hero},
    laser::{self, Laser},
    prelude::*,
    registry::Registry,
    robots::{self, Rng, spawn_robot, standing_place},
    run,
    score::{self, RunFigures},
    tick,
    upgrades::{self, Configured, refit},
    waves::{self, Waves},
};
use crate::{
    config::{Campaign, Setup},
    intent::Orders,
    snapshot::{Death, Event, Snapshot},
};

/// A `World` that holds the rules and one run of them.
pub(crate) struct RulesWorld {
    pub(super) world: World,
    /// Finding these two afresh would cost a tenth of a tick.
    pub(super) schedule: Schedule,
    views: Mutex<SnapshotQueries>,
}

impl RulesWorld {
    /// The setup must have been checked.
    pub fn new(tuning: Tuning, setup: Setup) -> Self {
        let mut world = world_with_no_run();
        world.insert_resource(Configured(tuning.clone()));
        let tuning = tuning.fitted(setup.mode, setup.ship, setup.rung, &[]);
        let waves = Waves::new(setup.wave, &setup, &tuning);
        let laser = Laser::new(&waves.design, &setup, &tuning);
        world.spawn(new_hero(&setup, &tuning));
        world.insert_resource(Beams::at_rest(&laser.arms));
        world.insert_resource(laser);
        world.insert_resource(waves);
        world.insert_resource(Rng::new(setup.seed));
        world.insert_resource(Run::new(setup));
        world.insert_resource(tuning);
        Self::of(world)
    }

    fn of(mut world: World) -> Self {
        let schedule = world.resource_mut::<Schedules>().remove(Tick).expect("the tick's plugin adds its schedule");
        Self { views: SnapshotQueries::new(&mut world).into(), world, schedule }
    }

    fn capture(&self, old: Option<&mut Snapshot>) -> Snapshot {
        take_snapshot(&self.world, &mut self.views.lock().unwrap_or_else(PoisonError::into_inner), old)
    }

    pub fn set_orders(&mut self, orders: Orders) {
        *self.world.resource_mut() = orders;
    }

    pub fn set_campaign(&mut self, campaign: Campaign) {
        self.world.trigger(CampaignChanged(campaign));
        self.world.flush();
    }

    pub fn set_tuning(&mut self, tuning: Tuning) {
        *self.world.resource_mut() = Configured(tuning);
        refit(&mut self.world);
    }

    pub fn place_robot(&mut self, kind: RobotKind, at: Vec2) -> Serial {
        let (serial, tuning) = (self.world.resource_mut::<Serials>().next(), self.world.resource::<Tuning>().clone());
        spawn_robot(&mut self.world.commands(), kind, standing_place(kind, at, &tuning), serial, &tuning);
        self.world.flush();
        serial
    }

    /// Runs one tick, unless the run has ended.
    pub fn tick(&mut self) {
        if !self.has_ended() {
            self.schedule.run(&mut self.world);
            // Bevy notes every despawn until it is told to forget, which an `App` does in each update.
            self.world.clear_trackers();
        }
    }

    pub fn has_ended(&self) -> bool {
        self.world.resource::<Run>().outcome.is_some()
    }

    pub fn ticks(&self) -> u64 {
        self.world.resource::<Run>().ticks
    }

    pub fn seconds(&self) -> f64 {
        self.world.resource::<Run>().seconds
    }

    pub fn tuning(&self) -> &Tuning {
        self.world.resource()
    }

    pub fn count_robots(&self) -> usize {
        let robot = self.world.component_id::<Robot>().expect("tracking a component registers it");
        let tables = self.world.archetypes().iter().filter(|archetype| archetype.contains(robot));
        tables.map(|archetype| archetype.len() as usize).sum()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.capture(None)
    }

    /// As [`Self::snapshot`], but it reuses the lists of the one that it replaces.
    pub fn update_snapshot(&self, snapshot: &mut Snapshot) {
        *snapshot = self.capture(Some(snapshot));
    }

    /// The kill zone is the busiest system, so what it burnt is read from the living only when it is asked for.
    pub fn events(&self) -> Vec<Event> {
        let mut bodies = self.world.try_query::<(&Serial, &Burn)>().expect("tracking a component registers it");
        self.world.resource::<EventLog>().events(bodies.iter(&self.world).map(|(&body, burn)| (body, burn.damage)))
    }

    pub fn deaths(&self) -> &[Death] {
        &self.world.resource::<RunFigures>().deaths
    }

    pub fn digest(&self) -> u64 {
        self.world.resource::<Registry>().digest(&self.world)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let mut world = World::new();
        self.world.resource::<Registry>().copy(&self.world, &mut world);
        Checkpoint(world)
    }

    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        let bodies: Vec<_> = self.world.query_filtered::<Entity, With<Serial>>().iter(&self.world).collect();
        bodies.into_iter().for_each(|body| _ = self.world.despawn(body));
        self.world.run_system_cached(tick::forget_last_tick).expect("the rules have their messages");
        self.world.resource_scope(|world, registry: Mut<Registry>| registry.copy(&checkpoint.0, world));
    }
}

/// A run without its rules, which is far smaller and quicker to make than a clone.
pub(crate) struct Checkpoint(World);

impl Checkpoint {
    pub fn ticks(&self) -> u64 {
        self.0.resource::<Run>().ticks
    }

    /// A rough measure of its memory.
    pub fn entities(&self) -> usize {
        self.0.entities().len() as usize
    }
}

impl Clone for RulesWorld {
    fn clone(&self) -> Self {
        let mut world = world_with_no_run();
        self.world.resource::<Registry>().copy(&self.world, &mut world);
        Self::of(world)
    }
}

fn world_with_no_run() -> World {
    let mut app = App::empty();
    app.add_plugins((tick::plugin, run::plugin, bodies::plugin, waves::plugin, laser::plugin));
    app.add_plugins((score::plugin, hero::plugin, robots::plugin, upgrades::plugin));
    std::mem::take(app.world_mut())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{config::Config, model::Mode};

    #[test]
    fn every_component_and_resource_of_the_rules_is_registered_for_clones_and_digests() {
        let mut rules = RulesWorld::new(Config::default().tuning, Setup::new(Mode::Arcade));
        for &kind in RobotKind::ALL {
            rules.place_robot(kind, Vec2::splat(200.0));
        }
        rules.tick();
        let registry = rules.world.resource::<Registry>();
        let ours = rules.world.components().iter_registered().filter(|info| info.name().starts_with("doomsweep::"));
        let (known, missing): (Vec<_>, Vec<_>) = ours.partition(|info| registry.holds(info.type_id().unwrap()));
        let missing: Vec<_> = missing.iter().map(|info| info.name().to_string()).collect();
        assert!(known.len() > 30 && missing.is_empty(), "call `track_component` or `track_resource` for {missing:?}");
    }
}
