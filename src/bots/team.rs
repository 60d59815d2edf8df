//! Bots that play one run together.

use std::{fmt, str::FromStr};

use super::bot::Bot;
use crate::{
    config::one_for_each_seat,
    model::{MOST_SEATS, Mode, Party, Seat, Ship},
};

/// One to four bots, each in the next seat. It is written as `expert+novice`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Team {
    /// The places past `size` are idle, so that equal teams compare equal.
    bots: [Bot; MOST_SEATS],
    size: usize,
}

impl Team {
    /// There must be from one to four bots.
    pub fn of(bots: &[Bot]) -> Self {
        let mut team = Self { bots: [Bot::Idle; MOST_SEATS], size: bots.len() };
        team.bots[..bots.len()].copy_from_slice(bots);
        team
    }

    pub fn bots(&self) -> &[Bot] {
        &self.bots[..self.size]
    }

    /// A lone bot in a mode that needs two seats plays against another like itself.
    pub fn for_mode(self, mode: Mode) -> Self {
        let least = mode.traits().least_seats();
        if self.size < least { Self::of(&[self.bots[0]; MOST_SEATS][..least]) } else { self }
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::ALL[..self.size]
    }
}

/// The seats and ships for a team, or for a person alone. One ship serves for all; otherwise each seat needs one.
pub(crate) fn party_for(team: Option<Team>, ships: &[Ship], mode: Mode) -> Result<Party, String> {
    let seats = team.map_or(1, |team| team.size).max(mode.traits().least_seats());
    let party = match *ships {
        [ship] => Party::all_in(ship, seats),
        _ if ships.len() == seats => Party::new(ships),
        _ => return Err(format!("{} ships are named; name one, or one for each bot", ships.len())),
    };
    party.map_err(|error| error.to_string())
}

impl From<Bot> for Team {
    fn from(bot: Bot) -> Self {
        Self::of(&[bot])
    }
}

impl FromStr for Team {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self::of(&one_for_each_seat(text)?))
    }
}

impl fmt::Display for Team {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<_> = self.bots().iter().map(Bot::to_string).collect();
        out.pad(&names.join("+"))
    }
}
