//! The keys that only one upgrade has, with a struct for each. `build.rs` adds the level to them.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ForkTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 180))]
    pub degrees: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct RicochetTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TripwireTuning {
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct WakeTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SecondWindTuning {
    #[schemars(range(min = 0, max = 1))]
    pub refund: f32,
    #[schemars(range(min = 0, max = 1))]
    pub charge: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct DecoyTuning {
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct HotBarrelTuning {
    #[schemars(range(min = 0, max = 10))]
    pub speedup: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LeechTuning {
    #[schemars(range(min = 0, max = 100_000))]
    pub shield: f32,
    #[schemars(range(min = 0, max = 10))]
    pub charge: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct BacklashTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct EncoreTuning {
    #[schemars(range(min = 0, max = 1))]
    pub charge: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ContagionTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TetherTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MagnetTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 5000))]
    pub speed: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub shield: f32,
    #[schemars(range(min = 0, max = 10))]
    pub refund_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct WideReaperTuning {
    #[schemars(range(min = 0, max = 2))]
    pub widening: f32,
    #[schemars(range(min = 0, max = 10))]
    pub score: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct GlassTuning {
    #[schemars(range(min = 0, max = 0.33))]
    pub thinning: f32,
    #[schemars(range(min = 0, max = 10))]
    pub chain: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PierceTuning {
    #[schemars(range(min = 0, max = 100))]
    pub robots: u32,
    #[schemars(range(min = 0, max = 400))]
    pub splash: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct RailTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub charge_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TailGunTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct HarpoonTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub pull_radius: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub pull_speed: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SlingshotTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub distance: f32,
    #[schemars(range(min = 0.01, max = 2))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ParryTuning {
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SiphonTuning {
    #[schemars(range(min = 0, max = 10))]
    pub drain: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct StaticTuning {
    #[schemars(range(min = 0, max = 20))]
    pub arcs: u32,
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 0.05, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct BrakeTuning {
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 0.9))]
    pub slowdown: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CindersTuning {
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ShrapnelTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
    #[schemars(range(min = 1, max = 12))]
    pub splinters: u32,
    #[schemars(range(min = 0, max = 180))]
    pub degrees: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SatelliteTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
    #[schemars(range(min = 0.2, max = 60))]
    pub seconds_per_turn: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SentryTuning {
    #[schemars(range(min = 0, max = 20))]
    pub rate: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 0.5, max = 60))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct BastionTuning {
    #[schemars(range(min = 0, max = 400))]
    pub length: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub distance: f32,
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
    #[schemars(range(min = 0.5, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct SecondArmTuning {
    #[schemars(range(min = 0.01, max = 0.66))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 10))]
    pub score: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct WebTuning {
    #[schemars(range(min = 0, max = 1000))]
    pub distance: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct CountersweepTuning {
    #[schemars(range(min = 0, max = 4000))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct PyreTuning {
    #[schemars(range(min = 0, max = 5000))]
    pub speed: f32,
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct StormTuning {
    #[schemars(range(min = 0, max = 20))]
    pub arcs: u32,
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 0.05, max = 60))]
    pub reload_seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct StasisTuning {
    #[schemars(range(min = 0, max = 30))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LanceTuning {
    #[schemars(range(min = 0, max = 10))]
    pub drain: f32,
}
