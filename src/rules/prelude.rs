//! What nearly every rule needs.

pub(super) use bevy_app::App;
pub(super) use bevy_derive::Deref;
pub(super) use bevy_ecs::prelude::*;
pub(super) use bevy_math::Vec2;
pub(super) use serde::Serialize;

pub(super) use super::{
    bodies::{Arrival, Guard, Health, Hero, Heroes, Mark, Movement, Robot, RobotOrArrival},
    event_log::EventLog,
    registry::Register,
    run::{Run, is_fighting},
    tick::{Step, Tick},
};
pub(super) use crate::{
    geometry::Straight,
    model::{Beams, Countdown, Deck, Loadout, Position, Presence, RobotKind, Seat, Serial, Snare, Tuning},
    snapshot::{Cause, Cue, Kill},
};
