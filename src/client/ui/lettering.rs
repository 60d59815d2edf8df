//! The display type: capitals and figures with an outline and a sheen, which Bevy's text cannot have.
//! Each is a frame of a sprite sheet.

use bevy::ui::UiSystems;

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

pub(super) fn plugin(app: &mut App) {
    let sheets = app.world().resource::<SpriteSheets>();
    let face = ttf_parser::Face::parse(ttf_inter::REGULAR, 0).expect("the embedded typeface is valid");
    let advance = |letter| face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or_default();
    let advances =
        LETTERS.chars().map(|letter| EM * f32::from(advance(letter)) / f32::from(face.units_per_em()) + TRACKING);
    let (white, gold) = (sheets.named("white_letters").clone(), sheets.named("gold_letters").clone());
    app.insert_resource(Letters { white, gold, advances: advances.collect() })
        .add_systems(PostUpdate, spell_out.before(UiSystems::Prepare));
}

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

/// A line of the display type in the interface.
#[derive(Component, PartialEq)]
#[require(Node)]
pub(crate) struct Lettering {
    pub words: String,
    size: f32,
    tone: Tone,
}

pub(crate) fn lettering(words: impl Into<String>, size: f32, tone: Tone) -> Lettering {
    Lettering { words: words.into(), size, tone }
}

pub(crate) fn set_words(line: &mut Mut<Lettering>, words: String) {
    line.reborrow().map_unchanged(|line| &mut line.words).set_if_neq(words);
}

fn spell_out(
    mut commands: Commands,
    letters: Res<Letters>,
    mut lines: Query<(Entity, &Lettering, &mut Node), Changed<Lettering>>,
) {
    for (entity, line, mut node) in &mut lines {
        // The interface's lines are the game's own words, so every test that shows one checks its spelling.
        let can_be_set = |letter: char| letter == ' ' || LETTERS.contains(letter.to_ascii_uppercase());
        debug_assert!(line.words.chars().all(can_be_set), "assets/letters.txt lacks a letter of {:?}", line.words);
        let (glyphs, width) = letters.set(&line.words, line.size, line.tone);
        (node.width, node.height, node.flex_shrink) = (px(width), px(line.size), 0.0);
        let mut entity = commands.entity(entity);
        entity.despawn_children();
        for Glyph { image, source, place } in glyphs {
            let (left, top) = (px(place.min.x), px(place.min.y + line.size / 2.0));
            let (width, height) = (px(place.width()), px(place.height()));
            let node = Node { position_type: PositionType::Absolute, left, top, width, height, ..default() };
            entity.with_child((node, ImageNode::new(image).with_rect(source).with_mode(NodeImageMode::Stretch)));
        }
    }
}
