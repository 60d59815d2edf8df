//! The list of all that a run is made of, which is what a clone copies and the digest covers.
//!
//! Each file registers its own components and resources, and a test finds any that are left out. So
//! no rule may keep state in a `Local`, or name a body by its `Entity` rather than its [`Serial`].
//!
//! Stored replays hold digests. So a change to what is hashed, or to its order, needs a new `RULES_VERSION`.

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
    /// As `copy_resource`, for a component.
    fn copy_component<C: Component + Clone>(&mut self) -> &mut Self;
}

#[derive(Resource, Default)]
pub(super) struct Registry(Vec<Entry>);

struct Entry {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of completeness asks"))]
    id: TypeId,
    copy: Copier,
    hash: Hashing,
}

type Copier = fn(&World, &mut World, &Twins);
type Hashing = fn(&World, &mut FnvHasher);

/// The entity that stands for each body in a clone.
type Twins = BTreeMap<Serial, Entity>;

impl Register for App {
    fn track_component<C: Component + Clone + Serialize>(&mut self) -> &mut Self {
        register_component::<C>(self, |world, hasher| {
            for body in by_serial::<C>(world) {
                hash_value(&body, hasher);
            }
        })
    }

    fn track_resource<R: Resource + Clone + Serialize>(&mut self) -> &mut Self {
        register_resource::<R>(self, |world, hasher| hash_value(world.resource::<R>(), hasher))
    }

    fn copy_resource<R: Resource + Clone>(&mut self) -> &mut Self {
        register_resource::<R>(self, |_, _| {})
    }

    fn copy_component<C: Component + Clone>(&mut self) -> &mut Self {
        register_component::<C>(self, |_, _| {})
    }
}

impl Registry {
    /// Puts the run that `from` holds into `to`, which has no bodies.
    pub fn copy(&self, from: &World, to: &mut World) {
        let mut twins = Twins::new();
        for (serial, _) in by_serial::<Serial>(from) {
            twins.insert(serial, to.spawn(serial).id());
        }
        for entry in &self.0 {
            (entry.copy)(from, to, &twins);
        }
    }

    pub fn digest(&self, world: &World) -> u64 {
        let mut hasher = FnvHasher::default();
        for entry in &self.0 {
            (entry.hash)(world, &mut hasher);
        }
        hasher.finish()
    }

    #[cfg(test)]
    pub fn holds(&self, id: TypeId) -> bool {
        self.0.iter().any(|entry| entry.id == id)
    }
}

fn register_component<C: Component + Clone>(app: &mut App, hash: Hashing) -> &mut App {
    app.world_mut().register_component::<C>();
    let copy: Copier = |from, to, twins| {
        to.insert_batch(by_serial::<C>(from).into_iter().map(|(serial, value)| (twins[&serial], value.clone())));
    };
    app.world_mut().get_resource_or_init::<Registry>().0.push(Entry { id: TypeId::of::<C>(), copy, hash });
    app
}

fn register_resource<R: Resource + Clone>(app: &mut App, hash: Hashing) -> &mut App {
    let copy: Copier = |from, to, _| to.insert_resource(from.resource::<R>().clone());
    app.world_mut().get_resource_or_init::<Registry>().0.push(Entry { id: TypeId::of::<R>(), copy, hash });
    app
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
