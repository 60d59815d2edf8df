//! What the kinds' own files share.

use super::boss::BossFight;
use crate::{
    model::Role,
    rules::{prelude::*, tick::in_order},
};

pub(super) fn plugin(app: &mut App) {
    for step in [Step::Behave, Step::Equip, Step::Aftermath] {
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

/// A kind's turn within `Behave`, `Equip` or `Aftermath`. Kinds go in roster order, so that a new
/// one needs no ordering of its own.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn(pub RobotKind, pub Step);

/// Where the hero is, for robots to steer by.
pub(super) type HeroPosition<'w, 's> = Single<'w, 's, &'static Position, With<Hero>>;

/// How many more robots may do something that only so many can do at once.
pub(super) struct Quota(pub u32);

impl Quota {
    /// Takes one, if one is left.
    pub fn take(&mut self) -> bool {
        self.0.checked_sub(1).inspect(|&left| self.0 = left).is_some()
    }
}
