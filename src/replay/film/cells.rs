//! How each kind of value becomes a whole number, and comes back. A film may hold any numbers at all, so
//! what comes back is always within limits that the picture can draw.

use bevy_math::{FloatExt, Vec2};
use strum::VariantArray;

use crate::{
    config::campaign::Lesson,
    geometry::Straight,
    model::{
        Countdown, FixtureKind, Gear, LaserMove, Maker, Motion, Position, RobotKind, Seat, Ship, Surface, Upgrade,
    },
    snapshot::{Cause, Outcome, Stance},
};

/// The steps in one unit of length or point of health, in a second or a fraction, and in a radian.
pub(super) const LENGTH: f64 = 4.0;
pub(super) const HUNDREDTHS: f64 = 100.0;
pub(super) const FINE: f64 = 10_000.0;

const FURTHEST: f32 = 20_000.0;
const LARGEST: f32 = 1e6;
/// Whatever moves further than this between two frames has jumped, and is not drawn on its way.
const LONGEST_STRIDE: f32 = 130.0;

pub(super) fn steps(value: impl Into<f64>, steps_in_one: f64) -> i64 {
    (value.into() * steps_in_one).round() as i64
}

pub(super) fn place(point: impl Into<Vec2>) -> [i64; 2] {
    point.into().to_array().map(|coordinate| steps(coordinate, LENGTH))
}

/// Both ends of a line.
pub(super) fn ends(line: Straight) -> [i64; 4] {
    let [ax, ay] = place(line.start());
    let [bx, by] = place(line.end());
    [ax, ay, bx, by]
}

/// The time rounds up, so that whatever is running stays so.
pub(super) fn time_left(countdown: Countdown) -> i64 {
    (f64::from(countdown.seconds_left()) * HUNDREDTHS).ceil() as i64
}

/// An enum is stored as its place in a list, to which later releases may only add.
pub(super) trait Listed: Copy + PartialEq + 'static {
    const LIST: &[Self];

    fn code(self) -> i64 {
        Self::LIST.iter().position(|&other| other == self).map_or(-1, |index| index as i64)
    }
}

/// A cell that holds a listed kind also says whose the thing is, in its thousands. Format 1 had only the first seat.
const SEAT_STEP: i64 = 1000;

pub(super) fn with_seat(code: i64, seat: Option<Seat>) -> i64 {
    code + SEAT_STEP * seat.unwrap_or_default().index() as i64
}

impl Listed for RobotKind {
    const LIST: &[Self] = Self::ALL;
}

impl Listed for Upgrade {
    const LIST: &[Self] = Self::ALL;
}

impl Listed for Ship {
    const LIST: &[Self] = Self::VARIANTS;
}

impl Listed for LaserMove {
    const LIST: &[Self] = Self::VARIANTS;
}

/// An upgrade's code is its own, and a ship's counts from this.
const FIRST_SHIP: i64 = 500;
const LINE: i64 = 499;

pub(super) fn gear_code(gear: Gear) -> i64 {
    match gear {
        Gear::Upgrade(upgrade) => upgrade.code(),
        Gear::Ship(ship) => FIRST_SHIP + ship.code(),
        Gear::Line => LINE,
    }
}

impl Listed for Lesson {
    const LIST: &[Self] = &[Self::Move, Self::Cannon, Self::Mark, Self::Dash, Self::Graze, Self::Reverse];
}

impl Listed for Outcome {
    const LIST: &[Self] = &[Self::Won, Self::Lost];
}

impl Listed for Cause {
    const LIST: &[Self] =
        &[Self::Laser, Self::Halo, Self::Sniper, Self::Robot, Self::Blast, Self::Cannon, Self::Vent, Self::Boss];
}

impl Listed for Surface {
    const LIST: &[Self] = &[Self::Down, Self::Shield, Self::Rising, Self::Mirror];
}

impl Listed for FixtureKind {
    const LIST: &[Self] = &[Self::Pillar, Self::Mirror, Self::Lens, Self::Portal, Self::Belt, Self::Core];
}

impl Listed for Maker {
    const LIST: &[Self] = &[Self::Wave, Self::Cover, Self::Rubble];
}

impl Listed for Stance {
    const LIST: &[Self] = &[Self::Entering, Self::Shut, Self::Open, Self::Reeling];
}

impl Listed for Motion {
    const LIST: &[Self] = &[Self::Steady, Self::Ratchet, Self::Pendulum];
}

/// What a robot does in a `Cue::Act`.
impl Listed for &'static str {
    const LIST: &[Self] = &["aim", "fire", "open", "dock", "melt", "raise", "sting", "warn", "attack", "turn"];
}

/// A tick that lies between two frames.
#[derive(Clone, Copy)]
pub(super) struct Between {
    pub frames: [usize; 2],
    /// How far the end of the tick is from the first frame to the second.
    pub fraction: f64,
    /// The same for the start of the tick.
    pub fraction_before: f64,
}

impl Between {
    pub fn of_frame(frame: usize) -> Self {
        Self { frames: [frame; 2], fraction: 1.0, fraction_before: 1.0 }
    }
}

/// One number of one thing, in the two frames around a tick.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub from: i64,
    pub to: i64,
    pub between: Between,
}

impl Cell {
    pub fn whole(self) -> i64 {
        if self.between.fraction < 1.0 { self.from } else { self.to }
    }

    pub fn is_set(self) -> bool {
        self.whole() != 0
    }

    pub fn count(self) -> u32 {
        self.whole().clamp(0, LARGEST as i64) as u32
    }

    pub fn listed<T: Listed>(self) -> Option<T> {
        T::LIST.get(usize::try_from(self.whole()).ok()?).copied()
    }

    /// Undoes [`gear_code`].
    pub fn gear(self) -> Option<Gear> {
        match usize::try_from(self.whole().saturating_sub(FIRST_SHIP)) {
            Ok(place) => Ship::LIST.get(place).copied().map(Gear::Ship),
            Err(_) if self.whole() == LINE => Some(Gear::Line),
            Err(_) => self.listed().map(Gear::Upgrade),
        }
    }

    /// Undoes [`with_seat`]. A seat that the run does not have is taken for the first.
    pub fn split_seat(self, seats: &[Seat]) -> (Self, Seat) {
        let index = usize::try_from(self.whole() / SEAT_STEP).unwrap_or_default();
        let code = self.whole() % SEAT_STEP;
        (Self { from: code, to: code, ..self }, seats.get(index).copied().unwrap_or_default())
    }

    pub fn signed(self, steps_in_one: f64) -> f32 {
        ((self.whole() as f64 / steps_in_one) as f32).clamp(-LARGEST, LARGEST)
    }

    pub fn amount(self, steps_in_one: f64) -> f32 {
        self.signed(steps_in_one).max(0.0)
    }

    pub fn fraction(self) -> f32 {
        self.amount(HUNDREDTHS).min(1.0)
    }

    pub fn length(self) -> f32 {
        self.amount(LENGTH).min(FURTHEST)
    }

    pub fn countdown(self) -> Countdown {
        Countdown::new(self.amount(HUNDREDTHS))
    }

    /// For what moves on steadily, such as a clock.
    pub fn smooth(self, steps_in_one: f64) -> f64 {
        (self.from as f64).lerp(self.to as f64, self.between.fraction) / steps_in_one
    }
}

pub(super) fn path(x: Cell, y: Cell) -> Position {
    let [from, to] = [[x.from, y.from], [x.to, y.to]]
        .map(|steps| Vec2::from(steps.map(|steps| (steps as f32 / LENGTH as f32).clamp(-FURTHEST, FURTHEST))));
    let Between { fraction, fraction_before, .. } = x.between;
    if from.distance(to) > LONGEST_STRIDE {
        return Position::at(if fraction < 1.0 { from } else { to });
    }
    Position { before: from.lerp(to, fraction_before as f32), now: from.lerp(to, fraction as f32) }
}

pub(super) fn point(x: Cell, y: Cell) -> Vec2 {
    Vec2::new(x.signed(LENGTH), y.signed(LENGTH)).clamp_length_max(FURTHEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn robots_and_upgrades_keep_the_places_that_format_1_gave_them() {
        let robots: Vec<_> = RobotKind::LIST.iter().map(|kind| kind.name()).collect();
        let upgrades: Vec<_> = Upgrade::LIST.iter().map(Upgrade::to_string).collect();
        let first_robots = "grunt skitter wake_rider bomber sniper bulwark prism winder warden strider crown mirror";
        let first_upgrades = "fork ricochet tripwire wake second_wind decoy hot_barrel leech backlash encore \
            contagion tether magnet wide_reaper glass";
        assert!(robots.join(" ").starts_with(first_robots));
        assert!(upgrades.join(" ").starts_with(first_upgrades));
    }
}
