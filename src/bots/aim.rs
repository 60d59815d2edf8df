//! Choosing a shot.

use bevy_math::Vec2;

use super::{bot::GLANCE_SECONDS, sight::View};
use crate::{
    model::{Role, Zone},
    snapshot::RobotState,
};

/// Below this it keeps the cannon loaded.
const LEAST_WORTH: f32 = 0.07;
const BOSS_HIT: f32 = 3.0;
const CLOSE_RANGE: f32 = 190.0;
const MARK_TO_SPARE_SECONDS: f32 = 0.2;
/// The cost of shooting dead what the beam would have reaped.
const WASTED_KILL: f32 = 0.56;
const DISCOUNT_A_SECOND: f32 = 0.6;
const ANY_HIT: f32 = 0.09;
const SLOWED_THREAT: f32 = 0.8;

fn targets<'a>(view: &'a View) -> impl Iterator<Item = &'a RobotState> {
    let is_in_range = |robot: &RobotState| {
        view.at.distance(robot.position.into()) < view.tuning.cannon.range + view.tuning.body(robot.kind).radius
    };
    view.robots.iter().filter(move |robot| robot.can_be_hurt && is_in_range(robot))
}

fn towards(view: &View, robot: &RobotState) -> Vec2 {
    (Vec2::from(robot.position) - view.at).normalize_or(Vec2::X)
}

pub(super) fn at_nearest(view: &View) -> Option<Vec2> {
    targets(view).next().map(|robot| towards(view, robot))
}

/// The shot that leaves the most robots marked when the beam gets to them.
pub(super) fn to_mark_most(view: &View) -> Option<Vec2> {
    if view.hero.reload.seconds_left() > GLANCE_SECONDS {
        return None;
    }
    let beams: Vec<_> = view.arms.iter().map(|arm| arm.line()).collect();
    let prospects: Vec<_> =
        targets(view).map(|robot| (robot, view.seconds_until_beam(robot.position.into()))).collect();
    let rated = prospects.iter().map(|(target, _)| {
        let aim = towards(view, target);
        let shot = view.tuning.shot(view.at, aim, &beams);
        let worths = prospects.iter().map(|&(robot, due)| {
            worth(view, robot, due, view.tuning.grade(&shot, robot.kind, robot.position.into(), &beams))
        });
        (worths.sum::<f32>(), aim)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(worth, _)| *worth > LEAST_WORTH).map(|(_, aim)| aim)
}

/// What it is worth to hit `robot`, which the beam reaches in `due` seconds, in marked kills.
fn worth(view: &View, robot: &RobotState, due: f32, zone: Zone) -> f32 {
    if zone == Zone::Clear {
        return 0.0;
    }
    let is_direct = zone == Zone::Core;
    if robot.kind.role() != Role::Troop {
        return if is_direct { BOSS_HIT } else { 0.5 };
    }
    let is_close = view.at.distance(robot.position.into()) < CLOSE_RANGE;
    let is_doomed = robot.mark_seconds > due + MARK_TO_SPARE_SECONDS;
    let reaping = match () {
        () if is_direct && robot.health <= view.tuning.cannon.direct_damage && due < view.tuning.mark.seconds => {
            -WASTED_KILL
        }
        () if is_doomed => 0.0,
        // The sooner the beam is due, the fewer chances there will be.
        () if view.tuning.mark.seconds_for(zone) > due => 1.0 / (1.0 + DISCOUNT_A_SECOND * due),
        () => ANY_HIT,
    };
    reaping + if is_close && robot.mark_seconds < view.tuning.cannon.reload_seconds { SLOWED_THREAT } else { 0.0 }
}
