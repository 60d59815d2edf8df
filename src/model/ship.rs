//! The ships. Each scales the config's hero, so that the config still tunes them all.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, VariantArray};

// The menus show each one's comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumMessage, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Ship {
    /// The all-rounder.
    #[default]
    Scythe,
    /// Quick and frail. It dashes further and more often, and fights up close.
    Dart,
    /// Slow and tough. It lives in the glow, and marks a pack with one shot.
    Anvil,
}

impl Ship {
    /// One line for the player.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Ships {
    dart: ShipTuning,
    anvil: ShipTuning,
}

impl Ships {
    /// `None` for the ship that is the config's hero as it stands.
    pub(super) fn get(&self, ship: Ship) -> Option<&ShipTuning> {
        match ship {
            Ship::Scythe => None,
            Ship::Dart => Some(&self.dart),
            Ship::Anvil => Some(&self.anvil),
        }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ShipTuning {
    #[schemars(range(min = 0.1, max = 4))]
    pub speed: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub shield: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub dash_distance: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub dash_cooldown: f32,
    #[schemars(range(min = 0.1, max = 4))]
    pub range: f32,
    #[schemars(range(min = 0.1, max = 10))]
    pub reload: f32,
    #[schemars(range(min = 0, max = 10))]
    pub splash: f32,
    #[schemars(range(min = 0, max = 10))]
    pub graze: f32,
}
