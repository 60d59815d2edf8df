//! Marks that need no shot: the contagion and the tether.

use super::snares::{FLASH_SECONDS, Upgraded, snare};
use crate::{model::Upgrade, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, spread_marks.in_set(Step::Spread).in_set(Upgraded));
}

fn spread_marks(
    mut commands: Commands,
    tuning: Res<Tuning>,
    hero: Single<&Position, With<Hero>>,
    mut kills: MessageReader<Kill>,
) {
    let (contagion, tether) = (&tuning.upgrades.contagion, &tuning.upgrades.tether);
    for reaped in kills.read().filter(|kill| contagion.is_held() && kill.is_meal() && kill.marked) {
        let spot = Straight::segment(reaped.at, reaped.at);
        commands.trigger(snare(Upgrade::Contagion, spot, contagion.total(|each| each.radius), FLASH_SECONDS));
    }
    // The tether follows the hero by being laid afresh in each tick.
    if tether.is_held() {
        let line = Straight::segment(hero.now, hero.now.clamp_length_max(tuning.arena.hub_radius));
        commands.trigger(snare(Upgrade::Tether, line, tether.total(|each| each.radius), tuning.tick_seconds()));
    }
}
