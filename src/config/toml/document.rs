//! Changing a TOML file in place, with its comments, order and line endings kept.

use toml_edit::{Array, DocumentMut, InlineTable, Item, RawString, TableLike, Value};

/// The edited document's text, with the line endings of the `original`.
pub(crate) fn text_of(document: &DocumentMut, original: &str) -> String {
    let newline = if original.contains("\r\n") { "\r\n" } else { "\n" };
    document.to_string().lines().flat_map(|line| [line, newline]).collect()
}

/// `None` takes the key out.
pub(crate) fn set(table: &mut dyn TableLike, key: &str, value: Option<Value>) {
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => {
            table.insert(key, new.into());
            // In braces, the space before the closing one would be left before the new comma.
            for value in table.iter_mut().filter_map(|(_, item)| item.as_value_mut()) {
                if plain(value.decor().suffix()) == " " {
                    let prefix = plain(value.decor().prefix());
                    value.decor_mut().clear();
                    value.decor_mut().set_prefix(prefix);
                }
            }
        }
        (_, None) => _ = table.remove(key),
    }
}

/// A list may be written in brackets, or as a `[[heading]]` for each table.
pub(crate) fn insert(list: &mut Item, index: usize, table: InlineTable) {
    match list {
        Item::ArrayOfTables(tables) => tables.insert(index, table.into_table()),
        Item::Value(Value::Array(array)) => {
            let (comment, rest) = split_gap(array, index);
            let space = if array.is_empty() || array.to_string().contains('\n') { "\n  " } else { " " };
            let is_empty = array.is_empty();
            set_gap(array, index, if is_empty { "\n" } else { &rest });
            array.set_trailing_comma(array.trailing_comma() || is_empty);
            array.insert_formatted(index, Value::from(table).decorated(comment + space, ""));
        }
        _ => {
            *list = Array::new().into();
            insert(list, 0, table);
        }
    }
}

/// The comments on and above the item go with it.
pub(crate) fn remove(list: &mut Item, index: usize) {
    match list {
        Item::ArrayOfTables(tables) => _ = tables.remove(index),
        Item::Value(Value::Array(array)) => {
            let ((comment, _), (_, rest)) = (split_gap(array, index), split_gap(array, index + 1));
            array.remove(index);
            let is_unbroken = !comment.is_empty() && !rest.contains('\n');
            set_gap(array, index, &(comment + if is_unbroken { "\n" } else { &rest }));
        }
        _ => {}
    }
}

fn plain(text: Option<&RawString>) -> String {
    text.and_then(RawString::as_str).unwrap_or_default().into()
}

/// What lies before an item, or before the closing bracket: any comment that ends the line of the item before,
/// and the rest.
fn split_gap(array: &Array, index: usize) -> (String, String) {
    let gap = plain(array.get(index).map_or(Some(array.trailing()), |item| item.decor().prefix()));
    let (comment, rest) = gap.split_at(gap.find(['\r', '\n']).unwrap_or_default());
    (comment.into(), rest.into())
}

fn set_gap(array: &mut Array, index: usize, gap: &str) {
    match array.get_mut(index) {
        Some(item) => item.decor_mut().set_prefix(gap),
        None => array.set_trailing(gap),
    }
}
