//! The editor's tabs. Each shows some keys of the selected wave, or those of one item of a list.

use strum::{Display, EnumMessage, VariantArray};

// The panel shows each one's comment.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumMessage, VariantArray)]
pub(super) enum Tab {
    /// Its name, its pattern and its speeds.
    Wave,
    /// What wins it, what it forbids, and its medals.
    Goal,
    /// What it says, and the lessons that it gives.
    Prompts,
    /// Its bosses, and the pattern of each phase.
    Boss,
    /// Where each arm lies. Its ring and its ends can be dragged.
    Arms,
    /// How each arm turns, and how it pulses.
    Motion,
    /// The robots. Drag a pack to choose where it lands.
    Packs,
    /// What stands on the deck. The red lines are a whole sweep.
    Fixtures,
    /// The ship and the upgrades, when it is played as a trial.
    Build,
    /// Any number of the config, scaled for this wave alone.
    Scale,
    /// Robots of your own, which any pack can send.
    Variants,
    /// The whole campaign's title, and its upgrades.
    Campaign,
}

impl Tab {
    pub fn hint(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// The label of the dial that chooses an item, if the tab shows one of a list.
    pub fn which(self) -> Option<&'static str> {
        match self {
            Self::Arms | Self::Motion => Some("Which arm"),
            Self::Packs => Some("Which pack"),
            Self::Fixtures => Some("Which fixture"),
            Self::Scale => Some("Which key"),
            Self::Variants => Some("Which variant"),
            Self::Wave | Self::Goal | Self::Prompts | Self::Boss | Self::Build | Self::Campaign => None,
        }
    }

    /// The labels of the buttons that add and remove, if the tab has them.
    pub fn add_and_remove(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Wave => Some(["Add a wave", "Remove this wave"]),
            Self::Arms | Self::Motion => Some(["Add an arm", "Remove this arm"]),
            Self::Packs => Some(["Add a pack", "Remove this pack"]),
            Self::Fixtures => Some(["Copy this fixture", "Remove this fixture"]),
            Self::Scale => Some(["Add a key", "Remove this key"]),
            Self::Variants => Some(["Add a variant", "Remove this variant"]),
            Self::Goal | Self::Prompts | Self::Boss | Self::Build | Self::Campaign => None,
        }
    }

    pub fn is_of_arms(self) -> bool {
        matches!(self, Self::Arms | Self::Motion)
    }
}
