//! The upgrades that work by themselves: the tether, the satellite, the sentry and the bastion, and two fusions, the
//! countersweep and the storm.

use std::f64::consts::TAU;

use bevy_math::DVec2;

use super::{
    prey::{Prey, take_nearest},
    reloads::{Reloads, Upgraded},
};
use crate::{
    model::{Build, Upgrade},
    rules::{laser::Laser, prelude::*, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (carry_lines, post_guards.run_if(is_fighting)).chain();
    app.add_systems(Tick, systems.in_set(Step::Escort).in_set(Upgraded));
}

fn carry_lines(
    tuning: Res<Tuning>,
    run: Res<Run>,
    laser: Res<Laser>,
    heroes: Heroes<(&Position, &Loadout)>,
    mut snares: ResMut<Snares>,
) {
    for (seat, (&Position { now: hero, .. }, loadout)) in heroes.iter() {
        let Build { tether, satellite, countersweep, .. } = &loadout.upgrades;
        if tether.is_held() {
            let ends = [hero, hero.clamp_length_max(tuning.arena.hub_radius)];
            snares.carry(Snare::new(seat, Upgrade::Tether, ends, tether.total(|each| each.radius)));
        }
        if satellite.is_held() {
            let outward = DVec2::from_angle(TAU * run.seconds / f64::from(satellite.seconds_per_turn)).as_vec2();
            let inner = hero + outward * 2.0 * tuning.hero.radius;
            let ends = [inner, inner + outward * satellite.total(|each| each.reach)];
            snares.carry(Snare::new(seat, Upgrade::Satellite, ends, satellite.radius));
        }
        if countersweep.is_held() {
            let outward = DVec2::from_angle(-laser.phase).as_vec2();
            let ends = [tuning.arena.hub_radius, countersweep.reach].map(|radius| outward * radius);
            snares.carry(Snare::new(seat, Upgrade::Countersweep, ends, countersweep.radius));
        }
    }
}

fn post_guards(
    tuning: Res<Tuning>,
    mut heroes: Heroes<(&Position, &Loadout, &mut Reloads)>,
    prey: Prey,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    for (seat, (&Position { now: hero, .. }, loadout, mut reloads)) in heroes.iter_mut() {
        let Build { sentry, bastion, storm, .. } = &loadout.upgrades;
        if sentry.is_held() {
            tend_sentry(seat, hero, loadout, &mut reloads.sentry_shot, &prey, &mut snares, &tuning);
        }
        if bastion.is_held() && reloads.bastion.restart_if_over(bastion.reload_seconds) {
            let outward = hero.normalize_or(Vec2::X);
            let middle =
                tuning.arena.on_floor(hero + outward * bastion.distance, bastion.radius.min(tuning.hero.radius));
            let half = outward.perp() * bastion.total(|each| each.length) / 2.0;
            let wall = Snare::new(seat, Upgrade::Bastion, [middle - half, middle + half], bastion.radius);
            snares.lay(wall.lasting(bastion.seconds), &tuning);
            cues.write(Cue::Worked { seat, gear: wall.gear, at: middle });
        }
        if storm.is_held() && reloads.storm.restart_if_over(storm.reload_seconds) {
            let mut unmarked = prey.places(false);
            let leap_from = |from| Some([from, take_nearest(&mut unmarked, from, storm.reach)?]);
            for ends in prey.places(true).into_iter().filter_map(leap_from).take(storm.arcs as usize) {
                snares.lay(Snare::new(seat, Upgrade::Storm, ends, 0.0), &tuning);
            }
        }
    }
}

/// The turret is a snare of no length, and each of its shots is one that starts at it.
fn tend_sentry(
    seat: Seat,
    hero: Vec2,
    loadout: &Loadout,
    reload: &mut Countdown,
    prey: &Prey,
    snares: &mut Snares,
    tuning: &Tuning,
) {
    let sentry = &loadout.upgrades.sentry;
    let is_turret = |snare: &&Snare| snare.is(Upgrade::Sentry) && snare.seat == seat && snare.ends[0] == snare.ends[1];
    let Some(turret) = snares.iter().find(is_turret).map(Snare::middle) else {
        snares.lay(Snare::new(seat, Upgrade::Sentry, [hero; 2], 0.0).lasting(sentry.seconds), tuning);
        return;
    };
    let rate = sentry.total(|each| each.rate);
    if rate > 0.0
        && reload.restart_if_over(rate.recip())
        && let Some(robot) = take_nearest(&mut prey.places(false), turret, sentry.reach)
    {
        snares.lay(Snare::new(seat, Upgrade::Sentry, [turret, robot], 0.0), tuning);
    }
}
