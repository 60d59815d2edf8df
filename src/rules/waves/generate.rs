//! The waves of `endless` and `rush`. Each comes from the seed and its number alone, so it is the
//! same however the run has gone.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    config::{
        Setup,
        campaign::{Formation, Pack, Wave},
    },
    model::{EndlessTuning, RobotKind, Role, Tuning},
};

pub(super) fn wave(number: u32, setup: &Setup, tuning: &Tuning) -> Wave {
    let endless = &tuning.endless;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setup.seed ^ (u64::from(number) << 40));
    let earlier = number - 1;
    // The pressure is a sawtooth: it climbs for a few waves, drops back, and starts a little higher each time.
    let tooth = earlier / endless.waves_per_tooth;
    let along = earlier % endless.waves_per_tooth;
    let climbed = tooth as f32 * endless.pressure_per_tooth + along as f32 * endless.pressure_per_wave;
    let pressure = climbed.min(EndlessTuning::TOP_PRESSURE);
    let unlocked = |per_wave: f32, all: usize| (1 + (earlier as f32 * per_wave) as usize).min(all);

    let patterns = &setup.campaign.patterns;
    let patterns = &patterns[..unlocked(endless.new_patterns_per_wave, patterns.len())];
    let (name, pattern) = patterns.choose(&mut rng).expect("the first pattern is always unlocked");
    let is_brought_in = |kind: &RobotKind| kind.role() == Role::Troop && *kind != RobotKind::Mite;
    let troops: Vec<_> = RobotKind::ALL.iter().copied().filter(is_brought_in).collect();
    let mut specialists = troops[1..unlocked(endless.new_kinds_per_wave, troops.len())].to_vec();
    specialists.retain(|&kind| kind != RobotKind::Winder || pattern.suits_winders());

    let robots_per_second = endless.robots_per_second(pressure);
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
        let mut sizes: Vec<_> =
            kinds.into_iter().map(|robot| (robot, (size * tuning.body(robot).pack_share).max(1.0))).collect();
        sizes.push((RobotKind::Mite, size * tuning.body(RobotKind::Mite).pack_share * endless.mites * pressure));
        for (robot, size) in sizes {
            let count = (size.round() as u32).min(Pack::MOST_ROBOTS);
            if count > 0 {
                packs.push(Pack { formation: formation(count, &mut rng, tuning), ..Pack::new(robot, count) });
                sent += count;
            }
        }
    }
    let laser_speed = endless.first_laser_speed + endless.laser_speedup * pressure;
    let robot_speed = endless.first_robot_speed + endless.robot_speedup * pressure;
    Wave { pattern: name.clone(), laser_speed, robot_speed, robots_per_second, packs, ..setup.campaign.empty_wave() }
}

/// A few robots make no shape, so they always come in a heap.
fn formation(count: u32, rng: &mut Xoshiro256PlusPlus, tuning: &Tuning) -> Formation {
    let shapes = [Formation::Ring, Formation::Wall, Formation::Pincer];
    let is_shaped = count >= tuning.endless.min_pack && rng.random_bool(tuning.endless.formation_chance.into());
    if is_shaped { shapes[rng.random_range(0..shapes.len() as u32) as usize] } else { Formation::Blob }
}
