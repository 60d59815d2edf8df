//! The upgrades by name, their families, and which of them fuse. `upgrade_tuning.rs` has their numbers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, VariantArray};

// The floor and the menus show each one's comment. `upgrades.svg` has their icons in this order, and a film stores
// their places in it, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Display, EnumMessage, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Upgrade {
    /// Two more shots fan out.
    Fork,
    /// A spent shot flies on, and bounces off the wall.
    Ricochet,
    /// A shot lingers, and marks what crosses it.
    Tripwire,
    /// Your dash leaves a trail that marks.
    Wake,
    /// Crossing a beam gives charge and a quicker dash.
    SecondWind,
    /// A dash leaves a decoy that lures and marks.
    Decoy,
    /// While you graze, shots come faster.
    HotBarrel,
    /// Grazing mends your shield, and charges faster.
    Leech,
    /// A reverse marks all that is near the beam.
    Backlash,
    /// Each reap charges the reverse meter.
    Encore,
    /// A reaped robot marks its neighbours.
    Contagion,
    /// A line from you to the hub marks what it meets.
    Tether,
    /// Scrap flies to you, mends more, and loads the cannon.
    Magnet,
    /// A wider beam, for you too. Reaps score more.
    WideReaper,
    /// Your shield is thinner. Chains last longer.
    Glass,
    /// Shots bore through more robots, and splash wider.
    Pierce,
    /// Now and then, a wide shot to the wall.
    Rail,
    /// Each shot also sprays behind you.
    TailGun,
    /// A barb drags a pack together, and marks it.
    Harpoon,
    /// A dash marks the robots round you, and flings them behind.
    Slingshot,
    /// Cross a beam, and it marks its own meals for a moment.
    Parry,
    /// Grazing bleeds off the laser's speed.
    Siphon,
    /// While you graze, lightning marks the nearest robots.
    Static,
    /// A reverse clamps the hub: it slows, and cannot be fed.
    Brake,
    /// Where a robot is reaped, the floor marks.
    Cinders,
    /// A reaped robot, mites aside, throws splinters that mark.
    Shrapnel,
    /// A short marking beam circles you.
    Satellite,
    /// You set down a turret that marks what comes near.
    Sentry,
    /// You raise a wall that stops the beam, and marks.
    Bastion,
    /// The laser grows another arm. Reaps score more.
    SecondArm,
    /// Shots string a web that holds robots fast.
    Web,
    /// An arm of your own turns against the laser, and marks.
    Countersweep,
    /// A spent decoy erupts in a spreading ring of fire.
    Pyre,
    /// Marks leap from robot to robot by themselves.
    Storm,
    /// A reverse freezes every robot, and marks it.
    Stasis,
    /// The rail runs from wall to wall, and cuts the laser.
    Lance,
}

/// What sets an upgrade off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Family {
    Cannon,
    Dash,
    Graze,
    Reverse,
    Reap,
    /// An escort works by itself.
    Escort,
    /// A bargain makes the fight harder, and is the only kind that may touch the score.
    Bargain,
    /// A fusion is offered only to a hero who holds both its parts.
    Fusion,
}

/// What an upgrade can become, and the other upgrade that it takes.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub partner: Upgrade,
    pub result: Upgrade,
}

impl Upgrade {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const TOP_LEVEL: u32 = 3;

    /// Every upgrade that is no fusion.
    pub fn basic() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|upgrade| upgrade.family() != Family::Fusion)
    }

    /// The name as the player reads it.
    pub fn title(self) -> String {
        let words = self.to_string().replace('_', " ");
        words[..1].to_uppercase() + &words[1..]
    }

    /// One line for the player.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    pub fn top_level(self) -> u32 {
        if self.family() == Family::Fusion { 1 } else { Self::TOP_LEVEL }
    }

    pub fn family(self) -> Family {
        use Upgrade::*;
        match self {
            Fork | Ricochet | Tripwire | Pierce | Rail | TailGun | Harpoon => Family::Cannon,
            Wake | SecondWind | Decoy | Slingshot | Parry => Family::Dash,
            HotBarrel | Leech | Siphon | Static => Family::Graze,
            Backlash | Encore | Brake => Family::Reverse,
            Contagion | Magnet | Cinders | Shrapnel => Family::Reap,
            Tether | Satellite | Sentry | Bastion => Family::Escort,
            WideReaper | Glass | SecondArm => Family::Bargain,
            Web | Countersweep | Pyre | Storm | Stasis | Lance => Family::Fusion,
        }
    }

    /// The two upgrades that a fusion is made of.
    pub fn parts(self) -> Option<[Self; 2]> {
        match self {
            Self::Web => Some([Self::Fork, Self::Ricochet]),
            Self::Countersweep => Some([Self::Tether, Self::Satellite]),
            Self::Pyre => Some([Self::Decoy, Self::Cinders]),
            Self::Storm => Some([Self::Static, Self::Contagion]),
            Self::Stasis => Some([Self::Siphon, Self::Brake]),
            Self::Lance => Some([Self::Rail, Self::Pierce]),
            _ => None,
        }
    }

    /// The fusion that this upgrade is a part of, if it is of any.
    pub fn fusion(self) -> Option<Recipe> {
        Self::ALL.iter().find_map(|&result| match result.parts()? {
            [part, partner] | [partner, part] if part == self => Some(Recipe { partner, result }),
            _ => None,
        })
    }
}
