//! "Did you mean" for misspelt and misplaced keys.

use serde_json::Value;
use strum::VariantArray;
use toml::de::DeValue;

use super::error::excerpt;

/// The full name of `key` in `table`.
pub(crate) fn join(table: &str, key: &str) -> String {
    if table.is_empty() { key.to_owned() } else { format!("{table}.{key}") }
}

/// What to write instead of the unknown `key`, found in the table `table` with this `schema`.
pub(super) fn suggest_key(root: &Value, schema: &Value, table: &str, key: &str, value: &DeValue) -> String {
    let siblings = keys_of(schema);
    let mut everywhere = Vec::new();
    collect_keys(root, "", &mut everywhere);
    let named = |leaf: &str| {
        everywhere.iter().filter(|(_, own)| *own == leaf).map(|(full, _)| full.clone()).collect::<Vec<_>>()
    };
    let misplaced = || Some(named(key)).filter(|found| !found.is_empty());
    let misspelt = || closest(key, siblings.iter().copied()).map(|sibling| vec![join(table, sibling)]);
    // An unknown table is often given away by its first key.
    let by_content = || {
        let (first, _) = value.as_table()?.iter().next()?;
        Some(named(first.get_ref())).filter(|found| !found.is_empty())
    };
    let both = || closest(key, everywhere.iter().map(|(_, leaf)| *leaf)).map(named);
    match misplaced().or_else(misspelt).or_else(by_content).or_else(both) {
        Some(found) => format!("did you mean `{}`?", found[..found.len().min(3)].join("` or `")),
        None => format!("the keys here are {}", siblings.join(", ")),
    }
}

/// Whether `text` is `keyword` in any letter case, with or without hyphens and spaces, or another name for it.
pub(super) fn spells(text: &str, keyword: &str) -> bool {
    const OTHER_NAMES: [(&str, &str); 4] = [
        ("anticlockwise", "counterclockwise"),
        ("acw", "counterclockwise"),
        ("ccw", "counterclockwise"),
        ("cw", "clockwise"),
    ];
    let plain = |word: &str| word.trim().replace(['-', '_', ' '], "").to_ascii_lowercase();
    plain(text) == plain(keyword) || OTHER_NAMES.contains(&(plain(text).as_str(), keyword))
}

/// The candidate that `word` most resembles, if it resembles any.
pub(crate) fn closest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 64;
    const LEAST_LIKENESS: f64 = 0.6;
    let word: String = word.chars().take(LONGEST_WORD).collect::<String>().to_lowercase();
    candidates
        .map(|candidate| (strsim::normalized_damerau_levenshtein(&word, candidate), candidate))
        .filter(|(likeness, _)| *likeness >= LEAST_LIKENESS)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

pub(super) fn keys_of(schema: &Value) -> Vec<&str> {
    schema["properties"].as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect()
}

/// Every key below `schema`, as its full name and its last part.
fn collect_keys<'a>(schema: &'a Value, table: &str, keys: &mut Vec<(String, &'a str)>) {
    for key in keys_of(schema) {
        let (full, field) = (join(table, key), &schema["properties"][key]);
        keys.push((full.clone(), key));
        collect_keys(field, &full, keys);
        collect_keys(&field["items"], &full, keys);
    }
}

/// The variant that `word` spells.
pub(crate) fn keyword<T: VariantArray + ToString + Copy>(word: &str) -> Result<T, String> {
    T::VARIANTS.iter().copied().find(|variant| spells(word, &variant.to_string())).ok_or_else(|| {
        let names: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
        format!("`{}` is not one of {}", excerpt(word), names.join(", "))
    })
}
