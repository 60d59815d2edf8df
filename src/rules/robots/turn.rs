//! What the kinds' own files have in common: their turns within a step, and quotas.

use super::boss::BossFight;
use crate::{
    model::Role,
    rules::{prelude::*, tick::in_order},
};

pub(super) fn plugin(app: &mut App) {
    for step in [Step::Behave, Step::Equip, Step::Bite, Step::Aftermath] {
        let turns: Vec<_> = RobotKind::ALL.iter().map(|&kind| Turn(kind, step)).collect();
        in_order(app, &turns);
        for turn in turns {
            app.configure_sets(Tick, turn.in_set(step));
            if turn.0.role() != Role::Troop {
                app.configure_sets(Tick, turn.in_set(BossFight));
            }
        }
    }
}

/// A kind's turn within `Behave`, `Equip`, `Bite` or `Aftermath`. Kinds go in roster order, so that a new
/// one needs no ordering of its own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn(pub RobotKind, pub Step);

/// How many more robots may do something that only so many can do at once.
pub(super) struct Quota(pub u32);

impl Quota {
    /// Takes one, and returns whether one was left.
    pub fn take(&mut self) -> bool {
        let is_left = self.0 > 0;
        if is_left {
            self.0 -= 1;
        }
        is_left
    }
}
