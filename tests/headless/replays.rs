//! Recording, verifying and stepping replays with no window.

use std::{fs, path::Path};

use doomsweep::{
    Bot,
    replay::{Header, Recorder, Replay, Unverified},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use crate::support::*;

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/replays/{name}.replay", env!("CARGO_MANIFEST_DIR"))
}

fn rush(seconds: f64) -> Replay {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    recorder.play(&mut Bot::Skilled.player(), seconds);
    recorder.replay()
}

/// The exit status, what was printed as JSON, and the messages.
fn ask_for_json(home: &Path, arguments: &str) -> (i32, Value, String) {
    let (status, output, messages) = ask(home, arguments);
    (status, serde_json::from_str(&output).unwrap_or_default(), messages)
}

#[test]
fn random_intents_and_live_edits_replay_to_the_same_report() {
    let edits = ["laser.kill_radius=9", "simulation.tick_rate=45", "hero.speed=333.3", "simulation.tick_rate=250"];
    for (seed, mode) in [Mode::Arcade, Mode::Endless, Mode::Rush, Mode::Lab, Mode::Training].into_iter().enumerate() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let mut config = with(Config::default(), "hero.lives=50");
        let (mut recorder, mut plain) =
            (Recorder::new(&config, Setup::new(mode)).unwrap(), Simulation::new(&config, Setup::new(mode)).unwrap());
        for _ in 0..4000 {
            if rng.random_ratio(1, 5) {
                let mut intent = Intent::default();
                [intent.movement, intent.aim] = [[0; 2]; 2].map(|pair| pair.map(|_| rng.random_range(-1.2..1.2)));
                [intent.fire, intent.dash, intent.reverse] = [0.7, 0.1, 0.1].map(|chance| rng.random_bool(chance));
                recorder.set_intent(intent);
                plain.set_intent(intent);
            }
            if rng.random_ratio(1, 300) {
                config = with(config, edits[rng.random_range(0..edits.len())]);
                recorder.set_config(&config);
                plain.set_config(&config);
                // Taking the replay so far must not disturb the rest of it.
                recorder.replay();
            }
            recorder.step();
            plain.step();
        }
        let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
        assert!(replay.header().edits > 2, "{mode}");
        assert_eq!(replay.verify(), Ok(plain.report()), "{mode}");
        assert_eq!(Replay::from_bytes(&replay.proof_alone().to_bytes()).unwrap().verify(), Ok(plain.report()));
    }
}

#[test]
fn seeking_either_way_gives_the_same_run_as_stepping() {
    let replay = rush(45.0);
    let (mut playback, mut states) = (replay.play().unwrap(), Vec::new());
    while playback.step().unwrap() {
        states.push(playback.state());
    }
    assert_eq!(states.len() as u64, replay.header().ticks);
    for mut playback in [playback, replay.proof_alone().play().unwrap()] {
        for tick in [5000, 17, 4999, 360, 359, 361, 2500, 2501, 0, 5399] {
            playback.seek(states[tick].seconds).unwrap();
            assert_eq!((playback.state(), playback.is_exact()), (states[tick].clone(), true), "{tick}");
        }
        assert_eq!(playback.take_over().unwrap().report().digest, replay.header().digest);
    }
}

#[test]
fn a_file_cut_anywhere_plays_its_whole_chunks_and_is_not_verified() {
    let bytes = rush(13.0).to_bytes();
    let mut lengths = Vec::new();
    for cut in (0..bytes.len()).step_by(211) {
        let Ok(replay) = Replay::from_bytes(&bytes[..cut]) else { continue };
        let mut playback = replay.play().unwrap();
        playback.seek(99.0).unwrap();
        let seconds = playback.state().seconds.round() as u64;
        assert_eq!(replay.verify(), Err(Unverified::CutShortAfterSecond(seconds)));
        lengths.push(seconds);
    }
    lengths.dedup();
    assert_eq!(lengths, [4, 8, 12]);
}

#[test]
fn a_crash_before_the_header_is_rewritten_leaves_the_run_as_the_header_has_it() {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    recorder.play(&mut Bot::Expert.player(), 12.0);
    let (earlier, report) = (recorder.replay().to_bytes(), recorder.simulation().report());
    recorder.play(&mut Bot::Expert.player(), 3.0);
    let left = [&earlier[..Header::BYTES], &recorder.replay().to_bytes()[Header::BYTES..]].concat();
    assert_eq!(Replay::from_bytes(&left).unwrap().verify(), Ok(report));
}

#[test]
fn verify_gives_what_sim_gave_whatever_the_config_has_become() {
    let home = tempfile::tempdir().unwrap();
    let run = "sim --mode rush --bot expert --seed 7 --seconds 40 --set laser.kill_radius=11 --json";
    let (_, sim, _) = ask_for_json(home.path(), &format!("{run} --record runs/a.replay"));
    assert_eq!(sim, ask_for_json(home.path(), run).1, "recording must not change the run");

    let (status, verdict, _) = ask_for_json(home.path(), "replay verify runs/a.replay --json");
    assert_eq!(
        (status, &verdict["verified"], &verdict["score"], &verdict["digest"]),
        (0, &true.into(), &sim["score"], &sim["digest"])
    );
    let (_, header, _) = ask_for_json(home.path(), "replay info runs/a.replay --json");
    let said = ["format", "mode", "seed", "bot", "seconds", "custom"].map(|key| header[key].to_string());
    assert_eq!((said.join(" "), &header["score"]), (r#"1 "rush" 7 "expert" 40.0 true"#.into(), &sim["score"]));
    assert!(ask_for_json(home.path(), "replay runs/a.replay").2.contains("doomsweep sim"), "there is no window here");
}

#[test]
fn the_exit_status_tells_a_false_replay_from_a_file_that_is_none() {
    let home = tempfile::tempdir().unwrap();
    let good = rush(9.0).to_bytes();
    let mut flipped = good.clone();
    flipped[good.len() - 40] ^= 1;
    let newer = [b"DOOMSWEEP REPLAY 2", &good[18..]].concat();
    let huge = [good.clone(), vec![0; 32 << 20]].concat();
    let other_rules = fs::read(fixture("other-rules")).unwrap();
    fs::write(home.path().join("good"), &good).unwrap();
    for (bytes, status, says) in [
        (&other_rules[..], 1, "the rules have changed"),
        (&good[..good.len() - 1], 1, "cut short after second 8"),
        (&flipped, 2, "a checksum is wrong"),
        (&newer, 2, "has format 2"),
        (&huge, 2, "limit of 32 MiB"),
        (&good[..100], 2, "ends within its header"),
        (b"", 2, "not a Doomsweep replay"),
    ] {
        fs::write(home.path().join("bad"), bytes).unwrap();
        let (found, verdicts, messages) = ask_for_json(home.path(), "replay verify bad good --json");
        assert!(found == status && messages.contains(says), "{says}: {found} {messages}");
        assert_eq!([0, 1].map(|file| verdicts[file]["verified"].as_bool()), [Some(false), Some(true)]);
    }
    for action in ["", "info", "verify"] {
        let (status, _, messages) = ask_for_json(home.path(), &format!("replay {action} missing"));
        assert!(status == 2 && messages.contains("cannot be read"), "{messages}");
    }
}

#[test]
fn format_1_opens_whole_and_plays_from_its_film_under_any_rules() {
    for name in ["format-1", "other-rules"] {
        let replay = Replay::load(fixture(name)).unwrap();
        let header = replay.header();
        assert_eq!(
            (header.mode, header.seed, header.wave, header.score, header.ticks),
            (Mode::Arcade, 5, 8, 61_268, 3600)
        );
        let verdict =
            if header.rules == Header::rules_in_force() { Ok(header.score) } else { Err(Unverified::OtherRules) };
        assert_eq!(replay.verify().map(|report| report.score), verdict);
        assert!(name == "format-1" || verdict.is_err());

        let mut playback = replay.play().unwrap();
        playback.seek(12.0).unwrap();
        let State { hero, robots, beams, .. } = playback.state();
        assert!(!playback.is_exact() && robots.iter().any(|robot| robot.kind == Strider));
        assert_eq!((hero.position, robots.len(), beams[0].end()), ([168.0, -169.5], 1, [387.5, 283.25]));
        assert_eq!(playback.take_over().is_ok(), verdict.is_ok());
        assert_eq!(std::iter::from_fn(|| playback.step().unwrap().then_some(())).count() as u64, header.ticks - 1440);
    }
}

#[test]
fn a_proof_that_asks_for_too_much_work_is_refused_and_its_film_still_plays() {
    let heavy = with(Config::default(), "lab.robots=1500 simulation.tick_rate=1000");
    for starts_heavy in [true, false] {
        let first = if starts_heavy { heavy.clone() } else { Config::default() };
        let mut recorder = Recorder::new(&first, Setup::new(Mode::Lab)).unwrap();
        recorder.step();
        recorder.set_config(&heavy);
        (0..5).for_each(|_| recorder.step());
        let replay = recorder.replay();
        for refusal in [replay.verify().unwrap_err(), replay.rerecord(|_| {}).unwrap_err()] {
            assert!(refusal.to_string().contains("more work than the limit"), "{refusal}");
        }
        let mut playback = replay.play().unwrap();
        assert_eq!(playback.take_over().is_err(), starts_heavy);
        playback.seek(1.0).unwrap();
        assert!(!playback.is_exact());
        assert!(playback.state().robots.len() > 500);
    }
}
