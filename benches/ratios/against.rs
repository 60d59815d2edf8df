//! Today's solo tick against that of another commit, built alike by `scripts/bench`.

use std::path::Path;

use crate::support::{kept_builds, medians, run, seconds_of};

pub fn compare_with_commit() {
    let Some(builds) = kept_builds() else { return };
    let compare = |name: &str, seconds_a_tick: fn(&Path) -> f64| {
        let [today, other, ratio] = medians(15, || {
            let today = 1e6 * seconds_a_tick(&builds.join("headless"));
            let other = 1e6 * seconds_a_tick(&builds.join("other"));
            [today, other, today / other]
        });
        println!("{name}: {today:.1} µs a tick against {other:.1}, so {ratio:.2}× the time");
    };
    compare("50 robots and no snapshot", |build| run(build.join("stopwatch"), "").as_f64().unwrap());
    compare("sim with a bot", seconds_a_tick_with_a_bot);
}

/// The same seed need not give the same run in two versions, so several are played and their ticks counted.
fn seconds_a_tick_with_a_bot(build: &Path) -> f64 {
    let mut ticks = 0.0;
    let seconds = seconds_of(|| {
        for seed in 1..=8 {
            let report = run(build.join("doomsweep"), &format!("sim --mode rush --seed {seed} --json"));
            ticks += report["ticks"].as_f64().unwrap();
        }
    });
    seconds / ticks
}
