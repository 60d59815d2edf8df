//! "Did you mean" for misspelt and misplaced keys.

use serde_json::Value;
use strum::VariantArray;
use toml::de::DeValue;

use super::error::excerpt;

const MOST_SUGGESTIONS: usize = 3;

/// A key that the schema knows.
struct KnownKey<'a> {
    /// The dotted name, such as `laser.kill_radius`.
    full: String,
    /// The last part of the name, such as `kill_radius`.
    leaf: &'a str,
}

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
        let mut found: Vec<_> = everywhere.iter().filter(|key| key.leaf == leaf).map(|key| key.full.clone()).collect();
        // Keys near the top of the file's tree are the ones that people set most.
        found.sort_by_key(|full| full.matches('.').count());
        if found.is_empty() { None } else { Some(found) }
    };

    // The guesses are tried in this order, the likeliest first.
    let misplaced = named(key);
    let misspelt = || closest(key, siblings.iter().copied()).map(|sibling| vec![join(table, sibling)]);
    // An unknown table is often given away by its first key.
    let by_content = || {
        let (first, _) = value.as_table()?.iter().next()?;
        named(first.get_ref())
    };
    let misplaced_and_misspelt = || closest(key, everywhere.iter().map(|key| key.leaf)).and_then(named);
    match misplaced.or_else(misspelt).or_else(by_content).or_else(misplaced_and_misspelt) {
        Some(mut found) => {
            found.truncate(MOST_SUGGESTIONS);
            format!("did you mean `{}`?", found.join("` or `"))
        }
        None => format!("the keys here are {}", siblings.join(", ")),
    }
}

/// Whether `text` is `keyword` in any letter case, with or without hyphens and spaces, or another name for it.
pub(crate) fn spells(text: &str, keyword: &str) -> bool {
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
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, candidate)| candidate)
}

pub(super) fn keys_of(schema: &Value) -> Vec<&str> {
    let Some(properties) = schema["properties"].as_object() else { return Vec::new() };
    properties.keys().map(String::as_str).collect()
}

/// Adds every key below `schema` to `keys`, however deep.
fn collect_keys<'a>(schema: &'a Value, table: &str, keys: &mut Vec<KnownKey<'a>>) {
    for key in keys_of(schema) {
        let full = join(table, key);
        let field = &schema["properties"][key];
        keys.push(KnownKey { full: full.clone(), leaf: key });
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
