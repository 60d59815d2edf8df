//! Marks that need no shot: the contagion and the tether.

use super::snares::{FLASH_SECONDS, Upgraded, snare};
use crate::{model::Upgrade, rules::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, spread_marks.in_set(Step::Spread).in_set(Upgraded));
}

fn spread_marks(
    mut commands: Commands,
    tuning: Res<Tuning>,
    heroes: Heroes<(&Position, &Loadout)>,
    mut kills: MessageReader<Kill>,
) {
    for reaped in kills.read().filter(|kill| kill.is_meal()) {
        let Some(seat) = reaped.marked_by else { continue };
        let (_, loadout) = heroes.get(seat);
        let contagion = &loadout.upgrades.contagion;
        if contagion.is_held() {
            let spot = Straight::segment(reaped.at, reaped.at);
            commands.trigger(snare(seat, Upgrade::Contagion, spot, contagion.total(|each| each.radius), FLASH_SECONDS));
        }
    }
    // A tether follows its hero by being laid afresh in each tick.
    for (seat, (hero, loadout)) in heroes.iter() {
        let tether = &loadout.upgrades.tether;
        if tether.is_held() {
            let line = Straight::segment(hero.now, hero.now.clamp_length_max(tuning.arena.hub_radius));
            let radius = tether.total(|each| each.radius);
            commands.trigger(snare(seat, Upgrade::Tether, line, radius, tuning.tick_seconds()));
        }
    }
}
