//! The display typeface: capitals and figures with an outline and a sheen, which Bevy's text cannot have.
//! Each letter is a frame of a sprite sheet.

use super::{
    palette::Tone,
    sprites::{SpriteSheet, SpriteSheets},
};
use crate::client::prelude::*;

/// The letters that the sheets hold, in the order of their frames.
const LETTERS: &str = include_str!("../../../assets/letters.txt");

// The lengths below are in the sheets' pixels.

/// The font size at which the sheets were drawn.
const EM: f32 = 128.0;
/// The empty margin at the left of each frame.
const INDENT: f32 = 20.0;
const HEIGHT: f32 = 152.0;
/// The slant and the outline reach this far past a letter's own width.
const OVERHANG: f32 = 48.0;
/// The extra space between two letters.
const TRACKING: f32 = 5.0;
const SPACE_WIDTH: f32 = 0.3 * EM;

#[derive(Resource)]
pub(crate) struct Letters {
    white: SpriteSheet,
    gold: SpriteSheet,
    /// How far each of [`LETTERS`] moves the pen along the line.
    advances: Vec<f32>,
}

/// One letter of a line that has been laid out.
pub(crate) struct Glyph {
    pub image: Handle<Image>,
    /// The part of the image that shows the letter.
    pub source: Rect,
    /// Where the letter goes, measured from the middle of the line's left end, with y down.
    pub place: Rect,
}

impl Letters {
    pub(super) fn new(sheets: &SpriteSheets) -> Self {
        let face = ttf_parser::Face::parse(ttf_inter::REGULAR, 0).expect("the embedded typeface is valid");
        let advance_of = |letter| {
            let units = face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or_default();
            EM * f32::from(units) / f32::from(face.units_per_em()) + TRACKING
        };
        Self {
            white: sheets.named("white_letters").clone(),
            gold: sheets.named("gold_letters").clone(),
            advances: LETTERS.chars().map(advance_of).collect(),
        }
    }

    /// Whether the sheets can spell this letter.
    pub fn has(letter: char) -> bool {
        letter == ' ' || LETTERS.contains(letter.to_ascii_uppercase())
    }

    /// Lays out a line, and returns its glyphs and its width.
    ///
    /// Every tone but gold uses the white sheet. A letter that the sheets lack becomes a space.
    pub fn set(&self, words: &str, size: f32, tone: Tone) -> (Vec<Glyph>, f32) {
        let sheet = if tone == Tone::Gold { &self.gold } else { &self.white };
        let scale = size / EM;
        let mut glyphs = Vec::new();
        let mut pen = 0.0;
        for letter in words.chars() {
            let Some(index) = LETTERS.chars().position(|known| known == letter.to_ascii_uppercase()) else {
                pen += SPACE_WIDTH;
                continue;
            };
            let corner = sheet.frame(index as u32).min;
            let extent = Vec2::new(self.advances[index] + OVERHANG, HEIGHT);
            let start = Vec2::new(pen - INDENT, -HEIGHT / 2.0 + 4.0);
            glyphs.push(Glyph {
                image: sheet.image.clone(),
                source: Rect::from_corners(corner, corner + extent),
                place: Rect::from_corners(start * scale, (start + extent) * scale),
            });
            pen += self.advances[index];
        }
        (glyphs, pen * scale)
    }
}
