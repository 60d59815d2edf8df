//! Chooses where a bot shoots.
//!
//! The worth of a shot is counted in marked kills.

use bevy_math::Vec2;

use super::{
    bosses::{has_cover, is_by_cover},
    bot::GLANCE_SECONDS,
    sight::View,
};
use crate::{
    geometry::{Bounds, Straight},
    model::{Cover, FixtureKind, LitBeam, RobotKind, Role, Zone},
    snapshot::RobotState,
};

/// A player weighs only so many shots at a glance.
const MOST_AIMS: usize = 10;
/// A mark that outlasts the beam's arrival by this long needs no renewing.
const MARK_TO_SPARE_SECONDS: f32 = 0.2;

/// A robot that could be shot.
struct Prospect<'a> {
    robot: &'a RobotState,
    at: Vec2,
    radius: f32,
    seconds_until_beam: f32,
}

/// Whether the robot is in range and can be hurt.
fn is_target(view: &View, robot: &RobotState) -> bool {
    let range = view.loadout.cannon.range + robot.radius;
    robot.can_be_hurt && view.at.distance(robot.position.into()) < range
}

fn towards(view: &View, robot: &RobotState) -> Vec2 {
    (Vec2::from(robot.position) - view.at).normalize_or(Vec2::X)
}

/// A boss comes first, as it would for anyone. Otherwise it is the nearest robot with no mark, or with one.
pub(super) fn at_nearest(view: &View) -> Option<Vec2> {
    let targets = || view.robots.iter().filter(|robot| is_target(view, robot));
    let boss = targets().find(|robot| robot.kind.role() != Role::Troop && needs_hit(robot));
    let target = boss.or_else(|| targets().find(|robot| needs_hit(robot))).or_else(|| targets().next())?;
    Some(towards(view, target))
}

fn needs_hit(robot: &RobotState) -> bool {
    robot.mark_seconds == 0.0
}

/// The shot that, with all that upgrades add to it, leaves the most robots marked when the beam gets to them.
pub(super) fn to_mark_most(view: &View) -> Option<Vec2> {
    // A hot barrel reloads sooner than the countdown says.
    let reload_rate = 1.0 + view.loadout.upgrades.hot_barrel.total(|each| each.speedup);
    if view.hero.reload.seconds_left() > GLANCE_SECONDS * reload_rate {
        return None;
    }
    let lit_arms = view.arms.iter().filter(|arm| arm.pulse.is_lit());
    let beams: Vec<_> = lit_arms.map(|arm| LitBeam::of_arm(arm, view.tuning)).collect();
    let cover = Cover { beams: &beams, deck: view.deck() };
    let mut prospects = Vec::new();
    for robot in view.robots.iter().filter(|robot| robot.can_be_hurt) {
        let at = Vec2::from(robot.position);
        let radius = robot.radius;
        prospects.push(Prospect { robot, at, radius, seconds_until_beam: view.seconds_until_beam(at) });
    }

    let is_worth_aiming_at =
        |prospect: &&Prospect| is_target(view, prospect.robot) && worth_of_hit(view, prospect, Zone::Core) > 0.0;
    let (bosses, troops): (Vec<_>, Vec<_>) =
        prospects.iter().filter(is_worth_aiming_at).partition(|prospect| prospect.robot.kind.role() != Role::Troop);
    let spread_out = troops.iter().step_by(troops.len().div_ceil(MOST_AIMS).max(1));
    let aims = bosses.iter().chain(spread_out).map(|prospect| towards(view, prospect.robot));
    let rated = aims.map(|aim| (worth_of_aim(view, aim, &prospects, cover), aim));
    let (worth, aim) = rated.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (worth > view.weights.least_worth).then_some(aim)
}

fn worth_of_aim(view: &View, aim: Vec2, prospects: &[Prospect], cover: Cover) -> f32 {
    let View { tuning, loadout, .. } = view;
    let zones = loadout.cannon.zones();
    let mut shot = tuning.shot(loadout, view.at, aim, cover);
    let mut pierce = loadout.cannon.pierce;
    let mut worth = 0.0;
    let bounds = Bounds::around(&shot, zones.reach());
    for prospect in prospects.iter().filter(|prospect| bounds.is_near(prospect.at, prospect.radius)) {
        let zone = loadout.grade(&shot, prospect.at, prospect.radius, cover);
        worth += worth_of_hit(view, prospect, zone);
        if zone != Zone::Clear && prospect.robot.mark_seconds == 0.0 {
            pierce -= 1;
        }
        if pierce == 0 {
            shot = Straight::segment(view.at, shot.closest_point(prospect.at));
            break;
        }
    }

    for (_, line, radius) in tuning.side_shots(loadout, shot, aim, cover) {
        let bounds = Bounds::around(&line, radius);
        for prospect in prospects.iter().filter(|prospect| bounds.is_near(prospect.at, prospect.radius)) {
            if prospect.robot.kind.role() == Role::Troop {
                worth += worth_of_mark(view, prospect, tuning.upgrades.mark_seconds);
            }
        }
    }
    worth
}

/// What it is worth to catch a robot in this `zone` of a shot.
fn worth_of_hit(view: &View, prospect: &Prospect, zone: Zone) -> f32 {
    let &Prospect { robot, seconds_until_beam, .. } = prospect;
    let View { tuning, weights, .. } = view;
    let mark_seconds = tuning.mark.seconds_for(zone);
    let would_die = zone == Zone::Core && robot.health <= view.loadout.cannon.direct_damage;
    match robot.kind.role() {
        _ if zone == Zone::Clear => 0.0,
        // The warden and the strider's legs are worth marking whenever they can be.
        _ if matches!(robot.kind, RobotKind::Warden | RobotKind::Leg) => {
            if robot.mark_seconds == 0.0 {
                weights.boss_hit
            } else {
                0.0
            }
        }
        Role::Troop if zone == Zone::Core && is_by_cover(view, robot) => weights.boss_hit,
        Role::Troop if robot.kind == RobotKind::Bomber && has_cover(view) => -weights.wasted_kill,
        Role::HubBoss | Role::Boss | Role::Part => weights.boss_hit * worth_of_mark(view, prospect, mark_seconds),
        Role::Troop if would_die && seconds_until_beam < tuning.mark.seconds => -weights.wasted_kill,
        Role::Troop => worth_of_mark(view, prospect, mark_seconds),
    }
}

fn worth_of_mark(view: &View, prospect: &Prospect, mark_seconds: f32) -> f32 {
    let &Prospect { robot, at, seconds_until_beam, .. } = prospect;
    let weights = view.weights;
    let is_doomed = robot.mark_seconds > seconds_until_beam + MARK_TO_SPARE_SECONDS;
    let mut worth = if is_doomed {
        0.0
    } else if mark_seconds > seconds_until_beam {
        1.0 / (1.0 + weights.discount_a_second * seconds_until_beam)
    } else {
        weights.any_hit
    };
    let is_by_core = view.deck().of_kind(FixtureKind::Core).any(|core| core.distance(at) < weights.close_range);
    let is_close = is_by_core || view.at.distance(at) < weights.close_range;
    if is_close && robot.mark_seconds < view.loadout.cannon.reload_seconds {
        worth += weights.slowed_threat;
    }
    if robot.kind == RobotKind::Mite { worth * weights.mite_worth } else { worth }
}
