//! Chooses which upgrade a bot takes.

use bevy_math::Vec2;

use super::{bot::Bot, sight::View};
use crate::{model::Upgrade, snapshot::Offer};

/// Where to walk for the offer that `bot` likes best. Among equals it takes the nearest, so every upgrade gets played.
pub(super) fn wanted_offer(bot: Bot, view: &View) -> Option<Vec2> {
    let nearness = |offer: &Offer| -view.at.distance(offer.at);
    let offer = view.offers().iter().max_by(|a, b| {
        let by_liking = liking(bot, view, a.upgrade).cmp(&liking(bot, view, b.upgrade));
        by_liking.then(nearness(a).total_cmp(&nearness(b)))
    })?;
    // The bot heads past the offer, or it would stop short for fear of overshooting.
    let onward = (offer.at - view.at).normalize_or_zero();
    Some(offer.at + onward * view.tuning.upgrades.pickup_radius)
}

/// The weaker players avoid the upgrades that have a drawback, and the rest build on what they hold.
fn liking(bot: Bot, view: &View, upgrade: Upgrade) -> u32 {
    match (bot, upgrade) {
        (Bot::Beginner | Bot::Novice, Upgrade::WideReaper | Upgrade::Glass) => 0,
        (Bot::Beginner | Bot::Novice, _) => 1,
        _ => view.loadout.upgrades.level(upgrade),
    }
}
