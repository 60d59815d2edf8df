//! The floor: a ring between the hub and the wall.

use bevy_math::Vec2;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct ArenaTuning {
    #[schemars(range(min = 200, max = 2000))]
    pub radius: f32,
    #[schemars(range(min = 10, max = 400))]
    pub hub_radius: f32,
}

impl ArenaTuning {
    /// The nearest place to `point` where a hull of `radius` is clear of the hub and the wall.
    #[inline]
    pub fn on_floor(&self, point: Vec2, radius: f32) -> Vec2 {
        let nearest = self.hub_radius + radius;
        let furthest = self.radius - radius;
        if (nearest * nearest..=furthest * furthest).contains(&point.length_squared()) {
            return point;
        }
        point.normalize_or(Vec2::X) * point.length().clamp(nearest, furthest)
    }
}
