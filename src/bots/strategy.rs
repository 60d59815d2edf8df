//! What each bot wants: where to be, what to shoot and when to reverse.

use std::f32::consts::{PI, TAU};

use bevy_math::Vec2;

use super::{aim, bot::Bot, choose::wanted_offer, sight::View};
use crate::{
    config::campaign::Lesson,
    geometry::Straight,
    model::{Arm, RobotKind, Upgrade},
    snapshot::RobotState,
};

/// The cost of each unit of distance from the goal.
const COST_OF_A_UNIT: f32 = 0.044;
/// What an empty shield adds to the price of a point of it.
const FEAR_WHEN_HURT: f32 = 2.0;
/// A bot circles at this fraction of the radius at which it could only just keep up.
const RING_FRACTION: f32 = 0.76;
/// A bot never circles further out than this fraction of the arena's radius.
const WIDEST_RING: f32 = 0.35;
/// A goal up to this many radians round the hub can be walked to directly.
const WIDEST_TURN: f32 = 1.4;
const HUB_CLEARANCE: f32 = 66.0;
/// A bot grazes only while it has more than this fraction of its shield.
const SHIELD_TO_GRAZE: f32 = 0.65;
/// A shut warden is opened by a reverse, which grazing charges, so a bot then risks more of its shield.
const SHIELD_TO_GRAZE_FOR_WARDEN: f32 = 0.4;
/// A bot grazes at this fraction of the halo's width from the kill zone.
const GRAZING_GAP: f32 = 0.62;
const HALO_CLEARANCE: f32 = 34.0;
/// The time that a bot needs to take scrap and get away again.
const PICKUP_SECONDS: f32 = 0.73;
/// Any walk to scrap counts as this much longer than it is.
const DETOUR_SECONDS: f32 = 0.27;
const LEAST_PIECES_A_SECOND: f32 = 2.0;
/// A reverse is worth its charge when this many robots are there to be caught by it.
const CROWD: f32 = 4.4;
const REAPED_ANYWAY_SECONDS: f32 = 0.74;
/// What each level of an upgrade of the dash takes off its cost.
const DASH_REWARD: f32 = 2.0;
/// Each level of an upgrade of the graze draws a bot this much nearer the beam, as a fraction of the halo.
const GRAZE_REWARD: f32 = 0.03;
/// How fast `spray` turns, in radians a second.
const SPRAY_SPIN: f32 = 4.0;

/// What a bot has decided at one glance, apart from its keys.
pub(super) struct Plan {
    goal: Option<Goal>,
    /// What a point of shield is worth just now.
    pub shield_price: f32,
    /// What upgrades make a dash worth, in points of shield.
    pub dash_reward: f32,
    pub shot: Option<Vec2>,
    pub reverse: bool,
}

/// A place to be, which circles the hub at `spin` radians a second.
#[derive(Clone, Copy)]
struct Goal {
    at: Vec2,
    spin: f32,
    /// How much the goal matters, against the usual 1.
    pull: f32,
}

impl Goal {
    fn circling(at: Vec2, spin: f32) -> Self {
        Self { at, spin, pull: 1.0 }
    }

    fn still(at: Vec2) -> Self {
        Self::circling(at, 0.0)
    }
}

impl Plan {
    /// The cost of being at `at` in `seconds`, in points of shield.
    pub fn cost(&self, at: Vec2, seconds: f32) -> f32 {
        let Some(goal) = self.goal else { return 0.0 };
        // The turn is small, so the first terms of the series for sine and cosine will do.
        let turn = goal.spin * seconds;
        let place = goal.at + goal.at.perp() * turn - goal.at * turn * turn / 2.0;
        at.distance(place) * goal.pull * COST_OF_A_UNIT
    }
}

pub(super) fn plan(bot: Bot, view: &View) -> Plan {
    // An offer or the lesson on dashing comes before the fight, and the bot holds its fire meanwhile.
    let errand = errand(bot, view);
    let goal = errand.or_else(|| fighting_goal(bot, view));
    let shot = if errand.is_some() { None } else { shot(bot, view) };
    let shield_fraction = view.seen().own_hero().shield / view.loadout.shield;
    Plan {
        goal: goal.map(|goal| around_hub(view, goal)),
        shield_price: 1.0 + FEAR_WHEN_HURT * (1.0 - shield_fraction),
        dash_reward: DASH_REWARD * levels(view, &[Upgrade::Wake, Upgrade::SecondWind, Upgrade::Decoy]),
        shot,
        reverse: bot != Bot::Forward && view.seen().own_hero().charge >= 1.0 && is_reverse_worthwhile(view),
    }
}

fn errand(bot: Bot, view: &View) -> Option<Goal> {
    if bot == Bot::Idle {
        None
    } else if let Some(offer) = wanted_offer(bot, view) {
        Some(Goal::still(offer))
    } else if view.lesson == Some(Lesson::Dash) {
        Some(across(&view.arms[0], view))
    } else {
        None
    }
}

/// A bot with no goal moves only to dodge.
fn fighting_goal(bot: Bot, view: &View) -> Option<Goal> {
    let arena = &view.tuning.arena;
    let arm = &view.arms[0];
    let goal = match bot {
        Bot::Idle | Bot::Spray | Bot::Nearest => return None,
        Bot::Beginner | Bot::Novice | Bot::Skilled | Bot::Expert | Bot::Perfect | Bot::Forward => {
            let likes_to_graze = bot != Bot::Beginner;
            scrap_in_reach(view).or_else(|| straggler(view)).unwrap_or_else(|| ahead_of_beam(view, likes_to_graze))
        }
        Bot::Orbit => Goal::circling(arm.ahead(PI, arena.hub_radius + 2.0 * view.tuning.hero.radius), arm.spin),
        Bot::Camp => Goal::still(outward(view) * arena.radius),
        Bot::Tail => Goal::circling(arm.ahead(-0.6, ring_radius(view, arm)), arm.spin),
        Bot::Ring => {
            let further_round = Vec2::from_angle(0.3 * arm.spin.signum()).rotate(outward(view));
            Goal::circling(further_round * ring_radius(view, arm), arm.spin)
        }
    };
    Some(goal)
}

fn shot(bot: Bot, view: &View) -> Option<Vec2> {
    match bot {
        Bot::Idle => None,
        Bot::Beginner | Bot::Novice | Bot::Skilled | Bot::Expert | Bot::Perfect | Bot::Forward | Bot::Tail => {
            aim::to_mark_most(view)
        }
        Bot::Orbit | Bot::Camp | Bot::Nearest => aim::at_nearest(view),
        Bot::Spray => Some(Vec2::from_angle(view.seconds * SPRAY_SPIN)),
        Bot::Ring => Some(-outward(view).perp() * view.arms[0].spin.signum()),
    }
}

/// The direction from the hub to the hero.
fn outward(view: &View) -> Vec2 {
    view.at.normalize_or(Vec2::X)
}

/// The levels that are held of these upgrades, added up.
fn levels(view: &View, upgrades: &[Upgrade]) -> f32 {
    upgrades.iter().map(|&upgrade| view.loadout.upgrades.level(upgrade) as f32).sum()
}

/// The widest circle on which the hero keeps up with `arm` and has speed in hand to dodge.
fn ring_radius(view: &View, arm: &Arm) -> f32 {
    let arena = &view.tuning.arena;
    (RING_FRACTION * view.loadout.speed / arm.spin.abs())
        .min(WIDEST_RING * arena.radius)
        .max(arena.hub_radius + HUB_CLEARANCE)
}

/// A place that keeps just ahead of the next arm to come round.
fn ahead_of_beam(view: &View, likes_to_graze: bool) -> Goal {
    let fixed_arms = view.arms.iter().filter(|arm| arm.carrier.is_none());
    let next_arm = fixed_arms.min_by(|a, b| a.radians_until(view.at).total_cmp(&b.radians_until(view.at)));
    let arm = next_arm.unwrap_or(&view.arms[0]);
    let gap = view.tuning.laser.kill_radius + gap_from_kill_zone(view, likes_to_graze);
    let radius = ring_radius(view, arm);
    // A bot that is behind the beam goes back round to meet it, rather than trail it.
    let lead = (gap / radius).min(TAU / 4.0).max(arm.radians_until(view.at) - WIDEST_TURN);
    Goal::circling(arm.ahead(lead, radius), arm.spin)
}

/// A bot keeps inside the halo while it has shield to spare for grazing, and otherwise clear of it.
fn gap_from_kill_zone(view: &View, likes_to_graze: bool) -> f32 {
    let halo_width = view.tuning.laser.halo_width;
    let least_shield = if is_warden_shut(view) { SHIELD_TO_GRAZE_FOR_WARDEN } else { SHIELD_TO_GRAZE };
    let has_shield_to_spare = view.seen().own_hero().shield > view.loadout.shield * least_shield;
    if likes_to_graze && has_shield_to_spare {
        halo_width * (GRAZING_GAP - GRAZE_REWARD * levels(view, &[Upgrade::HotBarrel, Upgrade::Leech]))
    } else {
        halo_width + HALO_CLEARANCE
    }
}

/// A spot just beyond the middle of `arm`.
fn across(arm: &Arm, view: &View) -> Goal {
    const WORTH_THE_BURN: f32 = 30.0;
    let far_side = -arm.direction.perp_dot(view.at).signum();
    let middle = arm.direction * arm.inner.midpoint(arm.outer);
    let at = middle + arm.direction.perp() * far_side * view.tuning.laser.zones().reach();
    Goal { pull: WORTH_THE_BURN, ..Goal::still(at) }
}

/// The scrap that gives the most pieces for each second of walking, among that which the beam leaves time for.
fn scrap_in_reach(view: &View) -> Option<Goal> {
    const MOST_PIECES: usize = 48;
    let pickup_radius = view.tuning.scrap.pickup_radius;
    let pieces = || view.seen().scrap.iter().rev().take(MOST_PIECES).map(|&piece| Vec2::from(piece));
    let rated = pieces().filter_map(|piece| {
        let distance = view.at.distance(piece);
        let walk_seconds = distance / view.loadout.speed;
        let is_in_time = view.seconds_until_beam(piece) > walk_seconds + PICKUP_SECONDS;
        if is_in_time && distance > pickup_radius {
            let pile = pieces().filter(|other| other.distance(piece) < 2.0 * pickup_radius).count();
            Some((pile as f32 / (walk_seconds + DETOUR_SECONDS), piece))
        } else {
            None
        }
    });
    let (pieces_a_second, best) = rated.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (pieces_a_second > LEAST_PIECES_A_SECOND).then_some(Goal::still(best))
}

/// A goal on the far side is approached by way of a nearer one.
fn around_hub(view: &View, goal: Goal) -> Goal {
    let direction = outward(view).rotate_towards(goal.at.normalize_or(Vec2::X), WIDEST_TURN);
    Goal { at: direction * goal.at.length(), ..goal }
}

fn is_warden_shut(view: &View) -> bool {
    view.robots.iter().any(|robot| robot.kind == RobotKind::Warden && !robot.can_be_hurt)
}

/// A bot saves its reverse for a crowd, and does not count the robots that the beam is about to reap anyway.
fn is_reverse_worthwhile(view: &View) -> bool {
    if is_warden_shut(view) || view.lesson == Some(Lesson::Reverse) {
        return true;
    }
    let is_due = |robot: &&RobotState| view.seconds_until_beam(robot.position.into()) < REAPED_ANYWAY_SECONDS;
    let to_gain = view.robots.len() - view.robots.iter().filter(is_due).count();
    !view.has_bonus() && to_gain as f32 >= CROWD
}

/// When nothing is coming for the hero, a bot goes to within shooting distance of what is left.
fn straggler(view: &View) -> Option<Goal> {
    const WORTH_A_DASH: f32 = 5.0;
    const SHOOTING_DISTANCE: f32 = 150.0;
    let is_hunted = view.robots.iter().any(|robot| matches!(robot.kind, RobotKind::Grunt | RobotKind::Bomber));
    if is_hunted {
        return None;
    }
    let target = Vec2::from(view.robots.iter().find(|robot| robot.can_be_hurt)?.position);
    let way = Straight::segment(view.at, target);
    let is_behind_an_arm = view.arms.iter().any(|arm| way.intersection(&arm.line()).is_some());
    if is_behind_an_arm {
        Some(Goal { pull: WORTH_A_DASH, ..Goal::still(target) })
    } else {
        Some(Goal::still(target + (view.at - target).clamp_length_max(SHOOTING_DISTANCE)))
    }
}
