//! The one place that says which seat is this machine's.

use bevy::prelude::*;

use crate::model::Seat;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LocalSeat>();
}

/// The seat that the controls steer, unless a bot has it, and that the HUD shows. Every run has the default one.
#[derive(Resource, Default)]
pub(super) struct LocalSeat(pub Seat);

impl LocalSeat {
    /// This machine's seat in a run with these seats. A replay may have fewer than the live run.
    pub fn among(&self, seats: &[Seat]) -> Seat {
        if seats.contains(&self.0) { self.0 } else { Seat::FIRST }
    }
}
