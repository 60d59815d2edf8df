//! The keys that all robots of a role have. Each table dereferences to `Own`, the keys that only its
//! kind has.

use bevy_derive::Deref;
use schemars::JsonSchema;
use serde::Deserialize;

/// The numbers that every robot has.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    pub health: f32,
    pub speed: f32,
    pub radius: f32,
    pub pack_share: f32,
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
