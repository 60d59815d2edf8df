//! What grazing and reversing do besides: the hot barrel, the leech and the backlash.

use super::snares::{FLASH_SECONDS, Upgraded, snare};
use crate::{
    model::Upgrade,
    rules::{events::ReloadHastened, hero::Graze, laser::Laser, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (reward_graze, lash_back).chain().in_set(Step::Reward).in_set(Upgraded));
}

fn reward_graze(mut commands: Commands, tuning: Res<Tuning>, mut heroes: Heroes<(&Graze, &Loadout, &mut Health)>) {
    for (seat, (graze, loadout, mut shield)) in heroes.iter_mut() {
        if graze.is_grazing() {
            let seconds = loadout.upgrades.hot_barrel.total(|each| each.speedup) * tuning.tick_seconds();
            commands.trigger(ReloadHastened { seat, seconds });
            shield.mend(loadout.upgrades.leech.total(|each| each.shield) * tuning.tick_seconds(), loadout.shield);
        }
    }
}

/// The meter is everyone's, so a backlash answers any hero's reverse.
fn lash_back(mut commands: Commands, laser: Res<Laser>, heroes: Heroes<&Loadout>) {
    if !laser.has_just_reversed() {
        return;
    }
    for (seat, loadout) in heroes.iter() {
        let backlash = &loadout.upgrades.backlash;
        if backlash.is_held() {
            let radius = backlash.total(|each| each.radius);
            for arm in &laser.arms {
                commands.trigger(snare(seat, Upgrade::Backlash, arm.line(), radius, FLASH_SECONDS));
            }
        }
    }
}
