//! What every config is measured against: the defaults, and a JSON Schema made from the types.

use std::sync::LazyLock;

use serde_json::Value;

use super::check::schema_of;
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
