//! Grading by distance: the one rule behind beams, cannon shots and blasts.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, strum::Display, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Falloff {
    Linear,
    Quadratic,
    Smooth,
}

impl Falloff {
    /// The fraction of full damage at `depth`, which is 1 at the core and 0 at the outer edge.
    #[inline]
    pub fn at(self, depth: f32) -> f32 {
        match self {
            Self::Linear => depth,
            Self::Quadratic => depth * depth,
            Self::Smooth => depth * depth * (3.0 - 2.0 * depth),
        }
    }
}

/// A solid core with a fading halo around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Zones {
    pub core_radius: f32,
    pub halo_width: f32,
    pub falloff: Falloff,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zone {
    Core,
    Halo { depth: f32 },
    Clear,
}

impl Zone {
    /// What a beam's zones are called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "kill",
            Self::Halo { .. } => "halo",
            Self::Clear => "clear",
        }
    }
}

impl Zones {
    /// Each zone includes its outer edge.
    #[inline]
    pub fn at(&self, distance: f32) -> Zone {
        if distance <= self.core_radius {
            Zone::Core
        } else if distance <= self.reach() {
            Zone::Halo { depth: ((self.reach() - distance) / self.halo_width).min(1.0) }
        } else {
            Zone::Clear
        }
    }

    /// The fraction of the halo's full damage at `distance`: 1 in the core, 0 in the clear.
    #[inline]
    pub fn strength(&self, distance: f32) -> f32 {
        match self.at(distance) {
            Zone::Core => 1.0,
            Zone::Halo { depth } => self.falloff.at(depth),
            Zone::Clear => 0.0,
        }
    }

    pub fn reach(&self) -> f32 {
        self.core_radius + self.halo_width
    }
}
