//! What tells the seats apart. Their colours are all of the heroes' family, so each has a shape of its own too.

use super::palette::Tone;
use crate::model::Seat;

pub(crate) fn seat_tone(seat: Seat) -> Tone {
    [Tone::Hero, Tone::Mint, Tone::Azure, Tone::White][seat.index()]
}

#[derive(Clone, Copy)]
pub(crate) enum BadgeShape {
    Disc,
    Square,
    Diamond,
    /// Square above and round below.
    Shield,
}

impl BadgeShape {
    pub fn of(seat: Seat) -> Self {
        [Self::Disc, Self::Square, Self::Diamond, Self::Shield][seat.index()]
    }
}
