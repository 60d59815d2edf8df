//! The waves of `endless` and `rush`. Each comes from the seed and its number alone, so it is the
//! same however the run has gone.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    config::{
        Setup,
        campaign::{Formation, Pack, Wave},
    },
    model::{EndlessTuning, FixtureDesign, FixtureKind, RobotKind, Role, Sector, Tuning},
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

    let has_boss = endless.has_boss(number);
    // Nothing could be reaped with no arm, and a boss is attack enough without a hard pattern.
    let patterns: Vec<_> = setup.campaign.patterns.iter().filter(|(_, pattern)| !pattern.arms.is_empty()).collect();
    let open_patterns = if has_boss { 1 } else { unlocked(endless.new_patterns_per_wave, patterns.len()) };
    let chosen = patterns.get(..open_patterns).and_then(|open| open.choose(&mut rng).copied());
    let (name, pattern) = chosen.unwrap_or(&setup.campaign.patterns[0]);
    let is_brought_in = |kind: &RobotKind| kind.role() == Role::Troop && *kind != RobotKind::Mite;
    let troops: Vec<_> = RobotKind::ALL.iter().copied().filter(is_brought_in).collect();
    let mut specialists = troops[1..unlocked(endless.new_kinds_per_wave, troops.len())].to_vec();
    specialists.retain(|&kind| kind != RobotKind::Winder || pattern.suits_winders());

    let robots_per_second = endless.robots_per_second(pressure) * if has_boss { endless.boss_escort } else { 1.0 };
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
    let robots_per_second = robots_per_second.max(f32::EPSILON);
    let mut wave = Wave { laser_speed, robot_speed, robots_per_second, packs, ..Wave::empty(name.clone()) };
    let sector = sector_of(number, setup, tuning);
    if has_boss {
        add_boss(&mut wave, sector, &mut rng, tuning);
    } else if number > 1 && rng.random_bool(endless.fixture_chance.into()) {
        wave.fixtures = fixtures(sector, setup, &mut rng);
    }
    wave
}

/// The sector in which a wave begins, if every wave before it has kept to its time.
fn sector_of(number: u32, setup: &Setup, tuning: &Tuning) -> Sector {
    let fought_seconds = f64::from((number - 1) as f32 * tuning.endless.wave_seconds);
    setup.usual_sector(number, fought_seconds, tuning)
}

/// A generated boss has less health than the campaign's, since the run has no end to lead up to.
fn add_boss(wave: &mut Wave, sector: Sector, rng: &mut Xoshiro256PlusPlus, tuning: &Tuning) {
    let boss = *sector.bosses().choose(rng).expect("each sector has bosses");
    wave.bosses = vec![boss];
    wave.scale.insert(format!("robots.{}.health", boss.name()), tuning.endless.boss_health);
}

/// The fixtures of one of the campaign's waves in this sector. A core is left out, since it would end the run.
fn fixtures(sector: Sector, setup: &Setup, rng: &mut Xoshiro256PlusPlus) -> Vec<FixtureDesign> {
    let is_suitable = |wave: &&Wave| {
        let has_core = wave.fixtures.iter().any(|fixture| fixture.kind == FixtureKind::Core);
        !wave.fixtures.is_empty() && !has_core && wave.sector.unwrap_or(Sector::of_wave(wave.slot)) == sector
    };
    let suitable: Vec<_> = setup.campaign.waves.iter().filter(is_suitable).collect();
    suitable.choose(rng).map(|wave| wave.fixtures.clone()).unwrap_or_default()
}

/// A few robots make no shape, so they always come in a heap.
fn formation(count: u32, rng: &mut Xoshiro256PlusPlus, tuning: &Tuning) -> Formation {
    let shapes = [Formation::Ring, Formation::Wall, Formation::Pincer];
    let is_shaped = count >= tuning.endless.min_pack && rng.random_bool(tuning.endless.formation_chance.into());
    if is_shaped { shapes[rng.random_range(0..shapes.len() as u32) as usize] } else { Formation::Blob }
}
