//! A line of the display type, as a node of the interface.

use bevy::ui::UiSystems;

use crate::client::{
    art::{Glyph, Letters, Tone},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, spell_out.before(UiSystems::Prepare));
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
        debug_assert!(line.words.chars().all(Letters::has), "assets/letters.txt lacks a letter of {:?}", line.words);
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
