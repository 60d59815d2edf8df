//! What the player is told about each boss.

use super::{prelude::*, words::capitalised};
use crate::snapshot::{BossSnapshot, Stance};

pub(super) fn boss_title(boss: RobotKind) -> String {
    format!("The {}", capitalised(boss.name()))
}

/// The whole trick, as the boss makes its entrance.
pub(super) fn boss_trick(boss: RobotKind) -> &'static str {
    match boss {
        RobotKind::Warden => "A reverse throws its iris open",
        RobotKind::Twins => "Mark the open one as the laser comes",
        RobotKind::Strider => "Mark all four legs to bring it down",
        RobotKind::Serpent => "The beam cuts it at a marked link",
        RobotKind::Mason => "Lure a bomber to its cover",
        _ => "Shoot a mirror to turn the beam on it",
    }
}

/// The one thing to do next, if there is any but to stay alive.
pub(super) fn boss_advice(boss: &BossSnapshot) -> Option<&'static str> {
    Some(match (boss.kind, boss.stance) {
        (_, Stance::Entering | Stance::Reeling) => return None,
        (RobotKind::Warden, Stance::Shut) => "graze, then reverse the laser",
        (RobotKind::Warden, Stance::Open) => "shoot it now",
        (RobotKind::Strider, Stance::Shut) => "mark all four legs",
        (RobotKind::Mason, Stance::Shut) => "blow up a bomber by its cover",
        (RobotKind::Serpent, _) => "mark a link as the laser comes",
        (RobotKind::Crown, Stance::Shut) => "shoot a mirror ahead of the laser",
        (RobotKind::Crown, Stance::Open) => "keep it turned for the laser",
        _ => "mark it as the laser comes",
    })
}
