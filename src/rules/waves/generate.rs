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
    let rules = &tuning.endless;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed ^ (u64::from(number) << 40));
    let earlier = number - 1;
    let (tooth, along) = (earlier / rules.waves_per_tooth, earlier % rules.waves_per_tooth);
    let pressure = tooth as f32 * rules.pressure_per_tooth + along as f32 * rules.pressure_per_wave;
    let unlocked = |per_wave: f32, all: usize| (1 + (earlier as f32 * per_wave) as usize).min(all);

    let patterns = &setup.campaign.patterns;
    let patterns = &patterns[..unlocked(rules.new_patterns_per_wave, patterns.len())];
    let (name, pattern) = patterns.choose(&mut rng).expect("the first pattern is always unlocked");
    let troops: Vec<_> = RobotKind::ALL.iter().copied().filter(|kind| kind.role() == Role::Troop).collect();
    let mut specialists = troops[1..unlocked(rules.new_kinds_per_wave, troops.len())].to_vec();
    specialists.retain(|&kind| kind != RobotKind::Winder || pattern.suits_winders());

    let robots_per_second = rules.first_robots_per_second.lerp(rules.last_robots_per_second, pressure.min(1.0));
    let wanted = (robots_per_second * (rules.wave_seconds - tuning.spawn.rest_seconds)).max(1.0) as u32;
    let (mut packs, mut sent) = (Vec::new(), 0);
    while sent < wanted {
        let size = rng.random_range(rules.min_pack..=rules.max_pack) as f32;
        let specialist = specialists.choose(&mut rng).filter(|_| rng.random_bool(rules.specialist_chance.into()));
        for &robot in troops[..1].iter().chain(specialist) {
            let count = ((size * tuning.body(robot).pack_share).round() as u32).max(1);
            packs.push(Pack { robot, count, from: Side::Anywhere });
            sent += count;
        }
    }
    let [laser_speed, robot_speed] =
        [rules.laser_speedup, rules.robot_speedup].map(|speedup| 1.0 + speedup * pressure.min(TOP_PRESSURE));
    Wave { pattern: name.clone(), laser_speed, robot_speed, robots_per_second, packs, ..setup.campaign.empty_wave() }
}
