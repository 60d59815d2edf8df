//! A key of the config or of a campaign that holds one number, and the values that it may take.

use serde_json::Value;

use super::{
    campaign::{Campaign, CampaignKey},
    toml::{ConfigError, Place, TomlText, current_name, schema_of_key},
    values::Config,
};

const NOT_A_NUMBER: &str = "this key does not hold a single number";

#[derive(Clone)]
pub(crate) struct NumericKey {
    pub name: String,
    pub value: f64,
    /// Whether `value` is only somewhere to start, for a key that the campaign leaves out.
    pub is_unset: bool,
    pub range: [f64; 2],
    pub is_whole: bool,
}

/// Lays each assignment over the config or the campaign, whichever has its key.
pub(crate) fn assigned(
    config: &Config,
    campaign: &Campaign,
    assignments: &[TomlText],
) -> Result<(Config, Campaign), ConfigError> {
    let (of_campaign, of_config): (Vec<_>, Vec<_>) =
        assignments.iter().cloned().partition(|assignment| campaign.owns_key(assignment.key_and_value().0));
    Ok((config.with(&of_config)?, campaign.with_keys(&of_campaign)?))
}

impl NumericKey {
    pub fn of(name: &str, config: &Config, campaign: &Campaign) -> Result<Self, ConfigError> {
        if campaign.owns_key(name) { Self::of_campaign(name.trim(), campaign) } else { Self::of_config(name, config) }
    }

    fn of_config(name: &str, config: &Config) -> Result<Self, ConfigError> {
        let name = &current_name(name.trim());
        let Some(found) = config.value(name) else {
            // Trying to set the key gives the usual message, with the key that was probably meant.
            config.clone().set(name, "0")?;
            return Err(Place::whole(name).error("this key is retired, and has no effect"));
        };
        let value = found.as_f64().ok_or_else(|| Place::whole(name).error(NOT_A_NUMBER))?;
        Ok(Self::new(name, value, schema_of_key(name)))
    }

    /// A key that the file leaves out, and that has no default of its own, counts as 1 or as near to that as it may.
    fn of_campaign(name: &str, campaign: &Campaign) -> Result<Self, ConfigError> {
        let key = CampaignKey::parse(name);
        let schema = key.schema();
        let is_known = schema.is_object();
        if is_known && schema["type"] != "number" && schema["type"] != "integer" {
            return Err(Place::whole(name).error(NOT_A_NUMBER));
        }
        let written = key.written_in(campaign);
        let written = written.and_then(|value| value.as_float().or(value.as_integer().map(|whole| whole as f64)));
        let value = written.or(schema["default"].as_f64());
        let mut numeric = Self { is_unset: value.is_none(), ..Self::new(name, value.unwrap_or(1.0), schema) };
        let [least, most] = numeric.range;
        numeric.value = numeric.value.clamp(least, most);
        // Setting the key refuses a name or a place that the campaign lacks, with the usual message.
        campaign.with_keys(&[TomlText::assignment(name, &numeric.value.to_string())?])?;
        Ok(numeric)
    }

    pub fn new(name: &str, value: f64, schema: &Value) -> Self {
        // The only numbers with no limit are angles.
        let least = schema["minimum"].as_f64().unwrap_or(-360.0);
        let most = schema["maximum"].as_f64().unwrap_or(360.0);
        Self { name: name.into(), value, is_unset: false, range: [least, most], is_whole: schema["type"] == "integer" }
    }

    /// The nearest value in the key's range that is whole if it must be, or else has three significant digits.
    pub fn nearest_to(&self, value: f64) -> f64 {
        let rounded = if self.is_whole { value.round() } else { format!("{value:.2e}").parse().unwrap_or(value) };
        let [least, most] = self.range;
        rounded.clamp(least, most)
    }
}
