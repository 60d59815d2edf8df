//! Where things are and how they move: along one straight path a tick.

use super::{prelude::*, waves::Waves};
use crate::config::roster::Role;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, move_bodies.in_set(Step::Move));
}

/// An entity's path over the latest tick. Everything that belongs to a run has one.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Position {
    pub before: Vec2,
    pub now: Vec2,
}

impl Position {
    /// Appearing somewhere is not a journey, so it sweeps nothing.
    pub fn at(point: Vec2) -> Self {
        Self { before: point, now: point }
    }

    /// Where it was at `time`, from 0 to 1 through the tick.
    pub fn during(&self, time: f32) -> Vec2 {
        self.before + self.stride() * time
    }

    pub fn stride(&self) -> Vec2 {
        self.now - self.before
    }

    /// The nearest that two entities came to each other during the tick.
    pub fn closest_to(&self, other: &Self) -> f32 {
        Straight::segment(self.before - other.before, self.now - other.now).distance(Vec2::ZERO)
    }
}

/// An entity's place in the order of spawning, which unlike query order is the same in every run.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Serial(pub u64);

#[derive(Resource, Default)]
pub(crate) struct Serials(u64);

impl Serials {
    pub fn next(&mut self) -> Serial {
        self.0 += 1;
        Serial(self.0)
    }
}

#[derive(Component, Default)]
pub(crate) struct Motion {
    /// Where it wants to go. Length 1 is its top speed.
    pub heading: Vec2,
    /// The crowd's push, in units a second.
    pub push: Vec2,
    /// A dash, knock-back or bounce: what is left of it.
    burst: Vec2,
    burst_ticks: u32,
}

impl Motion {
    /// Replaces walking until exactly `travel` has been covered, however `seconds` is rounded.
    pub fn burst(&mut self, travel: Vec2, seconds: f32, tuning: &Tuning) {
        (self.burst, self.burst_ticks) = (travel, tuning.ticks_in(seconds).max(1));
    }

    pub fn is_bursting(&self) -> bool {
        self.burst_ticks > 0
    }

    /// Heads for `goal`, easing off at the last so as not to shake on the spot.
    pub fn head_for(&mut self, from: Vec2, goal: Vec2) {
        const BRAKING_DISTANCE: f32 = 12.0;
        self.heading = ((goal - from) / BRAKING_DISTANCE).clamp_length_max(1.0);
    }

    /// As [`Self::head_for`], but around the hub instead of into it.
    pub fn circle_to(&mut self, from: Vec2, goal: Vec2) {
        const WIDEST_TURN: f32 = 0.6;
        let direction = from.normalize_or(Vec2::X).rotate_towards(goal.normalize_or(Vec2::X), WIDEST_TURN);
        self.head_for(from, direction * goal.length());
    }

    fn next_stride(&mut self, speed: f32, seconds: f32) -> Vec2 {
        if !self.is_bursting() {
            return (self.heading * speed + self.push) * seconds;
        }
        let stride = self.burst / self.burst_ticks as f32;
        self.burst -= stride;
        self.burst_ticks -= 1;
        stride
    }
}

/// The nearest place to `point` where a hull of `radius` is clear of the hub and the wall.
pub(crate) fn on_floor(point: Vec2, radius: f32, tuning: &Tuning) -> Vec2 {
    let (nearest, furthest) = (tuning.arena.hub_radius + radius, tuning.arena.radius - radius);
    if (nearest * nearest..=furthest * furthest).contains(&point.length_squared()) {
        return point;
    }
    point.normalize_or(Vec2::X) * point.length().clamp(nearest, furthest)
}

fn move_bodies(
    tuning: Res<Tuning>,
    run: Res<Run>,
    waves: Res<Waves>,
    mut bodies: Query<(&mut Position, &mut Motion, Option<(&Robot, &Mark)>)>,
) {
    let (seconds, robot_speed) =
        (tuning.tick_seconds(), run.setup.handicap(&tuning).robot_speed * waves.wave.robot_speed);
    for (mut position, mut motion, robot) in &mut bodies {
        let (speed, radius) = match robot {
            None => (tuning.hero.speed, tuning.hero.radius),
            Some((robot, _)) if robot.kind.role() == Role::HubBoss => continue,
            Some((robot, mark)) => {
                let body = tuning.body(robot.kind);
                (body.speed * robot_speed * if mark.is_set() { tuning.mark.speed } else { 1.0 }, body.radius)
            }
        };
        let before = position.now;
        *position = Position { before, now: on_floor(before + motion.next_stride(speed, seconds), radius, &tuning) };
    }
}
