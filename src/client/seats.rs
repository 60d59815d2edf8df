//! Who sits in which seat, when people play together.

use bevy::prelude::*;

use crate::{
    bots::Bot,
    model::{MOST_SEATS, Party, Seat, Ship},
    snapshot::{HeroSnapshot, Snapshot},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seating>().init_resource::<WatchedSeat>();
}

/// The seat that a replay is watched from, and that taking it over would give the player.
#[derive(Resource, Default)]
pub(crate) struct WatchedSeat(pub Seat);

/// What one person of a party plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Device {
    /// A touchscreen counts as this one too.
    KeysAndMouse,
    LeftKeys,
    RightKeys,
    Pad(Entity),
}

impl Device {
    /// A half has no way to aim, so it aims and fires by itself.
    pub fn is_half_a_keyboard(self) -> bool {
        matches!(self, Self::LeftKeys | Self::RightKeys)
    }
}

/// A hash of a pad's name, maker and product. No system says more than that about which pad has been plugged in.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct PadModel(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Occupant {
    Person(Device),
    /// A person whose pad has dropped out, and whose seat is kept.
    Unplugged(PadModel),
    Bot(Bot),
    /// Someone on another machine in the room.
    Remote,
}

/// Asks for a change of the [`Seating`]. On one machine it is made at once, and in a room it is the room that makes it.
#[derive(Event, Clone, Copy)]
pub(crate) enum ChangeSeating {
    Sit(Occupant),
    Leave(Seat),
    SetShip(Seat, Ship),
    SetReady(Seat, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    pub occupant: Occupant,
    pub ship: Ship,
    /// Only the lobby asks.
    pub is_ready: bool,
}

/// The party of the lobby, and of the run that it starts.
#[derive(Resource, Default)]
pub(crate) struct Seating {
    places: [Option<Place>; MOST_SEATS],
    /// Whether the live run is this party's. Any other run has one person at most, who may use any device.
    pub is_in_play: bool,
    /// Whether these are the seats of a room.
    pub is_online: bool,
}

impl Seating {
    pub fn online() -> Self {
        Self { is_online: true, ..default() }
    }

    pub fn set_place(&mut self, seat: Seat, place: Option<Place>) {
        self.places[seat.index()] = place;
    }

    /// The seat whose saved buttons and assists serve this one. In a room, a machine's first person has their usual
    /// ones wherever they sit.
    pub fn settings_seat(&self, seat: Seat) -> Seat {
        if self.is_online { Seat::ALL[self.people().filter(|&other| other < seat).count()] } else { seat }
    }

    pub fn place(&self, seat: Seat) -> Option<Place> {
        self.places[seat.index()]
    }

    pub fn place_mut(&mut self, seat: Seat) -> Option<&mut Place> {
        self.places[seat.index()].as_mut()
    }

    /// The seats that are taken, in order.
    pub fn places(&self) -> impl Iterator<Item = (Seat, Place)> {
        Seat::ALL.iter().filter_map(|&seat| Some((seat, self.place(seat)?)))
    }

    /// The seats of this machine's people, whether or not their pads are plugged in.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        let is_here = |place: &Place| matches!(place.occupant, Occupant::Person(_) | Occupant::Unplugged(_));
        self.places().filter(move |(_, place)| is_here(place)).map(|(seat, _)| seat)
    }

    /// The seats that wait for a pad, each with the model that it had.
    pub fn unplugged(&self) -> impl Iterator<Item = (Seat, PadModel)> {
        self.places().filter_map(|(seat, place)| match place.occupant {
            Occupant::Unplugged(model) => Some((seat, model)),
            _ => None,
        })
    }

    pub fn device(&self, seat: Seat) -> Option<Device> {
        match self.place(seat)?.occupant {
            Occupant::Person(device) => Some(device),
            Occupant::Unplugged(_) | Occupant::Bot(_) | Occupant::Remote => None,
        }
    }

    pub fn seat_of(&self, device: Device) -> Option<Seat> {
        Seat::ALL.iter().copied().find(|&seat| self.device(seat) == Some(device))
    }

    /// Whether a device could take a seat. The left half and the keyboard with the mouse walk by the same keys.
    pub fn is_free(&self, device: Device) -> bool {
        let rival = match device {
            Device::LeftKeys => Device::KeysAndMouse,
            Device::KeysAndMouse => Device::LeftKeys,
            _ => device,
        };
        self.seat_of(device).is_none() && self.seat_of(rival).is_none()
    }

    /// Gives a newcomer the first free seat, if there is one.
    pub fn take_seat(&mut self, occupant: Occupant) -> Option<(Seat, Ship)> {
        let seat = Seat::ALL.iter().copied().find(|&seat| self.place(seat).is_none())?;
        let ship = Ship::suggested_for(seat);
        self.places[seat.index()] = Some(Place { occupant, ship, is_ready: false });
        Some((seat, ship))
    }

    pub fn vacate(&mut self, seat: Seat) {
        self.places[seat.index()] = None;
    }

    /// Moves everyone up into any seats that have been left, since a run begins with no gap.
    pub fn close_up(&mut self) {
        self.places.sort_by_key(Option::is_none);
    }

    /// The seats and ships of a run, unless there are too few for one.
    pub fn party(&self) -> Option<Party> {
        let ships: Vec<_> = self.places().map(|(_, place)| place.ship).collect();
        Party::new(&ships).ok().filter(|party| party.players() > 1)
    }

    /// The heroes in view that people on this machine steer.
    pub fn heroes_of_people<'a>(&'a self, snapshot: &'a Snapshot) -> impl Iterator<Item = &'a HeroSnapshot> {
        let is_steered =
            move |seat| if self.is_in_play { self.people().any(|own| own == seat) } else { seat == snapshot.own_seat };
        snapshot.heroes.iter().filter(move |hero| is_steered(hero.seat))
    }
}
