//! Which body is which.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::Serialize;

use super::{health::Burn, mark::Mark, movement::Movement};
use crate::{
    model::{Body, Countdown, Hull, Presence, RobotKind, Role, Seat, Serial, Tuning, Variant},
    rules::registry::Register,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().register_component::<Serial>();
    app.track_resource::<Serials>();
    app.track_component::<Hero>().track_component::<Presence>().track_component::<Robot>().track_component::<Arrival>();
}

/// A query filter for the robots and for those that are about to land, since both count towards a crowd.
pub(crate) type RobotOrArrival = Or<(With<Robot>, With<Arrival>)>;

#[derive(Component, Clone, Serialize)]
#[require(Movement, Burn)]
pub(crate) struct Hero;

#[derive(Component, Clone, Copy, Serialize)]
#[require(Movement, Mark, Burn)]
pub(crate) struct Robot {
    pub kind: RobotKind,
    pub variant: Variant,
}

impl Robot {
    pub fn plain(kind: RobotKind) -> Self {
        Self { kind, variant: Variant::default() }
    }

    #[inline]
    pub fn body(&self, tuning: &Tuning) -> Body {
        tuning.body(self.kind).varied(self.variant)
    }

    /// However large a variant is, it must fit on the floor.
    #[inline]
    pub fn hull(&self, tuning: &Tuning) -> Hull {
        let radius = self.body(tuning).radius.min((tuning.arena.radius - tuning.arena.hub_radius) / 2.0 - 1.0);
        Hull { radius, fits_portals: self.kind.role() == Role::Troop }
    }
}

/// Where a robot is about to appear.
#[derive(Component, Clone, Serialize)]
pub(crate) struct Arrival {
    pub robot: Robot,
    pub warning: Countdown,
    pub seconds_blocked: f32,
}

/// The latest serial that was handed out.
#[derive(Resource, Clone, Serialize)]
pub(crate) struct Serials(u64);

impl Serials {
    /// The first serials are kept for the heroes of these seats.
    pub fn after_heroes(seats: &[Seat]) -> Self {
        Self(seats.len() as u64 - 1)
    }

    pub fn next(&mut self) -> Serial {
        self.0 += 1;
        Serial(self.0)
    }
}
