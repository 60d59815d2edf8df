//! Chooses which upgrade a bot takes.

use bevy_math::Vec2;

use super::{sight::View, style::Taste};
use crate::{
    model::{Family, Upgrade},
    snapshot::Offer,
};

/// Where to walk for the offer that the bot likes best. Among equals it takes the nearest, so every upgrade gets played.
pub(super) fn wanted_offer(taste: Taste, view: &View) -> Option<Vec2> {
    if taste == Taste::Nothing {
        return None;
    }
    let nearness = |offer: &Offer| -view.at.distance(offer.at);
    let is_of_use = |offer: &&Offer| view.loadout.upgrades.can_gain(offer.upgrade, view.tuning.upgrades.fusion_level);
    let offer = view.offers().iter().filter(is_of_use).max_by(|a, b| {
        let by_liking = liking(taste, view, a.upgrade).cmp(&liking(taste, view, b.upgrade));
        by_liking.then(nearness(a).total_cmp(&nearness(b)))
    })?;
    // The bot heads past the offer, or it would stop short for fear of overshooting.
    let onward = (offer.at - view.at).normalize_or_zero();
    Some(offer.at + onward * view.tuning.upgrades.pickup_radius)
}

/// A bot plays to last, so it takes a bargain only if that is its taste or there is nothing else.
fn liking(taste: Taste, view: &View, upgrade: Upgrade) -> u32 {
    let build = &view.loadout.upgrades;
    match upgrade.family() {
        family if taste == Taste::Favouring(family) => 5,
        Family::Bargain => 0,
        _ if taste == Taste::Nearest => 1,
        Family::Fusion => 6,
        _ if build.leads_to_fusion(upgrade, view.tuning.upgrades.fusion_level) => 4,
        _ => 1 + build.level(upgrade),
    }
}
