//! A player's name: short text that cannot steer a terminal, reorder a line or be invisible.

use unicode_general_category::{GeneralCategory::*, get_general_category};

const MOST_CHARACTERS: usize = 20;

#[derive(Clone, Debug)]
pub struct Name(pub(crate) String);

impl std::str::FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let is_unfit = |&letter: &char| {
            letter == char::REPLACEMENT_CHARACTER
                || matches!(
                    get_general_category(letter),
                    Control | Format | LineSeparator | ParagraphSeparator | PrivateUse
                )
        };
        match (name.chars().count(), name.chars().find(is_unfit)) {
            (1..=MOST_CHARACTERS, None) => Ok(Self(name.into())),
            (1..=MOST_CHARACTERS, Some(letter)) => {
                Err(format!("the name must be plain UTF-8 text, and cannot hold U+{:04X}", u32::from(letter)))
            }
            (count, _) => Err(format!("the name must have from 1 to {MOST_CHARACTERS} characters, not {count}")),
        }
    }
}
