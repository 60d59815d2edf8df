//! Keeps the [`Seating`] a copy of the room's seats, and passes each wish to change it on to the room.

use super::presence::InRoom;
use crate::{
    client::{
        prelude::*,
        seats::{ChangeSeating, Device, Occupant, PadModel, Place, Seating},
        states::Following,
    },
    model::Seat,
    online::{Holder, Request, Status},
};

/// After a reload the room knows only a seat's number for its device. So the keyboard's three always have the same.
const KEYBOARDS: [Occupant; 3] =
    [Occupant::Person(Device::KeysAndMouse), Occupant::Person(Device::LeftKeys), Occupant::Person(Device::RightKeys)];
/// A seat that had a pad before a reload waits for any pad's press.
const UNKNOWN_PAD: Occupant = Occupant::Unplugged(PadModel(0));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, note_pads.in_set(Following::Prepare))
        .add_systems(PreUpdate, (seat_newcomers, copy_seats).chain().in_set(Following::Seat))
        .add_observer(pass_on);
}

/// A pad may have been unplugged, or another may have claimed its seat.
fn note_pads(seating: Res<Seating>, mut room: ResMut<InRoom>) {
    for seat in seating.people() {
        if let (Some(own), Some(Holder::Member { device, .. })) = (seating.place(seat), holder_of(seat, &room)) {
            *occupant_mut(device, &mut room) = own.occupant;
        }
    }
}

fn seat_newcomers(mut room: ResMut<InRoom>) {
    if *room.status() == Status::Present {
        for occupant in std::mem::take(&mut room.newcomers) {
            ask_for_seat(occupant, &mut room);
        }
    }
}

fn copy_seats(mut room: ResMut<InRoom>, mut seating: ResMut<Seating>) {
    for &seat in Seat::ALL {
        let place = room.view().place(seat).map(|place| {
            let occupant = match place.holder {
                Holder::Member { id, device } if id == room.member() => *occupant_mut(device, &mut room),
                Holder::Member { .. } => Occupant::Remote,
                Holder::Bot(bot) => Occupant::Bot(bot),
            };
            // A seat with no pad could never say that it is ready.
            if matches!(occupant, Occupant::Unplugged(_)) && !room.view().is_playing {
                room.send(&Request::Stand(seat, place.holder));
            }
            Place { occupant, ship: place.ship, is_ready: place.is_ready }
        });
        // Any write would count as a change, and the lobby is spawned again at each.
        if seating.place(seat) != place {
            seating.set_place(seat, place);
        }
    }
}

fn pass_on(change: On<ChangeSeating>, room: Option<ResMut<InRoom>>) {
    let Some(mut room) = room else { return };
    match *change {
        ChangeSeating::Sit(occupant) if *room.status() == Status::Present => ask_for_seat(occupant, &mut room),
        ChangeSeating::Sit(occupant) => room.newcomers.push(occupant),
        ChangeSeating::Leave(seat) => {
            if let Some(holder) = holder_of(seat, &room) {
                room.send(&Request::Stand(seat, holder));
            }
        }
        ChangeSeating::SetShip(seat, ship) => room.send(&Request::SetShip(seat, ship)),
        ChangeSeating::SetReady(seat, is_ready) => room.send(&Request::SetReady(seat, is_ready)),
    }
}

fn ask_for_seat(occupant: Occupant, room: &mut InRoom) {
    if let Occupant::Bot(bot) = occupant {
        room.send(&Request::AddBot(bot));
        return;
    }
    let known = (0..=u8::MAX).find(|&device| occupant_of(device, room) == occupant);
    let Some(device) = known.or(u8::try_from(room.occupants.len().max(KEYBOARDS.len())).ok()) else { return };
    *occupant_mut(device, room) = occupant;
    room.send(&Request::Sit { device });
}

fn holder_of(seat: Seat, room: &InRoom) -> Option<Holder> {
    room.view().place(seat).map(|place| place.holder)
}

fn occupant_of(device: u8, room: &InRoom) -> Occupant {
    let index = usize::from(device);
    room.occupants.get(index).or(KEYBOARDS.get(index)).copied().unwrap_or(UNKNOWN_PAD)
}

fn occupant_mut(device: u8, room: &mut InRoom) -> &mut Occupant {
    for missing in room.occupants.len()..=device.into() {
        room.occupants.push(KEYBOARDS.get(missing).copied().unwrap_or(UNKNOWN_PAD));
    }
    &mut room.occupants[usize::from(device)]
}
