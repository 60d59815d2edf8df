//! The real binary, from the outside.

use serde_json::json;

use crate::support::{BINARY, kept_builds, medians, run, run_with_settings, seconds_of};

pub fn time_commands() {
    let balance =
        |threads| seconds_of(|| run(BINARY, &format!("balance --mode rush --runs 24 --json --threads {threads}")));
    let [one, two] = medians(3, || [balance(1), balance(2)]);
    println!("balance: {one:.2} s on one core and {two:.2} s on two, so {:.2}×", one / two);

    let mut played = 0.0;
    let [taken] =
        medians(21, || [seconds_of(|| played = run(BINARY, "sim --mode rush --json")["seconds"].as_f64().unwrap())]);
    let mut tuned = json!({});
    let tuning = seconds_of(|| {
        tuned = run(BINARY, "tune --key laser.kill_radius --target seconds=90 --bots novice --threads 2 --json")
    });
    println!("tune: a radius of {} after {} runs, in {tuning:.0} s on two cores", tuned["value"], tuned["runs"]);
    println!("sim: {played:.0} s of rush in {taken:.2} s, so {:.0}× real time", played / taken);
}

pub fn compare_frames() {
    let Some(builds) = kept_builds() else { return };
    let scenes = [
        ("the busiest wave", "high", "--mode practice --wave 11 --bot expert"),
        ("the same on Low", "low", "--mode practice --wave 11 --bot expert"),
        ("5,000 robots", "high", "--mode lab --set lab.robots=5000 --set hero.lives=1000000"),
    ];
    for (name, graphics, scene) in scenes {
        let [ratio, rate, empty_rate, slow, first] = medians(3, || {
            let [empty, game] = [("empty-frames", 5), ("frames", 15)].map(|(what, seconds)| {
                run_with_settings(
                    builds.join("window/doomsweep"),
                    &format!("play --measure {what} --seconds {seconds} {scene}"),
                    json!({ "graphics": graphics }),
                )
            });
            let [rate, median, slow, first] = ["frames_per_second", "median_ms", "p99_ms", "first_frame_seconds"]
                .map(|key| game[key].as_f64().unwrap());
            let empty_rate = empty["frames_per_second"].as_f64().unwrap();
            [rate / empty_rate, rate, empty_rate, slow / median, first]
        });
        println!("{name}: {ratio:.2}× an empty window's rate; {rate:.0} frames a second against {empty_rate:.0}");
        println!("  99% of frames within {slow:.2}× the median; first frame after {first:.1} s");
    }
}
