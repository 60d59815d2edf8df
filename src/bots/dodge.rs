//! Footwork: tries each way to walk or dash a little way into the future, and takes the best.
//!
//! Costs are in points of shield.

use bevy_math::Vec2;

use super::{hands::Keys, sight::View, strategy::Plan};
use crate::{
    model::{Arm, Role, Tuning, Warning},
    snapshot::RobotState,
};

/// How far ahead a step is followed.
pub(super) const HORIZON_SECONDS: f32 = 0.6;
const MOMENTS: usize = 8;
const MOMENT_SECONDS: f32 = HORIZON_SECONDS / MOMENTS as f32;
const DEATH: f32 = 400.0;

/// The cost of using up the dash.
const DASH_COST: f32 = 15.0;
/// Each moment counts for this share of the one before, since a later decision can still avoid it.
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
/// Slower hands need more notice, by this share of the time that a change of course can take.
const NOTICE_SHARE: f32 = 0.12;
const LATER_DASH_COST: f32 = 33.0;
const BURN_WEIGHT: f32 = 1.6;
/// The share of its speed at which it can count on getting away.
const FLEEING_SPEED: f32 = 0.31;
const CHASE_MARGIN: f32 = 37.0;
const RUN_DOWN_COST: f32 = 320.0;

/// A robot near enough to matter, at one moment. It may have kept its course, or turned on the hero.
struct Threat {
    start: Vec2,
    ahead: Vec2,
    travel: f32,
    touch_distance: f32,
}

impl Threat {
    fn new(robot: &RobotState, seconds: f32, tuning: &Tuning) -> Self {
        let (start, velocity) = (Vec2::from(robot.position), Vec2::from(robot.velocity));
        let touch_distance = tuning.body(robot.kind).radius + tuning.hero.radius;
        Self { start, ahead: start + velocity * seconds, travel: velocity.length() * seconds, touch_distance }
    }

    /// A cheap test that is never wrongly false.
    fn may_reach(&self, at: Vec2) -> bool {
        let reach = self.travel + self.touch_distance + ROBOT_MARGIN + 1.0;
        self.start.distance_squared(at) < reach * reach
    }

    fn closeness(&self, at: Vec2) -> f32 {
        let turned = (self.start.distance(at) - self.travel).max(0.0);
        closeness(self.ahead.distance(at).midpoint(turned), self.touch_distance, ROBOT_MARGIN)
    }
}

struct Future<'a> {
    view: &'a View<'a>,
    plan: &'a Plan,
    arms: [Vec<Arm>; MOMENTS + 1],
    hazards: Vec<Warning>,
    threats: [Vec<Threat>; MOMENTS],
}

/// `None` if there are no options.
pub(super) fn best_keys(view: &View, plan: &Plan, options: Vec<Keys>) -> Option<Keys> {
    const MOST_THREATS: usize = 10;
    let options: Vec<_> = options.into_iter().filter(|keys| !keys.dash || view.seconds_to_dash == 0.0).collect();
    // In mid-dash it is not where it will land, so it waits.
    if view.hero.is_dashing {
        return None;
    }
    if options.len() <= 1 {
        return options.first().copied();
    }
    let walkers = view.robots.iter().filter(|robot| robot.kind.role() != Role::HubBoss).take(MOST_THREATS);
    let threats_at = |seconds| walkers.clone().map(|robot| Threat::new(robot, seconds, view.tuning)).collect();
    let future = Future {
        view,
        plan,
        arms: std::array::from_fn(|moment| {
            view.arms_in(moment as f32 * MOMENT_SECONDS).filter(|_| view.offers().is_empty()).collect()
        }),
        hazards: view.hazards().filter(|hazard| hazard.seconds < 2.0 * HORIZON_SECONDS).collect(),
        threats: std::array::from_fn(|index| threats_at((index + 1) as f32 * MOMENT_SECONDS)),
    };
    let mut best = (f32::INFINITY, None);
    for step in options {
        best = future.cost_below(best.0, step).map_or(best, |cost| (cost, Some(step)));
    }
    best.1
}

impl Future<'_> {
    /// A cost only grows, so a step is given up as soon as it reaches `limit`.
    fn cost_below(&self, limit: f32, step: Keys) -> Option<f32> {
        let View { tuning, hero, .. } = self.view;
        let dash_seconds = if step.dash { tuning.dash.seconds } else { 0.0 };
        let safe_seconds = hero.protection.seconds_left().max(dash_seconds);
        let next_dash = if step.dash { tuning.dash.cooldown_seconds } else { self.view.seconds_to_dash };
        let margin = BEAM_MARGIN + MARGIN_A_SECOND * self.view.sluggishness;
        let notice = DASH_NOTICE_SECONDS + NOTICE_SHARE * self.view.sluggishness;
        let mut cost = if step.dash { DASH_COST - self.plan.dash_reward } else { 0.0 };
        let (mut from, mut urgency, mut will_dash) = (self.view.at, 1.0, false);
        for moment in 1..=MOMENTS {
            if cost >= limit {
                return None;
            }
            let seconds = moment as f32 * MOMENT_SECONDS;
            let dashing = (dash_seconds - (seconds - MOMENT_SECONDS)).clamp(0.0, MOMENT_SECONDS);
            let stride =
                tuning.dash.distance * dashing / tuning.dash.seconds + tuning.hero.speed * (MOMENT_SECONDS - dashing);
            let to = tuning.arena.on_floor(from + step.direction * stride, tuning.hero.radius);
            if seconds + f32::EPSILON >= safe_seconds {
                let from = if seconds - MOMENT_SECONDS / 2.0 < safe_seconds { to } else { from };
                let distance = self.distance_from_arms(moment, from, to);
                let peril = closeness(distance, tuning.laser.kill_radius, margin);
                if !will_dash && peril > 0.0 && seconds > next_dash + notice {
                    (cost, will_dash) = (cost + LATER_DASH_COST, true);
                } else if !will_dash {
                    let burn = tuning.laser.halo_damage * tuning.laser.zones().strength(distance) * MOMENT_SECONDS;
                    cost += urgency * (DEATH * peril + burn * self.plan.shield_price * BURN_WEIGHT);
                }
                cost += urgency * self.robots_cost(moment, to) + self.hazards_cost(seconds, to);
            }
            cost += self.plan.cost(to, seconds) / MOMENTS as f32;
            (from, urgency) = (to, urgency * URGENCY_KEPT);
        }
        cost += if will_dash { 0.0 } else { self.chase_cost(from, next_dash - HORIZON_SECONDS) };
        (cost < limit).then_some(cost)
    }

    /// Zero if the way from `from` to `to` crosses one.
    fn distance_from_arms(&self, moment: usize, from: Vec2, to: Vec2) -> f32 {
        let distances = self.arms[moment - 1].iter().zip(&self.arms[moment]).map(|(before, arm)| {
            let (was, is) = (before.direction.perp_dot(from - before.pivot), arm.direction.perp_dot(to - arm.pivot));
            let along = arm.direction.dot(to - arm.pivot);
            Vec2::new(along - along.clamp(arm.inner, arm.outer), if was * is < 0.0 { 0.0 } else { is }).length()
        });
        distances.fold(f32::INFINITY, f32::min)
    }

    /// The cost of ending up at `at`, if an arm would then run the hero down before it can dash again.
    fn chase_cost(&self, at: Vec2, seconds_to_dash: f32) -> f32 {
        let tuning = self.view.tuning;
        let is_run_down = self.arms[MOMENTS].iter().any(|arm| {
            let radius = at.distance(arm.pivot);
            let closing_speed = arm.spin.abs() * radius - FLEEING_SPEED * tuning.hero.speed;
            let gap = arm.seconds_until(at, tuning.laser.kill_radius) * arm.spin.abs() * radius;
            gap < tuning.laser.kill_radius + CHASE_MARGIN + closing_speed * (seconds_to_dash + 0.1)
        });
        if is_run_down && seconds_to_dash > 0.0 { RUN_DOWN_COST } else { 0.0 }
    }

    fn hazards_cost(&self, seconds: f32, at: Vec2) -> f32 {
        let laser = &self.view.tuning.laser;
        let lit =
            self.hazards.iter().filter(|hazard| (-HAZARD_LEAD_SECONDS..0.4).contains(&(seconds - hazard.seconds)));
        let costs = lit.map(|hazard| {
            let doubt = 1.0 + 8.0 * (hazard.seconds - seconds).max(0.0) + 4.0 * seconds;
            DEATH * closeness(hazard.line.distance(at), laser.kill_radius, HAZARD_MARGIN) / doubt / 4.0
        });
        costs.fold(0.0, f32::max)
    }

    fn robots_cost(&self, moment: usize, at: Vec2) -> f32 {
        let costs =
            self.threats[moment - 1].iter().filter(|threat| threat.may_reach(at)).map(|threat| threat.closeness(at));
        costs.sum::<f32>().min(2.0) * self.view.tuning.touch.damage * self.plan.shield_price * TOUCH_WEIGHT
    }
}

/// 1 within `radius`, fading to 0 over `margin`.
fn closeness(distance: f32, radius: f32, margin: f32) -> f32 {
    let depth = (1.0 - (distance - radius) / margin).clamp(0.0, 1.0);
    depth * depth
}
