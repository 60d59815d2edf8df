//! Where a bot expects the beams to be at some moment, once fixtures and mirrors have had their say.

use bevy_math::Vec2;

use super::sight::View;
use crate::{
    geometry::Straight,
    model::{Arm, LitBeam, RobotKind, Source, Stop},
};

#[derive(Default)]
pub(super) struct Light {
    /// Each arm, as far as the first fixture in its way.
    pub arms: Vec<Arm>,
    /// What is thrown off mirrors, widened by lenses or carried by portals, and the twins' beam.
    pub others: Vec<LitBeam>,
}

impl Light {
    pub fn in_seconds(seconds: f32, view: &View) -> Self {
        let mut light =
            Self { arms: view.arms_in(seconds).collect(), others: tether(seconds, view).into_iter().collect() };
        let optics = view.optics();
        if optics.obstacles.is_empty() {
            return light;
        }
        let mut pieces = Vec::new();
        for arm in light.arms.iter_mut().filter(|arm| arm.pulse.is_lit()) {
            optics.cast(arm.line(), arm.width, 1.0, view.tuning, &mut pieces);
            // A robot's mirror may drop at any moment, so only a fixture's shadow is trusted.
            if let Stop::Obstacle(place) = pieces[0].stop
                && let Source::Fixture(_) = optics.obstacles[place].source
            {
                arm.outer = arm.inner + pieces[0].span().length();
            }
            light.others.extend(pieces[1..].iter().map(|piece| LitBeam::of_piece(piece, view.tuning)));
        }
        light
    }

    /// The graded distance from `to` to the nearest beam, which is zero if the way there from `from` crosses one.
    /// `before` is the light at the start of that way.
    pub fn distance(&self, before: &Self, from: Vec2, to: Vec2, kill_radius: f32) -> f32 {
        let mut nearest = f32::INFINITY;
        for (before, arm) in before.arms.iter().zip(&self.arms) {
            if !before.pulse.is_lit() && !arm.pulse.is_lit() {
                continue;
            }
            // The sign of each of these two says which side of the arm the hero is on.
            let across_before = before.direction.perp_dot(from - before.pivot);
            let across_after = arm.direction.perp_dot(to - arm.pivot);
            let across = if across_before * across_after < 0.0 { 0.0 } else { across_after };
            let along = arm.direction.dot(to - arm.pivot);
            let past_the_end = along - along.clamp(arm.inner, arm.outer.max(before.outer).max(arm.inner));
            nearest = nearest.min(Vec2::new(past_the_end, across).length() - (arm.width - 1.0) * kill_radius);
        }
        // These jump about, so none is followed from one moment to the next. The way is judged at its middle too.
        for beam in &self.others {
            nearest = nearest.min(beam.graded_distance(to));
        }
        if from != to {
            for beam in before.others.iter().chain(&self.others) {
                nearest = nearest.min(beam.graded_distance(from.midpoint(to)) + kill_radius);
            }
        }
        nearest
    }
}

/// The twins are taken to keep their courses.
fn tether(seconds: f32, view: &View) -> Option<LitBeam> {
    view.tether_seconds().filter(|&until_lit| until_lit - view.weights.hazard_lead_seconds <= seconds)?;
    let place_of = |kind| {
        let twin = view.robots.iter().find(|robot| robot.kind == kind)?;
        Some(Vec2::from(twin.position) + Vec2::from(twin.velocity) * seconds)
    };
    Some(LitBeam { line: Straight::segment(place_of(RobotKind::Twins)?, place_of(RobotKind::Twin)?), widening: 0.0 })
}
