//! What grazing and reversing do besides: the hot barrel, the leech and the backlash.

use super::snares::{FLASH_SECONDS, Upgraded, snare};
use crate::{
    model::Upgrade,
    rules::{events::ReloadHastened, hero::Graze, laser::Laser, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (reward_graze, lash_back).chain().in_set(Step::Reward).in_set(Upgraded));
}

fn reward_graze(mut commands: Commands, tuning: Res<Tuning>, hero: Single<(&Graze, &mut Health)>) {
    let ((graze, mut shield), upgrades) = (hero.into_inner(), &tuning.upgrades);
    if **graze {
        commands.trigger(ReloadHastened(upgrades.hot_barrel.total(|each| each.speedup) * tuning.tick_seconds()));
        shield.mend(upgrades.leech.total(|each| each.shield) * tuning.tick_seconds(), tuning.hero.shield);
    }
}

fn lash_back(mut commands: Commands, tuning: Res<Tuning>, laser: Res<Laser>) {
    let backlash = &tuning.upgrades.backlash;
    for arm in laser.arms.iter().filter(|_| laser.has_just_reversed() && backlash.is_held()) {
        commands.trigger(snare(Upgrade::Backlash, arm.line(), backlash.total(|each| each.radius), FLASH_SECONDS));
    }
}
