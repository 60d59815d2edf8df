//! A line of the display typeface, as a node of the interface.

use bevy::ui::UiSystems;

use crate::client::{
    art::{Glyph, Letters, Tone},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    // Bevy stacks nodes apart from laying them out, and a letter that misses the stack is drawn under any panel.
    app.add_systems(PostUpdate, spell_out.before(UiSystems::Prepare).before(UiSystems::Stack));
}

/// A line of the display typeface. Its entity is given a child for each letter.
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

/// Changes a line's words. Only a real change is written, since each one spawns the letters again.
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
        node.width = px(width);
        node.height = px(line.size);
        node.flex_shrink = 0.0;

        let mut entity = commands.entity(entity);
        entity.despawn_children();
        for Glyph { image, source, place } in glyphs {
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(place.min.x),
                top: px(place.min.y + line.size / 2.0),
                width: px(place.width()),
                height: px(place.height()),
                ..default()
            };
            entity.with_child((node, ImageNode::new(image).with_rect(source).with_mode(NodeImageMode::Stretch)));
        }
    }
}
