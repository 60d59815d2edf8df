//! The upgrades that lie on the floor between waves.

use crate::{
    client::{
        art::{Letters, Pictures},
        display::Layout,
        view::prelude::*,
    },
    model::Upgrade,
    snapshot::Offer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_offers, explain_choice).chain().in_set(Draw::Warnings));
}

fn draw_offers(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    framing: Res<Framing>,
    pictures: Res<Pictures>,
    layout: Res<Layout>,
    letters: Res<Letters>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
    mut labels: ResMut<Labels>,
) {
    let (Snapshot { choice, tuning, .. }, zoom) = (&*snapshot, framing.zoom);
    let upgrades = &tuning.upgrades;
    // On a phone a card has no room for its description, which the HUD lists.
    let (height, title_size) = if layout.is_touchscreen() { (76.0, 40.0) } else { (132.0, 32.0) };
    let arrival = ease_out(1.0 - choice.arming.seconds_left() / upgrades.arming_seconds.max(f32::EPSILON));
    let time_left = choice.patience.seconds_left() / upgrades.choice_seconds;
    for &Offer { upgrade, at } in &choice.offers {
        // The card lies on the side away from the hub.
        let top = at + Vec2::Y * zoom * if at.y > 0.0 { 72.0 + height } else { -72.0 };
        let below = |distance: f32| top - Vec2::Y * distance * zoom;
        let pen = sketch.on(Layer::Sparks);
        pen.line(top, below(height), 264.0 * zoom, Tone::Void.at(0.8 * arrival));
        pen.glow(at, 130.0 * zoom, Tone::Gold.light(0.5 * arrival));
        pen.arc(at, 62.0 * zoom, [PI / 2.0, PI / 2.0 + TAU * time_left.min(1.0)], 4.0 * zoom, Tone::White.at(arrival));
        for level in 1..=Upgrade::TOP_LEVEL {
            let paint = if level <= upgrades.level(upgrade) + 1 { Tone::Gold } else { Tone::Line }.at(arrival);
            pen.disc(below(height - 14.0) + Vec2::X * (level as f32 - 2.0) * 20.0 * zoom, 6.0 * zoom, paint);
        }

        let (image, rect) = pictures.icon(upgrade);
        let size = (112.0 + 4.0 * ops::sin(4.0 * clock.seconds)) * arrival * zoom;
        stamps.put(Sprite { image, rect: Some(rect), ..Sprite::sized(Vec2::splat(size)) }, Depth::Words.at(at));
        stamps.write(
            &letters,
            &upgrade.title(),
            title_size * zoom,
            Tone::Gold.at(arrival),
            Depth::Words.at(below(24.0)),
        );
        if !layout.is_touchscreen() {
            let words = on_two_lines(upgrade.description());
            labels.put_at_depth(Depth::Words, words, below(74.0), 19.0, Tone::White.at(arrival));
        }
    }
}

/// The words are in the other half of the arena, and stop once the player has chosen before.
fn explain_choice(snapshot: Res<Snapshot>, framing: Res<Framing>, mut labels: ResMut<Labels>) {
    if let Some(offer) = snapshot.choice.offers.first().filter(|_| snapshot.tuning.upgrades.held().count() == 0) {
        let lines = [("Walk into one", 32.0, 20.0), ("A branded robot is marked, and worth more", 19.0, -20.0)];
        for (words, size, height) in lines {
            let at = Vec2::Y * (height - 135.0 * offer.at.y.signum()) * framing.zoom;
            labels.put(words.into(), at, size, Tone::White);
        }
    }
}

/// Breaks at the space that is nearest to the middle.
fn on_two_lines(words: &str) -> String {
    let middle = words.match_indices(' ').map(|(place, _)| place).min_by_key(|place| place.abs_diff(words.len() / 2));
    middle.map_or(words.into(), |place| format!("{}\n{}", &words[..place], &words[place + 1..]))
}
