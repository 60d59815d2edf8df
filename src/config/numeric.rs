//! A key that holds one number, and the values that it may take.

use super::{
    toml::{ConfigError, Place, current_name, schema_of_key},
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
        let name = &current_name(name.trim());
        let Some(found) = config.value(name) else {
            // Trying to set the key gives the usual message, with the key that was probably meant.
            config.clone().set(name, "0")?;
            return Err(Place::whole(name).error("this key is retired, and has no effect"));
        };
        let schema = schema_of_key(name);
        let value = found.as_f64().ok_or_else(|| Place::whole(name).error("this key does not hold a single number"))?;
        // The only numbers with no limit are angles.
        let least = schema["minimum"].as_f64().unwrap_or(-360.0);
        let most = schema["maximum"].as_f64().unwrap_or(360.0);
        Ok(Self { name: name.into(), value, range: [least, most], is_whole: schema["type"] == "integer" })
    }

    /// The nearest value in the key's range that is whole if it must be, or else has three significant digits.
    pub fn nearest_to(&self, value: f64) -> f64 {
        let rounded = if self.is_whole { value.round() } else { format!("{value:.2e}").parse().unwrap_or(value) };
        let [least, most] = self.range;
        rounded.clamp(least, most)
    }
}
