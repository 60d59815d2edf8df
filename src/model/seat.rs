//! Seats: a run has one to four, and each has a hero. The rules cannot tell whether a person, a bot or a replay
//! fills one.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::ship::Ship;

/// One hero's place in a run. It serialises as its [index](Self::index).
///
/// ```
/// use doomsweep::Seat;
///
/// assert_eq!(Seat::SECOND.index(), 1);
/// assert_eq!(Seat::ALL[3], Seat::FOURTH);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// The seat that every run has. Whatever speaks of "the hero" means this one's.
    pub const FIRST: Self = Self(0);
    /// The second seat.
    pub const SECOND: Self = Self(1);
    /// The third seat.
    pub const THIRD: Self = Self(2);
    /// The fourth seat.
    pub const FOURTH: Self = Self(3);
    /// Every seat that a run can have, in order.
    pub const ALL: &[Self] = &[Self::FIRST, Self::SECOND, Self::THIRD, Self::FOURTH];

    /// The seat's place in any list of heroes, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The number that a player sees, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() + 1
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u8::deserialize(deserializer)?;
        Self::ALL.get(usize::from(index)).copied().ok_or_else(|| D::Error::custom("a seat is from 0 to 3"))
    }
}

impl Ship {
    /// Each seat suggests a ship of another outline.
    pub(crate) fn suggested_for(seat: Seat) -> Self {
        [Self::Scythe, Self::Dart, Self::Anvil, Self::Gemini][seat.index()]
    }
}

pub(crate) const MOST_SEATS: usize = Seat::ALL.len();

/// A run was to have no seat, or more than four.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a run has from 1 to {MOST_SEATS} seats, not {0}")]
pub struct WrongSeatCount(usize);

/// A player comes or goes in mid-run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeatChange {
    Join(Seat, Ship),
    Leave(Seat),
}

/// The seats of a run, with the ship that each flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Party {
    /// The places past `size` hold the default, so that equal parties compare equal.
    ships: [Ship; MOST_SEATS],
    size: usize,
    /// A seat whose player has left stays in the run, for whoever joins next.
    is_vacant: [bool; MOST_SEATS],
}

impl Default for Party {
    fn default() -> Self {
        Self { ships: Default::default(), size: 1, is_vacant: Default::default() }
    }
}

impl Party {
    pub fn new(ships: &[Ship]) -> Result<Self, WrongSeatCount> {
        let mut party = Self::all_in(Ship::default(), ships.len())?;
        party.ships[..ships.len()].copy_from_slice(ships);
        Ok(party)
    }

    pub fn all_in(ship: Ship, size: usize) -> Result<Self, WrongSeatCount> {
        if !(1..=MOST_SEATS).contains(&size) {
            return Err(WrongSeatCount(size));
        }
        let mut party = Self { size, ..Self::default() };
        party.ships[..size].fill(ship);
        Ok(party)
    }

    /// The same seats, all flying `ship`.
    pub fn with_ship(mut self, ship: Ship) -> Self {
        self.ships[..self.size].fill(ship);
        self
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.size]
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        seat.index() < self.size && !self.is_vacant[seat.index()]
    }

    /// How many of the seats are taken.
    pub fn players(&self) -> usize {
        self.seats().iter().filter(|&&seat| self.is_taken(seat)).count()
    }

    /// A newcomer takes a vacant seat, or the next after the last. An error changes nothing.
    pub fn change(&mut self, change: SeatChange) -> Result<(), &'static str> {
        match change {
            SeatChange::Join(seat, _) if self.is_taken(seat) => return Err("that seat is taken"),
            SeatChange::Join(seat, _) if seat.index() > self.size => return Err("an earlier seat must be taken first"),
            SeatChange::Join(seat, ship) => {
                self.size = self.size.max(seat.number());
                self.ships[seat.index()] = ship;
                self.is_vacant[seat.index()] = false;
            }
            SeatChange::Leave(seat) if !self.is_taken(seat) => return Err("nobody has that seat"),
            SeatChange::Leave(_) if self.players() == 1 => return Err("the last player cannot leave"),
            SeatChange::Leave(seat) => self.is_vacant[seat.index()] = true,
        }
        Ok(())
    }

    pub fn ships(&self) -> &[Ship] {
        &self.ships[..self.size]
    }

    pub fn ship(&self, seat: Seat) -> Ship {
        self.ships[seat.index()]
    }
}
