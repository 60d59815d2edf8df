//! The name by which friends find a room.

use std::{fmt, str::FromStr};

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

/// These are the letters and digits that are not mistaken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// Eight of those make 850,000 million codes.
const RANDOM_LETTERS: usize = 8;
const MOST_LETTERS: usize = 32;

/// Capital letters and digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    /// The letters come from a cryptographic generator, so earlier codes say nothing of this one.
    pub fn random() -> Self {
        let letters = ALPHABET
            .choose_iter(&mut rand::rng())
            .expect("the alphabet is not empty")
            .take(RANDOM_LETTERS)
            .map(|&letter| char::from(letter))
            .collect();
        Self(letters)
    }

    /// The code as it stands in an address.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A code of the usual length is shown in two halves, which are easier to read out.
impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.len() == RANDOM_LETTERS {
            let (first, second) = self.0.split_at(RANDOM_LETTERS / 2);
            write!(out, "{first}-{second}")
        } else {
            out.write_str(&self.0)
        }
    }
}

/// Takes a code in any letter case, with or without its dash, and also takes a whole link.
impl FromStr for RoomCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = match text.split_once("room=") {
            Some((_, rest)) => {
                rest.split(|letter: char| letter.is_whitespace() || "&#>)".contains(letter)).next().unwrap_or_default()
            }
            None => text,
        };
        let is_spacing =
            |letter: char| letter.is_whitespace() || "-_.\u{2010}\u{2011}\u{2013}\u{2014}".contains(letter);
        let letters = code.replace(is_spacing, "");
        if (1..=MOST_LETTERS).contains(&letters.len()) && letters.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            Ok(Self(letters.to_ascii_uppercase()))
        } else {
            Err("a room's code has 1 to 32 of the letters A to Z and the digits, as in K7QM-3XPD")
        }
    }
}

impl TryFrom<String> for RoomCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_code_is_taken_as_people_type_or_paste_it() {
        for typed in [
            "K7QM-3XPD",
            " k7qm 3xpd\n",
            "k7qm–3xpd",
            "https://board.test/play/?room=K7QM3XPD&fbclid=1",
            "Come! <http://board.test/play/?room=K7QM3XPD> now",
        ] {
            assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "K7QM-3XPD", "{typed}");
        }
        for typed in ["", "-", "a/b", "Größe", "https://board.test/play/", &"A".repeat(33)] {
            assert!(typed.parse::<RoomCode>().is_err(), "{typed}");
        }
    }

    #[test]
    fn random_codes_use_the_whole_alphabet_in_every_place() {
        let codes: Vec<_> = (0..2000).map(|_| RoomCode::random()).collect();
        for place in 0..RANDOM_LETTERS {
            let letters: HashSet<_> = codes.iter().map(|code| code.as_str().as_bytes()[place]).collect();
            assert_eq!(letters.len(), ALPHABET.len());
        }
    }
}
