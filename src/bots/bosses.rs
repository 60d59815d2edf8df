//! What a bot knows of each boss's trick: where it has to be, and what is worth a shot besides the boss.

use bevy_math::Vec2;

use super::sight::View;
use crate::{
    model::{Fixture, Maker, RobotKind},
    snapshot::{RobotState, Stance},
};

/// A bot comes this near to a boss that it has to shoot.
const SHOOTING_DISTANCE: f32 = 280.0;

pub(super) fn is_warden_shut(view: &View) -> bool {
    view.boss(RobotKind::Warden).is_some_and(|warden| warden.stance != Stance::Open)
}

fn cover<'a>(view: &'a View) -> impl Iterator<Item = &'a Fixture> {
    view.deck().fixtures().iter().filter(|fixture| fixture.maker == Maker::Cover && !fixture.is_failing())
}

/// Whether the mason is hiding, so that bombers are worth more alive.
pub(super) fn has_cover(view: &View) -> bool {
    cover(view).next().is_some()
}

/// Whether this is a bomber whose blast would break the mason's cover.
pub(super) fn is_by_cover(view: &View, robot: &RobotState) -> bool {
    let reach = view.tuning.robots.bomber.blast_radius;
    robot.kind == RobotKind::Bomber && cover(view).any(|pillar| pillar.distance(robot.position.into()) < reach)
}

/// The place that a boss calls for just now, if the bot is not near enough already.
pub(super) fn place_to_be(view: &View) -> Option<Vec2> {
    // Bombers walk at the hero, so one who waits by the cover brings them to it.
    if let Some(pillar) = cover(view).nth(1) {
        let has_bombers = view.robots.iter().any(|robot| robot.kind == RobotKind::Bomber);
        return has_bombers.then(|| pillar.middle().move_towards(Vec2::ZERO, 3.0 * pillar.radius));
    }
    let is_quarry = |robot: &&RobotState| {
        let walks = robot.kind.boss().is_some_and(|boss| !matches!(boss, RobotKind::Warden | RobotKind::Crown));
        walks && robot.can_be_hurt && robot.mark_seconds == 0.0
    };
    let target = Vec2::from(view.robots.iter().find(is_quarry)?.position);
    (view.at.distance(target) > SHOOTING_DISTANCE).then(|| target.move_towards(view.at, SHOOTING_DISTANCE))
}
