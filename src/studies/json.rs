//! Writes a survey's results as JSON. `docs/tuning.md` lists the fields.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{
    fairness::Fairness,
    figures::Figures,
    statistics::Effect,
    survey::{Contrast, Group, Results, Survey},
};

#[derive(Serialize)]
struct Row<'a> {
    bot: String,
    /// The value of the first key, for scripts that vary only one.
    value: Option<&'a String>,
    values: Map<String, Value>,
    #[serde(flatten)]
    figures: &'a Figures,
    typical_seed: u64,
    worst_seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect_on_seconds: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fairness: Option<&'a Fairness>,
}

impl<'a> Row<'a> {
    fn new(keys: &[String], group: &'a Group) -> Self {
        let values = &group.variant.values;
        Self {
            bot: group.bot.to_string(),
            value: values.first(),
            values: keys.iter().zip(values).map(|(key, value)| (key.clone(), json!(value))).collect(),
            figures: &group.figures,
            typical_seed: group.typical().seed,
            worst_seed: group.worst().seed,
            effect: group.effect,
            effect_on_seconds: group.effect_on_seconds,
            fairness: group.fairness.as_ref(),
        }
    }
}

impl Results<'_> {
    pub fn json(&self) -> Value {
        let Survey { study, keys, contrast, .. } = self.survey;
        let rows: Vec<_> = self.groups.iter().map(|group| Row::new(keys, group)).collect();
        let mut json = json!({
            "campaigns": self.survey.campaign_names(),
            "mode": study.setup.mode,
            "difficulty": study.setup.difficulty,
            "first_seed": study.setup.seed,
            "runs": study.runs,
            "key": keys.first(),
            "keys": keys,
            "rows": rows,
        });
        if *contrast == Contrast::EveryFigure {
            json["differences"] = json!(self.differences());
        }
        json
    }
}
