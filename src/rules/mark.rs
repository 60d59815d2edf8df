//! Marks: a robot that the cannon has tagged blows up in the laser instead of feeding it.

use super::prelude::*;
use crate::config::Zone;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, fade_marks.in_set(Step::Expire));
}

/// Stored on every robot, so that marking never moves one between tables.
#[derive(Component, Default)]
pub(crate) struct Mark(Countdown);

impl Mark {
    pub fn is_set(&self) -> bool {
        self.0.is_running()
    }

    pub fn seconds_left(&self) -> f32 {
        self.0.seconds_left()
    }

    /// How long a hit in this zone marks for.
    pub fn seconds_for(zone: Zone, tuning: &Tuning) -> f32 {
        match zone {
            Zone::Core => tuning.mark.seconds,
            Zone::Halo { depth } => tuning.mark.edge_seconds.lerp(tuning.mark.seconds, depth),
            Zone::Clear => 0.0,
        }
    }

    /// Marking again keeps the longer time.
    pub(super) fn renew(&mut self, zone: Zone, tuning: &Tuning) {
        self.0 = Countdown::new(Self::seconds_for(zone, tuning).max(self.seconds_left()));
    }
}

fn fade_marks(tuning: Res<Tuning>, mut marks: Query<&mut Mark>) {
    for mut mark in &mut marks {
        mark.0.tick(&tuning);
    }
}
