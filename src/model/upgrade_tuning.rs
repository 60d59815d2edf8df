//! The upgrades' tables in the config. Each dereferences to the keys that only its upgrade has.

use bevy_derive::Deref;
use schemars::JsonSchema;
use serde::Deserialize;

use super::upgrade::Upgrade;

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
    #[serde(flatten)]
    pub(super) starting: Build,
}

// Every upgrade's table, with the level at which it is held. The config has the build that each hero starts with.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct Build {
    pub fork: Levelled<ForkTuning>,
    pub ricochet: Levelled<RicochetTuning>,
    pub tripwire: Levelled<TripwireTuning>,
    pub wake: Levelled<WakeTuning>,
    pub second_wind: Levelled<SecondWindTuning>,
    pub decoy: Levelled<DecoyTuning>,
    pub hot_barrel: Levelled<HotBarrelTuning>,
    pub leech: Levelled<LeechTuning>,
    pub backlash: Levelled<BacklashTuning>,
    pub encore: Levelled<EncoreTuning>,
    pub contagion: Levelled<ContagionTuning>,
    pub tether: Levelled<TetherTuning>,
    pub magnet: Levelled<MagnetTuning>,
    pub wide_reaper: Levelled<WideReaperTuning>,
    pub glass: Levelled<GlassTuning>,
}

impl Upgrades {
    /// The level that the config gives every hero from the start.
    pub fn starting_level(&self, upgrade: Upgrade) -> u32 {
        self.starting.level(upgrade)
    }
}

impl Build {
    pub fn level(&self, upgrade: Upgrade) -> u32 {
        match upgrade {
            Upgrade::Fork => self.fork.level,
            Upgrade::Ricochet => self.ricochet.level,
            Upgrade::Tripwire => self.tripwire.level,
            Upgrade::Wake => self.wake.level,
            Upgrade::SecondWind => self.second_wind.level,
            Upgrade::Decoy => self.decoy.level,
            Upgrade::HotBarrel => self.hot_barrel.level,
            Upgrade::Leech => self.leech.level,
            Upgrade::Backlash => self.backlash.level,
            Upgrade::Encore => self.encore.level,
            Upgrade::Contagion => self.contagion.level,
            Upgrade::Tether => self.tether.level,
            Upgrade::Magnet => self.magnet.level,
            Upgrade::WideReaper => self.wide_reaper.level,
            Upgrade::Glass => self.glass.level,
        }
    }

    /// The fraction that this upgrade's brand adds to a reap.
    pub fn premium(&self, upgrade: Upgrade) -> f32 {
        match upgrade {
            Upgrade::Fork => self.fork.total(|each| each.premium),
            Upgrade::Ricochet => self.ricochet.total(|each| each.premium),
            Upgrade::Tripwire => self.tripwire.total(|each| each.premium),
            Upgrade::Wake => self.wake.total(|each| each.premium),
            Upgrade::Decoy => self.decoy.total(|each| each.premium),
            Upgrade::HotBarrel => self.hot_barrel.total(|each| each.premium),
            Upgrade::Backlash => self.backlash.total(|each| each.premium),
            Upgrade::Contagion => self.contagion.total(|each| each.premium),
            Upgrade::Tether => self.tether.total(|each| each.premium),
            _ => 0.0,
        }
    }

    /// Each upgrade that is held, with its level.
    pub fn held(&self) -> impl Iterator<Item = (Upgrade, u32)> {
        Upgrade::ALL.iter().map(|&upgrade| (upgrade, self.level(upgrade))).filter(|&(_, level)| level > 0)
    }

    pub(super) fn raise(&mut self, upgrade: Upgrade) {
        let level = match upgrade {
            Upgrade::Fork => &mut self.fork.level,
            Upgrade::Ricochet => &mut self.ricochet.level,
            Upgrade::Tripwire => &mut self.tripwire.level,
            Upgrade::Wake => &mut self.wake.level,
            Upgrade::SecondWind => &mut self.second_wind.level,
            Upgrade::Decoy => &mut self.decoy.level,
            Upgrade::HotBarrel => &mut self.hot_barrel.level,
            Upgrade::Leech => &mut self.leech.level,
            Upgrade::Backlash => &mut self.backlash.level,
            Upgrade::Encore => &mut self.encore.level,
            Upgrade::Contagion => &mut self.contagion.level,
            Upgrade::Tether => &mut self.tether.level,
            Upgrade::Magnet => &mut self.magnet.level,
            Upgrade::WideReaper => &mut self.wide_reaper.level,
            Upgrade::Glass => &mut self.glass.level,
        };
        *level = (*level + 1).min(Upgrade::TOP_LEVEL);
    }
}

#[derive(Clone, Debug, Deref, Deserialize, JsonSchema)]
pub(crate) struct Levelled<Own> {
    #[schemars(range(min = 0, max = Upgrade::TOP_LEVEL))]
    level: u32,
    #[serde(flatten)]
    #[deref]
    own: Own,
}

impl<Own> Levelled<Own> {
    pub fn is_held(&self) -> bool {
        self.level > 0
    }

    /// What a key that counts for each level comes to.
    pub fn total(&self, key: impl Fn(&Own) -> f32) -> f32 {
        self.level as f32 * key(&self.own)
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ForkTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub reach: f32,
    #[schemars(range(min = 0, max = 180))]
    pub degrees: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct RicochetTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub reach: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TripwireTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct WakeTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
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
    pub premium: f32,
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct HotBarrelTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 10))]
    pub speedup: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct LeechTuning {
    #[schemars(range(min = 0, max = 100))]
    pub multiplier: f32,
    #[schemars(range(min = 0, max = 100_000))]
    pub shield: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct BacklashTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct EncoreTuning {
    #[schemars(range(min = 0, max = 10))]
    pub seconds: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct ContagionTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct TetherTuning {
    #[schemars(range(min = 0, max = 10))]
    pub premium: f32,
    #[schemars(range(min = 0, max = 400))]
    pub radius: f32,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub(crate) struct MagnetTuning {
    #[schemars(range(min = 0, max = 2000))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 5000))]
    pub speed: f32,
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
