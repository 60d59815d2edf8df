//! Chooses a bot's keys: follows each way to walk or dash a little into the future, and takes the cheapest.
//!
//! Costs are in points of shield.

use bevy_math::Vec2;

use super::{
    hands::Keys,
    light::Light,
    sight::View,
    strategy::Plan,
    threat::{Threat, can_hurt, closeness},
};
use crate::{
    geometry::{Bounds, Straight},
    model::{Attack, AttackShape, Build, Loadout, Position, Ship, Tuning, Upgrade, Warning},
};

/// How far ahead each choice of keys is followed.
const HORIZON_SECONDS: f32 = 0.6;
/// The way to the horizon is judged in this many steps.
const STEPS: usize = 8;
const STEP_SECONDS: f32 = HORIZON_SECONDS / STEPS as f32;
/// Only the nearest robots that can hurt are dodged.
const MOST_THREATS: usize = 12;
const DEATH_COST: f32 = 400.0;
/// The cooldown for which `dash_cost` is given.
const USUAL_COOLDOWN_SECONDS: f32 = 0.75;

/// The cheapest of `options`, or `None` if there is nothing to press just now.
pub(super) fn best_keys(view: &View, plan: &Plan, mut options: Vec<Keys>) -> Option<Keys> {
    // In mid-dash the hero is not where it will land, so the bot waits.
    if view.hero.is_dashing && view.loadout.plate.is_none() {
        return None;
    }
    options.retain(|keys| !keys.dash || (plan.may_dash && view.seconds_to_dash == 0.0));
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
    /// The beams now, and then after each step.
    light: [Light; STEPS + 1],
    attacks: Vec<Attack>,
    hazards: Vec<Warning>,
    /// The robots after each step.
    threats: [Vec<Threat>; STEPS],
}

impl<'a> Forecast<'a> {
    fn new(view: &'a View<'a>, plan: &'a Plan) -> Self {
        // The arms are no danger while upgrades are on offer.
        let is_choosing = !view.offers().is_empty();
        let light_at = |seconds| if is_choosing { Light::default() } else { Light::in_seconds(seconds, view) };
        let walkers = view.robots.iter().filter(|robot| can_hurt(robot)).take(MOST_THREATS);
        let threats_at = |seconds| walkers.clone().map(|robot| Threat::new(robot, seconds, view)).collect();
        Self {
            view,
            plan,
            light: std::array::from_fn(|step| light_at(step as f32 * STEP_SECONDS)),
            attacks: view.attacks().collect(),
            hazards: view.hazards().filter(|hazard| hazard.seconds < 2.0 * HORIZON_SECONDS).collect(),
            threats: std::array::from_fn(|index| threats_at((index + 1) as f32 * STEP_SECONDS)),
        }
    }

    /// The cost of holding `keys` up to the horizon. A cost only grows, so they are given up once it reaches `limit`.
    fn cost_below(&self, limit: f32, keys: Keys) -> Option<f32> {
        let &View { tuning, hero, loadout, weights, .. } = self.view;
        let dash_seconds = if keys.dash { loadout.dash.seconds } else { self.plate_seconds_left() };
        let safe_seconds = hero.protection.seconds_left().max(dash_seconds);
        // A plate keeps off only the beams and the bosses' attacks.
        let untouchable_seconds = if loadout.plate.is_some() { hero.protection.seconds_left() } else { safe_seconds };
        let margin = weights.beam_margin + weights.margin_a_second * self.view.sluggishness;
        let notice = weights.dash_notice_seconds + weights.notice_fraction * self.view.sluggishness;
        let (mut cost, next_dash) = match keys.dash {
            true => self.cost_and_cooldown_of_dash(keys.direction),
            false if self.plan.may_dash => (0.0, self.view.seconds_to_dash),
            false => (0.0, 2.0 * HORIZON_SECONDS),
        };

        let deck = self.view.deck();
        let mut from = self.view.at;
        let mut urgency = 1.0;
        let mut will_dash_later = false;
        for step in 1..=STEPS {
            if cost >= limit {
                return None;
            }
            let seconds = step as f32 * STEP_SECONDS;
            let stride = stride(loadout, dash_seconds, seconds);
            let drift = if seconds > dash_seconds { deck.drift(from, STEP_SECONDS) } else { Vec2::ZERO };
            let path = deck.step(from, keys.direction * stride + drift, tuning.hero_hull(), &tuning.arena);
            let to = path.now;
            if seconds + f32::EPSILON >= safe_seconds {
                // A hero that is safe for most of a step crosses an arm unharmed, so only the step's end counts.
                let exposed_from = if seconds - STEP_SECONDS / 2.0 < safe_seconds { to } else { path.before };
                if !will_dash_later {
                    let distance =
                        self.light[step].distance(&self.light[step - 1], exposed_from, to, tuning.laser.kill_radius);
                    let exposed = Position { before: exposed_from, now: to };
                    let peril = closeness(distance, tuning.laser.kill_radius, margin)
                        .max(self.peril_of_attacks(seconds, &exposed));
                    if peril > 0.0 && seconds > next_dash + notice {
                        cost += weights.later_dash_cost;
                        will_dash_later = true;
                    } else {
                        cost += urgency * (DEATH_COST * peril + self.burn_cost(distance));
                    }
                }
                cost += self.hazards_cost(seconds, to);
            }
            if seconds + f32::EPSILON >= untouchable_seconds {
                cost += urgency * self.robots_cost(step, to) + self.vent_cost(seconds, to);
            }
            cost += self.missed_graze_cost(step, to);
            cost += weights.cost_of_a_unit * self.plan.distance(to, seconds) / STEPS as f32;
            from = to;
            urgency *= weights.urgency_kept;
        }
        if !will_dash_later {
            cost += self.chase_cost(from, next_dash - HORIZON_SECONDS);
        }
        (cost < limit).then_some(cost)
    }

    /// For how much longer the plate of a ship that has one stays up.
    fn plate_seconds_left(&self) -> f32 {
        let dash = &self.view.loadout.dash;
        let seconds_since_raised = dash.cooldown_seconds - self.view.seconds_to_dash;
        if self.view.hero.is_dashing { (dash.seconds - seconds_since_raised).max(0.0) } else { 0.0 }
    }

    /// A dash costs less the sooner the next is ready, and less again for what the ship and its upgrades make of it.
    fn cost_and_cooldown_of_dash(&self, direction: Vec2) -> (f32, f32) {
        let &View { tuning, loadout, weights, at, .. } = self.view;
        let path = Straight::segment(at, loadout.dash_end(at, direction, self.view.deck(), tuning));
        let mut cooldown = loadout.dash.cooldown_seconds;
        let mut reward = 0.0;

        let crossing_levels = self.view.levels(&[Upgrade::SecondWind, Upgrade::Parry]);
        if crossing_levels > 0.0 && self.light[1].arms.iter().any(|arm| path.intersection(&arm.line()).is_some()) {
            cooldown -= loadout.crossing_refund();
            reward += weights.crossing_reward * crossing_levels;
        }
        let marking_radius = dash_marking_radius(loadout, tuning);
        if marking_radius > 0.0 {
            let bounds = Bounds::around(&path, marking_radius);
            let marks = self.view.unmarked().filter(|&robot| bounds.is_near(robot, 0.0)).count() as f32;
            reward += weights.dash_mark * marks;
            if loadout.ship == Ship::Dart {
                cooldown -= marks * tuning.ships.dart.refund_seconds;
            }
        }
        // A second dash is no escape before the bot has seen where the first one landed.
        let cooldown = cooldown.max(loadout.dash.seconds + self.view.sluggishness);
        (weights.dash_cost * cooldown / USUAL_COOLDOWN_SECONDS - reward, cooldown)
    }

    /// The cost of one step at `at` in `seconds`, for heating the vent or for standing in its flare.
    fn vent_cost(&self, seconds: f32, at: Vec2) -> f32 {
        let &View { tuning, weights, .. } = self.view;
        let vent = &tuning.vent;
        if !vent.covers(at) {
            return 0.0;
        }
        let seconds_left = self.view.seconds_to_flare() - seconds;
        if seconds_left < weights.hazard_lead_seconds {
            vent.damage * STEP_SECONDS * self.plan.shield_price * weights.vent_weight
        } else {
            weights.heating_cost * (1.0 - seconds_left / (vent.heat_seconds + vent.warning_seconds)).max(0.0)
        }
    }

    /// How near the bosses' attacks come to `path`, which is the step that ends at `seconds`: 1 for a hit.
    fn peril_of_attacks(&self, seconds: f32, path: &Position) -> f32 {
        let weights = self.view.weights;
        let peril = |attack: &Attack| {
            let mut ages = [attack.age + seconds - STEP_SECONDS, attack.age + seconds];
            // A patch is shunned from a little before it lands, and one that is beyond the horizon at the last step.
            if let AttackShape::Patch { .. } = attack.shape {
                let lead = if seconds >= HORIZON_SECONDS { HORIZON_SECONDS } else { weights.hazard_lead_seconds };
                ages[1] += lead;
            }
            closeness(attack.clearance(path, ages), 0.0, weights.hazard_margin)
        };
        self.attacks.iter().map(peril).fold(0.0, f32::max)
    }

    /// The cost of one step at `at` to a bot that wants to be grazing.
    fn missed_graze_cost(&self, step: usize, at: Vec2) -> f32 {
        /// Any deeper in the halo counts as a full graze.
        const FULL_DEPTH: f32 = 0.3;
        if self.plan.graze_wish == 0.0 {
            return 0.0;
        }
        let laser = &self.view.tuning.laser;
        let mut depth = 0.0_f32;
        for arm in self.light[step].arms.iter().filter(|arm| arm.pulse.is_lit()) {
            let ahead = arm.direction.perp_dot(at - arm.pivot) * arm.spin.signum();
            if ahead > 0.0 && arm.direction.dot(at - arm.pivot) > 0.0 {
                depth = depth.max(1.0 - (ahead - laser.kill_radius * arm.width) / laser.halo_width);
            }
        }
        self.plan.graze_wish * self.view.weights.graze_worth * (1.0 - (depth / FULL_DEPTH).min(1.0))
    }

    /// The cost of one step in the halo, at this distance from an arm.
    fn burn_cost(&self, distance: f32) -> f32 {
        if self.view.loadout.ship == Ship::Anvil {
            return 0.0;
        }
        let laser = &self.view.tuning.laser;
        let burn = laser.halo_damage * laser.zones().strength(distance) * STEP_SECONDS;
        let mending = self.view.loadout.upgrades.leech.total(|each| each.shield) * STEP_SECONDS;
        (burn - mending).max(0.0) * self.plan.shield_price * self.view.weights.burn_weight
    }

    /// The cost of ending up at `at`, if an arm would then run the hero down before it can dash again.
    fn chase_cost(&self, at: Vec2, seconds_to_dash: f32) -> f32 {
        let &View { tuning, weights, .. } = self.view;
        let is_run_down = self.light[STEPS].arms.iter().any(|arm| {
            let radius = at.distance(arm.pivot);
            let closing_speed = arm.spin.abs() * radius - weights.fleeing_speed * self.view.loadout.speed;
            let gap = arm.seconds_until(at, tuning.laser.kill_radius) * arm.spin.abs() * radius;
            gap < tuning.laser.kill_radius + weights.chase_margin + closing_speed * (seconds_to_dash + 0.1)
        });
        if is_run_down && seconds_to_dash > 0.0 { weights.run_down_cost } else { 0.0 }
    }

    /// The cost of the worst hazard for a hero that is at `at` in `seconds`.
    fn hazards_cost(&self, seconds: f32, at: Vec2) -> f32 {
        let laser = &self.view.tuning.laser;
        let weights = self.view.weights;
        let lit = self
            .hazards
            .iter()
            .filter(|hazard| (-weights.hazard_lead_seconds..0.4).contains(&(seconds - hazard.seconds)));
        let costs = lit.map(|hazard| {
            let doubt = 1.0 + 8.0 * (hazard.seconds - seconds).max(0.0) + 4.0 * seconds;
            DEATH_COST * closeness(hazard.line.distance(at) - hazard.widening, laser.kill_radius, weights.hazard_margin)
                / doubt
                / 4.0
        });
        costs.fold(0.0, f32::max)
    }

    fn robots_cost(&self, step: usize, at: Vec2) -> f32 {
        let near = self.threats[step - 1].iter().filter(|threat| threat.may_reach(at));
        let cost: f32 = near.map(|threat| threat.cost * threat.closeness(at)).sum();
        // After one touch the next few do nothing, so a crowd costs no more than two.
        cost.min(2.0 * self.view.weights.touch_weight * self.view.tuning.touch.damage) * self.plan.shield_price
    }
}

/// How near its path a dash marks, which is zero for most heroes.
fn dash_marking_radius(loadout: &Loadout, tuning: &Tuning) -> f32 {
    let Build { wake, slingshot, decoy, .. } = &loadout.upgrades;
    let by_decoy = if decoy.is_held() { decoy.radius } else { 0.0 };
    let by_ship = if loadout.ship == Ship::Dart { tuning.ships.dart.radius } else { 0.0 };
    wake.total(|each| each.radius).max(slingshot.total(|each| each.radius)).max(by_decoy).max(by_ship)
}

/// How far the hero goes in the step that ends at `seconds`, if it dashes for the first `dash_seconds` and then walks.
fn stride(loadout: &Loadout, dash_seconds: f32, seconds: f32) -> f32 {
    if loadout.plate.is_some() {
        return loadout.speed * STEP_SECONDS;
    }
    let dashing = (dash_seconds - (seconds - STEP_SECONDS)).clamp(0.0, STEP_SECONDS);
    let walking = STEP_SECONDS - dashing;
    loadout.dash.distance * dashing / loadout.dash.seconds + loadout.speed * walking
}
