//! What a campaign holds, and which of its waves a seed picks.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::wave::Wave;
use crate::{
    config::toml::{ConfigError, TomlText},
    model::{Pattern, RobotKind, Variant},
};

const PATTERNS: &str = include_str!("../../../assets/patterns.toml");

/// The waves of `arcade` and `practice`, and the patterns of every mode. The default is the
/// game's own; `docs/waves.md` describes the file.
///
/// ```
/// let campaign = doomsweep::Campaign::parse(r#"
///     format = 2
///     [[waves]]
///     name = "Only wave"
///     pattern = "twin"
///     packs = [{ robot = "grunt", count = 6 }]
/// "#)?;
/// # Ok::<(), doomsweep::ConfigError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaign {
    /// It is empty if the file gives none.
    pub(crate) title: Arc<str>,
    /// In the order written, the built-in ones first.
    pub(crate) patterns: Arc<[(String, Pattern)]>,
    /// In the order of their names. Each pack has the numbers of its own, so only the editor needs these.
    pub(crate) variants: Arc<[NamedVariant]>,
    pub(crate) waves: Arc<[Wave]>,
    pub(crate) has_upgrades: bool,
    /// The file of built-in patterns that it was laid over, and its own file.
    pub(crate) texts: [Arc<str>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct NamedVariant {
    pub name: String,
    pub like: RobotKind,
    pub variant: Variant,
}

/// Comments and layout make no difference.
impl PartialEq for Campaign {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.patterns, &self.waves, self.has_upgrades)
            == (&other.title, &other.patterns, &other.waves, other.has_upgrades)
    }
}

impl Default for Campaign {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Campaign> = LazyLock::new(|| {
            Campaign::from_texts([PATTERNS, include_str!("../../../assets/arcade.toml")])
                .expect("the embedded campaign is valid")
        });
        BUILT_IN.clone()
    }
}

impl Campaign {
    /// Reads a campaign file, whose waves may also name the built-in patterns.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ConfigError> {
        Self::from_toml(&TomlText::read(path.as_ref())?)
    }

    /// As [`Self::load`], from the file's text.
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        Self::from_toml(&TomlText::decode("campaign", text.as_bytes())?)
    }

    /// Panics on a name that none of this campaign's waves could have.
    pub(crate) fn pattern(&self, name: &str) -> &Pattern {
        self.find_pattern(name).expect("pattern names are checked on loading")
    }

    pub(crate) fn find_pattern(&self, name: &str) -> Option<&Pattern> {
        self.patterns.iter().find(|(own, _)| is_same_name(own, name)).map(|(_, pattern)| pattern)
    }

    pub(crate) fn from_toml(file_text: &TomlText) -> Result<Self, ConfigError> {
        Self::over_patterns(PATTERNS, file_text)
    }

    /// The campaign whose `texts` these are, whatever has become of the built-in patterns since.
    pub(crate) fn from_texts([patterns, own]: [&str; 2]) -> Result<Self, ConfigError> {
        Self::over_patterns(patterns, &TomlText::decode("campaign", own.as_bytes())?)
    }

    /// Whether it is one wave that is meant as a trial, which the menus play as a trial.
    pub(crate) fn is_one_trial(&self) -> bool {
        matches!(&self.waves[..], [only] if only.is_meant_as_trial())
    }

    /// Its own file.
    pub(crate) fn text(&self) -> &str {
        let [_built_in, own] = &self.texts;
        own
    }

    /// A wave of the first pattern, in which nothing comes.
    pub(crate) fn empty_wave(&self) -> Wave {
        Wave::empty(self.patterns[0].0.clone())
    }

    /// What to call it in a list: its title, or else the name of its first wave.
    pub(crate) fn name(&self) -> &str {
        if self.title.is_empty() { &self.waves[0].name } else { &self.title }
    }

    /// How many waves a run of it has.
    pub(crate) fn slots(&self) -> u32 {
        self.waves.iter().map(|wave| wave.slot).max().unwrap_or_default()
    }

    /// The place in `waves` of the one that `seed` picks for a slot. The campaign must have that slot.
    pub(crate) fn pick(&self, slot: u32, seed: u64) -> usize {
        let places: Vec<_> = (0..self.waves.len()).filter(|&place| self.waves[place].slot == slot).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ (u64::from(slot) << 48));
        *places.choose(&mut rng).expect("every slot has a wave")
    }

    /// The first seed from `seed` on that picks the wave at this place in `waves`.
    pub(crate) fn seed_that_picks(&self, place: usize, mut seed: u64) -> u64 {
        while self.pick(self.waves[place].slot, seed) != place {
            seed = seed.wrapping_add(1);
        }
        seed
    }

    fn over_patterns(patterns: &str, file_text: &TomlText) -> Result<Self, ConfigError> {
        let empty = Self {
            title: "".into(),
            patterns: [].into(),
            variants: [].into(),
            waves: [].into(),
            has_upgrades: true,
            texts: Default::default(),
        };
        let campaign = empty.with(&TomlText::decode("patterns", patterns.as_bytes())?)?.with(file_text)?;
        if campaign.waves.is_empty() {
            return Err(file_text.whole().error("a campaign needs at least one [[waves]] table"));
        }
        Ok(campaign)
    }
}

/// A stray space is as hard to see in a message as it was in the file, so it does not count.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}
