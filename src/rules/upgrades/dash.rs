//! What a dash does besides: the wake, the decoy, the slingshot, the second wind and the parry, and the pyre that a
//! decoy fuses into.

use super::reloads::{Reloads, Upgraded};
use crate::{
    model::{Build, Upgrade},
    rules::{
        events::{BeamCrossed, ChargeGranted, DashHastened, HeroDashed},
        laser::Laser,
        prelude::*,
        snares::Snares,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_behind)
        .add_observer(reward_crossing)
        .add_systems(Tick, follow_through.in_set(Step::FollowThrough).in_set(Upgraded));
}

fn leave_behind(dash: On<HeroDashed>, tuning: Res<Tuning>, heroes: Heroes<&Loadout>, mut snares: ResMut<Snares>) {
    let HeroDashed { seat, from, to } = *dash.event();
    let Build { wake, decoy, slingshot, .. } = &heroes.get(seat).upgrades;
    if wake.is_held() {
        let trail = Snare::new(seat, Upgrade::Wake, [from, to], wake.total(|each| each.radius));
        snares.lay(trail.lasting(wake.seconds), &tuning);
    }
    if decoy.is_held() {
        let lure = Snare::new(seat, Upgrade::Decoy, [from; 2], decoy.radius);
        snares.lay(lure.lasting(decoy.total(|each| each.seconds)), &tuning);
    }
    if slingshot.is_held() {
        snares.lay(Snare::new(seat, Upgrade::Slingshot, [from, to], slingshot.total(|each| each.radius)), &tuning);
    }
}

fn reward_crossing(
    crossed: On<BeamCrossed>,
    mut commands: Commands,
    mut heroes: Heroes<(&Loadout, &Position, &mut Reloads)>,
    mut cues: MessageWriter<Cue>,
) {
    let seat = crossed.seat;
    let (loadout, hero, mut reloads) = heroes.get_mut(seat);
    let Build { second_wind, parry, .. } = &loadout.upgrades;
    if second_wind.is_held() {
        commands.trigger(DashHastened { seat, seconds: loadout.crossing_refund() });
        commands.trigger(ChargeGranted(second_wind.total(|each| each.charge)));
        cues.write(Cue::Worked { seat, gear: Upgrade::SecondWind.into(), at: hero.now });
    }
    reloads.parry = Countdown::new(parry.total(|each| each.seconds));
}

/// A parry rides on every arm, a decoy whose time is up erupts, and a pyre spreads.
fn follow_through(
    tuning: Res<Tuning>,
    laser: Res<Laser>,
    mut heroes: Heroes<(&Loadout, &mut Reloads)>,
    mut snares: ResMut<Snares>,
) {
    for (seat, (loadout, mut reloads)) in heroes.iter_mut() {
        let Build { parry, pyre, .. } = &loadout.upgrades;
        if reloads.parry.is_running() && laser.power.is_lit() {
            for arm in &laser.arms {
                // A fast arm would otherwise reach robots between two pulses, before they are marked.
                let lead = arm.spin.abs() * tuning.upgrades.pulse_seconds;
                let ends = [arm.ahead(lead, arm.inner), arm.ahead(lead, arm.outer)];
                snares.carry(Snare::new(seat, Upgrade::Parry, ends, tuning.laser.kill_radius + parry.radius));
            }
        }
        if !pyre.is_held() {
            continue;
        }
        for fire in snares.of_gear_mut(Upgrade::Pyre).filter(|fire| fire.seat == seat) {
            fire.radius += pyre.speed * tuning.tick_seconds();
        }
        let is_spent_decoy =
            |snare: &&Snare| snare.is(Upgrade::Decoy) && snare.seat == seat && !snare.life.is_running();
        let spent = snares.iter().find(is_spent_decoy).copied();
        if let Some(decoy) = spent
            && reloads.pyre.restart_if_over(pyre.reload_seconds)
        {
            snares.lay(Snare::new(seat, Upgrade::Pyre, decoy.ends, decoy.radius).lasting(pyre.seconds), &tuning);
        }
    }
}
