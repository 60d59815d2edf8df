//! Campaigns: authored waves and the laser patterns that they name.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::toml::{ConfigError, Places, TomlText, check, closest, excerpt, schema_of};
use crate::model::{MAX_ARMS, Pattern, RobotKind, Role, Sector};

const FORMAT: i64 = 1;
pub(super) const MOST_WAVES: usize = 1000;
pub(super) const MOST_NAME_LETTERS: usize = 40;
pub(super) const MOST_LATER_PHASES: usize = 8;
const PATTERNS: &str = include_str!("../../assets/patterns.toml");

/// The waves of `arcade` and `practice`, and the patterns of every mode. The default is the
/// game's own; `docs/waves.md` describes the file.
///
/// ```
/// let campaign = doomsweep::Campaign::parse(r#"
///     format = 1
///     [[waves]]
///     name = "Only wave"
///     pattern = "twin"
///     packs = [{ robot = "grunt", count = 6 }]
/// "#)?;
/// # Ok::<(), doomsweep::ConfigError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaign {
    /// In the order written, the built-in ones first.
    pub(crate) patterns: Arc<[(String, Pattern)]>,
    pub(crate) waves: Arc<[Wave]>,
    pub(crate) has_upgrades: bool,
    /// The file of built-in patterns that it was laid over, and its own file.
    pub(crate) texts: [Arc<str>; 2],
}

/// Comments and layout make no difference.
impl PartialEq for Campaign {
    fn eq(&self, other: &Self) -> bool {
        (&self.patterns, &self.waves, self.has_upgrades) == (&other.patterns, &other.waves, other.has_upgrades)
    }
}

#[derive(Deserialize, JsonSchema)]
struct CampaignFile {
    #[expect(dead_code, reason = "checked before the rest, by `check_format`")]
    format: i64,
    #[serde(default = "yes")]
    upgrades: bool,
    #[serde(default)]
    #[schemars(with = "std::collections::BTreeMap<String, Pattern>")]
    patterns: serde_json::Map<String, Value>,
    #[serde(default)]
    #[schemars(length(max = MOST_WAVES))]
    waves: Vec<Wave>,
}

/// A wave is serialised only for the digest, which leaves out what no rule reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Wave {
    #[serde(skip_serializing)]
    #[schemars(length(max = MOST_NAME_LETTERS))]
    pub name: String,
    #[serde(default, skip_serializing)]
    #[schemars(with = "Sector")]
    pub sector: Option<Sector>,
    #[schemars(length(max = MOST_NAME_LETTERS))]
    pub pattern: String,
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 4))]
    pub laser_speed: f32,
    #[serde(default = "one")]
    #[schemars(range(min = 0.1, max = 4))]
    pub robot_speed: f32,
    #[serde(default = "one")]
    #[schemars(range(min = 0.001, max = 100))]
    pub robots_per_second: f32,
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub packs: Vec<Pack>,
    #[serde(default, skip_serializing)]
    #[schemars(length(max = 6))]
    pub lessons: Vec<Lesson>,
    #[serde(default)]
    #[schemars(with = "RobotKind")]
    pub boss: Option<RobotKind>,
    /// The pattern of each of the boss's phases after the first.
    #[serde(default)]
    #[schemars(length(max = MOST_LATER_PHASES), inner(length(max = MOST_NAME_LETTERS)))]
    pub later_phases: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Pack {
    pub robot: RobotKind,
    #[schemars(range(min = 1, max = Pack::MOST_ROBOTS))]
    pub count: u32,
    #[serde(default)]
    pub from: Side,
    #[serde(default)]
    pub formation: Formation,
}

impl Pack {
    pub const MOST_ROBOTS: u32 = 200;

    /// A pack that lands in one heap, on any side.
    pub fn new(robot: RobotKind, count: u32) -> Self {
        Self { robot, count, from: Side::default(), formation: Formation::default() }
    }
}

/// The shape in which a pack lands.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Formation {
    // One heap near the wall.
    #[default]
    Blob,
    // A circle round a hero.
    Ring,
    // Ranks from the vent to the wall.
    Wall,
    // Two heaps, one on each side of a hero.
    Pincer,
}

/// Where a pack arrives, relative to the first arm.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Side {
    #[default]
    Anywhere,
    Ahead,
    Behind,
}

// The training gives them all, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lesson {
    Move,
    Cannon,
    Mark,
    Dash,
    Graze,
    Reverse,
}

fn yes() -> bool {
    true
}

fn one() -> f32 {
    1.0
}

impl Default for Campaign {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Campaign> = LazyLock::new(|| {
            Campaign::from_texts([PATTERNS, include_str!("../../assets/arcade.toml")])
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

    pub(super) fn find_pattern(&self, name: &str) -> Option<&Pattern> {
        self.patterns.iter().find(|(own, _)| is_same_name(own, name)).map(|(_, pattern)| pattern)
    }

    pub(crate) fn from_toml(file_text: &TomlText) -> Result<Self, ConfigError> {
        Self::over_patterns(PATTERNS, file_text)
    }

    /// The campaign whose `texts` these are, whatever has become of the built-in patterns since.
    pub(crate) fn from_texts([patterns, own]: [&str; 2]) -> Result<Self, ConfigError> {
        Self::over_patterns(patterns, &TomlText::decode("campaign", own.as_bytes())?)
    }

    /// A wave of the first pattern, in which nothing comes.
    pub(crate) fn empty_wave(&self) -> Wave {
        Wave {
            name: String::new(),
            sector: None,
            pattern: self.patterns[0].0.clone(),
            laser_speed: 1.0,
            robot_speed: 1.0,
            robots_per_second: 1.0,
            packs: Vec::new(),
            lessons: Vec::new(),
            boss: None,
            later_phases: Vec::new(),
        }
    }

    fn over_patterns(patterns: &str, file_text: &TomlText) -> Result<Self, ConfigError> {
        let empty = Self { patterns: [].into(), waves: [].into(), has_upgrades: true, texts: Default::default() };
        let campaign = empty.with(&TomlText::decode("patterns", patterns.as_bytes())?)?.with(file_text)?;
        if campaign.waves.is_empty() {
            return Err(file_text.whole().error("a campaign needs at least one [[waves]] table"));
        }
        Ok(campaign)
    }

    /// The text's waves, with its patterns added to this campaign's or replacing their namesakes.
    fn with(&self, file_text: &TomlText) -> Result<Self, ConfigError> {
        static SCHEMA: LazyLock<Value> = LazyLock::new(schema_of::<CampaignFile>);
        check_format(file_text)?;
        let mut places = Places::new();
        let values = check(file_text, &SCHEMA, &mut places)?;
        let refuse = |key: &str, problem: String| {
            places.get(key).unwrap_or(&file_text.whole()).error(format!("`{}` {problem}", excerpt(key)))
        };

        let file = CampaignFile::deserialize(values).map_err(|error| file_text.whole().error(error))?;
        if file.patterns.len() > 100 {
            return Err(refuse("patterns", "must hold at most 100 patterns".into()));
        }
        let mut patterns = self.patterns.to_vec();
        for (name, values) in file.patterns {
            let pattern = Pattern::deserialize(values).map_err(|error| file_text.whole().error(error))?;
            if let Some(index) = pattern.arms.iter().position(|arm| arm.inner >= arm.outer) {
                return Err(refuse(
                    &format!("patterns.{name}.arms[{}]", index + 1),
                    "must have `inner` below `outer`".into(),
                ));
            }
            match patterns.iter_mut().find(|(own, _)| is_same_name(own, &name)) {
                Some((_, namesake)) => *namesake = pattern,
                None => patterns.push((name, pattern)),
            }
        }
        let texts = [self.texts[1].clone(), file_text.text.as_str().into()];
        let campaign = Self { patterns: patterns.into(), waves: file.waves.into(), has_upgrades: file.upgrades, texts };
        for (index, wave) in campaign.waves.iter().enumerate() {
            campaign
                .check_wave(wave)
                .map_err(|(key, problem)| refuse(&format!("waves[{}]{key}", index + 1), problem))?;
        }
        Ok(campaign)
    }

    /// On an error, the key within the wave and what is wrong with it.
    fn check_wave(&self, wave: &Wave) -> Result<(), (String, String)> {
        let kinds = |fits: fn(Role) -> bool| {
            let names: Vec<_> =
                RobotKind::ALL.iter().filter(|kind| fits(kind.role())).map(|kind| kind.name()).collect();
            format!("must be one of {}", names.join(", "))
        };
        match wave.boss {
            Some(boss) if !boss.role().is_boss() => return Err((".boss".into(), kinds(Role::is_boss))),
            None if !wave.later_phases.is_empty() => return Err((".later_phases".into(), "needs a `boss`".into())),
            None if wave.packs.is_empty() => return Err((String::new(), "needs `packs` or a `boss`".into())),
            _ => {}
        }
        if let Some(index) = wave.packs.iter().position(|pack| pack.robot.role() != Role::Troop) {
            return Err((format!(".packs[{}].robot", index + 1), kinds(|role| role == Role::Troop)));
        }
        let later =
            wave.later_phases.iter().enumerate().map(|(index, name)| (format!(".later_phases[{}]", index + 1), name));
        for (key, name) in [(".pattern".into(), &wave.pattern)].into_iter().chain(later) {
            let Some(pattern) = self.find_pattern(name) else {
                let names: Vec<_> = self.patterns.iter().map(|(name, _)| name.as_str()).collect();
                let hint = closest(name, names.iter().copied())
                    .map(|name| format!("; did you mean `{name}`?"))
                    .unwrap_or_default();
                return Err((key, format!("must be one of {}, not `{}`{hint}", names.join(", "), excerpt(name))));
            };
            if wave.packs.iter().any(|pack| pack.robot == RobotKind::Winder) && !pattern.suits_winders() {
                return Err((key, "must have a single arm on the hub, because the wave has winders".into()));
            }
            if wave.boss == Some(RobotKind::Strider) && pattern.arms.len() + 2 > MAX_ARMS {
                return Err((
                    key,
                    format!("must leave room for the strider's two arms; the limit is {MAX_ARMS} at once"),
                ));
            }
        }
        Ok(())
    }
}

/// A stray space is as hard to see in a message as it was in the file, so it does not count.
pub(super) fn is_same_name(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}

/// This comes first, so that a newer file is called newer rather than full of unknown keys.
fn check_format(file_text: &TomlText) -> Result<(), ConfigError> {
    let table = file_text.parse()?;
    let Some(format) = table.get("format") else {
        return Err(file_text.whole().error(format!("`format` is missing; put `format = {FORMAT}` on the first line")));
    };
    match file_text.text.get(format.span()).map(str::parse::<f64>) {
        Some(Ok(number)) if number != FORMAT as f64 => Err(file_text
            .place(format.span().start)
            .error(format!("`format` is {number}, but this version of Doomsweep reads format {FORMAT}"))),
        _ => Ok(()),
    }
}
