//! Marks: a robot that the cannon has tagged blows up in the laser instead of feeding it.

use bevy_app::App;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use serde::Serialize;

use crate::{
    model::{Countdown, Tuning, Zone},
    rules::{
        registry::Register,
        tick::{Step, Tick},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Mark>().add_systems(Tick, fade_marks.in_set(Step::FadeMarks));
}

/// Every robot has one, so that marking never moves a robot between tables.
#[derive(Component, Clone, Default, Deref, Serialize)]
pub(crate) struct Mark(Countdown);

impl Mark {
    pub fn is_set(&self) -> bool {
        self.0.is_running()
    }

    /// Marking again keeps the longer time. A mark that is new returns its seconds.
    pub fn renew(&mut self, zone: Zone, tuning: &Tuning) -> Option<f32> {
        self.renew_for(tuning.mark.seconds_for(zone))
    }

    pub fn renew_for(&mut self, seconds: f32) -> Option<f32> {
        let was_set = self.is_set();
        self.0 = Countdown::new(seconds.max(self.seconds_left()));
        (self.is_set() && !was_set).then_some(seconds)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn fade_marks(tuning: Res<Tuning>, mut marks: Query<&mut Mark>) {
    for mut mark in &mut marks {
        mark.0.tick(&tuning);
    }
}
