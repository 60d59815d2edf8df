//! A config and a campaign as one code, which fits in a link and needs no server.
//!
//! Version 1 is `ds1.` and then, in URL-safe Base64, a CRC-32 of the rest and the two files' texts as
//! deflated postcard. An empty text stands for the game's own.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    campaign::Campaign,
    error::{ConfigError, Place, excerpt},
    source::Source,
    values::Config,
};
use crate::packing::{checksum, pack, unpack};

const VERSION: &str = "1";
/// Browsers take far longer links than this.
const MOST_LETTERS: usize = 1 << 18;
/// There is room for two files of the largest size, so that it is they that say what is too large.
const MOST_UNPACKED: usize = 3 << 20;

#[derive(Clone)]
pub(crate) struct Shared {
    pub config: Config,
    pub campaign: Campaign,
}

impl Shared {
    pub fn code(config: &Config, campaign: &Campaign) -> Result<String, ConfigError> {
        let waves = if *campaign == Campaign::default() { "" } else { &campaign.texts[1] };
        let texts = postcard::to_stdvec(&(config.text_since(&Config::default()), waves)).map_err(refusal)?;
        let packed = pack(&texts);
        let code = format!("ds{VERSION}.{}", URL_SAFE_NO_PAD.encode([&checksum(&packed)[..], &packed].concat()));
        if code.len() > MOST_LETTERS { Err(too_long()) } else { Ok(code) }
    }

    /// The part after `#` never leaves the browser, so a host sees nothing of it and sets no limit on it.
    pub fn link(page: &str, code: &str) -> String {
        format!("{}#share={code}", page.split('#').next().unwrap_or_default())
    }

    /// Whether `text` is meant as a code, or as a link that has one.
    pub fn is_in(text: &str) -> bool {
        !text.contains(" = ") && version_and_body(text).is_some()
    }

    /// Reads a code or a link, which mail may have broken into lines. It passes the same checks as two files.
    pub fn open(text: &str) -> Result<Self, ConfigError> {
        if text.len() > 2 * MOST_LETTERS {
            return Err(too_long());
        }
        let (version, body) = version_and_body(text)
            .ok_or_else(|| refusal(format!("`{}` is not one; a code starts with ds{VERSION}.", excerpt(text))))?;
        if version != VERSION {
            let version = excerpt(version);
            return Err(refusal(format!(
                "it has version {version}, but this version of Doomsweep reads version {VERSION}"
            )));
        }
        let is_letter = |letter: &char| letter.is_ascii_alphanumeric() || ['-', '_'].contains(letter);
        let letters: String = body.chars().filter(|letter| !letter.is_whitespace()).take_while(is_letter).collect();
        if letters.len() > MOST_LETTERS {
            return Err(too_long());
        }
        let bytes = URL_SAFE_NO_PAD.decode(letters).unwrap_or_default();
        let packed =
            bytes.split_first_chunk().filter(|(sum, packed)| **sum == checksum(packed)).map(|(_, packed)| packed);
        let packed = packed.ok_or_else(|| refusal("it is cut short or has been changed; copy all of it again"))?;
        let texts = unpack(packed, MOST_UNPACKED).map_err(refusal)?;
        let (config, waves): (&[u8], &[u8]) = postcard::from_bytes(&texts).map_err(refusal)?;

        let campaign = match waves {
            [] => Campaign::default(),
            _ => Campaign::from_source(&Source::decode("shared campaign", waves)?)?,
        };
        Ok(Self { config: Config::default().with([&Source::decode("shared config", config)?])?, campaign })
    }
}

fn version_and_body(text: &str) -> Option<(&str, &str)> {
    let code = text.split_once("share=").map_or(text, |(_, code)| code);
    let parts = code.trim_start_matches(|letter: char| !letter.is_alphanumeric()).strip_prefix("ds")?.split_once('.');
    parts.filter(|(version, _)| version.parse::<u32>().is_ok())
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

    const LINK: &str = include_str!("../../tests/fixtures/share-1.txt");

    fn code_of(config: &str, waves: &str) -> String {
        let packed = pack(&postcard::to_stdvec(&(config, waves)).unwrap());
        format!("ds1.{}", URL_SAFE_NO_PAD.encode([&checksum(&packed)[..], &packed].concat()))
    }

    #[test]
    fn version_1_opens_whole_however_it_was_passed_on() {
        let waves = include_str!("../../tests/fixtures/7cee2eb/campaign.toml");
        let code = LINK.split_once("share=").unwrap().1.trim();
        let wrapped = format!("{}\r\n{}", &code[..76], &code[76..]);
        for text in
            [LINK.into(), code.into(), wrapped, format!("Try this: <{}>.", LINK.trim()), format!(" \"{code}\" ")]
        {
            let Shared { config, campaign } = Shared::open(&text).unwrap();
            assert!(Shared::is_in(&text) && *campaign.texts[1] == *waves);
            assert_eq!(config.text_since(&Config::default()), "laser.kill_radius = 22\nlaser.falloff = \"linear\"\n");
            assert_eq!(Shared::open(&Shared::code(&config, &campaign).unwrap()).unwrap().campaign, campaign);
        }
    }

    #[test]
    fn a_bad_code_is_refused_as_the_files_would_be() {
        for (text, says) in [
            (LINK[..200].into(), "cut short"),
            (LINK.replace("ds1.", "ds2."), "has version 2"),
            ("hello".into(), "starts with ds1"),
            (format!("ds1.{}", "A".repeat(300_000)), "longer than the limit"),
            (code_of("laser.kill_radius = 900", ""), "0.05 to 200"),
            (code_of("", "format = 1"), "at least one [[waves]]"),
            (code_of("", &" ".repeat(2 << 20)), "limit of 1 MiB"),
            (code_of("", &" ".repeat(20 << 20)), "unpacks to more than"),
        ] {
            let error = Shared::open(&text).err().unwrap().to_string();
            assert!(error.contains(says), "{error}");
        }
        let original = Shared::open(LINK).unwrap().campaign;
        for seed in 0..rounds(300) {
            let opened = Shared::open(&String::from_utf8_lossy(&mangled(LINK.as_bytes(), seed)));
            assert!(opened.ok().is_none_or(|shared| shared.campaign == original), "{seed}");
        }
    }
}
