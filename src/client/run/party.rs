//! People come and go in mid-run.

use leafwing_input_manager::prelude::ActionState;
use strum::VariantArray;

use super::current::LiveRun;
use crate::{
    bots::Bot,
    client::{
        clock::Wait,
        input::{Controller, Navigate, PadReturned},
        notices::Notice,
        prelude::*,
        seats::{Device, Occupant, Seating},
        ui::kit::cycle,
    },
    model::{Presence, Seat, SeatChange, Ship},
};

pub(super) fn plugin(app: &mut App) {
    let is_party_playing = in_state(Screen::Playing).and_then(|seating: Res<Seating>| seating.is_in_play);
    app.add_systems(PreUpdate, (change_ships, join).chain().in_set(Frame::Command).run_if(is_party_playing))
        .add_observer(leave)
        .add_observer(welcome_back);
}

/// Trigger one to have a seat's person or bot leave the party.
#[derive(Event, Clone)]
pub(crate) struct Leave(pub Seat);

fn join(
    controllers: Query<(&Controller, &ActionState<Navigate>)>,
    mut seating: ResMut<Seating>,
    mut live_run: ResMut<LiveRun>,
    mut notices: MessageWriter<Notice>,
) {
    for (controller, actions) in &controllers {
        // Space is the left half's button, and the keyboard with the mouse joins only in the lobby.
        let device = **controller;
        if !actions.just_pressed(&Navigate::Confirm) || device == Device::KeysAndMouse || !seating.is_free(device) {
            continue;
        }
        let Some((seat, ship)) = seating.take_seat(Occupant::Person(device)) else {
            notices.write(Notice("All four seats are taken.".into()));
            continue;
        };
        let joined = live_run.recorder.change_seat(SeatChange::Join(seat, ship));
        if joined.is_err() {
            seating.vacate(seat);
            notices.write(Notice("This game keeps its seats. You can join the next one.".into()));
        }
    }
}

/// A newcomer can pick a ship for as long as it waits.
fn change_ships(
    controllers: Query<(&Controller, &ActionState<Navigate>)>,
    mut seating: ResMut<Seating>,
    mut live_run: ResMut<LiveRun>,
) -> Result {
    for (controller, actions) in &controllers {
        let steps =
            i32::from(actions.just_pressed(&Navigate::Right)) - i32::from(actions.just_pressed(&Navigate::Left));
        let Some(seat) = seating.seat_of(**controller).filter(|_| steps != 0) else { continue };
        let is_waiting =
            live_run.snapshot().heroes.get(seat.index()).is_some_and(|hero| hero.presence == Presence::Waiting);
        if is_waiting
            && live_run.recorder.setup().party.players() > 1
            && let Some(place) = seating.place_mut(seat)
        {
            place.ship = cycle(Ship::VARIANTS, place.ship, steps);
            live_run.recorder.change_seat(SeatChange::Leave(seat))?;
            live_run.recorder.change_seat(SeatChange::Join(seat, place.ship))?;
        }
    }
    Ok(())
}

fn leave(
    leave: On<Leave>,
    mut seating: ResMut<Seating>,
    mut live_run: ResMut<LiveRun>,
    mut notices: MessageWriter<Notice>,
) {
    let seat = leave.0;
    seating.vacate(seat);
    if !seating.is_in_play {
        seating.close_up();
        return;
    }
    live_run.pilots.retain(|pilot| pilot.seat() != seat);
    let left = live_run.recorder.change_seat(SeatChange::Leave(seat));
    // A match needs all its seats to its end.
    if left.is_err() {
        live_run.add_bot(Bot::Skilled, seat);
        notices.write(Notice(format!("A bot plays on for player {}.", seat.number())));
    }
}

/// The fight goes on only after a countdown, since the press that claimed the seat may also have chosen Resume.
fn welcome_back(
    returned: On<PadReturned>,
    mut commands: Commands,
    stage: Res<State<Stage>>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write(Notice(format!("Player {}'s pad is back.", returned.0.number())));
    if *stage == Stage::Run {
        commands.trigger(Wait::Start);
    }
}
