//! Chooses a bot's keys: follows each way to walk or dash a little into the future, and takes the cheapest.
//!
//! Costs are in points of shield.

use bevy_math::Vec2;

use super::{hands::Keys, sight::View, strategy::Plan};
use crate::{
    model::{Arm, Loadout, Role, Tuning, Warning},
    snapshot::RobotState,
};

/// How far ahead each choice of keys is followed.
const HORIZON_SECONDS: f32 = 0.6;
/// The way to the horizon is judged in this many steps.
const STEPS: usize = 8;
const STEP_SECONDS: f32 = HORIZON_SECONDS / STEPS as f32;
/// Only the nearest robots are dodged.
const MOST_THREATS: usize = 10;

const DEATH_COST: f32 = 400.0;
/// The cost of using up the dash.
const DASH_COST: f32 = 15.0;
/// Each step counts for this fraction of the one before, since a later decision can still avoid its dangers.
const URGENCY_KEPT: f32 = 0.79;
const BEAM_MARGIN: f32 = 18.0;
/// Slower hands keep further from a beam, by this much for each second that a change of course can take.
const MARGIN_A_SECOND: f32 = 45.0;
/// A hazard is shunned from this long before it is lit.
const HAZARD_LEAD_SECONDS: f32 = 0.39;
const HAZARD_MARGIN: f32 = 27.0;
const ROBOT_MARGIN: f32 = 65.0;
const TOUCH_WEIGHT: f32 = 0.44;
/// A beam at least this far off can be left to a later dash.
const DASH_NOTICE_SECONDS: f32 = 0.054;
/// Slower hands need more notice, by this fraction of the time that a change of course can take.
const NOTICE_FRACTION: f32 = 0.12;
const LATER_DASH_COST: f32 = 33.0;
const BURN_WEIGHT: f32 = 1.6;
/// The fraction of its speed at which the hero can count on getting away.
const FLEEING_SPEED: f32 = 0.31;
const CHASE_MARGIN: f32 = 37.0;
const RUN_DOWN_COST: f32 = 320.0;

/// A robot near enough to matter, at one step. By then it may have kept its course, or turned on the hero.
struct Threat {
    start: Vec2,
    /// Where the robot will be if it keeps its course.
    ahead: Vec2,
    /// How far the robot can have come in any direction.
    travel: f32,
    touch_distance: f32,
}

impl Threat {
    fn new(robot: &RobotState, seconds: f32, tuning: &Tuning) -> Self {
        let start = Vec2::from(robot.position);
        let velocity = Vec2::from(robot.velocity);
        let touch_distance = tuning.body(robot.kind).radius + tuning.hero.radius;
        Self { start, ahead: start + velocity * seconds, travel: velocity.length() * seconds, touch_distance }
    }

    /// This test spares most calls of [`Self::closeness`], and is false only where that would give 0.
    fn may_reach(&self, at: Vec2) -> bool {
        let reach = self.travel + self.touch_distance + ROBOT_MARGIN + 1.0;
        self.start.distance_squared(at) < reach * reach
    }

    fn closeness(&self, at: Vec2) -> f32 {
        let if_turned = (self.start.distance(at) - self.travel).max(0.0);
        let if_on_course = self.ahead.distance(at);
        closeness(if_on_course.midpoint(if_turned), self.touch_distance, ROBOT_MARGIN)
    }
}

/// The cheapest of `options`, or `None` if there is nothing to press just now.
pub(super) fn best_keys(view: &View, plan: &Plan, mut options: Vec<Keys>) -> Option<Keys> {
    // In mid-dash the hero is not where it will land, so the bot waits.
    if view.hero.is_dashing {
        return None;
    }
    options.retain(|keys| !keys.dash || view.seconds_to_dash == 0.0);
    if options.len() <= 1 {
        return options.first().copied();
    }

    let forecast = Forecast::new(view, plan);
    let mut best = None;
    let mut least_cost = f32::INFINITY;
    for keys in options {
        if let Some(cost) = forecast.cost_below(least_cost, keys) {
            best = Some(keys);
            least_cost = cost;
        }
    }
    best
}

/// Where the dangers will be at each step. It is worked out once, and serves every choice of keys.
struct Forecast<'a> {
    view: &'a View<'a>,
    plan: &'a Plan,
    /// The arms now, and then after each step.
    arms: [Vec<Arm>; STEPS + 1],
    hazards: Vec<Warning>,
    /// The robots after each step.
    threats: [Vec<Threat>; STEPS],
}

impl<'a> Forecast<'a> {
    fn new(view: &'a View<'a>, plan: &'a Plan) -> Self {
        // The arms are no danger while upgrades are on offer.
        let is_choosing = !view.offers().is_empty();
        let arms_at = |seconds| if is_choosing { Vec::new() } else { view.arms_in(seconds).collect() };
        let walkers = view.robots.iter().filter(|robot| robot.kind.role() != Role::HubBoss).take(MOST_THREATS);
        let threats_at = |seconds| walkers.clone().map(|robot| Threat::new(robot, seconds, view.tuning)).collect();
        Self {
            view,
            plan,
            arms: std::array::from_fn(|step| arms_at(step as f32 * STEP_SECONDS)),
            hazards: view.hazards().filter(|hazard| hazard.seconds < 2.0 * HORIZON_SECONDS).collect(),
            threats: std::array::from_fn(|index| threats_at((index + 1) as f32 * STEP_SECONDS)),
        }
    }

    /// The cost of holding `keys` up to the horizon. A cost only grows, so they are given up once it reaches `limit`.
    fn cost_below(&self, limit: f32, keys: Keys) -> Option<f32> {
        let View { tuning, hero, .. } = self.view;
        let dash_seconds = if keys.dash { self.view.loadout.dash.seconds } else { 0.0 };
        let safe_seconds = hero.protection.seconds_left().max(dash_seconds);
        let next_dash = if keys.dash { self.view.loadout.dash.cooldown_seconds } else { self.view.seconds_to_dash };
        let margin = BEAM_MARGIN + MARGIN_A_SECOND * self.view.sluggishness;
        let notice = DASH_NOTICE_SECONDS + NOTICE_FRACTION * self.view.sluggishness;

        let mut cost = if keys.dash { DASH_COST - self.plan.dash_reward } else { 0.0 };
        let mut from = self.view.at;
        let mut urgency = 1.0;
        let mut will_dash_later = false;
        for step in 1..=STEPS {
            if cost >= limit {
                return None;
            }
            let seconds = step as f32 * STEP_SECONDS;
            let stride = stride(self.view.loadout, dash_seconds, seconds);
            let to = tuning.arena.on_floor(from + keys.direction * stride, tuning.hero.radius);
            let can_be_hurt = seconds + f32::EPSILON >= safe_seconds;
            if can_be_hurt {
                // A hero that is safe for most of a step crosses an arm unharmed, so only the step's end counts.
                let exposed_from = if seconds - STEP_SECONDS / 2.0 < safe_seconds { to } else { from };
                if !will_dash_later {
                    let distance = self.distance_from_arms(step, exposed_from, to);
                    let peril = closeness(distance, tuning.laser.kill_radius, margin);
                    if peril > 0.0 && seconds > next_dash + notice {
                        cost += LATER_DASH_COST;
                        will_dash_later = true;
                    } else {
                        cost += urgency * (DEATH_COST * peril + self.burn_cost(distance));
                    }
                }
                cost += urgency * self.robots_cost(step, to) + self.hazards_cost(seconds, to);
            }
            cost += self.plan.cost(to, seconds) / STEPS as f32;
            from = to;
            urgency *= URGENCY_KEPT;
        }
        if !will_dash_later {
            cost += self.chase_cost(from, next_dash - HORIZON_SECONDS);
        }
        (cost < limit).then_some(cost)
    }

    /// The distance from `to` to the nearest arm, which is zero if the way there crosses one.
    fn distance_from_arms(&self, step: usize, from: Vec2, to: Vec2) -> f32 {
        let distances = self.arms[step - 1].iter().zip(&self.arms[step]).map(|(before, arm)| {
            // The sign of each of these two says which side of the arm the hero is on.
            let across_before = before.direction.perp_dot(from - before.pivot);
            let across_after = arm.direction.perp_dot(to - arm.pivot);
            let across = if across_before * across_after < 0.0 { 0.0 } else { across_after };
            let along = arm.direction.dot(to - arm.pivot);
            let past_the_end = along - along.clamp(arm.inner, arm.outer);
            Vec2::new(past_the_end, across).length()
        });
        distances.fold(f32::INFINITY, f32::min)
    }

    /// The cost of one step in the halo, at this distance from an arm.
    fn burn_cost(&self, distance: f32) -> f32 {
        let laser = &self.view.tuning.laser;
        let burn = laser.halo_damage * laser.zones().strength(distance) * STEP_SECONDS;
        burn * self.plan.shield_price * BURN_WEIGHT
    }

    /// The cost of ending up at `at`, if an arm would then run the hero down before it can dash again.
    fn chase_cost(&self, at: Vec2, seconds_to_dash: f32) -> f32 {
        let tuning = self.view.tuning;
        let is_run_down = self.arms[STEPS].iter().any(|arm| {
            let radius = at.distance(arm.pivot);
            let closing_speed = arm.spin.abs() * radius - FLEEING_SPEED * self.view.loadout.speed;
            let gap = arm.seconds_until(at, tuning.laser.kill_radius) * arm.spin.abs() * radius;
            gap < tuning.laser.kill_radius + CHASE_MARGIN + closing_speed * (seconds_to_dash + 0.1)
        });
        if is_run_down && seconds_to_dash > 0.0 { RUN_DOWN_COST } else { 0.0 }
    }

    /// The cost of the worst hazard for a hero that is at `at` in `seconds`.
    fn hazards_cost(&self, seconds: f32, at: Vec2) -> f32 {
        let laser = &self.view.tuning.laser;
        let lit =
            self.hazards.iter().filter(|hazard| (-HAZARD_LEAD_SECONDS..0.4).contains(&(seconds - hazard.seconds)));
        let costs = lit.map(|hazard| {
            let doubt = 1.0 + 8.0 * (hazard.seconds - seconds).max(0.0) + 4.0 * seconds;
            DEATH_COST * closeness(hazard.line.distance(at), laser.kill_radius, HAZARD_MARGIN) / doubt / 4.0
        });
        costs.fold(0.0, f32::max)
    }

    fn robots_cost(&self, step: usize, at: Vec2) -> f32 {
        let near = self.threats[step - 1].iter().filter(|threat| threat.may_reach(at));
        let touches: f32 = near.map(|threat| threat.closeness(at)).sum();
        touches.min(2.0) * self.view.tuning.touch.damage * self.plan.shield_price * TOUCH_WEIGHT
    }
}

/// How far the hero goes in the step that ends at `seconds`, if it dashes for the first `dash_seconds` and then walks.
fn stride(loadout: &Loadout, dash_seconds: f32, seconds: f32) -> f32 {
    let dashing = (dash_seconds - (seconds - STEP_SECONDS)).clamp(0.0, STEP_SECONDS);
    let walking = STEP_SECONDS - dashing;
    loadout.dash.distance * dashing / loadout.dash.seconds + loadout.speed * walking
}

/// Closeness is 1 within `radius`, and fades to 0 over `margin`.
fn closeness(distance: f32, radius: f32, margin: f32) -> f32 {
    let depth = (1.0 - (distance - radius) / margin).clamp(0.0, 1.0);
    depth * depth
}
