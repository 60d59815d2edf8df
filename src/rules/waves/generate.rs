//! The waves of `endless` and `rush`. Each comes from the seed and its number alone, so it is the
//! same however the run has gone.

use bevy_math::FloatExt;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    config::{
        Setup,
        campaign::{Pack, Side, Wave},
    },
    model::{RobotKind, Role, Tuning},
};

/// The pressure beyond which nothing gets faster.
const TOP_PRESSURE: f32 = 4.0;

pub(super) fn wave(number: u32, setup: &Setup, tuning: &Tuning) -> Wave {
    let endless = &tuning.endless;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed ^ (u64::from(number) << 40));
    let earlier = number - 1;
    // The pressure is a sawtooth: it climbs for a few waves, drops back, and starts a little higher each time.
    let tooth = earlier / endless.waves_per_tooth;
    let along = earlier % endless.waves_per_tooth;
    let pressure = tooth as f32 * endless.pressure_per_tooth + along as f32 * endless.pressure_per_wave;
    let unlocked = |per_wave: f32, all: usize| (1 + (earlier as f32 * per_wave) as usize).min(all);

    let patterns = &setup.campaign.patterns;
    let patterns = &patterns[..unlocked(endless.new_patterns_per_wave, patterns.len())];
    let (name, pattern) = patterns.choose(&mut rng).expect("the first pattern is always unlocked");
    let troops: Vec<_> = RobotKind::ALL.iter().copied().filter(|kind| kind.role() == Role::Troop).collect();
    let mut specialists = troops[1..unlocked(endless.new_kinds_per_wave, troops.len())].to_vec();
    specialists.retain(|&kind| kind != RobotKind::Winder || pattern.suits_winders());

    let robots_per_second = endless.first_robots_per_second.lerp(endless.last_robots_per_second, pressure.min(1.0));
    let wanted = (robots_per_second * (endless.wave_seconds - tuning.spawn.rest_seconds)).max(1.0) as u32;
    let mut packs = Vec::new();
    let mut sent = 0;
    while sent < wanted {
        let size = rng.random_range(endless.min_pack..=endless.max_pack) as f32;
        let mut kinds = vec![RobotKind::Grunt];
        if let Some(&specialist) = specialists.choose(&mut rng) {
            let does_come = rng.random_bool(endless.specialist_chance.into());
            if does_come {
                kinds.push(specialist);
            }
        }
        for robot in kinds {
            let count = ((size * tuning.body(robot).pack_share).round() as u32).max(1);
            packs.push(Pack { robot, count, from: Side::Anywhere });
            sent += count;
        }
    }
    let laser_speed = 1.0 + endless.laser_speedup * pressure.min(TOP_PRESSURE);
    let robot_speed = 1.0 + endless.robot_speedup * pressure.min(TOP_PRESSURE);
    Wave { pattern: name.clone(), laser_speed, robot_speed, robots_per_second, packs, ..setup.campaign.empty_wave() }
}
