//! A build: every upgrade's table from the config, with the level at which it is held.

use bevy_derive::Deref;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{upgrade::Upgrade, upgrade_tuning::*};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Upgrades {
    #[schemars(range(min = 0, max = 3))]
    pub offers: u32,
    #[schemars(range(min = 0.1, max = 60))]
    pub choice_seconds: f32,
    #[schemars(range(min = 0, max = 10))]
    pub arming_seconds: f32,
    #[schemars(range(min = 1, max = 200))]
    pub pickup_radius: f32,
    #[schemars(range(min = 0.1, max = 60))]
    pub mark_seconds: f32,
    #[schemars(range(min = 1, max = 1000))]
    pub max_snares: u32,
    #[schemars(range(min = 0.02, max = 1))]
    pub pulse_seconds: f32,
    #[schemars(range(min = 1, max = Upgrade::TOP_LEVEL))]
    pub fusion_level: u32,
    #[serde(flatten)]
    pub(super) starting: Build,
}

impl Upgrades {
    /// The level that the config gives every hero from the start.
    pub fn starting_level(&self, upgrade: Upgrade) -> u32 {
        self.starting.level(upgrade)
    }
}

/// Declares [`Build`] with a field for each upgrade, and the two matches that go from an [`Upgrade`] to its field.
macro_rules! declare_build {
    ($($upgrade:ident => $field:ident: $table:ty,)*) => {
        #[derive(Clone, Debug, Deserialize, JsonSchema)]
        pub(crate) struct Build {
            $(pub $field: $table,)*
        }

        impl Build {
            pub fn level(&self, upgrade: Upgrade) -> u32 {
                match upgrade {
                    $(Upgrade::$upgrade => self.$field.level,)*
                }
            }

            fn level_mut(&mut self, upgrade: Upgrade) -> &mut u32 {
                match upgrade {
                    $(Upgrade::$upgrade => &mut self.$field.level,)*
                }
            }
        }
    };
}

declare_build! {
    Fork => fork: Levelled<ForkTuning>,
    Ricochet => ricochet: Levelled<RicochetTuning>,
    Tripwire => tripwire: Levelled<TripwireTuning>,
    Wake => wake: Levelled<WakeTuning>,
    SecondWind => second_wind: Levelled<SecondWindTuning>,
    Decoy => decoy: Levelled<DecoyTuning>,
    HotBarrel => hot_barrel: Levelled<HotBarrelTuning>,
    Leech => leech: Levelled<LeechTuning>,
    Backlash => backlash: Levelled<BacklashTuning>,
    Encore => encore: Levelled<EncoreTuning>,
    Contagion => contagion: Levelled<ContagionTuning>,
    Tether => tether: Levelled<TetherTuning>,
    Magnet => magnet: Levelled<MagnetTuning>,
    WideReaper => wide_reaper: Levelled<WideReaperTuning>,
    Glass => glass: Levelled<GlassTuning>,
    Pierce => pierce: Levelled<PierceTuning>,
    Rail => rail: Levelled<RailTuning>,
    TailGun => tail_gun: Levelled<TailGunTuning>,
    Harpoon => harpoon: Levelled<HarpoonTuning>,
    Slingshot => slingshot: Levelled<SlingshotTuning>,
    Parry => parry: Levelled<ParryTuning>,
    Siphon => siphon: Levelled<SiphonTuning>,
    Static => r#static: Levelled<StaticTuning>,
    Brake => brake: Levelled<BrakeTuning>,
    Cinders => cinders: Levelled<CindersTuning>,
    Shrapnel => shrapnel: Levelled<ShrapnelTuning>,
    Satellite => satellite: Levelled<SatelliteTuning>,
    Sentry => sentry: Levelled<SentryTuning>,
    Bastion => bastion: Levelled<BastionTuning>,
    SecondArm => second_arm: Levelled<SecondArmTuning>,
    Web => web: Fused<WebTuning>,
    Countersweep => countersweep: Fused<CountersweepTuning>,
    Pyre => pyre: Fused<PyreTuning>,
    Storm => storm: Fused<StormTuning>,
    Stasis => stasis: Fused<StasisTuning>,
    Lance => lance: Fused<LanceTuning>,
}

impl Build {
    /// Each upgrade that is held, with its level.
    pub fn held(&self) -> impl Iterator<Item = (Upgrade, u32)> {
        Upgrade::ALL.iter().map(|&upgrade| (upgrade, self.level(upgrade))).filter(|&(_, level)| level > 0)
    }

    pub fn raise(&mut self, upgrade: Upgrade) {
        let level = self.level_mut(upgrade);
        *level = (*level + 1).min(upgrade.top_level());
    }

    /// Whether there is a level of `upgrade` to gain. A fusion needs both its parts at `fusion_level`.
    pub fn can_gain(&self, upgrade: Upgrade, fusion_level: u32) -> bool {
        let has_parts = upgrade.parts().is_none_or(|parts| parts.iter().all(|&part| self.level(part) >= fusion_level));
        has_parts && self.level(upgrade) < upgrade.top_level()
    }

    /// Whether a level of `upgrade` is a step towards a fusion whose other part is ready.
    pub fn leads_to_fusion(&self, upgrade: Upgrade, fusion_level: u32) -> bool {
        let is_partner_ready = upgrade.fusion().is_some_and(|fusion| self.level(fusion.partner) >= fusion_level);
        is_partner_ready && self.level(upgrade) < fusion_level
    }
}

/// An upgrade's table, which dereferences to the keys that only that upgrade has.
#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct Levelled<Own, const TOP: u32 = { Upgrade::TOP_LEVEL }> {
    #[schemars(range(min = 0, max = TOP))]
    level: u32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

type Fused<Own> = Levelled<Own, 1>;

impl<Own, const TOP: u32> Levelled<Own, TOP> {
    pub fn is_held(&self) -> bool {
        self.level > 0
    }

    /// What a key that counts for each level comes to.
    pub fn total(&self, key: impl Fn(&Own) -> f32) -> f32 {
        self.level as f32 * key(&self.own)
    }

    /// As [`Self::total`], for a key that is a count.
    pub fn count(&self, key: impl Fn(&Own) -> u32) -> u32 {
        self.level * key(&self.own)
    }
}
