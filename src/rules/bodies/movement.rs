//! How bodies move: along one straight path a tick.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    model::{Countdown, Deck, Hull, Position, Tuning},
    rules::registry::Register,
};

pub(super) fn plugin(app: &mut App) {
    app.track_component::<Position>().track_component::<Movement>();
}

#[derive(Component, Clone, Default, Serialize)]
pub(crate) struct Movement {
    /// Where the body wants to go. Length 1 is its top speed.
    heading: Vec2,
    /// What it is after, if that is worth a way round the fixtures.
    quarry: Option<Vec2>,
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
        self.quarry = None;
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
        self.steer(((goal - from) / BRAKING_DISTANCE).clamp_length_max(1.0));
    }

    /// As [`Self::head_for`], but `routing.rs` then finds the way round whatever stands between.
    pub fn pursue(&mut self, from: Vec2, quarry: Vec2) {
        self.head_for(from, quarry);
        self.set_quarry(quarry);
    }

    pub fn quarry(&self) -> Option<Vec2> {
        self.quarry
    }

    pub fn set_quarry(&mut self, quarry: Vec2) {
        self.quarry = Some(quarry);
    }

    /// As [`Self::head_for`], but around the hub instead of into it.
    pub fn circle_to(&mut self, from: Vec2, goal: Vec2) {
        const WIDEST_TURN: f32 = 0.6;
        let direction = from.normalize_or(Vec2::X).rotate_towards(goal.normalize_or(Vec2::X), WIDEST_TURN);
        self.head_for(from, direction * goal.length());
    }

    /// The path on from `from` for one tick, for a hull that walks at `speed`. A belt does not carry a body in a burst.
    #[inline]
    pub fn advance(&mut self, from: Vec2, speed: f32, hull: Hull, deck: &Deck, tuning: &Tuning) -> Position {
        let drift = if self.is_bursting() { Vec2::ZERO } else { deck.drift(from, tuning.tick_seconds()) };
        let stride = self.next_stride(speed, tuning.tick_seconds());
        deck.step(from, stride + drift, hull, &tuning.arena)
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
