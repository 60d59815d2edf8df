//! Sprites that are asked for afresh each frame, and shown by a pool of entities.

use crate::client::{
    art::{Letters, Paint},
    prelude::*,
    view::layers::Draw,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stamps>().add_systems(Update, commit.in_set(Draw::Commit));
}

#[derive(Resource, Default)]
pub(crate) struct Stamps(Vec<(Sprite, Transform)>);

#[derive(Component)]
struct Pooled;

impl Stamps {
    /// At the same depth, a later stamp covers an earlier one.
    pub fn put(&mut self, sprite: Sprite, mut place: Transform) {
        const STEP: f32 = 1e-4;
        place.translation.z += STEP * self.0.len() as f32;
        self.0.push((sprite, place));
    }

    pub fn put_faded(&mut self, sprite: Sprite, place: Transform, opacity: f32) {
        self.put(Sprite { color: LinearRgba::WHITE.with_alpha(opacity.clamp(0.0, 1.0)).into(), ..sprite }, place);
    }

    /// A line of the display type, centred on `place`.
    pub fn write(&mut self, letters: &Letters, words: &str, size: f32, paint: Paint, place: Transform) {
        let (glyphs, width) = letters.set(words, size, paint.tone);
        for glyph in glyphs {
            let offset = (glyph.place.center() - Vec2::X * width / 2.0) * Vec2::new(1.0, -1.0);
            let sprite = Sprite { image: glyph.image, rect: Some(glyph.source), ..Sprite::sized(glyph.place.size()) };
            self.put_faded(sprite, place * Transform::from_translation(offset.extend(0.0)), paint.strength);
        }
    }
}

fn commit(
    mut commands: Commands,
    mut stamps: ResMut<Stamps>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
) {
    let mut wanted = stamps.0.drain(..);
    for (mut sprite, mut transform, mut visibility) in &mut pool {
        let stamp = wanted.next();
        visibility.set_if_neq(if stamp.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(stamp) = stamp {
            (*sprite, *transform) = stamp;
        }
    }
    wanted.for_each(|stamp| _ = commands.spawn((Pooled, stamp)));
}
