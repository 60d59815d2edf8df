//! Prints the tables of `docs/performance.md`. Each figure is a ratio of two things timed in turns,
//! so that the machine's speed and mood cancel out. An argument picks sections by name.

mod against;
mod fixtures;
mod horde;
#[cfg(feature = "peer")]
mod kill_zone;
mod program;
mod replays;
mod rollback;
mod support;
mod tick;
mod watcher;

fn main() {
    let sections: &[(&str, fn())] = &[
        #[cfg(feature = "peer")]
        ("kill-zone", kill_zone::compare_with_parry),
        ("against", against::compare_with_commit),
        ("rollback", rollback::time_rollback),
        ("build", tick::compare_builds),
        ("fixtures", fixtures::compare_decks),
        ("allocations", tick::count_allocations),
        ("scaling", tick::compare_sizes),
        ("kinds", tick::compare_kinds),
        ("commands", program::time_commands),
        ("replays", replays::measure_replays),
        ("frames", program::compare_frames),
        ("party-frames", program::compare_party_frames),
        ("boss-frames", program::compare_boss_frames),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in
        sections.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n## {name}");
        section();
    }
    if cfg!(not(feature = "peer")) {
        println!("\nAdd `--features peer` to compare the kill zone with parry2d.");
    }
}
