//! How bodies move: along one straight path a tick.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    model::{Countdown, Position, Tuning},
    rules::registry::Register,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Position>().track_component::<Movement>();
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Movement {
    /// Where the body wants to go. Length 1 is its top speed.
    heading: Vec2,
    /// The crowd's push, in units a second.
    push: Vec2,
    /// What is left of a dash, a knock-back or a bounce.
    burst: Vec2,
    burst_ticks: u32,
}

impl Movement {
    pub fn heading(&self) -> Vec2 {
        self.heading
    }

    pub fn steer(&mut self, heading: Vec2) {
        self.heading = heading;
    }

    pub fn set_push(&mut self, push: Vec2) {
        self.push = push;
    }

    /// Replaces walking until exactly `travel` has been covered, however `seconds` is rounded.
    pub fn burst(&mut self, travel: Vec2, seconds: f32, tuning: &Tuning) {
        self.burst = travel;
        self.burst_ticks = Countdown::ticks_in(seconds, tuning).max(1);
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

    /// The path on from `from` for one tick, for a hull of `radius` that walks at `speed`.
    #[inline]
    pub fn advance(&mut self, from: Vec2, speed: f32, radius: f32, tuning: &Tuning) -> Position {
        let stride = self.next_stride(speed, tuning.tick_seconds());
        Position { before: from, now: tuning.arena.on_floor(from + stride, radius) }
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
