//! The latest tick's public [`Event`]s, for tests and tools. No rule reads them.

use bevy_ecs::prelude::*;

use crate::{
    model::{Seat, Serial},
    snapshot::{Cause, Event, RobotId},
};

#[derive(Resource, Clone)]
pub(super) struct EventLog {
    events: Vec<Event>,
    /// The seats whose serials are kept for heroes, which tell a hero's serial from a robot's.
    seats: &'static [Seat],
}

impl EventLog {
    pub fn new(seats: &'static [Seat]) -> Self {
        Self { events: Vec::new(), seats }
    }

    pub fn add(&mut self, event: Event) {
        self.events.push(event);
    }

    /// `dealt_by` is the seat whose cannon or mark did the damage, if any did.
    pub fn add_damage(&mut self, body: Serial, amount: f32, cause: Cause, dealt_by: Option<Seat>) {
        if amount <= 0.0 {
            return;
        }
        self.add(match self.seats.iter().find(|&&seat| Serial::from(seat) == body) {
            Some(&seat) => Event::Damage { robot: None, amount, cause, seat: Some(seat) },
            None => Event::Damage { robot: Some(RobotId(body)), amount, cause, seat: dealt_by },
        });
    }

    pub fn add_mark(&mut self, robot: Serial, duration: f32, seat: Seat) {
        self.add(Event::Mark { robot: RobotId(robot), duration, seat });
    }

    pub fn clear(&mut self) {
        self.events.clear();
    }

    /// Wounds and marks were added in the order of a query, which differs in a clone. So they come first,
    /// body by body, and the rest follow in the order in which they happened.
    pub fn events(&self, burns: impl Iterator<Item = (Serial, f32)>) -> Vec<Event> {
        let mut all = self.clone();
        for (body, amount) in burns {
            all.add_damage(body, amount, Cause::Halo, None);
        }
        all.events.sort_by_key(|event| match *event {
            Event::Damage { robot: Some(robot), .. } | Event::Mark { robot, .. } => robot.0,
            Event::Damage { seat: Some(seat), .. } => seat.into(),
            _ => Serial(u64::MAX),
        });
        all.events
    }
}
