//! The badge by which a seat is known, as a node of the interface.

use super::{
    layout::{overlay, sized},
    paint::Fill,
    text::text,
};
use crate::{
    client::{
        art::{BadgeShape, Tone},
        prelude::*,
    },
    model::Seat,
};

/// The seat's number on its own shape, as its hero wears it in the arena.
pub(crate) fn seat_badge(seat: Seat, side: f32, tone: Tone) -> impl Bundle {
    let round = px(side / 2.0);
    let (border_radius, turn) = match BadgeShape::of(seat) {
        BadgeShape::Disc => (BorderRadius::MAX, UiTransform::IDENTITY),
        BadgeShape::Square => (BorderRadius::ZERO, UiTransform::from_scale(Vec2::splat(0.88))),
        BadgeShape::Diamond => (
            BorderRadius::ZERO,
            UiTransform { scale: Vec2::splat(0.82), ..UiTransform::from_rotation(Rot2::degrees(45.0)) },
        ),
        BadgeShape::Shield => (BorderRadius::bottom(round), UiTransform::from_scale(Vec2::splat(0.94))),
    };
    let shape = (Node { border_radius, ..overlay() }, turn, Fill(tone.into()));
    let frame = Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..sized(side, side) };
    (frame, children![shape, text(seat.number().to_string(), (0.68 * side).round(), Tone::Void)])
}
