//! What each bot wants: where to be, what to shoot and when to reverse.

use std::f32::consts::TAU;

use bevy_math::{FloatExt, Vec2};

use super::{
    aim,
    bosses::{self, is_warden_shut},
    choose::wanted_offer,
    partners,
    sight::View,
    style::{Aim, Post, Style},
};
use crate::{
    config::campaign::{Lesson, Verb},
    geometry::Straight,
    model::{Arm, FixtureKind, Floor, RobotKind, Role, Ship, Upgrade},
    snapshot::RobotState,
};

/// A goal up to this many radians round the hub can be walked to directly.
const WIDEST_TURN: f32 = 1.4;
/// Any walk to scrap counts as this much longer than it is.
const DETOUR_SECONDS: f32 = 0.27;
const REAPED_ANYWAY_SECONDS: f32 = 0.74;
/// What each level of an upgrade of the graze adds to a bot's wish to graze.
const GRAZE_REWARD: f32 = 0.2;
/// How fast a bot spins as it fires, in radians a second.
const SPRAY_SPIN: f32 = 4.0;

/// The pulls of a beacon and of the place that keeps the line taut, against the usual 1.
const RESCUE_PULL: f32 = 20.0;
const LINE_PULL: f32 = 2.0;

/// What a bot has decided at one glance, apart from its keys.
pub(super) struct Plan {
    goal: Option<Goal>,
    /// What a point of shield is worth just now.
    pub shield_price: f32,
    /// The spot from which a snare lies between the hero and the crowd.
    lure: Option<Goal>,
    /// How much the bot wants to graze just now, which is zero if it does not.
    pub graze_wish: f32,
    pub may_dash: bool,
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

    fn distance(&self, from: Vec2, seconds: f32) -> f32 {
        // The turn is small, so the first terms of the series for sine and cosine will do.
        let turn = (self.spin * seconds).clamp(-1.0, 1.0);
        from.distance(self.at + self.at.perp() * turn - self.at * turn * turn / 2.0)
    }
}

impl Plan {
    /// How far `at` is from where the bot wants to be in `seconds`, with each goal counted by its pull.
    pub fn distance(&self, at: Vec2, seconds: f32) -> f32 {
        self.goal.iter().chain(&self.lure).map(|goal| goal.distance(at, seconds) * goal.pull).sum()
    }
}

/// `floor` is kept from glance to glance, since working it out takes as long as several of them.
pub(super) fn plan(style: &Style, view: &View, floor: &mut Option<Floor>) -> Plan {
    // An offer or the lesson on dashing comes before the fight, and the bot holds its fire meanwhile.
    let errand = errand(style, view);
    let beacon = partners::beacon_to_rescue(view).filter(|_| style.cooperates);
    let rescue = beacon.map(|at| Goal { pull: RESCUE_PULL, ..Goal::still(at) });
    let line = holding_the_line(style, view);
    let goal = errand.or(rescue).or_else(|| fighting_goal(style, view, line));
    let is_free = errand.is_none() && rescue.is_none();
    let is_herding = is_free && matches!(style.post, Post::Grazing | Post::Wary);
    let shield_fraction = view.seen().own_hero().shield / view.loadout.shield;
    Plan {
        goal: goal.map(|goal| around_fixtures(view, around_hub(view, goal), floor)),
        lure: if is_herding { behind_a_snare(view) } else { None },
        shield_price: 1.0 + view.weights.fear_when_hurt * (1.0 - shield_fraction),
        graze_wish: if is_free && line.is_none() { graze_wish(style, view) } else { 0.0 },
        may_dash: style.dashes && view.wave.allows(Verb::Dash),
        shot: if errand.is_some() { None } else { shot(style.aim, view) },
        reverse: style.reverses && view.seen().own_hero().charge >= 1.0 && is_reverse_worthwhile(view),
    }
}

fn errand(style: &Style, view: &View) -> Option<Goal> {
    if let Some(offer) = wanted_offer(style.taste, view) {
        Some(Goal::still(offer))
    } else if view.lesson == Some(Lesson::Dash) {
        Some(across(&view.arms[0], view))
    } else {
        None
    }
}

/// The bot that is nearest to the beam keeps its usual place there, and each of the others a line's length further on.
fn holding_the_line(style: &Style, view: &View) -> Option<Goal> {
    if !style.cooperates || !matches!(style.post, Post::Grazing | Post::Wary) {
        return None;
    }
    let arm = next_arm(view);
    let partner = partners::next_behind(view, arm)?;
    // The glow is left to a partner only if that one makes use of it.
    let is_partner_grazing = arm.line().distance(partner) < 2.0 * view.tuning.laser.zones().reach();
    if graze_wish(style, view) > 0.0 && !is_partner_grazing {
        return None;
    }
    let at = partners::end_of_line(view, arm, partner, ring_radius(view, arm));
    Some(Goal { pull: LINE_PULL, ..Goal::circling(at, arm.spin) })
}

/// A bot with no goal moves only to dodge.
fn fighting_goal(style: &Style, view: &View, line: Option<Goal>) -> Option<Goal> {
    let arena = &view.tuning.arena;
    let arm = &view.arms[0];
    let radius_at = |depth| arena.hub_radius.lerp(arena.radius, depth);
    let goal = match style.post {
        Post::Nowhere => return None,
        Post::Grazing | Post::Wary => {
            let quarry = if style.aim == Aim::Never { None } else { straggler(view) };
            let wish = graze_wish(style, view);
            let by_the_beam = Goal { pull: wish.max(1.0), ..ahead_of_beam(view, wish > 0.0) };
            let duty = if style.aim == Aim::Never { None } else { bosses::place_to_be(view).map(Goal::still) };
            duty.or_else(|| by_core(view)).or_else(|| scrap_in_reach(view)).or(quarry).or(line).unwrap_or(by_the_beam)
        }
        Post::WithBeam { depth, degrees } => {
            Goal::circling(arm.ahead(degrees.to_radians(), radius_at(depth)), arm.spin)
        }
        Post::Still { depth } => Goal::still(outward(view) * radius_at(depth)),
        Post::Tailing => Goal::circling(arm.ahead(-0.6, ring_radius(view, arm)), arm.spin),
        Post::Sheltering => {
            in_shadow(view).unwrap_or(Goal::circling(arm.ahead(-0.6, ring_radius(view, arm)), arm.spin))
        }
        Post::Ring => {
            let further_round = Vec2::from_angle(0.3 * arm.spin.signum()).rotate(outward(view));
            Goal::circling(further_round * ring_radius(view, arm), arm.spin)
        }
    };
    Some(goal)
}

fn shot(aim: Aim, view: &View) -> Option<Vec2> {
    let ahead = outward(view).perp() * view.arms[0].spin.signum();
    match aim {
        Aim::Careful => aim::to_mark_most(view),
        Aim::Nearest => aim::at_nearest(view),
        Aim::Spinning => Some(Vec2::from_angle(view.seconds * SPRAY_SPIN)),
        Aim::Ahead => Some(ahead),
        Aim::Behind => Some(-ahead),
        Aim::Never => None,
    }
}

/// The direction from the hub to the hero.
fn outward(view: &View) -> Vec2 {
    view.at.normalize_or(Vec2::X)
}

/// The widest circle on which the hero keeps up with `arm` and has speed in hand to dodge, unless that is on the vent.
fn ring_radius(view: &View, arm: &Arm) -> f32 {
    let View { tuning, weights, .. } = view;
    let vent_radius = if view.vent().is_some() { tuning.vent.radius } else { 0.0 };
    (weights.ring_fraction * view.loadout.speed / arm.spin.abs())
        .min(weights.widest_ring * tuning.arena.radius)
        .max(vent_radius.max(2.0 * tuning.arena.hub_radius) + weights.vent_clearance)
}

fn next_arm<'a>(view: &'a View) -> &'a Arm {
    let fixed_arms = view.arms.iter().filter(|arm| arm.carrier.is_none());
    let next = fixed_arms.min_by(|a, b| a.radians_until(view.at).total_cmp(&b.radians_until(view.at)));
    next.unwrap_or(&view.arms[0])
}

/// A place that keeps just ahead of the next arm to come round.
fn ahead_of_beam(view: &View, is_grazing: bool) -> Goal {
    let arm = next_arm(view);
    let View { tuning, weights, .. } = view;
    let halo_width = tuning.laser.halo_width;
    let from_kill_zone =
        if is_grazing { halo_width * weights.grazing_gap } else { halo_width + weights.halo_clearance };
    let gap = tuning.laser.kill_radius * arm.width + from_kill_zone;
    let radius = ring_radius(view, arm);
    // A bot that is behind the beam goes back round to meet it, rather than trail it.
    let lead = (gap / radius).min(TAU / 4.0).max(arm.radians_until(view.at) - WIDEST_TURN);
    Goal::circling(arm.ahead(lead, radius), arm.spin)
}

/// A bot grazes for an empty meter or for its upgrades, while it has shield to spare, and the more keenly the faster
/// the laser has grown. A shut warden is opened only by a reverse, so a bot then risks more.
fn graze_wish(style: &Style, view: &View) -> f32 {
    let View { weights, loadout, .. } = view;
    let hero = view.seen().own_hero();
    let levels = view.levels(&[Upgrade::HotBarrel, Upgrade::Leech, Upgrade::Siphon, Upgrade::Static]);
    let has_reason = hero.charge < 1.0 || levels > 0.0;
    let least_shield = weights.shield_to_graze * if is_warden_shut(view) { 0.6 } else { 1.0 };
    let is_free = loadout.ship == Ship::Anvil || loadout.upgrades.leech.is_held();
    let can_afford = is_free || hero.shield > loadout.shield * least_shield;
    if style.post == Post::Grazing && has_reason && can_afford {
        1.0 + weights.graze_urgency * view.seen().laser_speedup + GRAZE_REWARD * levels
    } else {
        0.0
    }
}

/// Robots walk at the hero, so one who stands beyond a snare leads them over it.
fn behind_a_snare(view: &View) -> Option<Goal> {
    /// The hero stands this far beyond the snare's edge.
    const BEYOND: f32 = 50.0;
    let nearness = |at: Vec2| at.distance_squared(view.at);
    let snare = view.snares().iter().min_by(|a, b| nearness(a.middle()).total_cmp(&nearness(b.middle())))?;
    let from_crowd: Vec2 = view.unmarked().map(|robot| snare.middle() - robot).sum();
    let at = snare.middle() + from_crowd.try_normalize()? * (snare.radius + BEYOND);
    Some(Goal { pull: view.weights.herding, ..Goal::still(at) })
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
    const MOST_PIECES: usize = 24;
    let pickup_radius = view.tuning.scrap.pickup_radius;
    let pieces = || view.seen().scrap.iter().rev().take(MOST_PIECES).map(|&piece| Vec2::from(piece));
    let rated = pieces().filter_map(|piece| {
        let distance = view.at.distance(piece);
        let walk_seconds = distance / view.loadout.speed;
        let is_in_time = view.seconds_until_beam(piece) > walk_seconds + view.weights.pickup_seconds;
        if is_in_time && distance > pickup_radius {
            let pile = pieces().filter(|other| other.distance(piece) < 2.0 * pickup_radius).count();
            Some((pile as f32 / (walk_seconds + DETOUR_SECONDS), piece))
        } else {
            None
        }
    });
    let (pieces_a_second, best) = rated.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (pieces_a_second > view.weights.least_pieces_a_second).then_some(Goal::still(best))
}

/// A goal on the far side is approached by way of a nearer one.
fn around_hub(view: &View, goal: Goal) -> Goal {
    let direction = outward(view).rotate_towards(goal.at.normalize_or(Vec2::X), WIDEST_TURN);
    Goal { at: direction * goal.at.length(), ..goal }
}

/// A goal behind a wall is approached by way of the furthest place on the route there that is in plain view.
fn around_fixtures(view: &View, goal: Goal, floor: &mut Option<Floor>) -> Goal {
    const MOST_STEPS: usize = 8;
    let (deck, arena) = (view.deck(), &view.tuning.arena);
    // Sliding takes the hero round a single pillar.
    let is_wall_between = deck.solids_near(view.at, f32::INFINITY).any(|solid| {
        solid.ends[0] != solid.ends[1]
            && solid.capsule().grown(view.tuning.hero.radius).entry(view.at, goal.at - view.at).is_some()
    });
    if !is_wall_between {
        return goal;
    }
    floor.take_if(|floor| !floor.is_of(deck, arena));
    let floor = floor.get_or_insert_with(|| Floor::new(deck, arena));
    let Some(square) = floor.square_of_goal(goal.at) else { return goal };
    let routes = floor.routes_to(square);
    let route = std::iter::successors(floor.downhill(&routes, view.at), |&place| floor.downhill(&routes, place));
    let in_view = route.take(MOST_STEPS).take_while(|&place| !deck.blocks(view.at, place, 0.0)).last();
    in_view.map_or(goal, |at| Goal { at, spin: 0.0, ..goal })
}

/// The middle of the nearest shadow that a pillar casts from the hub.
fn in_shadow(view: &View) -> Option<Goal> {
    let pillars = view.deck().of_kind(FixtureKind::Pillar).filter(|pillar| !pillar.is_failing());
    let spots = pillars.map(|pillar| {
        let behind =
            pillar.middle() + pillar.middle().normalize_or(Vec2::X) * (pillar.radius + 4.0 * view.tuning.hero.radius);
        view.tuning.arena.on_floor(behind, view.tuning.hero.radius)
    });
    spots.min_by(|a, b| a.distance(view.at).total_cmp(&b.distance(view.at))).map(Goal::still)
}

/// A bot stays within shooting distance of a core, since that is where the robots go.
fn by_core(view: &View) -> Option<Goal> {
    const GUARDING_DISTANCE: f32 = 260.0;
    let core = view.deck().of_kind(FixtureKind::Core).next()?.middle();
    (view.at.distance(core) > GUARDING_DISTANCE).then(|| Goal::still(core.move_towards(view.at, GUARDING_DISTANCE)))
}

/// A bot saves its reverse for a fast laser or for a crowd, and does not count the robots that the beam is about to reap anyway.
fn is_reverse_worthwhile(view: &View) -> bool {
    if is_warden_shut(view) || view.lesson == Some(Lesson::Reverse) {
        return true;
    }
    let is_due = |robot: &&RobotState| view.seconds_until_beam(robot.position.into()) < REAPED_ANYWAY_SECONDS;
    let to_gain = view.robots.len() - view.robots.iter().filter(is_due).count();
    let is_crowded = to_gain as f32 >= view.weights.crowd_to_reverse;
    view.seen().laser_speedup > view.weights.speedup_to_reverse || (is_crowded && !view.has_bonus())
}

/// When nothing is coming for the hero, a bot goes to within shooting distance of what is left.
fn straggler(view: &View) -> Option<Goal> {
    const WORTH_A_DASH: f32 = 5.0;
    const SHOOTING_DISTANCE: f32 = 150.0;
    let is_hunted =
        view.robots.iter().any(|robot| matches!(robot.kind, RobotKind::Grunt | RobotKind::Bomber | RobotKind::Mite));
    if is_hunted {
        return None;
    }
    let is_quarry = |robot: &&RobotState| robot.can_be_hurt && robot.kind.role() == Role::Troop;
    let target = Vec2::from(view.robots.iter().find(is_quarry)?.position);
    let way = Straight::segment(view.at, target);
    let is_behind_an_arm = view.arms.iter().any(|arm| way.intersection(&arm.line()).is_some());
    if is_behind_an_arm {
        Some(Goal { pull: WORTH_A_DASH, ..Goal::still(target) })
    } else {
        Some(Goal::still(target + (view.at - target).clamp_length_max(SHOOTING_DISTANCE)))
    }
}
