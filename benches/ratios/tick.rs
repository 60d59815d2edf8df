//! What a whole tick costs.

use std::alloc::System;

use doomsweep::{Intent, RobotKind::*, Simulation};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

use crate::support::{FULL_BUILD, config, lab, medians, seconds_of};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn seconds_a_tick(game: &mut Simulation, ticks: u32) -> f64 {
    seconds_of(|| {
        for _ in 0..ticks {
            game.step();
        }
    }) / f64::from(ticks)
}

/// The hero walks round the hub and fires.
pub fn compare_builds() {
    let mut games = [lab(&config(50, &[])), lab(&config(150, &FULL_BUILD))];
    let microseconds_a_tick = |game: &mut Simulation| {
        const GLANCES: u32 = 60;
        let mut seconds = 0.0;
        for _ in 0..GLANCES {
            let [x, y] = game.state().hero.position;
            let mut intent = Intent::default();
            intent.movement = [-y, x];
            intent.aim = [y, -x];
            intent.fire = true;
            game.set_intent(intent);
            seconds += seconds_a_tick(game, 30);
        }
        1e6 * seconds / f64::from(GLANCES)
    };
    let [bare, built] = medians(15, || games.each_mut().map(microseconds_a_tick));
    println!("50 robots and no upgrade: {bare:.1} µs; 150 and a full build: {built:.1} µs, so {:.2}×", built / bare);
}

pub fn count_allocations() {
    const TICKS: u32 = 7200;
    let mut game = lab(&config(50, &[]));
    game.run_for(600.0);
    let deaths_before = game.report().deaths.len();
    let mut allocating = 0;
    for _ in 0..TICKS {
        let region = Region::new(ALLOCATOR);
        game.step();
        if region.change().allocations + region.change().reallocations > 0 {
            allocating += 1;
        }
    }
    let deaths = game.report().deaths.len() - deaths_before;
    println!("{allocating} of {TICKS} ticks with 50 robots allocate; the hero died in {deaths}");
}

pub fn compare_sizes() {
    const SIZES: [usize; 3] = [1000, 10_000, 100_000];
    let bytes_of = |robots| {
        let region = Region::new(ALLOCATOR);
        let mut game = lab(&config(robots, &[]));
        seconds_a_tick(&mut game, 20);
        region.change().bytes_allocated as f64 - region.change().bytes_deallocated as f64
    };
    // The first run also fills what is set up once for the whole process.
    bytes_of(0);
    let empty = bytes_of(0);
    report("memory above an empty arena, MB", SIZES.map(|robots| (bytes_of(robots) - empty) / 1e6));

    // With the laser all but still and out of the way, robots have time to reach the hero.
    let piled = [("laser.seconds_per_turn", "600"), ("laser.outer_radius", "56")];
    for (name, settings, warm_up) in
        [("spread out, ms", &[("robots.grunt.speed", "20")][..], 30), ("all around the hero, ms", &piled, 720)]
    {
        let mut games = SIZES.map(|robots| lab(&config(robots, settings)));
        for game in &mut games {
            seconds_a_tick(game, warm_up);
        }
        report(name, medians(9, || games.each_mut().map(|game| 1e3 * seconds_a_tick(game, 30))));
    }
}

/// The beam makes over half a turn through a floor that is evenly covered with one kind of robot.
/// Blasts hardly hurt, or they would clear a crowded floor at once and leave nothing to time.
pub fn compare_kinds() {
    let config = config(0, &[("robots.bomber.blast_damage", "0.001")]);
    for kind in [Grunt, Skitter, WakeRider, Bomber, Sniper, Bulwark, Prism, Winder, Mite] {
        let milliseconds = |robots: u32| {
            let mut game = lab(&config);
            for index in 0..robots {
                let fraction = (f64::from(index) + 0.5) / f64::from(robots);
                let (y, x) = (2.399_963 * f64::from(index)).sin_cos();
                game.place_robot(kind, [x, y].map(|part| (part * (80.0 + 380.0 * fraction.sqrt())) as f32));
            }
            1e3 * seconds_of(|| game.run_for(3.5))
        };
        let [small, middle, large] = medians(5, || [50, 500, 5000].map(milliseconds));
        let first = middle / small;
        let second = large / middle;
        println!(
            "50 → 500 → 5,000 of {kind:?}, ms: {small:.1} → {middle:.0} ({first:.1}×) → {large:.0} ({second:.1}×)"
        );
    }
}

fn report(name: &str, [small, middle, large]: [f64; 3]) {
    println!(
        "1,000 → 10,000 → 100,000 robots, {name}: {small:.3} → {middle:.2} ({:.1}×) → {large:.1} ({:.1}×)",
        middle / small,
        large / middle
    );
}
