//! The real binary, from the outside.

use std::path::Path;

use doomsweep::{Config, Mode, Setup, Simulation};
use serde_json::json;

use crate::support::{BINARY, FULL_BUILD, kept_builds, medians, run, run_with_settings, seconds_of};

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
        ("the busiest wave", "high", practice("Shears")),
        ("the same on Low", "low", practice("Shears")),
        ("five mirrors", "high", practice("Kaleidoscope")),
        ("the same on Low", "low", practice("Kaleidoscope")),
        ("5,000 robots", "high", "--mode lab --set lab.robots=5000 --set hero.lives=1000000".into()),
    ];
    time_frames(&builds, &scenes);
}

pub fn compare_boss_frames() {
    let Some(builds) = kept_builds() else { return };
    for boss in ["The Warden", "The Twins", "The Strider", "The Serpent", "The Mason", "The Crown"] {
        time_frames(&builds, &[(boss, "high", practice(boss)), ("the same on Low", "low", practice(boss))]);
    }
}

/// Four heroes against one, each with a full build, in the busiest wave. The four meet their larger packs, and then
/// those of a lone hero, which tells the cost of the heroes from that of their horde.
pub fn compare_party_frames() {
    let Some(builds) = kept_builds() else { return };
    let build = FULL_BUILD.map(|(key, level)| format!("--set {key}={level}")).join(" ");
    let scene = practice("Shears");
    for graphics in ["high", "low"] {
        let milliseconds = |partners: &str| {
            let options = format!("play --measure frames --seconds 20 {build} {scene}{partners}");
            let figures = run_with_settings(builds.join("window/doomsweep"), &options, json!({ "graphics": graphics }));
            1000.0 / figures["frames_per_second"].as_f64().unwrap()
        };
        let parties = ["", "+expert+expert+expert", "+expert+expert+expert --set together.four.packs=1"];
        let [one, four, with_solo_packs] = medians(3, || parties.map(milliseconds));
        println!(
            "on {graphics}: a frame takes {one:.1} ms with one hero and {four:.1} ms with four, so {:.2}×",
            four / one
        );
        println!("  among a lone hero's packs: {with_solo_packs:.1} ms, so {:.2}×", with_solo_packs / one);
    }
}

/// The options by which an expert practises the arcade's wave of this name.
fn practice(name: &str) -> String {
    let picks_it = |&(wave, seed): &(u32, u64)| {
        let mut setup = Setup::new(Mode::Practice);
        setup.wave = wave;
        setup.seed = seed;
        let mut game = Simulation::new(&Config::default(), setup).unwrap();
        game.step();
        game.report().waves[0].name == name
    };
    let mut starts = (1..100).flat_map(|seed| (1..=12).map(move |wave| (wave, seed)));
    let (wave, seed) = starts.find(picks_it).expect("the arcade has that wave");
    format!("--mode practice --wave {wave} --seed {seed} --bot expert")
}

/// Each scene is a name, the graphics setting and the options that start it.
fn time_frames(builds: &Path, scenes: &[(&str, &str, String)]) {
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
