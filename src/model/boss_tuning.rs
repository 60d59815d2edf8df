//! The keys of the bosses and their parts.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct BossTuning {
    #[schemars(range(min = 0, max = 100_000))]
    pub bite: f32,
    #[schemars(range(min = 0, max = 60))]
    pub entrance_seconds: f32,
    #[schemars(range(min = 0, max = 10))]
    pub phase_speedup: f32,
    #[schemars(range(min = 0, max = 100))]
    pub lives: u32,
}

/// The keys of every boss's attack.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub(crate) struct AttackTuning {
    #[schemars(range(min = 0.5, max = 600))]
    pub attack_seconds: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub attack_damage: f32,
    #[schemars(range(min = 1, max = 400))]
    pub attack_radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct WardenTuning {
    #[schemars(range(min = 1, max = 60))]
    pub open_seconds: f32,
    #[schemars(range(min = 0.01, max = 10))]
    pub trickle: f32,
    #[schemars(range(min = 0, max = 60))]
    pub burn_seconds: f32,
    #[serde(flatten)]
    pub attack: AttackTuning,
    #[schemars(range(min = 20, max = 2000))]
    pub ring_speed: f32,
    #[schemars(range(min = 1, max = 16))]
    pub gaps: u32,
    #[schemars(range(min = 0, max = 180))]
    pub gap_degrees: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TwinsTuning {
    #[schemars(range(min = 50, max = 4000))]
    pub span: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub warning_seconds: f32,
    #[schemars(range(min = 0.1, max = 600))]
    pub lit_seconds: f32,
    #[schemars(range(min = 0.1, max = 600))]
    pub dark_seconds: f32,
    #[schemars(range(min = 0, max = 60))]
    pub rage_seconds: f32,
    #[schemars(range(min = 0, max = 1))]
    pub calm_speed: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct StriderTuning {
    #[schemars(range(min = 1, max = 1000))]
    pub arm_length: f32,
    #[schemars(range(min = -4, max = 4))]
    pub arm_speed: f32,
    #[schemars(range(min = 1, max = 60))]
    pub down_seconds: f32,
    #[schemars(range(min = 0, max = 60))]
    pub steady_seconds: f32,
    #[serde(flatten)]
    pub attack: AttackTuning,
    #[schemars(range(min = 0, max = 4000))]
    pub stamp_reach: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LegTuning {
    #[schemars(range(min = 1, max = 400))]
    pub spread: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub mark_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SerpentTuning {
    #[schemars(range(min = 1, max = 32))]
    pub links: u32,
    #[schemars(range(min = 1, max = 1000))]
    pub coil_radius: f32,
    #[schemars(range(min = 0, max = 60))]
    pub shut_seconds: f32,
    #[serde(flatten)]
    pub attack: AttackTuning,
    #[schemars(range(min = 1, max = 2000))]
    pub lunge: f32,
    #[schemars(range(min = 0.05, max = 10))]
    pub lunge_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LinkTuning {
    #[schemars(range(min = 1, max = 200))]
    pub spacing: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MasonTuning {
    #[schemars(range(min = 1, max = 60))]
    pub open_seconds: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub flee_seconds: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub cover_distance: f32,
    #[schemars(range(min = 1, max = 16))]
    pub bombers: u32,
    #[schemars(range(min = 0.5, max = 600))]
    pub bomber_seconds: f32,
    #[serde(flatten)]
    pub attack: AttackTuning,
    #[schemars(range(min = 0, max = 8))]
    pub rubble: u32,
    #[schemars(range(min = 0.01, max = 600))]
    pub rubble_melt_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CrownTuning {
    #[schemars(range(min = 1, max = 16))]
    pub mirrors: u32,
    #[schemars(range(min = 0, max = 60))]
    pub shut_seconds: f32,
    #[schemars(range(min = 0, max = 10))]
    pub burn_seconds: f32,
    #[serde(flatten)]
    pub attack: AttackTuning,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MirrorTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub ring_radius: f32,
    #[schemars(range(min = 1, max = 400))]
    pub length: f32,
    #[schemars(range(min = 0, max = 80))]
    pub tilt_degrees: f32,
}
