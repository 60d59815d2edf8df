//! The keys of the config's `[fixtures]`.

use schemars::JsonSchema;
use serde::Deserialize;

/// What a fixture is like unless its wave says otherwise.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct FixtureTuning {
    #[schemars(range(min = 6, max = 200))]
    pub pillar_radius: f32,
    #[schemars(range(min = 6, max = 200))]
    pub pane_radius: f32,
    #[schemars(range(min = 12, max = 1000))]
    pub pane_length: f32,
    #[schemars(range(min = 0.1, max = 8))]
    pub lens_scale: f32,
    #[schemars(range(min = 6, max = 200))]
    pub portal_radius: f32,
    #[schemars(range(min = 6, max = 200))]
    pub belt_radius: f32,
    #[schemars(range(min = -2000, max = 2000))]
    pub belt_speed: f32,
    #[schemars(range(min = 6, max = 200))]
    pub core_radius: f32,
    #[schemars(range(min = 1, max = 100_000))]
    pub core_health: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub core_damage: f32,
}
