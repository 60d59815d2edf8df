//! What every config is measured against: the defaults, and a JSON Schema made from the types.

use std::sync::LazyLock;

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::Value;

use crate::model::Tuning;

pub(crate) const DEFAULTS: &str = include_str!("../../../assets/doomsweep.toml");

/// Every key is optional, since a file names only what it changes.
pub(crate) static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    let mut schema = schema_of::<Tuning>();
    make_partial(&mut schema);
    schema
});

/// Makes every key of every table optional, and forbids unknown keys.
fn make_partial(schema: &mut Value) {
    let Some(table) = schema.as_object_mut() else { return };
    if !table.contains_key("properties") {
        return;
    }
    table.shift_remove("required");
    table.insert("additionalProperties".into(), false.into());
    if let Some(fields) = table["properties"].as_object_mut() {
        for field in fields.values_mut() {
            make_partial(field);
        }
    }
}

pub(crate) fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}
