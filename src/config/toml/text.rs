//! TOML text from a file or an argument, and plain words for its syntax errors.

use std::path::Path;

use encoding_rs::DecoderResult;
use toml::de::DeTable;

use super::error::{ConfigError, Place, excerpt};
use crate::files;

const MAX_BYTES: usize = 1 << 20;
const NOT_UTF_8: &str = "this is not UTF-8 text; save the file as UTF-8";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TomlText {
    name: String,
    pub text: String,
    /// Where each line begins. Empty for an argument, which has no lines to point at.
    line_starts: Vec<usize>,
    /// It is an argument whose value was a bare word, and messages must not blame its quotes on anyone.
    pub(super) has_added_quotes: bool,
}

impl TomlText {
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let bytes = files::read_start(path, MAX_BYTES as u64 + 1)
            .map_err(|error| Place::whole(path.display()).error(format!("cannot be read: {error}")))?;
        Self::decode(&path.display().to_string(), &bytes)
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        if bytes.len() > MAX_BYTES {
            return Err(Place::whole(name).error("is larger than the limit of 1 MiB"));
        }
        // The decoder follows a byte-order mark, and stops at the first byte that does not fit.
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        if decoder.decode_to_string_without_replacement(bytes, &mut text, true).0 != DecoderResult::InputEmpty {
            return Err(Place::line(name, text.matches('\n').count() + 1).error(NOT_UTF_8));
        }
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Ok(Self { name: name.to_owned(), text, line_starts, has_added_quotes: false })
    }

    /// `key = value`, where a bare word is a string.
    pub fn assignment(key: &str, value: &str) -> Result<Self, ConfigError> {
        let (key, value) = (key.trim(), value.trim());
        let name = excerpt(&format!("{key}={value}"));
        let is_bare =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        if !key.split('.').all(is_bare) {
            return Err(Place::whole(name).error("expected a key such as laser.kill_radius"));
        }
        let as_toml = [Some(value.to_owned()), with_plain_numbers(value)]
            .into_iter()
            .flatten()
            .find(|text| text.parse::<toml_edit::Value>().is_ok());
        let has_added_quotes = as_toml.is_none();
        let text = format!("{key} = {}", as_toml.unwrap_or_else(|| toml_edit::Value::from(value).to_string()));
        Ok(Self { name, text, line_starts: Vec::new(), has_added_quotes })
    }

    /// Whether it is meant as a campaign rather than a config, even if it has mistakes.
    pub fn is_campaign(&self) -> bool {
        let mut starts = self.text.lines().map(|line| line.trim_start_matches([' ', '\t', '[']));
        starts.any(|line| ["format", "waves]", "waves =", "patterns."].iter().any(|start| line.starts_with(start)))
    }

    /// Whether only indentation comes before `offset` on its line.
    pub(super) fn starts_line(&self, offset: usize) -> bool {
        self.text[..offset].trim_end_matches([' ', '\t']).ends_with('\n')
    }

    pub fn whole(&self) -> Place {
        Place::whole(&self.name)
    }

    pub fn place(&self, offset: usize) -> Place {
        match self.line_starts.partition_point(|&start| start <= offset) {
            0 => self.whole(),
            line => Place::line(&self.name, line),
        }
    }

    pub fn parse(&self) -> Result<DeTable<'_>, ConfigError> {
        DeTable::parse(&self.text).map(|table| table.into_inner()).map_err(|error| {
            let Some(span) = error.span() else {
                return self.whole().error(error.message());
            };
            let index = self.line_starts.partition_point(|&start| start <= span.start);
            let line = self.text.lines().nth(index.saturating_sub(1)).unwrap_or_default();
            let cause = likely_slip(line).unwrap_or_else(|| error.message().to_owned());
            self.place(span.start).error(format!("`{}`: {cause}", excerpt(line)))
        })
    }
}

/// The parser names what it expected; for common slips, this names what went wrong.
fn likely_slip(line: &str) -> Option<String> {
    if line.contains('\r') {
        return Some("a line ends with a carriage return alone; save the file with LF or CRLF endings".into());
    }
    let code = line.split('#').next()?.trim_matches([' ', '\t']);
    if code.starts_with("```") || code.starts_with("~~~") {
        return Some("this is a Markdown code fence; delete the line".into());
    }
    if code.contains('\0') {
        return Some(NOT_UTF_8.into());
    }
    if let Some(odd) = code.chars().find(|c| !c.is_ascii()).filter(|_| code.matches('"').count() < 2) {
        let code_point = u32::from(odd);
        return Some(format!("retype `{odd}` (U+{code_point:04X}) as a plain quote, space, sign or letter"));
    }
    // A line may hold several values within braces, each of which ends where the next key begins.
    let values: Vec<_> = code.split('=').skip(1).collect();
    values.iter().enumerate().find_map(|(index, value)| {
        let value = if index + 1 < values.len() { value.rsplit_once(',')?.0 } else { value };
        number_slip(value.trim_start().trim_end_matches([' ', '\t', ',', '}', ']', '{']))
    })
}

/// A number or a list of them as people type it, such as `014` or `[.5, 2]`, in TOML's stricter spelling.
fn with_plain_numbers(value: &str) -> Option<String> {
    let plain = |number: &str| {
        number
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
            .map(|number| format!("{number:?}").trim_end_matches(".0").to_owned())
    };
    match value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
        Some(list) => Some(format!("[{}]", list.split(',').map(plain).collect::<Option<Vec<_>>>()?.join(", "))),
        None => plain(value),
    }
}

/// Why `text`, which is meant as a number, is not one.
pub(super) fn number_slip(text: &str) -> Option<String> {
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    if text.contains(',') && is_number(&text.replacen(',', ".", 1)) {
        Some("a number cannot contain a comma; write decimals with a point, and no thousands separator".into())
    } else if is_number(digits) && !is_number(text) {
        Some(format!("write the number alone, without the unit or suffix `{}`", excerpt(&text[digits.len()..])))
    } else {
        let plain = with_plain_numbers(text).filter(|_| text.parse::<toml_edit::Value>().is_err());
        plain.map(|plain| format!("TOML spells this number `{plain}`"))
    }
}
