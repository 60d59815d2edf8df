//! Chooses where a bot shoots.
//!
//! The worth of a shot is counted in marked kills.

use bevy_math::Vec2;

use super::{bot::GLANCE_SECONDS, sight::View};
use crate::{
    model::{Role, Zone},
    snapshot::RobotState,
};

/// A bot keeps the cannon loaded rather than take a shot that is worth less than this.
const LEAST_WORTH: f32 = 0.07;
const BOSS_HIT: f32 = 3.0;
const BOSS_SPLASH: f32 = 0.5;
/// A robot within this distance is a threat, and so worth slowing with a mark.
const CLOSE_RANGE: f32 = 190.0;
/// A mark that outlasts the beam's arrival by this long needs no renewing.
const MARK_TO_SPARE_SECONDS: f32 = 0.2;
/// The cost of shooting dead what the beam would have reaped.
const WASTED_KILL: f32 = 0.56;
const DISCOUNT_A_SECOND: f32 = 0.6;
const ANY_HIT: f32 = 0.09;
const SLOWED_THREAT: f32 = 0.8;

/// A robot that could be shot.
struct Prospect<'a> {
    robot: &'a RobotState,
    seconds_until_beam: f32,
}

/// The robots that are in range and can be hurt, nearest first.
fn targets<'a>(view: &'a View) -> impl Iterator<Item = &'a RobotState> {
    let is_in_range = |robot: &RobotState| {
        view.at.distance(robot.position.into()) < view.loadout.cannon.range + view.tuning.body(robot.kind).radius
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
    let prospects: Vec<_> = targets(view)
        .map(|robot| Prospect { robot, seconds_until_beam: view.seconds_until_beam(robot.position.into()) })
        .collect();

    // A shot splashes, so it is worth the sum of what it does to every robot.
    let worth_of_aim = |aim: Vec2| {
        let shot = view.tuning.shot(view.loadout, view.at, aim, &beams);
        let worths = prospects.iter().map(|prospect| {
            let zone =
                view.tuning.grade(view.loadout, &shot, prospect.robot.kind, prospect.robot.position.into(), &beams);
            worth_of_hit(view, prospect, zone)
        });
        worths.sum::<f32>()
    };
    let aims = prospects.iter().map(|prospect| towards(view, prospect.robot));
    let (worth, aim) = aims.map(|aim| (worth_of_aim(aim), aim)).max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (worth > LEAST_WORTH).then_some(aim)
}

/// What it is worth to catch a robot in this `zone` of a shot.
fn worth_of_hit(view: &View, prospect: &Prospect, zone: Zone) -> f32 {
    let &Prospect { robot, seconds_until_beam } = prospect;
    let tuning = view.tuning;
    if zone == Zone::Clear {
        return 0.0;
    }
    let is_direct = zone == Zone::Core;
    if robot.kind.role() != Role::Troop {
        return if is_direct { BOSS_HIT } else { BOSS_SPLASH };
    }

    let would_die = is_direct && robot.health <= view.loadout.cannon.direct_damage;
    let is_doomed = robot.mark_seconds > seconds_until_beam + MARK_TO_SPARE_SECONDS;
    let worth = if would_die && seconds_until_beam < tuning.mark.seconds {
        -WASTED_KILL
    } else if is_doomed {
        0.0
    } else if tuning.mark.seconds_for(zone) > seconds_until_beam {
        // The sooner the beam is due, the fewer chances there will be.
        1.0 / (1.0 + DISCOUNT_A_SECOND * seconds_until_beam)
    } else {
        ANY_HIT
    };

    let is_close = view.at.distance(robot.position.into()) < CLOSE_RANGE;
    let needs_slowing = is_close && robot.mark_seconds < view.loadout.cannon.reload_seconds;
    if needs_slowing { worth + SLOWED_THREAT } else { worth }
}
