//! The config's JSON Schema as an editor gets it, with the words and values of the defaults file.

use serde_json::Value;

use super::{
    toml::{DEFAULTS, SCHEMA},
    values::Config,
};

/// The schema with what an editor shows beside each key.
pub(crate) fn schema_for_editors() -> Value {
    let mut schema = SCHEMA.clone();
    schema["title"] = "Doomsweep config".into();
    let defaults = Config::default();
    for (key, comment) in documented_keys() {
        let field = key.split('.').fold(&mut schema, |table, part| &mut table["properties"][part]);
        field["description"] = comment.into();
        field["default"] = defaults.value(&key).cloned().unwrap_or_default();
    }
    schema
}

/// Each key of the defaults file with the comment on the line above it.
fn documented_keys() -> Vec<(String, &'static str)> {
    let mut keys = Vec::new();
    let mut table = "";
    let mut comment = "";
    for line in DEFAULTS.lines() {
        if let Some(text) = line.strip_prefix("# ") {
            comment = text;
        } else if let Some(header) = line.strip_prefix('[') {
            table = header.trim_end_matches(']');
            comment = "";
        } else if let Some((key, _)) = line.split_once(" = ") {
            keys.push((format!("{table}.{key}"), comment));
            comment = "";
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_has_a_comment_that_ends_with_its_real_range() {
        let keys = documented_keys();
        assert_eq!(keys.len(), Config::default().entries().len());
        for (key, comment) in keys {
            let field = key.split('.').fold(&*SCHEMA, |table, part| &table["properties"][part]);
            assert!(!comment.is_empty(), "{key} has no comment");
            if matches!(field["type"].as_str(), Some("number" | "integer")) {
                let range = format!(", {} to {}.", field["minimum"], field["maximum"]);
                assert!(comment.ends_with(&range), "{key}: `{comment}` should end with `{range}`");
            }
        }
    }
}
