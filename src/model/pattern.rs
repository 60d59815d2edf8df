//! Laser patterns as data. They scale and offset the config's laser and never set its zones.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) const MAX_ARMS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Pattern {
    #[schemars(length(max = MAX_ARMS))]
    pub arms: Arc<[ArmDesign]>,
}

/// `docs/waves.md` describes each key. An arm with none is the config's own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct ArmDesign {
    /// In arena radii from the centre.
    #[schemars(inner(range(min = -1, max = 1)))]
    pub pivot: [f32; 2],
    /// 0 is the hub's radius from the pivot and 1 is `laser.outer_radius`.
    #[schemars(range(min = 0, max = 2))]
    pub inner: f32,
    #[schemars(range(min = 0, max = 2))]
    pub outer: f32,
    #[schemars(range(min = -360, max = 360))]
    pub start_degrees: f32,
    /// A fraction of the laser's speed; negative turns against it.
    #[schemars(range(min = -4, max = 4))]
    pub speed: f32,
    pub motion: Motion,
    /// One step of a ratchet, or a pendulum's swing to either side.
    #[schemars(range(min = 5, max = 720))]
    pub stroke_degrees: f32,
    /// The fraction of its time that a ratchet stands still.
    #[schemars(range(min = 0, max = 0.9))]
    pub rest: f32,
    /// The pivot circles its place at this many arena radii.
    #[schemars(range(min = 0, max = 1))]
    pub orbit_radius: f32,
    /// A fraction of the laser's speed.
    #[schemars(range(min = -4, max = 4))]
    pub orbit_speed: f32,
    /// An arm that has any `dark_seconds` pulses: it is lit for this long, and then dark.
    #[schemars(range(min = 0.05, max = 600))]
    pub lit_seconds: f32,
    #[schemars(range(min = 0, max = 600))]
    pub dark_seconds: f32,
    /// Its pulses come this much later.
    #[schemars(range(min = 0, max = 600))]
    pub delay_seconds: f32,
    /// A factor on the kill radius.
    #[schemars(range(min = 0.125, max = 8))]
    pub width: f32,
}

impl Default for ArmDesign {
    fn default() -> Self {
        Self {
            pivot: [0.0; 2],
            inner: 0.0,
            outer: 1.0,
            start_degrees: 0.0,
            speed: 1.0,
            motion: Motion::Steady,
            stroke_degrees: 90.0,
            rest: 0.0,
            orbit_radius: 0.0,
            orbit_speed: 0.0,
            lit_seconds: 1.0,
            dark_seconds: 0.0,
            delay_seconds: 0.0,
            width: 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Motion {
    Steady,
    Ratchet,
    Pendulum,
}

impl Pattern {
    /// The pattern as the laser takes it up, with a shorter twin opposite its first arm unless `reach` is zero.
    ///
    /// Packs and robots take their bearings from the first arm, so a pattern with none gets one that is never lit.
    pub fn in_play(&self, reach: f32) -> Self {
        if self.arms.is_empty() {
            return Self { arms: [ArmDesign { lit_seconds: 0.0, dark_seconds: 1.0, ..ArmDesign::default() }].into() };
        }
        if reach == 0.0 {
            return self.clone();
        }
        let first = self.arms[0];
        let second = ArmDesign { start_degrees: first.start_degrees + 180.0, inner: 0.0, outer: reach, ..first };
        Self { arms: self.arms.iter().copied().chain([second]).collect() }
    }

    /// A winder docks opposite the arm, so there must be just one, turning about the hub.
    pub fn suits_winders(&self) -> bool {
        matches!(self.arms[..], [arm] if arm.pivot == [0.0; 2] && arm.orbit_radius == 0.0)
    }
}
