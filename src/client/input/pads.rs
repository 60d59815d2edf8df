//! Keeps a seat for a pad that has dropped out, and gives it back.
//!
//! A pad that is plugged in again may come under any entity, even that of another pad of its model. So it is known by
//! its model where that leaves no doubt, and otherwise its owner claims the seat by pressing a button.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::input::{
    InputSystems,
    gamepad::{GamepadConnection, GamepadConnectionEvent},
};

use crate::{
    client::{
        prelude::*,
        seats::{Device, Occupant, PadModel, Seating},
    },
    model::Seat,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (follow_connections, reseat_pads).chain();
    app.add_systems(PreUpdate, systems.after(InputSystems).before(Frame::Command));
}

/// A pad has taken the seat that was kept for it.
#[derive(Event)]
pub(crate) struct PadReturned(pub Seat);

fn follow_connections(
    mut commands: Commands,
    mut connections: MessageReader<GamepadConnectionEvent>,
    models: Query<&PadModel>,
    mut seating: ResMut<Seating>,
) {
    for event in connections.read() {
        let pad = event.gamepad;
        if let GamepadConnection::Connected { name, vendor_id, product_id } = &event.connection {
            let model = BuildHasherDefault::<DefaultHasher>::default().hash_one((name, vendor_id, product_id));
            commands.entity(pad).insert(PadModel(model));
            continue;
        }
        let Some(seat) = seating.seat_of(Device::Pad(pad)) else { continue };
        if !seating.is_in_play && !seating.is_online {
            seating.vacate(seat);
            seating.close_up();
        } else if let Ok(&model) = models.get(pad)
            && let Some(place) = seating.place_mut(seat)
        {
            place.occupant = Occupant::Unplugged(model);
        }
    }
}

fn reseat_pads(mut commands: Commands, pads: Query<(Entity, &Gamepad, Ref<PadModel>)>, mut seating: ResMut<Seating>) {
    for (pad, buttons, model) in &pads {
        if !seating.is_free(Device::Pad(pad)) {
            continue;
        }
        let of_its_model: Vec<_> = seating.unplugged().filter(|&(_, lost)| lost == *model).collect();
        let is_pressed = buttons.get_just_pressed().next().is_some();
        let claimed = match of_its_model[..] {
            // A spare pad that was lying there all along must not snatch the seat.
            [only] if model.is_changed() => Some(only),
            [first, ..] if is_pressed => Some(first),
            [] if is_pressed => seating.unplugged().next(),
            _ => None,
        };
        if let Some((seat, _)) = claimed
            && let Some(place) = seating.place_mut(seat)
        {
            place.occupant = Occupant::Person(Device::Pad(pad));
            commands.trigger(PadReturned(seat));
        }
    }
}
