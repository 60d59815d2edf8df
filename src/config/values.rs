//! A whole config: the defaults, with files and overrides laid over them.

use std::{
    collections::BTreeMap,
    fmt,
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy_math::Vec2;
use serde::Deserialize;
use serde_json::Value;

use super::toml::{
    ConfigError, DEFAULTS, Place, Places, TomlText, check_config, closest, current_name, join, merge, schema_of_key,
};
use crate::model::Tuning;

/// The floor has room for the widest robot to pass between the hub and the wall.
const NARROWEST_FLOOR: f32 = 150.0;

/// A valid value for every key of `assets/doomsweep.toml`.
///
/// ```
/// let mut config = doomsweep::Config::default();
/// config.set("laser.kill_radius", "22")?;
/// assert_eq!(config.get("laser.kill_radius").as_deref(), Some("22"));
///
/// let error = config.set("laser.kill_radios", "22").unwrap_err();
/// assert!(error.to_string().contains("did you mean `laser.kill_radius`?"));
/// # Ok::<(), doomsweep::ConfigError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Config {
    values: Arc<Value>,
    pub(crate) tuning: Tuning,
    notices: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        static DEFAULT: LazyLock<Config> = LazyLock::new(|| {
            TomlText::decode("assets/doomsweep.toml", DEFAULTS.as_bytes())
                .and_then(|text| Config::layered(Value::Null, Vec::new(), [&text]))
                .expect("the embedded defaults are valid")
        });
        DEFAULT.clone()
    }
}

impl PartialEq for Config {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Config {
    /// The defaults, changed by the keys that the file names.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ConfigError> {
        Self::default().with([&TomlText::read(path.as_ref())?])
    }

    /// Changes one key, as `--set KEY=VALUE` does. On an error nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), ConfigError> {
        *self = self.with([&TomlText::assignment(key, value)?])?;
        Ok(())
    }

    /// A key's value, as TOML.
    pub fn get(&self, key: &str) -> Option<String> {
        self.value(key).filter(|value| !value.is_object()).map(Value::to_string)
    }

    /// A line for each key that was set but is retired. Such a key has no effect, and is no error.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// This config changed by each text in turn. Keys that depend on each other are compared
    /// only at the end, so the order in which they are changed does not matter.
    pub(crate) fn with<'a>(&self, texts: impl IntoIterator<Item = &'a TomlText>) -> Result<Self, ConfigError> {
        Self::layered(Value::clone(&self.values), self.notices.clone(), texts)
    }

    /// Whether `name` is in one of the config's tables, or is a key with a slip in its table's name.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn is_meant_as_key(name: &str) -> bool {
        let Some((table, _)) = name.trim().split_once('.') else { return false };
        let config = Self::default();
        let keys = config.entries();
        config.value(table).is_some()
            || super::toml::migration_of(name.trim()).is_some()
            || super::toml::closest(name, keys.iter().map(|(key, _)| key.as_str())).is_some()
    }

    /// Every key with its value as TOML, in the order of the defaults file.
    pub(crate) fn entries(&self) -> Vec<(String, String)> {
        fn flatten(name: String, value: &Value) -> Vec<(String, String)> {
            match value.as_object() {
                Some(table) => table.iter().flat_map(|(key, value)| flatten(join(&name, key), value)).collect(),
                None => vec![(name, value.to_string())],
            }
        }
        flatten(String::new(), &self.values)
    }

    /// This config changed by the text of a file that was kept under `name`.
    pub(crate) fn with_text(&self, name: &str, text: &str) -> Result<Self, ConfigError> {
        self.with([&TomlText::decode(name, text.as_bytes())?])
    }

    /// A file that names every key, and so gives this config whatever becomes of the defaults.
    pub(crate) fn whole_text(&self) -> String {
        self.entries().iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    }

    /// A file that turns `before` into this config.
    pub(crate) fn text_since(&self, before: &Self) -> String {
        self.changes_from(before).iter().map(|Change { key, new, .. }| format!("{key} = {new}\n")).collect()
    }

    /// What differs from `before`.
    pub(crate) fn changes_from(&self, before: &Self) -> Vec<Change> {
        let pairs = before.entries().into_iter().zip(self.entries());
        pairs.filter(|(old, new)| old != new).map(|((key, old), (_, new))| Change { key, old, new }).collect()
    }

    pub(crate) fn value(&self, key: &str) -> Option<&Value> {
        current_name(key).split('.').try_fold(&*self.values, |table, part| table.get(part))
    }

    /// The numbers with some keys multiplied by these factors, as a wave asks. Each stays within its range.
    ///
    /// If the keys would no longer fit together, those concerned are left as they were, and the reason is given.
    pub(crate) fn scaled(&self, factors: &BTreeMap<String, f32>) -> (Tuning, Option<String>) {
        let mut factors: Vec<_> = factors.iter().map(|(key, &factor)| (current_name(key), factor)).collect();
        let mut reason = None;
        while !factors.is_empty() {
            let mut values = Value::clone(&self.values);
            for (key, factor) in &factors {
                scale_key(&mut values, key, *factor);
            }
            let mut tuning = Tuning::deserialize(&values).expect("a number within its range can be read");
            // A smaller arena moves the start, which is no number that a wave could scale along with it.
            if tuning.arena.radius - tuning.arena.hub_radius >= NARROWEST_FLOOR {
                tuning.hero.start = tuning.arena.on_floor(tuning.hero.start.into(), tuning.hero.radius + 0.01).into();
            }
            let Some((keys, problem)) = conflict(&tuning) else { return (tuning, reason) };
            reason = Some(problem);
            let count_before = factors.len();
            factors.retain(|(key, _)| !keys.contains(&key.as_str()));
            if factors.len() == count_before {
                break;
            }
        }
        (self.tuning.clone(), reason)
    }

    fn layered<'a>(
        mut values: Value,
        mut notices: Vec<String>,
        texts: impl IntoIterator<Item = &'a TomlText>,
    ) -> Result<Self, ConfigError> {
        let mut places = Places::new();
        for text in texts {
            let checked = check_config(text, &mut places)?;
            merge(&mut values, checked.values);
            notices.extend(checked.notices);
        }
        let anywhere = Place::whole("config");
        let tuning = Tuning::deserialize(&values).map_err(|error| anywhere.error(error))?;
        match conflict(&tuning) {
            Some((keys, problem)) => {
                Err(keys.iter().find_map(|key| places.get(*key)).unwrap_or(&anywhere).error(problem))
            }
            None => Ok(Self { values: values.into(), tuning, notices }),
        }
    }
}

/// A key that is retired, or is no number, is left alone.
fn scale_key(values: &mut Value, key: &str, factor: f32) {
    let slot = key.split('.').try_fold(values, |table, part| table.get_mut(part));
    let Some(slot) = slot else { return };
    let Some(number) = slot.as_f64() else { return };
    let schema = schema_of_key(key);
    let least = schema["minimum"].as_f64().unwrap_or(f32::MIN.into());
    let most = schema["maximum"].as_f64().unwrap_or(f32::MAX.into());
    let scaled = (number * f64::from(factor)).clamp(least, most);
    *slot = if schema["type"] == "integer" { (scaled.round() as i64).into() } else { scaled.into() };
}

/// Why a wave cannot scale the key with this name, as the rest of a sentence about it.
pub(super) fn why_not_scalable(key: &str) -> Option<String> {
    static DEFAULT_KEYS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| Config::default().entries());
    match schema_of_key(&current_name(key))["type"].as_str() {
        Some("number" | "integer") => None,
        Some(_) => Some("does not hold a single number, so it cannot be scaled".into()),
        // A retired key has no effect here either, and is no error.
        None if super::toml::migration_of(key).is_some() => None,
        None => Some(match closest(key, DEFAULT_KEYS.iter().map(|(name, _)| name.as_str())) {
            Some(name) => format!("is not a config key; did you mean `{name}`?"),
            None => "is not a config key; `doomsweep config show` lists them".into(),
        }),
    }
}

/// One key's old and new value, as TOML.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub key: String,
    pub old: String,
    pub new: String,
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} → {}", self.key, self.old, self.new)
    }
}

/// Keys that are each in range but do not fit together, and why.
fn conflict(tuning: &Tuning) -> Option<(&'static [&'static str], String)> {
    let Tuning { arena, hero, laser, endless, .. } = tuning;
    let nearest = arena.hub_radius + hero.radius;
    let furthest = arena.radius - hero.radius;
    if arena.radius - arena.hub_radius < NARROWEST_FLOOR {
        let problem = format!(
            "`arena.radius` must be at least {NARROWEST_FLOOR} more than `arena.hub_radius` ({})",
            arena.hub_radius
        );
        Some((&["arena.radius", "arena.hub_radius"], problem))
    } else if laser.outer_radius < arena.hub_radius {
        let problem = format!("`laser.outer_radius` must be at least `arena.hub_radius` ({})", arena.hub_radius);
        Some((&["laser.outer_radius", "arena.hub_radius"], problem))
    } else if !(nearest..=furthest).contains(&Vec2::from(hero.start).length()) {
        let problem = format!(
            "`hero.start` {:?} must be {nearest} to {furthest} from the centre, between the hub and the wall",
            hero.start
        );
        Some((&["hero.start", "arena.radius", "arena.hub_radius", "hero.radius"], problem))
    } else if endless.min_pack > endless.max_pack {
        let problem = format!("`endless.min_pack` must be at most `endless.max_pack` ({})", endless.max_pack);
        Some((&["endless.min_pack", "endless.max_pack"], problem))
    } else {
        None
    }
}
