//! The upgrades that lie on the floor between waves.

use crate::{
    client::{
        art::{Letters, Pictures, seat_tone},
        display::Layout,
        upgrade_words::{fusion_words, gain_words},
        view::{livery::draw_badge, prelude::*},
    },
    model::Upgrade,
    snapshot::Offer,
};

pub(super) fn plugin(app: &mut App) {
    let is_party = |snapshot: Res<Snapshot>| snapshot.is_party();
    let for_one = (draw_offers, explain_choice).chain().run_if(not(is_party));
    app.add_systems(Update, (for_one, draw_party_offers.run_if(is_party)).in_set(Draw::Warnings));
}

/// The offers fade in, from 0 to 1, for as long as they cannot be taken.
fn arrival(snapshot: &Snapshot) -> f32 {
    ease_out(1.0 - snapshot.choice.arming.seconds_left() / snapshot.tuning.upgrades.arming_seconds.max(f32::EPSILON))
}

/// The fraction of the time to choose that is left.
fn time_left(snapshot: &Snapshot) -> f32 {
    snapshot.choice.time_limit.seconds_left() / snapshot.tuning.upgrades.choice_seconds
}

/// Each offer is an icon inside a ring that counts down, with a card that gives its name, its numbers and its level.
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
    let zoom = framing.zoom;
    // On a phone a card has no room for its description, which the HUD lists.
    let has_description = !layout.is_touchscreen();
    let card_height = if has_description { 200.0 } else { 76.0 };
    let title_size = if has_description { 32.0 } else { 40.0 };
    let arrival = arrival(&snapshot);
    let time_left = time_left(&snapshot);

    let pen = sketch.on(Layer::Sparks);
    for &Offer { upgrade, at, .. } in &snapshot.choice.offers {
        // The card lies on the side away from the hub.
        let rise = if at.y > 0.0 { 72.0 + card_height } else { -72.0 };
        let top = at + Vec2::Y * zoom * rise;
        let below_top = |distance: f32| top - Vec2::Y * distance * zoom;
        pen.line(top, below_top(card_height), 276.0 * zoom, Tone::Void.at(0.88 * arrival));
        pen.glow(at, 130.0 * zoom, Tone::Gold.light(0.5 * arrival));
        pen.arc(at, 62.0 * zoom, arc_from_top(time_left), 4.0 * zoom, Tone::White.at(arrival));
        let build = &snapshot.own_hero().loadout.upgrades;
        draw_pips(pen, below_top(card_height - 14.0), upgrade, build.level(upgrade) + 1, zoom, arrival);

        let (image, rect) = pictures.icon(upgrade);
        let size = (112.0 + 4.0 * ops::sin(4.0 * clock.seconds)) * arrival * zoom;
        stamps.put(Sprite { image, rect: Some(rect), ..Sprite::sized(Vec2::splat(size)) }, Depth::Words.at(at));

        let title_place = Depth::Words.at(below_top(24.0));
        stamps.write(&letters, &upgrade.title(), title_size * zoom, Tone::Gold.at(arrival), title_place);
        if has_description {
            let mut write = |words, distance, tone: Tone| {
                labels.put_at_depth(Depth::Words, words, below_top(distance), 19.0, tone.at(arrival));
            };
            write(wrapped(upgrade.description()), 80.0, Tone::White);
            write(gain_words(upgrade, build), 132.0, Tone::Hero);
            write(fusion_words(upgrade).unwrap_or_default(), 159.0, Tone::Gold);
        }
    }
}

/// A party's offers are too many for cards. Each has its owner's badge, and the HUD says what it does.
fn draw_party_offers(
    snapshot: Res<Snapshot>,
    framing: Res<Framing>,
    pictures: Res<Pictures>,
    mut sketch: ResMut<Sketch>,
    mut stamps: ResMut<Stamps>,
    mut labels: ResMut<Labels>,
) {
    let zoom = framing.zoom;
    let arrival = arrival(&snapshot);
    let time_left = time_left(&snapshot);
    for &Offer { seat, upgrade, at } in &snapshot.choice.offers {
        let pen = sketch.on(Layer::Sparks);
        pen.disc(at, 50.0 * zoom, Tone::Void.at(0.8 * arrival));
        pen.arc(at, 50.0 * zoom, arc_from_top(time_left), 5.0 * zoom, seat_tone(seat).at(arrival));
        let (image, rect) = pictures.icon(upgrade);
        stamps.put(
            Sprite { image, rect: Some(rect), ..Sprite::sized(Vec2::splat(88.0 * arrival * zoom)) },
            Depth::Words.at(at),
        );
        labels.put_at_depth(Depth::Words, upgrade.title(), at - Vec2::Y * 68.0 * zoom, 26.0, Tone::Gold.at(arrival));
        draw_badge(seat, at + Vec2::new(-40.0, 40.0) * zoom, &framing, &mut sketch, &mut labels);
    }
}

/// Draws a pip for each level that an upgrade can have, and lights them up to the level on offer.
fn draw_pips(pen: &mut Pen, middle: Vec2, upgrade: Upgrade, level_on_offer: u32, zoom: f32, strength: f32) {
    let middle_level = (1 + upgrade.top_level()) as f32 / 2.0;
    for level in 1..=upgrade.top_level() {
        let tone = if level <= level_on_offer { Tone::Gold } else { Tone::Line };
        pen.disc(middle + Vec2::X * (level as f32 - middle_level) * 20.0 * zoom, 6.0 * zoom, tone.at(strength));
    }
}

/// Until the player holds an upgrade, the half of the arena without the offers says how to choose one.
fn explain_choice(snapshot: Res<Snapshot>, framing: Res<Framing>, mut labels: ResMut<Labels>) {
    let Some(offer) = snapshot.choice.offers.first() else { return };
    if snapshot.own_hero().loadout.upgrades.held().count() > 0 {
        return;
    }
    let line_at = |height: f32| Vec2::Y * (height - 135.0 * offer.at.y.signum()) * framing.zoom;
    labels.put("Walk into one".into(), line_at(20.0), 32.0, Tone::White);
    labels.put(
        format!("Some pairs fuse when both reach level {}", snapshot.tuning.upgrades.fusion_level),
        line_at(-20.0),
        19.0,
        Tone::White,
    );
}

/// Breaks `words` into lines that fit a card.
fn wrapped(words: &str) -> String {
    const MOST_LETTERS: usize = 25;
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < MOST_LETTERS => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}
