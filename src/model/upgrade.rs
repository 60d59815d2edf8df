//! The upgrades by name. `upgrade_tuning.rs` has their numbers.

use serde::Serialize;
use strum::{Display, EnumCount, EnumMessage, VariantArray};

// The floor and the menus show each one's comment, and `upgrades.svg` has their icons in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, EnumCount, EnumMessage, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Upgrade {
    /// Two more shots fan out, and brand.
    Fork,
    /// Shots fly on, bounce off the wall, and brand.
    Ricochet,
    /// A shot lingers, and brands what crosses it.
    Tripwire,
    /// Your dash leaves a trail that brands.
    Wake,
    /// Crossing a beam gives charge and a quicker dash.
    SecondWind,
    /// A dash leaves a decoy that lures and brands.
    Decoy,
    /// While you graze, shots come faster and brand.
    HotBarrel,
    /// Grazing mends you and raises the multiplier.
    Leech,
    /// A reverse brands all that is near the beam.
    Backlash,
    /// Each reap makes a reverse's bonus last longer.
    Encore,
    /// A reaped robot brands its neighbours.
    Contagion,
    /// A line from you to the hub brands what it meets.
    Tether,
    /// Scrap flies to you during a chain.
    Magnet,
    /// A wider beam, for you too. Reaps score more.
    WideReaper,
    /// Your shield is thinner. Chains last longer.
    Glass,
}

impl Upgrade {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const TOP_LEVEL: u32 = 3;

    /// The name as the player reads it.
    pub fn title(self) -> String {
        let words = self.to_string().replace('_', " ");
        words[..1].to_uppercase() + &words[1..]
    }

    /// One line for the player.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
