//! Reads all that can be read of a config or a campaign that today's schema refuses.
//!
//! A replay's film is drawn with the sizes and the names in its config and its campaign, and must play whatever has
//! become of their keys. No rule ever runs on what is salvaged.

use serde::Deserialize;
use toml::{Table, Value};

use super::{
    campaign::{
        Campaign, Lesson, MOST_BOSSES, MOST_LATER_PHASES, MOST_NAME_LETTERS, MOST_SAY_LETTERS, MOST_WAVES, Wave,
    },
    toml::{Places, TomlText, check_config, current_name, had_keys_in, join, keyword, schema_of_key},
    values::Config,
};
use crate::model::RobotKind;

impl Config {
    /// This config, changed by each key of `text` that still exists. A number that is now out of range gets the
    /// nearest value that is allowed.
    pub(crate) fn salvage(&self, text: &str) -> Self {
        let mut written = Vec::new();
        list_keys("", &parse(text), &mut written);
        let changes: Vec<_> = written.iter().filter_map(|(name, value)| nearest_allowed(name, value)).collect();
        if let Ok(config) = self.with(&changes) {
            return config;
        }
        // Some keys no longer fit together, so each is taken only if it fits with those before.
        let mut config = self.clone();
        for change in &changes {
            config = config.with([change]).unwrap_or(config);
        }
        config
    }
}

impl Campaign {
    /// A campaign with what the picture shows of each wave in `text`: its words, sector, lessons, bosses, phases
    /// and ship.
    pub(crate) fn salvage(text: &str) -> Self {
        let own = Self::default();
        let file = parse(text);
        let Some(written) = file.get("waves").and_then(Value::as_array).filter(|waves| !waves.is_empty()) else {
            return own;
        };
        let mut waves = Vec::new();
        let mut last_slot = 0;
        for wave in written.iter().take(MOST_WAVES) {
            // A slot may not skip a number.
            let slot = wave.get("slot").and_then(Value::as_integer).unwrap_or(i64::MAX).clamp(1, last_slot + 1);
            last_slot = last_slot.max(slot);
            waves.push(Wave { slot: slot as u32, ..salvage_wave(wave, own.empty_wave()) });
        }
        Self { waves: waves.into(), ..own }
    }
}

fn salvage_wave(written: &Value, empty: Wave) -> Wave {
    let text = |key| written.get(key).and_then(Value::as_str).unwrap_or_default();
    let list = |key| written.get(key).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
    let later_phases = list("later_phases").len().min(MOST_LATER_PHASES);
    let mut lessons: Vec<_> =
        list("lessons").iter().filter_map(|name| Lesson::deserialize(name.clone()).ok()).collect();
    lessons.truncate(<Lesson as strum::VariantArray>::VARIANTS.len());
    let boss_names: Vec<_> = list("boss").iter().filter_map(Value::as_str).chain([text("boss")]).collect();
    let is_named = |kind: &RobotKind| boss_names.iter().any(|name| kind.name().eq_ignore_ascii_case(name));
    Wave {
        say: text("say").chars().take(MOST_SAY_LETTERS).collect(),
        name: text("name").chars().take(MOST_NAME_LETTERS).collect(),
        sector: keyword(text("sector")).ok(),
        bosses: RobotKind::ALL.iter().copied().filter(is_named).take(MOST_BOSSES).collect(),
        later_phases: vec![empty.pattern.clone(); later_phases],
        lessons,
        ship: keyword(text("ship")).unwrap_or_default(),
        ..empty
    }
}

/// What is not TOML at all, or is past the limit on a file's size, has nothing to salvage.
fn parse(text: &str) -> Table {
    let file = TomlText::decode("replay", text.as_bytes()).ok();
    file.and_then(|file| file.text.parse().ok()).unwrap_or_default()
}

/// Adds each key under `table` that today's schema has, by its present name.
fn list_keys(name: &str, table: &Table, keys: &mut Vec<(String, Value)>) {
    for (key, value) in table {
        let name = join(name, key);
        let is_known = !schema_of_key(&current_name(&name)).is_null();
        match value {
            // An unknown table is left unread, since each of its keys would copy a name of any length.
            Value::Table(inner) if is_known || had_keys_in(&name) => list_keys(&name, inner, keys),
            _ if is_known => keys.push((current_name(&name), value.clone())),
            _ => {}
        }
    }
}

fn nearest_allowed(name: &str, value: &Value) -> Option<TomlText> {
    let schema = schema_of_key(name);
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    let text = match (number, schema["minimum"].as_f64(), schema["maximum"].as_f64()) {
        (Some(number), Some(least), Some(most)) => number.clamp(least, most).to_string(),
        _ => value.to_string(),
    };
    let change = TomlText::assignment(name, &text).ok()?;
    check_config(&change, &mut Places::new()).ok()?;
    Some(change)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tables_that_are_or_were_the_config_s_are_read() {
        let text =
            "sprint.length = 1\n[laser]\nhalo_width = 5\nhum = 1\n[robots.drone]\nhealth = 7\n[weather]\nrain = 1";
        let mut keys = Vec::new();
        list_keys("", &parse(text), &mut keys);
        let names: Vec<_> = keys.iter().map(|(name, _)| name.as_str()).collect();
        assert_eq!(names, ["dash.distance", "laser.halo_width", "robots.grunt.health"]);
    }
}
