//! Checks TOML against the JSON Schema of the type that it will become.
//!
//! Config files, overrides and campaigns all pass through here, so they share their messages, and
//! the schema that editors get cannot disagree with what the game accepts.

use std::collections::HashMap;

use serde_json::{Map, Value};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    error::{ConfigError, Place, excerpt},
    migrations::{Migration, had_keys_in, migration_of},
    schema::SCHEMA,
    suggest::{closest, join, keys_of, spells, suggest_key},
    text::{TomlText, number_slip},
};

/// Where each key was written, by its full name, such as `waves[2].pattern`.
pub(crate) type Places = HashMap<String, Place>;

/// A text that has passed.
pub(crate) struct Checked {
    /// The values, with keywords and numbers in one spelling.
    pub values: Value,
    /// A line for each key that was set and is retired.
    pub notices: Vec<String>,
}

/// Checks a config, which may use the names of earlier releases.
pub(crate) fn check_config(text: &TomlText, places: &mut Places) -> Result<Checked, ConfigError> {
    let mut checker = Checker::new(text, &SCHEMA, places);
    checker.follows_migrations = true;
    let written = checker.whole_text()?;
    // A key under its present name wins over the same key under an old one.
    let mut values = Value::Object(Map::new());
    for (name, value) in checker.renamed {
        let mut slot = &mut values;
        for part in name.split('.') {
            slot = &mut slot[part];
        }
        merge(slot, value);
    }
    merge(&mut values, written);
    Ok(Checked { values, notices: checker.notices })
}

/// Checks any other text, and gives its values with keywords and numbers in one spelling.
pub(crate) fn check(text: &TomlText, schema: &Value, places: &mut Places) -> Result<Value, ConfigError> {
    Checker::new(text, schema, places).whole_text()
}

/// Lays `changes` over `values`, table by table.
pub(crate) fn merge(values: &mut Value, changes: Value) {
    let Value::Object(table) = changes else {
        *values = changes;
        return;
    };
    if values.is_null() {
        *values = Map::new().into();
    }
    for (key, change) in table {
        merge(&mut values[key], change);
    }
}

/// The part of the config's schema for the key or the table with this full name.
pub(crate) fn schema_of_key(name: &str) -> &'static Value {
    name.split('.').fold(&SCHEMA, |table, part| &table["properties"][part])
}

struct Checker<'a> {
    text: &'a TomlText,
    root: &'a Value,
    places: &'a mut Places,
    follows_migrations: bool,
    /// The values that were written under an old name, each with its present one.
    renamed: Vec<(String, Value)>,
    notices: Vec<String>,
}

impl<'a> Checker<'a> {
    fn new(text: &'a TomlText, root: &'a Value, places: &'a mut Places) -> Self {
        Self { text, root, places, follows_migrations: false, renamed: Vec::new(), notices: Vec::new() }
    }

    fn whole_text(&mut self) -> Result<Value, ConfigError> {
        self.table("", &self.text.parse()?, self.root, &self.text.whole())
    }

    fn table(&mut self, name: &str, table: &DeTable, schema: &Value, place: &Place) -> Result<Value, ConfigError> {
        let any_key = Some(&schema["additionalProperties"]).filter(|schema| schema.is_object());
        let mut checked = Map::new();
        for (key, value) in table {
            let place = self.text.place(key.span().start);
            let starts_line = self.text.starts_line(key.span().start);
            let key = key.get_ref().as_ref();
            let full_name = join(name, key);
            // TOML reads `hero.speed = 1` as a table in a table, unless the name is in quotes.
            if let DeValue::Table(inner) = value.get_ref()
                && schema["x-dotted-keys"] == true
                && let Value::Object(inner) = self.table(&full_name, inner, schema, &place)?
            {
                checked.extend(inner.into_iter().map(|(rest, value)| (join(key, &rest), value)));
                continue;
            }
            if let Some(field) = schema["properties"].get(key).or(any_key) {
                checked.insert(key.to_owned(), self.value(&full_name, value, field, place)?);
                continue;
            }
            let was_a_key = self.migrate(&full_name, value, &place)?;
            if was_a_key {
                continue;
            }
            let is_misfiled = !name.is_empty() && self.root["properties"].get(key).is_some() && starts_line;
            let help = if is_misfiled {
                format!("this line is under `[{name}]`, so move it above the first [heading] in the file")
            } else {
                suggest_key(self.root, schema, name, key, value.get_ref())
            };
            return Err(place.error(format!("unknown key `{}`; {help}", excerpt(&full_name))));
        }
        let required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
        match required.into_iter().find(|key| !checked.contains_key(*key)) {
            Some(key) => Err(place.error(format!("`{}` is missing", join(name, key)))),
            None => Ok(checked.into()),
        }
    }

    /// Deals with a name that today's schema lacks, and returns whether an earlier release had it.
    fn migrate(&mut self, name: &str, value: &Spanned<DeValue>, place: &Place) -> Result<bool, ConfigError> {
        if !self.follows_migrations {
            return Ok(false);
        }
        match (migration_of(name), value.get_ref()) {
            (Some(Migration::RenamedTo(new)), _) if !schema_of_key(&new).is_null() => {
                let checked = self.value(&new, value, schema_of_key(&new), place.clone())?;
                self.renamed.push((new, checked));
            }
            (Some(Migration::Retired), _) => {
                self.notices.push(format!("{place}: `{}` is retired, and has no effect", excerpt(name)));
            }
            // The table is gone, so each of its keys must have a row of its own.
            (None, DeValue::Table(table)) if had_keys_in(name) => {
                self.table(name, table, &Value::Null, place)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn value(
        &mut self,
        name: &str,
        value: &Spanned<DeValue>,
        schema: &Value,
        place: Place,
    ) -> Result<Value, ConfigError> {
        self.places.insert(name.to_owned(), place.clone());
        // A list that usually has one item may be written without its brackets.
        if schema["x-bare-item"] == true && !value.get_ref().is_array() {
            return Ok(vec![self.value(name, value, &schema["items"], place)?].into());
        }
        let checked = match (schema["type"].as_str(), value.get_ref()) {
            (Some("object"), DeValue::Table(table)) => Some(self.table(name, table, schema, &place)?),
            (Some("array"), DeValue::Array(items)) if within(items.len() as f64, schema, "minItems", "maxItems") => {
                let items = items.iter().enumerate().map(|(index, item)| {
                    self.value(
                        &format!("{name}[{}]", index + 1),
                        item,
                        &schema["items"],
                        self.text.place(item.span().start),
                    )
                });
                Some(items.collect::<Result<_, _>>()?)
            }
            (Some(kind @ ("number" | "integer")), value) => number(value, schema, kind == "integer"),
            (_, DeValue::String(words)) if keywords(schema).next().is_some() => {
                keywords(schema).find(|word| spells(words, word)).map(Value::from)
            }
            (Some("boolean"), &DeValue::Boolean(switch)) => Some(switch.into()),
            (Some("string"), DeValue::String(words)) => {
                within(words.chars().count() as f64, schema, "minLength", "maxLength").then(|| words.as_ref().into())
            }
            _ => None,
        };
        checked.ok_or_else(|| {
            let found = match value.get_ref() {
                DeValue::Table(_) => "a table".into(),
                DeValue::Array(items) => format!("a list of {}", items.len()),
                DeValue::String(words) if self.text.has_added_quotes => format!("`{}`", excerpt(words)),
                _ => excerpt(self.text.text.get(value.span()).unwrap_or_default()),
            };
            let hint = hint(value.get_ref(), schema, self.text.has_added_quotes)
                .map(|hint| format!("; {hint}"))
                .unwrap_or_default();
            place.error(format!("`{}` must be {}, not {found}{hint}", excerpt(name), allowed(schema)))
        })
    }
}

/// Whether a number is within the limits that the schema has under these two names. NaN never is.
fn within(number: f64, schema: &Value, min: &str, max: &str) -> bool {
    let widest = f64::from(f32::MAX);
    (schema[min].as_f64().unwrap_or(-widest)..=schema[max].as_f64().unwrap_or(widest)).contains(&number)
}

fn number(value: &DeValue, schema: &Value, must_be_whole: bool) -> Option<Value> {
    let number = match value {
        DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix()).ok()? as f64,
        DeValue::Float(digits) => digits.as_str().parse().ok()?,
        _ => return None,
    };
    let is_whole = number.fract() == 0.0;
    (within(number, schema, "minimum", "maximum") && (is_whole || !must_be_whole))
        .then(|| if is_whole { Value::from(number as i64) } else { Value::from(number) })
}

fn keywords(schema: &Value) -> impl Iterator<Item = &str> {
    let plain = schema["enum"].as_array().into_iter().flatten();
    let documented = schema["oneOf"].as_array().into_iter().flatten().map(|choice| &choice["const"]);
    plain.chain(documented).filter_map(Value::as_str)
}

fn allowed(schema: &Value) -> String {
    let range = |min: &str, max: &str| match (schema[min].as_f64(), schema[max].as_f64()) {
        (Some(min), Some(max)) if min == max => format!("{min}"),
        (min, Some(max)) => format!("{} to {max}", min.unwrap_or(0.0)),
        _ => "any number of".into(),
    };
    let keywords: Vec<_> = keywords(schema).collect();
    match schema["type"].as_str() {
        _ if !keywords.is_empty() => format!("one of {}", keywords.join(", ")),
        Some("number" | "integer") if schema.get("maximum").is_none() => "a finite number".into(),
        Some("number") => format!("a number from {}", range("minimum", "maximum")),
        Some("integer") => format!("a whole number from {}", range("minimum", "maximum")),
        Some("array") => format!("a list of {} items in [brackets]", range("minItems", "maxItems")),
        Some("boolean") => "true or false, without quotes".into(),
        Some("string") => format!("text of {} characters", range("minLength", "maxLength")),
        _ if schema.get("properties").is_some() => format!("a table with keys among {}", keys_of(schema).join(", ")),
        _ => "a table".into(),
    }
}

fn hint(value: &DeValue, schema: &Value, has_added_quotes: bool) -> Option<String> {
    if let (DeValue::Array(items), Some("number")) = (value, schema["items"]["type"].as_str()) {
        let is_too_long = !within(items.len() as f64, schema, "", "maxItems");
        return is_too_long.then(|| "a comma starts a new item, so write decimals with a point".into());
    }
    let text = value.as_str()?.trim();
    if matches!(schema["type"].as_str(), Some("number" | "integer")) {
        let is_quoted_number = text.parse::<f64>().is_ok() && !has_added_quotes;
        let quoted = is_quoted_number.then(|| "that is text: write it without quotes".into());
        return quoted.or_else(|| number_slip(text));
    }
    closest(text, keywords(schema)).map(|word| format!("did you mean `{word}`?"))
}
