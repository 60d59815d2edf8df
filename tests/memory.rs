//! A long run must not grow. This test has a binary to itself because it counts every allocation.

use std::alloc::System;

use doomsweep::{Config, Mode, Setup, Simulation};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn dead_robots_leave_nothing_behind() {
    let mut config = Config::default();
    // The hero stands beyond the beam's tip, since the report rightly keeps each of its deaths.
    let settings = "lab.robots=300 laser.seconds_per_turn=1 laser.outer_radius=445 hero.start=[-470,0] \
        laser.kill_radius=5 laser.halo_width=0 touch.damage=0 robots.grunt.speed=0";
    for (key, value) in settings.split(' ').filter_map(|setting| setting.split_once('=')) {
        config.set(key, value).unwrap();
    }
    let mut game = Simulation::new(&config, Setup::new(Mode::Lab)).unwrap();
    game.run_for(10.0);
    let kills_before = game.report().kills.laser_unmarked;

    let region = Region::new(ALLOCATOR);
    game.run_for(60.0);
    let change = region.change();
    let grown = change.bytes_allocated.saturating_sub(change.bytes_deallocated) as u64;
    let kills = game.report().kills.laser_unmarked - kills_before;
    assert!(kills > 10_000, "{kills} kills are too few to show a leak");
    assert!(grown < kills, "{grown} more bytes after {kills} more kills");
}
