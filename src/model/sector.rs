//! Where a wave is fought. A sector changes the scenery and the music, and no rule.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, Display, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Sector {
    Orbit,
    Reactor,
    Eclipse,
}

impl Sector {
    /// Each sector in turn, round and round.
    pub fn nth(index: u32) -> Self {
        Self::VARIANTS[index as usize % Self::VARIANTS.len()]
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Orbit => "HIGH ORBIT",
            Self::Reactor => "THE REACTOR",
            Self::Eclipse => "ECLIPSE",
        }
    }
}
