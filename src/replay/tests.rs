//! Tests that look inside a replay, or forge one with every checksum right.

use std::{mem::discriminant, sync::Arc};

use super::{
    chunk::Chunk,
    container::{encode, record, take_record, unpack},
    error::Unverified,
    file::Replay,
    header::Header,
    proof::{Assists, Bookmark, Proof},
    recorder::Recorder,
    what_if::WhatIf,
};
use crate::{
    bots::Bot,
    config::{Campaign, Config, Setup},
    mangle::{mangled, rounds},
    model::Mode,
    packing::pack,
    snapshot::{Cue, Snapshot},
};

fn config(settings: &str) -> Config {
    Config::default().with_text("test", &settings.replace(' ', "\n")).unwrap()
}

fn recorded(settings: &str, setup: Setup, bot: Bot, seconds: f64) -> Replay {
    let mut recorder = Recorder::new(&config(settings), setup).unwrap();
    recorder.play(&mut bot.player(), seconds);
    recorder.replay()
}

fn rush(seconds: f64) -> Replay {
    recorded("", Setup::new(Mode::Rush), Bot::Skilled, seconds)
}

fn with_other_rules(replay: &Replay) -> Replay {
    Replay { header: Header { rules: "other".into(), ..replay.header.clone() }, ..replay.clone() }
}

/// Through its file, with one chunk's proof changed.
fn forged(replay: &Replay, index: usize, change: impl FnOnce(&mut Proof)) -> Result<Replay, String> {
    let (mut replay, mut proof) = (replay.clone(), replay.chunks[index].proof.clone());
    change(&mut proof);
    replay.chunks[index] =
        Chunk::new(replay.chunks[index].ticks.start, proof, replay.chunks[index].packed_film()).into();
    Replay::from_bytes(&replay.to_bytes()).map_err(|error| error.to_string())
}

/// Through its file, with one of its unpacked parts mangled: the opening, a proof or a film.
pub(crate) fn mangled_inside(replay: &Replay, seed: u64) -> Vec<u8> {
    let file = replay.to_bytes();
    let (mut bytes, mut rest) = (file[..Header::BYTES].to_vec(), &file[Header::BYTES..]);
    let (mut parts, victim) = (0.., seed % (1 + 2 * replay.chunks.len() as u64));
    let mut part = |packed: &[u8]| match parts.next() == Some(victim) {
        true => pack(&mangled(&unpack(packed).unwrap(), seed)),
        false => packed.to_vec(),
    };
    bytes.extend(record(&part(take_record(&mut rest).unwrap().unwrap())));
    while let Some(payload) = take_record(&mut rest).unwrap() {
        let (proof, film) = postcard::from_bytes(payload).unwrap();
        bytes.extend(record(&encode(&(part(proof), part(film)))));
    }
    bytes
}

#[test]
fn the_film_shows_what_the_rules_did_to_within_a_stride_and_has_every_cue() {
    let upgraded = "upgrades.fork.level=1 upgrades.decoy.level=2 upgrades.wide_reaper.level=1";
    for wave in [1, 4, 7, 8, 11, 12] {
        let replay = recorded(upgraded, Setup { wave, ..Setup::new(Mode::Arcade) }, Bot::Novice, 32.0);
        let (mut proof, mut film) = (replay.play().unwrap(), with_other_rules(&replay).play().unwrap());
        let (mut frames, mut near) = (0, 0);
        while proof.step().unwrap() {
            assert!(film.step().unwrap() && proof.is_exact() && !film.is_exact());
            let (real, shown) = (proof.snapshot(), film.snapshot());
            let kinds = |snapshot: &Snapshot| {
                let acts = snapshot.cues.iter().map(|cue| if let Cue::Act { act, .. } = cue { *act } else { "" });
                snapshot.cues.iter().map(discriminant).zip(acts).collect::<Vec<_>>()
            };
            assert_eq!(kinds(shown), kinds(real), "wave {wave}, tick {}", real.ticks);
            assert!((shown.seconds - real.seconds).abs() < 0.001);
            let error = shown.hero().position.now.distance(real.hero().position.now);
            assert!(error < 50.0, "wave {wave}, tick {}: {error}", real.ticks);
            let robots = || real.robots.iter().zip(&shown.robots);
            let is_near = error < 1.0
                && (real.score.points, real.robots.len(), real.snares.len())
                    == (shown.score.points, shown.robots.len(), shown.snares.len())
                && (real.wave.unsent(), &real.wave.design.name) == (shown.wave.unsent(), &shown.wave.design.name)
                && (real.tuning.laser.kill_radius - shown.tuning.laser.kill_radius).abs() < 0.001
                && robots().all(|(a, b)| {
                    a.kind == b.kind
                        && a.position.now.distance(b.position.now) < 2.0
                        && a.plate.is_some() == b.plate.is_some()
                })
                && real.laser.arms.iter().zip(&shown.laser.arms).all(|(a, b)| a.direction.distance(b.direction) < 0.01)
                && real.beams.now.iter().all(|beam| shown.beams.distance(beam.end().into()) < 3.0);
            (frames, near) = (frames + 1, near + u32::from(is_near));
        }
        assert!(frames > 1000 && near * 10 > frames * 6, "wave {wave}: {near} of {frames} ticks");
        assert_eq!(film.snapshot().score.points, replay.header.score);
    }
}

#[test]
fn a_changed_input_is_found_in_its_second_and_the_film_plays_on_from_there() {
    let replay = forged(&rush(12.0), 1, |proof| proof.orders[300..330].fill(Default::default())).unwrap();
    assert_eq!(replay.verify(), Err(Unverified::DiffersInSecond(7)));
    let mut playback = replay.play().unwrap();
    assert_eq!(playback.verify(), Err(Unverified::DiffersInSecond(7)));
    for (seconds, is_exact) in [(5.9, true), (6.1, false), (12.0, false)] {
        playback.seek(seconds).unwrap();
        assert_eq!((playback.is_exact(), playback.take_over().is_ok()), (is_exact, is_exact), "{seconds}");
    }
}

#[test]
fn a_header_cannot_claim_more_than_the_proof_gives_or_hide_an_assist() {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    recorder.set_assists(Assists { speed_percent: 50, ..Assists::NONE });
    recorder.play(&mut Bot::Skilled.player(), 10.0);
    let replay = recorder.replay();
    assert!(replay.header.assisted && replay.verify().is_ok());
    let lies: [fn(&mut Header); 3] =
        [|header| header.score += 1, |header| header.assisted = false, |header| header.outcome = "won".into()];
    for lie in lies {
        let mut liar = replay.clone();
        lie(&mut liar.header);
        assert_eq!(Replay::from_bytes(&liar.to_bytes()).unwrap().verify(), Err(Unverified::WrongHeader));
    }
}

#[test]
fn impossible_inputs_missing_digests_bad_configs_and_bombs_are_refused_with_their_cause() {
    let replay = rush(5.0);
    let refusal = |change: fn(&mut Proof)| forged(&replay, 0, change).unwrap_err();
    assert!(refusal(|proof| proof.orders[9].throttle = 201).contains("an input is impossible"));
    assert!(refusal(|proof| proof.checks.clear()).contains("out of order"));
    assert!(refusal(|proof| proof.seconds = f64::NAN).contains("clock"));
    assert!(refusal(|proof| proof.bookmarks = vec![(1, Bookmark::Death); 10_001]).contains("limit is 10000"));

    let with_opening = |opening: &[u8]| {
        Replay::from_bytes(&[replay.header.to_bytes(), record(&pack(opening))].concat()).unwrap_err().to_string()
    };
    assert!(with_opening(&vec![0; 5 << 20]).contains("more than the limit of 4 MiB"));
    let texts = replay.opening.setup.campaign.texts.each_ref().map(|text| &**text);
    let opening = |wave: u32, config: &str| with_opening(&encode(&(wave, "scythe", 0_u32, "", config, texts)));
    assert!(opening(1, "laser.kill_radius = 900").contains("0.05 to 200") && opening(0, "").contains("no wave 0"));

    let mut endless = replay.clone();
    let checks = |start: u64| (1..=10).map(|step| (start + 1000 * step, 0)).collect();
    let chunk = |start| {
        Chunk::new(
            start,
            Proof { orders: vec![Default::default(); 10_000], checks: checks(start), ..Proof::default() },
            &[],
        )
    };
    endless.chunks = (0..201).map(|index| Arc::new(chunk(10_000 * index))).collect();
    endless.header.ticks = endless.ticks();
    assert!(Replay::from_bytes(&endless.to_bytes()).unwrap_err().to_string().contains("limit of 2000000 ticks"));
}

#[test]
fn mangled_replays_never_panic_and_never_verify_to_another_score() {
    let replay = recorded("spawn.rest_seconds=0", Setup { wave: 11, ..Setup::new(Mode::Arcade) }, Bot::Expert, 6.0);
    let (file, mut opened, mut verified) = (replay.to_bytes(), 0, 0);
    assert!(replay.header.score > 0);
    for seed in 0..rounds(600) {
        let bytes = if seed % 3 == 0 { mangled(&file, seed) } else { mangled_inside(&replay, seed) };
        let Ok(found) = Replay::from_bytes(&bytes) else { continue };
        opened += 1;
        if let Ok(report) = found.verify() {
            assert_eq!((report.score, &report.digest), (replay.header.score, &replay.header.digest), "{seed}");
            verified += 1;
        }
        found.footprints().ok();
        if let Ok(mut film) = with_other_rules(&found).play() {
            (0..=60).for_each(|tenth| _ = film.seek(f64::from(tenth) / 10.0));
        }
    }
    assert!(opened > verified && verified > 20, "{opened} opened and {verified} verified");
}

#[test]
fn a_run_that_is_taken_over_keeps_its_past_and_verifies() {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Arcade)).unwrap();
    let campaign = "format = 1\n[[waves]]\nname = 'New'\npattern = 'twin'\npacks = [{ robot = 'sniper', count = 3 }]";
    recorder.play(&mut Bot::Expert.player(), 2.0);
    recorder.set_config(&config("hero.speed=300"));
    recorder.play(&mut Bot::Expert.player(), 3.0);
    recorder.set_campaign(Campaign::parse(campaign).unwrap());
    recorder.play(&mut Bot::Expert.player(), 8.0);
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    for seconds in [0.0, 4.0, 6.3, 8.5] {
        let (mut playback, mut film) = (replay.play().unwrap(), with_other_rules(&replay).play().unwrap());
        [&mut playback, &mut film].into_iter().for_each(|playback| playback.seek(seconds).unwrap());
        assert_eq!(
            (film.snapshot().wave.design.name == "New", film.snapshot().tuning.hero.speed == 300.0),
            (seconds > 5.0, seconds > 2.0)
        );

        let mut practice = playback.record_from_here().unwrap();
        assert_eq!(practice.simulation().report(), playback.take_over().unwrap().report());
        practice.play(&mut Bot::Novice.player(), 5.0);
        let second = Replay::from_bytes(&practice.replay().to_bytes()).unwrap();
        assert_eq!(
            (second.verify(), second.header.taken_over),
            (Ok(practice.simulation().report()), true),
            "{seconds}"
        );
    }
}

#[test]
fn what_if_says_whether_a_narrower_beam_spares_a_death() {
    // The hero stands 13 beyond the tip of the beam, which comes round after about four seconds.
    let scene = "lab.robots=0 laser.outer_radius=287 laser.halo_width=0 laser.seconds_per_turn=8 hero.start=[-300,0] hero.lives=1";
    let replay = recorded(&format!("{scene} laser.kill_radius=14"), Setup::new(Mode::Lab), Bot::Idle, 10.0);
    let ask = |radius: &str| {
        let mut playback = replay.play().unwrap();
        playback.seek(2.0).unwrap();
        let mut what_if = WhatIf::new(&mut playback, &config(&format!("{scene} laser.kill_radius={radius}"))).unwrap();
        while what_if.is_searching() {
            what_if.search_ahead();
        }
        (what_if.parting.map(|(_, how)| how), what_if.fate.unwrap())
    };
    assert_eq!(ask("14"), (None, "The death at 3.98 s still comes, at 3.98 s.".into()));
    assert_eq!(ask("12"), (Some("the hero does not die".into()), "The death at 3.98 s is spared.".into()));
    assert_eq!(ask("13.2").1, "The death at 3.98 s still comes, at 3.99 s.");
    assert_eq!(ask("40").0.unwrap(), "the hero dies");
}

#[test]
fn at_its_limit_a_recording_ends_whole_and_the_run_goes_on() {
    let mut recorder = Recorder::new(&config("lab.robots=0 hero.lives=1000000"), Setup::new(Mode::Lab)).unwrap();
    for tick in 0..52_000 {
        recorder.set_assists(Assists { auto_aim: tick % 2 == 0, ..Assists::NONE });
        recorder.step();
    }
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert!(recorder.is_full() && recorder.simulation().ticks() == 52_000);
    assert!((49_000..=50_000).contains(&replay.verify().unwrap().ticks));
}

#[test]
fn a_draft_verifies_to_the_very_tick_and_leaves_the_recording_as_it_was() {
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    let (mut undisturbed, mut players) = (recorder.clone(), [(); 2].map(|()| Bot::Expert.player()));
    for _ in 0..8 {
        recorder.play(&mut players[0], 1.5);
        undisturbed.play(&mut players[1], 1.5);
        assert_eq!(
            Replay::from_bytes(&recorder.draft().to_bytes()).unwrap().verify(),
            Ok(recorder.simulation().report())
        );
    }
    assert_eq!(recorder.replay().to_bytes(), undisturbed.replay().to_bytes());
}
