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
    /// Messages call the text by this name, which is a file's path or the argument itself.
    name: String,
    pub text: String,
    /// The offset at which each line begins. The list is empty for an argument, which has no lines to point at.
    line_starts: Vec<usize>,
    /// An argument's bare word is put in quotes here, and then messages must not blame the user for them.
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
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
        if result != DecoderResult::InputEmpty {
            return Err(Place::line(name, text.matches('\n').count() + 1).error(NOT_UTF_8));
        }
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        Ok(Self { name: name.to_owned(), text, line_starts, has_added_quotes: false })
    }

    /// The text `key = value`, where a bare word is a string.
    pub fn assignment(key: &str, value: &str) -> Result<Self, ConfigError> {
        let key = key.trim();
        let value = value.trim();
        let name = excerpt(&format!("{key}={value}"));
        let is_bare =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        if !key.split('.').all(is_bare) {
            return Err(Place::whole(name).error("expected a key such as laser.kill_radius"));
        }
        let as_toml = if is_toml_value(value) {
            Some(value.to_owned())
        } else {
            with_plain_numbers(value).filter(|plain| is_toml_value(plain))
        };
        let has_added_quotes = as_toml.is_none();
        let value = as_toml.unwrap_or_else(|| toml_edit::Value::from(value).to_string());
        Ok(Self { name, text: format!("{key} = {value}"), line_starts: Vec::new(), has_added_quotes })
    }

    /// The two sides of an [assignment](Self::assignment).
    pub fn key_and_value(&self) -> (&str, &str) {
        self.text.split_once(" = ").unwrap_or_default()
    }

    /// Whether the text is meant as a campaign rather than a config, even if it has mistakes.
    pub fn is_campaign(&self) -> bool {
        const CAMPAIGN_LINES: [&str; 4] = ["format", "waves]", "waves =", "patterns."];
        let mut lines = self.text.lines().map(|line| line.trim_start_matches([' ', '\t', '[']));
        lines.any(|line| CAMPAIGN_LINES.iter().any(|start| line.starts_with(start)))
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
        match DeTable::parse(&self.text) {
            Ok(table) => Ok(table.into_inner()),
            Err(error) => Err(self.explain(&error)),
        }
    }

    /// Quotes the line that the parser stopped at, and says what is wrong with it.
    fn explain(&self, error: &toml::de::Error) -> ConfigError {
        let Some(span) = error.span() else {
            return self.whole().error(error.message());
        };
        let line_number = self.line_starts.partition_point(|&start| start <= span.start);
        let line = self.text.lines().nth(line_number.saturating_sub(1)).unwrap_or_default();
        let cause = likely_slip(line).unwrap_or_else(|| error.message().to_owned());
        self.place(span.start).error(format!("`{}`: {cause}", excerpt(line)))
    }
}

fn is_toml_value(text: &str) -> bool {
    text.parse::<toml_edit::Value>().is_ok()
}

/// The parser names what it expected. For common slips, this function names what went wrong.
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
    let has_string = code.matches('"').count() >= 2;
    if !has_string && let Some(odd) = code.chars().find(|c| !c.is_ascii()) {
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
    let Some(list) = value.strip_prefix('[').and_then(|list| list.strip_suffix(']')) else {
        return plain_number(value);
    };
    let numbers: Option<Vec<_>> = list.split(',').map(plain_number).collect();
    Some(format!("[{}]", numbers?.join(", ")))
}

fn plain_number(text: &str) -> Option<String> {
    let number: f64 = text.trim().parse().ok()?;
    number.is_finite().then(|| format!("{number:?}").trim_end_matches(".0").to_owned())
}

/// Why `text`, which is meant as a number, is not one.
pub(super) fn number_slip(text: &str) -> Option<String> {
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let digits = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    if text.contains(',') && is_number(&text.replacen(',', ".", 1)) {
        Some("a number cannot contain a comma; write decimals with a point, and no thousands separator".into())
    } else if is_number(digits) && !is_number(text) {
        Some(format!("write the number alone, without the unit or suffix `{}`", excerpt(&text[digits.len()..])))
    } else if is_toml_value(text) {
        None
    } else {
        with_plain_numbers(text).map(|plain| format!("TOML spells this number `{plain}`"))
    }
}
