//! The latest tick's events, for tests and tools. No rule reads them.

use bevy_ecs::prelude::*;

use crate::{
    model::Serial,
    snapshot::{Cause, Event, RobotId},
};

#[derive(Resource, Clone, Default)]
pub(super) struct EventLog(Vec<Event>);

impl EventLog {
    pub fn note(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn note_damage(&mut self, body: Serial, amount: f32, cause: Cause) {
        let robot = (body != Serial::HERO).then_some(RobotId(body));
        self.0.extend((amount > 0.0).then_some(Event::Damage { robot, amount, cause }));
    }

    /// `duration` is what renewing the mark returned.
    pub fn note_mark(&mut self, robot: Serial, duration: Option<f32>) {
        self.0.extend(duration.map(|duration| Event::Mark { robot: RobotId(robot), duration }));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Wounds and marks were noted in the order of a query, which differs in a clone. So they come first,
    /// body by body, and the rest follow in the order in which they happened.
    pub fn events(&self, burns: impl Iterator<Item = (Serial, f32)>) -> Vec<Event> {
        let mut all = Self(self.0.clone());
        burns.for_each(|(body, amount)| all.note_damage(body, amount, Cause::Halo));
        all.0.sort_by_key(|event| match *event {
            Event::Damage { robot, .. } => robot.map_or(Serial::HERO, |robot| robot.0),
            Event::Mark { robot, .. } => robot.0,
            _ => Serial(u64::MAX),
        });
        all.0
    }
}
