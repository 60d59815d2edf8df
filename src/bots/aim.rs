//! Choosing a shot.

use bevy::prelude::*;

use super::{GLANCE_SECONDS, knob, sight::View};
use crate::{
    RobotState,
    config::{Zone, roster::Role},
    rules::mark::Mark,
};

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
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(worth, _)| *worth > knob(7, 0.0)).map(|(_, aim)| aim)
}

/// What it is worth to hit `robot`, which the beam reaches in `due` seconds, in marked kills.
fn worth(view: &View, robot: &RobotState, due: f32, zone: Zone) -> f32 {
    if zone == Zone::Clear {
        return 0.0;
    }
    let is_direct = zone == Zone::Core;
    if robot.kind.role() != Role::Troop {
        return if is_direct { knob(8, 3.0) } else { 0.5 };
    }
    let is_close = view.at.distance(robot.position.into()) < knob(9, 130.0);
    let is_doomed = robot.mark_seconds > due + knob(10, 0.3);
    let reaping = match () {
        () if is_direct && robot.health <= view.tuning.cannon.direct_damage && due < view.tuning.mark.seconds => {
            -knob(11, 0.6)
        }
        () if is_doomed => 0.0,
        // The sooner the beam is due, the fewer chances there will be.
        () if Mark::seconds_for(zone, view.tuning) > due => 1.0 / (1.0 + knob(12, 0.7) * due),
        () => knob(13, 0.08),
    };
    reaping + if is_close && robot.mark_seconds < view.tuning.cannon.reload_seconds { knob(14, 0.8) } else { 0.0 }
}
