//! The keys that all robots of a role have. Each table dereferences to `Own`, the keys that only its
//! kind has.

use bevy_derive::Deref;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The numbers that every robot has.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    pub health: f32,
    pub speed: f32,
    pub radius: f32,
    pub pack_share: f32,
}

/// Factors on the numbers of a robot's kind, as a campaign's `[robots]` tables give them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Variant {
    #[schemars(range(min = 0.01, max = 100))]
    pub health: f32,
    #[schemars(range(min = 0, max = 10))]
    pub speed: f32,
    #[schemars(range(min = 0.25, max = 4))]
    pub size: f32,
}

impl Default for Variant {
    fn default() -> Self {
        Self { health: 1.0, speed: 1.0, size: 1.0 }
    }
}

impl Body {
    #[inline]
    pub fn varied(self, variant: Variant) -> Self {
        let Variant { health, speed, size } = variant;
        Self { health: self.health * health, speed: self.speed * speed, radius: self.radius * size, ..self }
    }
}

/// A part that has no health or speed of its own, since it has its boss's.
#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct Part<Own> {
    #[schemars(range(min = 1, max = 60))]
    radius: f32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

impl<Own> Part<Own> {
    pub(super) fn body(&self, boss: Body) -> Body {
        Body { radius: self.radius, ..boss }
    }
}

#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct Walker<Own> {
    #[schemars(range(min = 1, max = 100_000))]
    health: f32,
    #[schemars(range(min = 0, max = 2000))]
    speed: f32,
    #[schemars(range(min = 1, max = 60))]
    radius: f32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

impl<Own> Walker<Own> {
    pub(super) fn body(&self) -> Body {
        Body { health: self.health, speed: self.speed, radius: self.radius, pack_share: 0.0 }
    }
}

#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct Troop<Own> {
    #[serde(flatten)]
    walker: Walker<()>,
    #[schemars(range(min = 0, max = 10))]
    pack_share: f32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

impl<Own> Troop<Own> {
    pub(super) fn body(&self) -> Body {
        Body { pack_share: self.pack_share, ..self.walker.body() }
    }
}

#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct HubBoss<Own> {
    #[schemars(range(min = 1, max = 100_000))]
    health: f32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

impl<Own> HubBoss<Own> {
    pub(super) fn body(&self, hub_radius: f32) -> Body {
        Body { health: self.health, speed: 0.0, radius: hub_radius, pack_share: 0.0 }
    }
}
