//! A config and a campaign as one code, which fits in a link and needs no server.
//!
//! Version 1 is `ds1.` and then, in URL-safe Base64, a CRC-32 of the rest and the two files' texts as
//! deflated postcard. An empty text stands for the game's own. The bytes of a proof may follow the texts, and
//! `replay/shared_run.rs` has their layout.

use std::io::ErrorKind;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;

use super::{
    campaign::Campaign,
    toml::{ConfigError, Place, TomlText, excerpt},
    values::Config,
    workload,
};
use crate::packing::{checksum, pack, unpack_start};

const VERSION: &str = "1";
/// Browsers take far longer links than this.
const MOST_LETTERS: usize = 1 << 18;
/// There is room for two files of the largest size, so that it is they that say what is too large.
const MOST_UNPACKED: usize = 3 << 20;
/// A message may name the prefix before it gives the code, so this many places in it are tried.
const MOST_TRIED: usize = 8;

#[derive(Clone)]
pub(crate) struct ShareCode {
    pub config: Config,
    pub campaign: Campaign,
    /// A run that is said to clear it. It is empty if the code has none.
    pub proof: Vec<u8>,
}

impl ShareCode {
    pub fn code(config: &Config, campaign: &Campaign, proof: &[u8]) -> Result<String, ConfigError> {
        workload::check_every_mode(config, campaign).map_err(refusal)?;
        let code = spelled(&[&Self::texts(config, campaign), proof].concat());
        if code.len() > MOST_LETTERS { Err(too_long()) } else { Ok(code) }
    }

    /// The code of any two texts, sound or not.
    #[cfg(test)]
    pub fn unchecked(config: &str, waves: &str) -> String {
        spelled(&postcard::to_stdvec(&(config, waves)).unwrap())
    }

    /// The two files, as a code stores them.
    pub fn texts(config: &Config, campaign: &Campaign) -> Vec<u8> {
        let waves = if *campaign == Campaign::default() { "" } else { campaign.text() };
        postcard::to_stdvec(&(config.text_since(&Config::default()), waves)).expect("two texts are plain data")
    }

    /// The part after `#` never leaves the browser, so a host sees nothing of it and sets no limit on it.
    pub fn link(page: &str, code: &str) -> String {
        format!("{}#share={code}", page.split('#').next().unwrap_or_default())
    }

    /// Whether `text` has a code or a link in it. A TOML file that only quotes one in a comment has none.
    pub fn is_in(text: &str) -> bool {
        let text = unescaped(text);
        let mut lines = text.lines().map(|line| line.split("# ").next().unwrap_or_default());
        lines.any(|line| versions_and_bodies(line).next().is_some())
    }

    /// Finds a code or a link in a message, which mail or chat may have wrapped, quoted or escaped. It passes the
    /// same checks as two files.
    pub fn open(text: &str) -> Result<Self, ConfigError> {
        if text.len() > 2 * MOST_LETTERS {
            return Err(too_long());
        }
        let mut texts = Err(refusal(format!("`{}` is not one; a code starts with ds{VERSION}.", excerpt(text))));
        for (version, body) in versions_and_bodies(&unescaped(text)).take(MOST_TRIED) {
            texts = texts.or_else(|_| unpacked(version, body));
        }
        let texts = texts?;
        let ((config, waves), proof): ((&[u8], &[u8]), _) = postcard::take_from_bytes(&texts).map_err(refusal)?;

        let campaign = match waves {
            [] => Campaign::default(),
            _ => Campaign::from_toml(&TomlText::decode("shared campaign", waves)?)?,
        };
        let config = Config::default().with([&TomlText::decode("shared config", config)?])?;
        workload::check_every_mode(&config, &campaign).map_err(refusal)?;
        Ok(Self { config, campaign, proof: proof.into() })
    }
}

fn spelled(contents: &[u8]) -> String {
    let packed = pack(contents);
    format!("ds{VERSION}.{}", URL_SAFE_NO_PAD.encode([&checksum(&packed)[..], &packed].concat()))
}

/// Undoes the escapes of a link and of Markdown, and the invisible breaks that a page puts in a long word.
fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().replace(['\\', '\u{ad}', '\u{200b}'], "")
}

/// Each word that starts as `ds1.` does, with all the text that follows its dot.
fn versions_and_bodies(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices("ds").filter_map(|(at, prefix)| {
        let rest = &text[at + prefix.len()..];
        let (version, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
        let starts_word = !text[..at].ends_with(|letter: char| letter.is_ascii_alphanumeric());
        (starts_word && !version.is_empty()).then_some((version, rest.strip_prefix('.')?))
    })
}

/// The words that follow a code are made of the same letters, so it is the deflated stream that says where it ends.
fn unpacked(version: &str, body: &str) -> Result<Vec<u8>, ConfigError> {
    if version != VERSION {
        let version = excerpt(version);
        return Err(refusal(format!(
            "it has version {version}, but this version of Doomsweep reads version {VERSION}"
        )));
    }
    let unwrapped = body.chars().filter(|&letter| !letter.is_whitespace() && letter != '>');
    let mut letters: String =
        unwrapped.take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)).collect();
    if letters.len() > MOST_LETTERS {
        return Err(too_long());
    }
    // Base64 comes in fours, and an A stands for zero bits.
    letters += &"A".repeat(letters.len().next_multiple_of(4) - letters.len());
    let bytes = URL_SAFE_NO_PAD.decode(letters).map_err(refusal)?;

    let damaged = || refusal("it is cut short or has been changed; copy all of it again");
    let (sum, rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
    match unpack_start(rest, MOST_UNPACKED) {
        Ok((texts, packed)) if *sum == checksum(packed) => Ok(texts),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(refusal(error)),
        _ => Err(damaged()),
    }
}

fn refusal(cause: impl std::fmt::Display) -> ConfigError {
    Place::whole("share code").error(cause)
}

fn too_long() -> ConfigError {
    refusal(format!("it is longer than the limit of {MOST_LETTERS} letters; share the files instead"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mangle::{mangled, rounds};

    const LINK: &str = include_str!("../../tests/fixtures/efb0ec2/share.txt");

    #[test]
    fn version_1_opens_whole_however_it_was_passed_on() {
        let waves = include_str!("../../tests/fixtures/7cee2eb/campaign.toml");
        let code = LINK.split_once("share=").unwrap().1.trim();
        let wrapped = format!("{}\r\n{}", &code[..76], &code[76..]);
        assert!(code.contains('_'));
        assert!(code.contains('-'));
        for text in [
            LINK.into(),
            code.into(),
            format!("> > {}\n> > thanks", wrapped.replace('\n', "\n> > ")),
            wrapped,
            format!("Try this: <{}>.", LINK.trim()),
            format!(" \"{code}\" "),
            format!("Here are my waves, with radius = 22 {code} tell me what you think"),
            format!("It starts with ds1. and goes on: `{code}`"),
            code.replace('_', "\\_").replace('-', "\\-"),
            LINK.replace('_', "%5F").replace("#share=", "%23share%3D"),
        ] {
            let ShareCode { config, campaign, .. } = ShareCode::open(&text).unwrap();
            assert!(ShareCode::is_in(&text));
            assert_eq!(*campaign.texts[1], *waves);
            assert_eq!(config.text_since(&Config::default()), "laser.kill_radius = 22\nlaser.falloff = \"linear\"\n");
            assert_eq!(ShareCode::open(&ShareCode::code(&config, &campaign, &[]).unwrap()).unwrap().campaign, campaign);
        }
    }

    #[test]
    fn a_code_of_any_length_is_found_before_any_words() {
        for (spaces, after) in (0..12).flat_map(|spaces| ["", " a", " no", " yes"].map(|after| (spaces, after))) {
            let code = ShareCode::unchecked(&format!("hero.speed = 7 # {}", &"qwertyuiopas"[..spaces]), "");
            assert_eq!(ShareCode::open(&format!("{code}{after}")).unwrap().config.get("hero.speed").unwrap(), "7");
        }
    }

    #[test]
    fn a_code_with_an_earlier_release_s_keys_opens() {
        let config =
            ShareCode::open(&ShareCode::unchecked("laser.kill_distance = 22\nlaser.colour = 1", "")).unwrap().config;
        assert_eq!(config.tuning.laser.kill_radius, 22.0);
        assert_eq!(config.notices(), ["shared config:2: `laser.colour` is retired, and has no effect"]);
    }

    #[test]
    fn a_config_that_quotes_a_link_in_a_comment_is_no_code() {
        assert!(!ShareCode::is_in(&format!("# From {LINK}\nhero.speed = 7 # see {LINK}")));
    }

    #[test]
    fn a_bad_code_is_refused_as_the_files_would_be() {
        for (text, says) in [
            (LINK[..200].into(), "cut short"),
            (LINK.replace("ds1.", "ds2."), "has version 2"),
            ("hello".into(), "starts with ds1"),
            (format!("ds1.{}", "A".repeat(300_000)), "longer than the limit"),
            (ShareCode::unchecked("laser.kill_radius = 900", ""), "0.05 to 200"),
            (ShareCode::unchecked("lab.robots = 100000", ""), "more work than the limit"),
            (ShareCode::unchecked("", "format = 1"), "at least one [[waves]]"),
            (ShareCode::unchecked("", &" ".repeat(2 << 20)), "limit of 1 MiB"),
            (ShareCode::unchecked("", &" ".repeat(20 << 20)), "unpacks to more than"),
        ] {
            let error = ShareCode::open(&text).err().unwrap().to_string();
            assert!(error.contains(says), "{error}");
        }
        let original = ShareCode::open(LINK).unwrap().campaign;
        for seed in 0..rounds(300) {
            let opened = ShareCode::open(&String::from_utf8_lossy(&mangled(LINK.as_bytes(), seed)));
            assert!(opened.ok().is_none_or(|shared| shared.campaign == original), "{seed}");
        }
    }
}
