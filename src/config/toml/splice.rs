//! Sets one key of a TOML file by changing only the bytes that it must. Printing a parsed document again would
//! regroup its dotted keys and move its comments.

use std::ops::Range;

use toml_edit::{Document, Item, TableLike, TomlError};

/// `text` with the dotted `key` set to `value`, which is TOML.
pub(crate) fn with_value(text: &str, key: &str, value: &str) -> Result<String, TomlError> {
    let document = Document::parse(text)?;
    let (range, new) = splice(text, document.as_item(), key, value);
    let mut text = text.to_owned();
    text.replace_range(range, &new);
    Ok(text)
}

/// The bytes to replace, and what to put there.
fn splice(text: &str, root: &Item, key: &str, value: &str) -> (Range<usize>, String) {
    let parts: Vec<_> = key.split('.').collect();
    let path = existing_path(root, &parts);
    if let Some(old) = path.get(parts.len()).and_then(|item| item.span()) {
        return (old, value.into());
    }

    // The key is new. Its holder is the innermost table on its path that has a heading or braces.
    let depth = path.iter().rposition(|item| has_own_text(item)).unwrap_or_default();
    let holder = path[depth];
    let assignment = format!("{} = {value}", parts[depth..].join("."));
    let last_value = holder.as_table_like().and_then(end_of_last_value);
    let opening = holder.span().unwrap_or_default();
    if holder.is_inline_table() {
        return match last_value {
            Some(end) => (end..end, format!(", {assignment}")),
            None => (opening.start + 1..opening.start + 1, assignment),
        };
    }

    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let parent_depth = parts.len() - 1;
    let parent = path.get(parent_depth).and_then(|item| item.as_table_like());
    let (at, lines) = if depth == parent_depth || parent.is_some_and(TableLike::is_dotted) {
        // The key goes on a line of its own, after the holder's last value.
        let at = start_of_next_line(text, last_value.unwrap_or(opening.end));
        (at, format!("{assignment}{newline}"))
    } else {
        // The key's table gets a heading, at the end of the file.
        let (table, name) = key.rsplit_once('.').unwrap_or_default();
        (text.len(), format!("{newline}[{table}]{newline}{name} = {value}{newline}"))
    };
    let is_line_open = at > 0 && !text[..at].ends_with('\n');
    (at..at, if is_line_open { format!("{newline}{lines}") } else { lines })
}

/// The root, and then the item for each part of a dotted key, as far as the document has them.
fn existing_path<'a>(root: &'a Item, parts: &[&str]) -> Vec<&'a Item> {
    let mut path = vec![root];
    let mut item = root;
    for part in parts {
        let Some(child) = item.get(part) else { break };
        path.push(child);
        item = child;
    }
    path
}

fn start_of_next_line(text: &str, offset: usize) -> usize {
    match text[offset..].find('\n') {
        Some(distance) => offset + distance + 1,
        None => text.len(),
    }
}

/// Whether an item is a table with a heading or braces, and not one that is only named by longer keys.
fn has_own_text(item: &Item) -> bool {
    let is_implied = item.as_table().is_some_and(|table| table.is_implicit());
    !is_implied && item.as_table_like().is_some_and(|table| !table.is_dotted())
}

fn end_of_last_value(table: &dyn TableLike) -> Option<usize> {
    table.get_values().iter().filter_map(|(_, value)| value.span()).map(|span| span.end).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_value_or_one_new_line_changes_in_any_layout() {
        for (before, after) in [
            ("a.b.c = 1 # old\nz.y = 2\na.b.d = 3\n", "a.b.c = 9 # old\nz.y = 2\na.b.d = 3\n"),
            ("a.b.d = 1\nz.y = 2\na.b.e = 3 # e", "a.b.d = 1\nz.y = 2\na.b.e = 3 # e\na.b.c = 9\n"),
            ("#:schema s.json\n", "#:schema s.json\n\n[a.b]\nc = 9\n"),
            ("#:schema s.json\n[z]\ny = 2\n# end", "#:schema s.json\n[z]\ny = 2\n# end\n\n[a.b]\nc = 9\n"),
            ("[a.b] # b\r\n# c = 1\r\n[z]\r\n", "[a.b] # b\r\nc = 9\r\n# c = 1\r\n[z]\r\n"),
            ("[a.b]\nd = [\n1,\n]\n\n[z]\n", "[a.b]\nd = [\n1,\n]\nc = 9\n\n[z]\n"),
            ("[a]\nb.d = 1\n[z]\n", "[a]\nb.d = 1\nb.c = 9\n[z]\n"),
            ("a.x.y = 1\n", "a.x.y = 1\n\n[a.b]\nc = 9\n"),
            ("[a.b.x]\ny = 1\n", "[a.b.x]\ny = 1\n\n[a.b]\nc = 9\n"),
            ("a = { x.y = 1 }\n", "a = { x.y = 1, b.c = 9 }\n"),
            ("a = { b.d = 1 }\n", "a = { b.d = 1, b.c = 9 }\n"),
            ("a.b = {}\n", "a.b = {c = 9}\n"),
        ] {
            assert_eq!(with_value(before, "a.b.c", "9").unwrap(), after);
            assert_eq!(after.parse::<toml::Table>().unwrap()["a"]["b"]["c"].as_integer(), Some(9));
        }
    }
}
