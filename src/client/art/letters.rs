//! The display type: capitals and figures with an outline and a sheen, which Bevy's text cannot have.
//! Each is a frame of a sprite sheet.

use super::{
    palette::Tone,
    sprites::{SpriteSheet, SpriteSheets},
};
use crate::client::prelude::*;

/// What the sheets hold, in order.
const LETTERS: &str = include_str!("../../../assets/letters.txt");
/// These are in the sheets' pixels.
const EM: f32 = 128.0;
const INDENT: f32 = 20.0;
const HEIGHT: f32 = 152.0;
/// The slant and the outline reach this far past a letter's own width.
const OVERHANG: f32 = 48.0;
const TRACKING: f32 = 5.0;

#[derive(Resource)]
pub(crate) struct Letters {
    white: SpriteSheet,
    gold: SpriteSheet,
    advances: Vec<f32>,
}

pub(crate) struct Glyph {
    pub image: Handle<Image>,
    pub source: Rect,
    /// From the middle of the line's left end, with y down.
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

    /// A line's glyphs and its width. It is gold or else white, and any letter that it lacks is a space.
    pub fn set(&self, words: &str, size: f32, tone: Tone) -> (Vec<Glyph>, f32) {
        let (sheet, scale) = (if tone == Tone::Gold { &self.gold } else { &self.white }, size / EM);
        let (mut glyphs, mut pen) = (Vec::new(), 0.0);
        for letter in words.chars() {
            let Some(index) = LETTERS.chars().position(|known| known == letter.to_ascii_uppercase()) else {
                pen += 0.3 * EM;
                continue;
            };
            let (corner, extent) = (sheet.frame(index as u32).min, Vec2::new(self.advances[index] + OVERHANG, HEIGHT));
            let start = Vec2::new(pen - INDENT, -HEIGHT / 2.0 + 4.0);
            let place = Rect::from_corners(start * scale, (start + extent) * scale);
            glyphs.push(Glyph {
                image: sheet.image.clone(),
                source: Rect::from_corners(corner, corner + extent),
                place,
            });
            pen += self.advances[index];
        }
        (glyphs, pen * scale)
    }
}
