//! TOML text from a file or an argument, and plain words for its syntax errors.

use std::{fs::File, io::Read, path::Path};

use toml::de::DeTable;

use super::error::{ConfigError, Place, excerpt};

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    name: String,
    pub text: String,
    /// Where each line begins. Empty for an argument, which has no lines to point at.
    line_starts: Vec<usize>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Place::whole(path.display()).error(format!("cannot be read: {error}")))?;
        Self::decode(&path.display().to_string(), &bytes)
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, ConfigError> {
        if bytes.len() > MAX_BYTES {
            return Err(Place::whole(name).error("is larger than the limit of 1 MiB"));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Ok(Self { name: name.to_owned(), text, line_starts })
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
        let text = match value.parse::<toml_edit::Value>() {
            Ok(_) => format!("{key} = {value}"),
            Err(_) => format!("{key} = {}", toml_edit::Value::from(value)),
        };
        Ok(Self { name, text, line_starts: Vec::new() })
    }

    pub(super) fn whole(&self) -> Place {
        Place::whole(&self.name)
    }

    pub(super) fn place(&self, offset: usize) -> Place {
        match self.line_starts.partition_point(|&start| start <= offset) {
            0 => self.whole(),
            line => Place::line(&self.name, line),
        }
    }

    pub(super) fn parse(&self) -> Result<DeTable<'_>, ConfigError> {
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
    let code = line.split('#').next()?.trim_matches([' ', '\t']);
    if code.starts_with("```") || code.starts_with("~~~") {
        return Some("this is a Markdown code fence; delete the line".into());
    }
    if code.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Some("this is not UTF-8 text; save the file as UTF-8".into());
    }
    if let Some(odd) = code.chars().find(|c| !c.is_ascii()).filter(|_| code.matches('"').count() < 2) {
        let code_point = u32::from(odd);
        return Some(format!("retype `{odd}` (U+{code_point:04X}) as a plain quote, space, sign or letter"));
    }
    number_slip(code.split_once('=')?.1.trim())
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
        None
    }
}
