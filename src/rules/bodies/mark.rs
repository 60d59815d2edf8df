//! Marks: a robot that the cannon has tagged blows up in the laser instead of feeding it.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{
    model::{Countdown, Seat, Tuning},
    rules::{
        registry::Register,
        tick::{Step, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Mark>().add_systems(Tick, fade_marks.in_set(Step::RunDown));
}

/// Every robot has one, so that marking never moves a robot between tables.
#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Mark {
    time_left: Countdown,
    /// The seat that marked it last.
    seat: Seat,
}

impl Mark {
    pub fn is_set(&self) -> bool {
        self.time_left.is_running()
    }

    pub fn time_left(&self) -> Countdown {
        self.time_left
    }

    /// Whose mark it is, while it lasts.
    pub fn owner(&self) -> Option<Seat> {
        self.is_set().then_some(self.seat)
    }

    /// Marking again keeps the longer time, and makes the mark this seat's. Returns whether the mark is new.
    pub fn renew(&mut self, seat: Seat, seconds: f32) -> bool {
        let was_set = self.is_set();
        self.time_left = Countdown::new(seconds.max(self.time_left.seconds_left()));
        self.seat = seat;
        self.is_set() && !was_set
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn fade_marks(tuning: Res<Tuning>, mut marks: Query<&mut Mark>) {
    for mut mark in &mut marks {
        mark.time_left.tick(&tuning);
    }
}
