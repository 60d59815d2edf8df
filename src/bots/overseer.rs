//! How a bot drives the laser. It feeds the beam where no hero can interfere, drops the rest of its packs on the
//! heroes, and calls a move when one of them is badly placed for it.

use std::f32::consts::{PI, TAU};

use bevy_math::Vec2;

use super::sight::View;
use crate::{
    intent::Intent,
    model::{Arm, LaserMove, RobotKind},
    snapshot::ConsoleSnapshot,
};

/// The pointer slows down within this distance of its goal, and a pack is dropped within it.
const NEAR_ENOUGH: f32 = 70.0;
/// The bot feeds the laser until it has this fraction of the speed that meals can add.
const WELL_FED: f32 = 0.8;
/// A brake is worth calling if it lets this many marks fade before the beam reaps them.
const MARKS_WORTH_A_BRAKE: usize = 8;

/// `error` is how far the bot's hand is off.
pub(super) fn intent(view: &View, console: &ConsoleSnapshot, error: Vec2) -> Intent {
    let flying = view.seen().heroes.iter().filter(|hero| hero.is_flying);
    let heroes: Vec<_> = flying.map(|hero| (Vec2::from(hero.position), hero.shield)).collect();
    let goal = view.tuning.arena.on_floor(drop_zone(view, console, &heroes) + error, 0.0);
    let way = goal - view.hero.position.now;
    let called = best_move(view, &heroes).filter(|_| !console.cooldown.is_running());
    Intent {
        movement: (way / NEAR_ENOUGH).into(),
        fire: way.length() < NEAR_ENOUGH,
        dash: called == Some(LaserMove::Surge),
        reverse: called == Some(LaserMove::Reverse),
        brake: called == Some(LaserMove::Brake),
        ..Intent::default()
    }
}

/// Each hero comes with its shield.
fn drop_zone(view: &View, console: &ConsoleSnapshot, heroes: &[(Vec2, f32)]) -> Vec2 {
    let tuning = view.tuning;
    let arm = &view.arms[0];
    let is_hungry = view.seen().laser_speedup < WELL_FED * tuning.laser.max_speedup;
    let weakest = heroes.iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|&(at, _)| at);
    match weakest {
        Some(hero) if !is_hungry || console.next_kind != RobotKind::Grunt => {
            // A hero keeps ahead of the beam, so that is where it will be when the pack lands.
            Vec2::from_angle(0.5 * arm.spin * tuning.spawn.warning_seconds).rotate(hero)
        }
        _ => arm.ahead(arm.spin.abs() * tuning.spawn.warning_seconds + 0.4, 0.8 * tuning.arena.radius),
    }
}

fn best_move(view: &View, heroes: &[(Vec2, f32)]) -> Option<LaserMove> {
    let arm = &view.arms[0];
    let is_any_within =
        |radians: std::ops::Range<f32>| heroes.iter().any(|&(at, _)| radians.contains(&arm.radians_until(at)));
    if is_any_within(0.1..0.3 * PI) {
        Some(LaserMove::Surge)
    } else if is_any_within(TAU - 0.15 * PI..TAU) {
        Some(LaserMove::Reverse)
    } else if marks_that_a_brake_outlasts(view, arm) >= MARKS_WORTH_A_BRAKE {
        Some(LaserMove::Brake)
    } else {
        None
    }
}

fn marks_that_a_brake_outlasts(view: &View, arm: &Arm) -> usize {
    let numbers = &view.tuning.overseer;
    let delay = (1.0 - numbers.brake_speed) * numbers.brake_seconds;
    let is_outlasted = |position, mark_seconds| {
        let due = arm.seconds_until(Vec2::from(position), view.tuning.laser.kill_radius);
        due > numbers.warning_seconds && (due..due + delay).contains(&mark_seconds)
    };
    view.robots.iter().filter(|robot| is_outlasted(robot.position, robot.mark_seconds)).count()
}
