//! What a bot does for its partners: it comes to their rescue, and keeps the line between them taut.

use std::f32::consts::FRAC_PI_2;

use bevy_math::Vec2;

use super::sight::View;
use crate::{model::Arm, snapshot::HeroState};

/// A bot holds the line at this fraction of its reach, so that a step of the partner's does not snap it.
const TAUT: f32 = 0.75;

fn partners<'a>(view: &'a View) -> impl Iterator<Item = &'a HeroState> {
    view.seen().heroes.iter().filter(|hero| hero.seat != view.hero.seat)
}

/// The nearest beacon that no partner is nearer to.
pub(super) fn beacon_to_rescue(view: &View) -> Option<Vec2> {
    let is_left_to_me = |&beacon: &Vec2| {
        let own_distance = beacon.distance(view.seen().own_hero().position.into());
        partners(view).all(|other| !other.is_flying || beacon.distance(other.position.into()) >= own_distance)
    };
    let beacons = partners(view).filter(|hero| hero.is_down).map(|hero| Vec2::from(hero.position));
    beacons.filter(is_left_to_me).min_by(|a, b| a.distance(view.at).total_cmp(&b.distance(view.at)))
}

/// A party strings itself out ahead of `arm`. This is the partner who is next behind the bot in that string.
pub(super) fn next_behind(view: &View, arm: &Arm) -> Option<Vec2> {
    // The bot compares places that were seen at the same moment, or each of two would think the other behind.
    let own_lead = arm.radians_until(view.seen().own_hero().position.into());
    let flying = partners(view).filter(|hero| hero.is_flying).map(|hero| Vec2::from(hero.position));
    let behind = flying.filter(|&at| arm.radians_until(at) < own_lead);
    behind.max_by(|&a, &b| arm.radians_until(a).total_cmp(&arm.radians_until(b)))
}

/// The place on a ring of this radius that is a taut line further from the beam than `partner`.
pub(super) fn end_of_line(view: &View, arm: &Arm, partner: Vec2, radius: f32) -> Vec2 {
    let step = (TAUT * view.tuning.together.line_reach / radius).min(FRAC_PI_2);
    arm.ahead(arm.radians_until(partner) + step, radius)
}
