//! A key that holds one number, and the values that it may take.

use super::{
    toml::{ConfigError, Place, SCHEMA},
    values::Config,
};

#[derive(Clone)]
pub(crate) struct NumericKey {
    pub name: String,
    pub value: f64,
    pub range: [f64; 2],
    pub is_whole: bool,
}

impl NumericKey {
    pub fn of(name: &str, config: &Config) -> Result<Self, ConfigError> {
        let name = name.trim();
        let Some(found) = config.value(name) else {
            // Setting it gives the usual message, with the key that was probably meant.
            return Err(config.clone().set(name, "0").err().unwrap_or_else(|| Place::whole(name).error("unknown key")));
        };
        let schema = name.split('.').fold(&*SCHEMA, |table, part| &table["properties"][part]);
        let value = found.as_f64().ok_or_else(|| Place::whole(name).error("this key does not hold a single number"))?;
        // The only numbers with no limit are angles.
        let range = [schema["minimum"].as_f64().unwrap_or(-360.0), schema["maximum"].as_f64().unwrap_or(360.0)];
        Ok(Self { name: name.into(), value, range, is_whole: schema["type"] == "integer" })
    }

    /// The nearest value in its range that is whole, or else has three significant digits.
    pub fn nearest_to(&self, value: f64) -> f64 {
        let rounded = if self.is_whole { value.round() } else { format!("{value:.2e}").parse().unwrap_or(value) };
        rounded.clamp(self.range[0], self.range[1])
    }
}
