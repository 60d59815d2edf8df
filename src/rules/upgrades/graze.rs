//! What grazing does besides: the hot barrel, the leech, the siphon and the static.

use super::{
    prey::{Prey, take_nearest},
    reloads::{Reloads, Upgraded},
};
use crate::{
    model::{Build, Upgrade},
    rules::{
        events::{ChargeGranted, LaserDrained, ReloadHastened},
        hero::Graze,
        prelude::*,
        snares::Snares,
    },
};

/// The upgrades that work for all of a graze send a cue this often.
const BEAT_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, reward_graze.in_set(Step::Reward).in_set(Upgraded));
}

fn reward_graze(
    mut commands: Commands,
    tuning: Res<Tuning>,
    mut heroes: Heroes<(&Graze, &Loadout, &Position, &mut Health, &mut Reloads)>,
    prey: Prey,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    let tick = tuning.tick_seconds();
    for (seat, (graze, loadout, hero, mut shield, mut reloads)) in heroes.iter_mut() {
        if !graze.is_grazing() {
            continue;
        }
        let Build { hot_barrel, leech, siphon, r#static: lightning, .. } = &loadout.upgrades;
        if leech.is_held() {
            shield.mend(leech.total(|each| each.shield) * tick, loadout.shield);
            commands.trigger(ChargeGranted(leech.total(|each| each.charge) * tick));
        }
        if hot_barrel.is_held() {
            commands.trigger(ReloadHastened { seat, seconds: hot_barrel.total(|each| each.speedup) * tick });
        }
        if siphon.is_held() {
            commands.trigger(LaserDrained(siphon.total(|each| each.drain) * tick));
        }
        if lightning.is_held() && reloads.discharge.restart_if_over(lightning.reload_seconds) {
            let mut unmarked = prey.places(false);
            for _ in 0..lightning.count(|each| each.arcs) {
                let Some(robot) = take_nearest(&mut unmarked, hero.now, lightning.reach) else { break };
                snares.lay(Snare::new(seat, Upgrade::Static, [hero.now, robot], 0.0), &tuning);
            }
        }
        if reloads.graze_beat.restart_if_over(BEAT_SECONDS) {
            for upgrade in [Upgrade::HotBarrel, Upgrade::Leech, Upgrade::Siphon] {
                if loadout.upgrades.level(upgrade) > 0 {
                    cues.write(Cue::Worked { seat, gear: upgrade.into(), at: hero.now });
                }
            }
        }
    }
}
