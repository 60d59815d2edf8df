//! Which upgrade to take.

use bevy_math::Vec2;

use super::{bot::Bot, sight::View};
use crate::{model::Upgrade, snapshot::Offer};

/// Where to walk for the offer that it wants. The better players build on what they hold, and the rest leave
/// the bargains alone. Beyond that it takes the nearest, so every upgrade gets played.
pub(super) fn wanted_offer(bot: Bot, view: &View) -> Option<Vec2> {
    let liking = |offer: &Offer| match bot {
        Bot::Beginner | Bot::Novice => u32::from(!matches!(offer.upgrade, Upgrade::WideReaper | Upgrade::Glass)),
        _ => view.tuning.upgrades.level(offer.upgrade),
    };
    let nearness = |offer: &Offer| -view.at.distance(offer.at);
    let best = view.offers().iter().max_by(|a, b| liking(a).cmp(&liking(b)).then(nearness(a).total_cmp(&nearness(b))));
    // It aims past the offer, or it would stop short for fear of overshooting.
    best.map(|offer| offer.at + (offer.at - view.at).normalize_or_zero() * view.tuning.upgrades.pickup_radius)
}
