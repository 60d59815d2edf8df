//! The list of all that a run is made of, which is what a clone copies and the digest covers.
//!
//! Each file registers its own components and resources, and a test finds any that are left out. So
//! no rule may keep state in a `Local`, or name a body by its `Entity` rather than its [`Serial`].

use std::{any::TypeId, collections::BTreeMap, hash::Hasher};

use bevy_app::App;
use bevy_ecs::prelude::*;
use fnv::FnvHasher;
use serde::Serialize;

use crate::model::Serial;

pub(super) trait Register {
    fn track_component<C: Component + Clone + Serialize>(&mut self) -> &mut Self;
    fn track_resource<R: Resource + Clone + Serialize>(&mut self) -> &mut Self;
    /// For what a clone needs but the digest leaves out: the run's inputs, and figures that no rule reads.
    fn copy_resource<R: Resource + Clone>(&mut self) -> &mut Self;
}

#[derive(Resource, Default)]
pub(super) struct Registry(Vec<Record>);

struct Record {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of completeness asks"))]
    id: TypeId,
    copy: fn(&World, &mut World, &Twins),
    hash: fn(&World, &mut FnvHasher),
}

/// The entity that stands for each body in a clone.
type Twins = BTreeMap<Serial, Entity>;

impl Register for App {
    fn track_component<C: Component + Clone + Serialize>(&mut self) -> &mut Self {
        self.world_mut().register_component::<C>();
        let copy = |from: &World, to: &mut World, twins: &Twins| {
            to.insert_batch(by_serial::<C>(from).into_iter().map(|(serial, value)| (twins[&serial], value.clone())));
        };
        let hash = |world: &World, hasher: &mut FnvHasher| {
            by_serial::<C>(world).iter().for_each(|body| hash_value(body, hasher));
        };
        record::<C>(self, copy, hash)
    }

    fn track_resource<R: Resource + Clone + Serialize>(&mut self) -> &mut Self {
        record::<R>(self, copy_resource::<R>, |world, hasher| hash_value(world.resource::<R>(), hasher))
    }

    fn copy_resource<R: Resource + Clone>(&mut self) -> &mut Self {
        record::<R>(self, copy_resource::<R>, |_, _| {})
    }
}

impl Registry {
    /// Puts the run that `from` holds into `to`, which has the rules but no run.
    pub fn copy(&self, from: &World, to: &mut World) {
        let twins = by_serial::<Serial>(from).into_iter().map(|(serial, _)| (serial, to.spawn(serial).id())).collect();
        self.0.iter().for_each(|record| (record.copy)(from, to, &twins));
    }

    pub fn digest(&self, world: &World) -> u64 {
        let mut hasher = FnvHasher::default();
        self.0.iter().for_each(|record| (record.hash)(world, &mut hasher));
        hasher.finish()
    }

    #[cfg(test)]
    pub fn holds(&self, id: TypeId) -> bool {
        id == TypeId::of::<Serial>() || id == TypeId::of::<Self>() || self.0.iter().any(|record| record.id == id)
    }
}

fn record<T: 'static>(
    app: &mut App,
    copy: fn(&World, &mut World, &Twins),
    hash: fn(&World, &mut FnvHasher),
) -> &mut App {
    app.world_mut().get_resource_or_init::<Registry>().0.push(Record { id: TypeId::of::<T>(), copy, hash });
    app
}

fn copy_resource<R: Resource + Clone>(from: &World, to: &mut World, _: &Twins) {
    to.insert_resource(from.resource::<R>().clone());
}

fn by_serial<C: Component>(world: &World) -> Vec<(Serial, &C)> {
    let Some(mut query) = world.try_query::<(&Serial, &C)>() else { return Vec::new() };
    let mut bodies: Vec<_> = query.iter(world).map(|(&serial, value)| (serial, value)).collect();
    bodies.sort_unstable_by_key(|&(serial, _)| serial);
    bodies
}

/// Postcard writes the same bytes on every platform, which `Hash` does not promise.
fn hash_value(value: &impl Serialize, hasher: &mut FnvHasher) {
    hasher.write(&postcard::to_stdvec(value).expect("the rules' state is plain data"));
}
