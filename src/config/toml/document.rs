//! Changing a TOML file in place, with its comments, order and line endings kept.

use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

/// The edited document's text, with the line endings of the `original`.
pub(crate) fn text_of(document: &DocumentMut, original: &str) -> String {
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    document.to_string().lines().flat_map(|line| [line, newline]).collect()
}

/// Sets a key, and keeps the spacing and comments around its value. `None` takes the key out.
pub(crate) fn set(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => {
            table.insert(key, new.into());
            drop_spaces_after_values(table);
        }
        (_, None) => {
            table.remove(key);
        }
    }
}

/// When a key is added in braces, the space before the closing brace would be left before the new comma.
fn drop_spaces_after_values(table: &mut dyn TableLike) {
    for value in table.iter_mut().filter_map(|(_, item)| item.as_value_mut()) {
        if plain(value.decor().suffix()) == " " {
            let prefix = plain(value.decor().prefix());
            value.decor_mut().clear();
            value.decor_mut().set_prefix(prefix);
        }
    }
}

/// Inserts a table into a list, which may be written in brackets, or as a `[[heading]]` for each table.
pub(crate) fn insert(list: &mut Item, index: usize, table: InlineTable) {
    match list {
        Item::ArrayOfTables(tables) => tables.insert(index, table.into_table()),
        Item::Value(Value::Array(array)) => {
            let gap = gap_before(array, index);
            let is_empty = array.is_empty();
            let space = if is_empty || array.to_string().contains('\n') { "\n  " } else { " " };
            set_gap(array, index, if is_empty { "\n" } else { &gap.rest });
            array.set_trailing_comma(array.trailing_comma() || is_empty);
            array.insert_formatted(index, Value::from(table).decorated(gap.comment + space, ""));
        }
        _ => {
            *list = Array::new().into();
            insert(list, 0, table);
        }
    }
}

/// Removes an item from a list. The comments on and above the item go with it.
pub(crate) fn remove(list: &mut Item, index: usize) {
    match list {
        Item::ArrayOfTables(tables) => {
            tables.remove(index);
        }
        Item::Value(Value::Array(array)) => {
            let comment = gap_before(array, index).comment;
            let rest = gap_before(array, index + 1).rest;
            array.remove(index);
            // A comment runs to the end of its line, and would swallow whatever came next.
            let needs_line_break = !comment.is_empty() && !rest.contains('\n');
            let rest = if needs_line_break { "\n" } else { &rest };
            set_gap(array, index, &(comment + rest));
        }
        _ => {}
    }
}

fn plain(text: Option<&RawString>) -> String {
    text.and_then(RawString::as_str).unwrap_or_default().into()
}

/// The spacing and comments that lie before an item, or before the closing bracket.
struct Gap {
    /// Any comment that ends the line of the item before.
    comment: String,
    rest: String,
}

fn gap_before(array: &Array, index: usize) -> Gap {
    let gap = match array.get(index) {
        Some(item) => plain(item.decor().prefix()),
        None => plain(Some(array.trailing())),
    };
    let (comment, rest) = gap.split_at(gap.find(['\r', '\n']).unwrap_or_default());
    Gap { comment: comment.into(), rest: rest.into() }
}

fn set_gap(array: &mut Array, index: usize, gap: &str) {
    match array.get_mut(index) {
        Some(item) => item.decor_mut().set_prefix(gap),
        None => array.set_trailing(gap),
    }
}
