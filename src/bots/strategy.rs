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
/// A bot circles at this share of the radius at which it could only just keep up.
const RING_SHARE: f32 = 0.76;
/// It never circles further out than this share of the arena's radius.
const WIDEST_RING: f32 = 0.35;
/// A goal up to this many radians round the hub can be walked to directly.
const WIDEST_TURN: f32 = 1.4;
const HUB_CLEARANCE: f32 = 66.0;
const SHIELD_TO_GRAZE: f32 = 0.65;
/// It grazes at this share of the halo's width from the kill zone.
const GRAZING_GAP: f32 = 0.62;
const HALO_CLEARANCE: f32 = 34.0;
/// The time that it needs to take scrap and get away again.
const PICKUP_SECONDS: f32 = 0.73;
/// This is added to any walk to scrap.
const DETOUR_SECONDS: f32 = 0.27;
const LEAST_PIECES_A_SECOND: f32 = 2.0;
const CROWD: f32 = 4.4;
const REAPED_ANYWAY_SECONDS: f32 = 0.74;
/// What each level of an upgrade of the dash takes off its cost.
const DASH_REWARD: f32 = 2.0;
/// Each level of an upgrade of the graze draws it this much nearer the beam, as a share of the halo.
const GRAZE_REWARD: f32 = 0.03;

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
    /// How much it matters, against the usual 1.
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
        self.goal.map_or(0.0, |goal| {
            let turn = goal.spin * seconds;
            let place = goal.at + goal.at.perp() * turn - goal.at * turn * turn / 2.0;
            at.distance(place) * goal.pull * COST_OF_A_UNIT
        })
    }
}

pub(super) fn plan(bot: Bot, view: &View) -> Plan {
    /// How fast `spray` turns, in radians a second.
    const SPRAY_SPIN: f32 = 4.0;
    let (arena, arm) = (&view.tuning.arena, view.arms[0]);
    let outward = view.at.normalize_or(Vec2::X);
    let ring = ring_radius(view, &arm);

    let circling = |at| Some(Goal::circling(at, arm.spin));
    let (goal, shot) = match bot {
        Bot::Idle => (None, None),
        _ if let Some(offer) = wanted_offer(bot, view) => (Some(Goal::still(offer)), None),
        _ if view.lesson == Some(Lesson::Dash) => (Some(across(&arm, view)), None),
        Bot::Beginner | Bot::Novice | Bot::Skilled | Bot::Expert | Bot::Perfect | Bot::Forward => (
            Some(
                scrap_in_reach(view)
                    .or_else(|| straggler(view))
                    .unwrap_or_else(|| ahead_of_beam(view, bot != Bot::Beginner)),
            ),
            aim::to_mark_most(view),
        ),
        Bot::Orbit => {
            (circling(arm.ahead(PI, arena.hub_radius + 2.0 * view.tuning.hero.radius)), aim::at_nearest(view))
        }
        Bot::Camp => (Some(Goal::still(outward * arena.radius)), aim::at_nearest(view)),
        Bot::Tail => (circling(arm.ahead(-0.6, ring)), aim::to_mark_most(view)),
        Bot::Spray => (None, Some(Vec2::from_angle(view.seconds * SPRAY_SPIN))),
        Bot::Nearest => (None, aim::at_nearest(view)),
        Bot::Ring => (
            circling(Vec2::from_angle(0.3 * arm.spin.signum()).rotate(outward) * ring),
            Some(-outward.perp() * arm.spin.signum()),
        ),
    };
    let shield = view.seen().hero.shield / view.tuning.hero.shield;
    Plan {
        goal: goal.map(|goal| around_hub(view, goal)),
        shield_price: 1.0 + FEAR_WHEN_HURT * (1.0 - shield),
        dash_reward: DASH_REWARD * levels(view, [Upgrade::Wake, Upgrade::SecondWind, Upgrade::Decoy]),
        shot,
        reverse: bot != Bot::Forward && view.seen().hero.charge >= 1.0 && is_reverse_worthwhile(view),
    }
}

fn levels<const COUNT: usize>(view: &View, upgrades: [Upgrade; COUNT]) -> f32 {
    upgrades.map(|upgrade| view.tuning.upgrades.level(upgrade) as f32).iter().sum()
}

/// The widest circle on which the hero keeps up with `arm` and has speed in hand to dodge.
fn ring_radius(view: &View, arm: &Arm) -> f32 {
    let arena = &view.tuning.arena;
    (RING_SHARE * view.tuning.hero.speed / arm.spin.abs())
        .min(WIDEST_RING * arena.radius)
        .max(arena.hub_radius + HUB_CLEARANCE)
}

fn ahead_of_beam(view: &View, likes_to_graze: bool) -> Goal {
    let fixed = view.arms.iter().filter(|arm| arm.carrier.is_none());
    let arm =
        fixed.min_by(|a, b| a.radians_until(view.at).total_cmp(&b.radians_until(view.at))).unwrap_or(&view.arms[0]);
    let (hero, laser) = (view.seen().hero, &view.tuning.laser);
    let shield_to_spare =
        hero.shield > view.tuning.hero.shield * if is_warden_shut(view) { 0.4 } else { SHIELD_TO_GRAZE };
    let grazing_gap = GRAZING_GAP - GRAZE_REWARD * levels(view, [Upgrade::HotBarrel, Upgrade::Leech]);
    let gap = laser.kill_radius
        + if likes_to_graze && shield_to_spare {
            laser.halo_width * grazing_gap
        } else {
            laser.halo_width + HALO_CLEARANCE
        };
    let radius = ring_radius(view, arm);
    // From behind the beam it goes back round to meet it, rather than trail it.
    let lead = (gap / radius).min(TAU / 4.0).max(arm.radians_until(view.at) - WIDEST_TURN);
    Goal::circling(arm.ahead(lead, radius), arm.spin)
}

/// A spot just beyond the middle of `arm`.
fn across(arm: &Arm, view: &View) -> Goal {
    const WORTH_THE_BURN: f32 = 30.0;
    let side = -arm.direction.perp_dot(view.at).signum();
    let at =
        arm.direction * arm.inner.midpoint(arm.outer) + arm.direction.perp() * side * view.tuning.laser.zones().reach();
    Goal { pull: WORTH_THE_BURN, ..Goal::still(at) }
}

/// The piece with the most others around it for the walk, among those that the beam leaves time for.
fn scrap_in_reach(view: &View) -> Option<Goal> {
    const MOST_PIECES: usize = 48;
    let tuning = view.tuning;
    let pieces = || view.seen().scrap.iter().rev().take(MOST_PIECES).map(|&piece| Vec2::from(piece));
    let rated = pieces().filter_map(|piece| {
        let walk = view.at.distance(piece) / tuning.hero.speed;
        let due = view.seconds_until_beam(piece);
        let is_in_time = due > walk + PICKUP_SECONDS;
        let company = || pieces().filter(|other| other.distance(piece) < 2.0 * tuning.scrap.pickup_radius).count();
        (is_in_time && view.at.distance(piece) > tuning.scrap.pickup_radius)
            .then(|| (company() as f32 / (walk + DETOUR_SECONDS), piece))
    });
    rated
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|(rating, _)| *rating > LEAST_PIECES_A_SECOND)
        .map(|(_, at)| Goal::still(at))
}

/// A goal on the far side is approached by way of a nearer one.
fn around_hub(view: &View, goal: Goal) -> Goal {
    let direction = view.at.normalize_or(Vec2::X).rotate_towards(goal.at.normalize_or(Vec2::X), WIDEST_TURN);
    Goal { at: direction * goal.at.length(), ..goal }
}

fn is_warden_shut(view: &View) -> bool {
    view.robots.iter().any(|robot| robot.kind == RobotKind::Warden && !robot.can_be_hurt)
}

/// It waits for a crowd, unless the beam is about to reap much of it anyway.
fn is_reverse_worthwhile(view: &View) -> bool {
    let is_due = |robot: &&RobotState| view.seconds_until_beam(robot.position.into()) < REAPED_ANYWAY_SECONDS;
    let to_gain = view.robots.len() - view.robots.iter().filter(is_due).count();
    is_warden_shut(view) || view.lesson == Some(Lesson::Reverse) || (!view.has_bonus() && to_gain as f32 >= CROWD)
}

/// When nothing is coming for the hero, it goes to within shooting distance of what is left.
fn straggler(view: &View) -> Option<Goal> {
    const WORTH_A_DASH: f32 = 5.0;
    const SHOOTING_DISTANCE: f32 = 150.0;
    let is_hunted = view.robots.iter().any(|robot| matches!(robot.kind, RobotKind::Grunt | RobotKind::Bomber));
    let target = Vec2::from(view.robots.iter().find(|robot| robot.can_be_hurt && !is_hunted)?.position);
    let way = Straight::segment(view.at, target);
    Some(if view.arms.iter().any(|arm| way.intersection(&arm.line()).is_some()) {
        Goal { pull: WORTH_A_DASH, ..Goal::still(target) }
    } else {
        Goal::still(target + (view.at - target).clamp_length_max(SHOOTING_DISTANCE))
    })
}
