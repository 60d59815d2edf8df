//! How much a bot fears a robot.

use bevy_math::Vec2;

use super::sight::View;
use crate::{
    model::{RobotKind, Role},
    snapshot::RobotState,
};

/// A robot near enough to matter, at one step. By then it may have kept its course, or turned on the hero.
pub(super) struct Threat {
    start: Vec2,
    /// Where the robot will be if it keeps its course.
    ahead: Vec2,
    /// How far the robot can have come in any direction.
    travel: f32,
    touch_distance: f32,
    margin: f32,
    /// The cost of its touch, for a shield at its usual price.
    pub cost: f32,
}

impl Threat {
    pub fn new(robot: &RobotState, seconds: f32, &View { tuning, weights, .. }: &View) -> Self {
        let start = Vec2::from(robot.position);
        let velocity = Vec2::from(robot.velocity);
        let touch_distance = robot.radius + tuning.hero.radius;
        let (margin, weight) = if robot.kind == RobotKind::Mite {
            (weights.robot_margin / 2.0, weights.sting_weight * tuning.robots.mite.sting)
        } else {
            (weights.robot_margin, weights.touch_weight)
        };
        let (ahead, travel) = (start + velocity * seconds, velocity.length() * seconds);
        Self { start, ahead, travel, touch_distance, margin, cost: weight * tuning.touch.damage }
    }

    /// This test spares most calls of [`Self::closeness`], and is false only where that would give 0.
    pub fn may_reach(&self, at: Vec2) -> bool {
        let reach = self.travel + self.touch_distance + self.margin + 1.0;
        self.start.distance_squared(at) < reach * reach
    }

    pub fn closeness(&self, at: Vec2) -> f32 {
        let if_turned = (self.start.distance(at) - self.travel).max(0.0);
        let if_on_course = self.ahead.distance(at);
        closeness(if_on_course.midpoint(if_turned), self.touch_distance, self.margin)
    }
}

pub(super) fn can_hurt(robot: &RobotState) -> bool {
    let is_disarmed = robot.kind == RobotKind::Mite && robot.mark_seconds > 0.0;
    robot.kind.role() != Role::HubBoss && !is_disarmed
}

/// Closeness is 1 within `radius`, and fades to 0 over `margin`.
pub(super) fn closeness(distance: f32, radius: f32, margin: f32) -> f32 {
    let depth = (1.0 - (distance - radius) / margin).clamp(0.0, 1.0);
    depth * depth
}
