//! What a replay costs to store, to record, to verify and to seek in.

use doomsweep::{
    Bot, Config, Intent, Mode, Player, Setup, Simulation,
    replay::{Recorder, Replay},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::support::{config, medians, seconds_of};

/// A bot whose aim and walk tremble in every tick, as a mouse and a stick would at 120 frames a second.
struct Trembling<P>(P, Xoshiro256PlusPlus);

impl<P: Player> Player for Trembling<P> {
    fn steer(&mut self, game: &Simulation) -> Intent {
        let mut intent = self.0.steer(game);
        if intent.aim == [0.0; 2] {
            intent.aim = [1.0, 0.0];
        }
        intent.aim = intent.aim.map(|part| part + self.1.random_range(-0.01..0.01));
        intent.movement = intent.movement.map(|part| part * self.1.random_range(0.995..1.005));
        intent
    }
}

fn record(config: &Config, mode: Mode, player: &mut impl Player, seconds: f64) -> Replay {
    let mut recorder = Recorder::new(config, Setup::new(mode)).unwrap();
    recorder.play(player, seconds);
    recorder.replay()
}

pub fn measure_replays() {
    let mut immortal = Config::default();
    immortal.set("hero.lives", "1000000").unwrap();
    let rush = record(&Config::default(), Mode::Rush, &mut Bot::Expert.player(), 1000.0);
    let mut trembling = Trembling(Bot::Expert.player(), Xoshiro256PlusPlus::seed_from_u64(1));
    for (name, replay) in
        [("keys", &rush), ("a trembling mouse and stick", &record(&immortal, Mode::Rush, &mut trembling, 1000.0))]
    {
        let [whole, proof] = [replay, &replay.proof_alone()].map(|replay| replay.to_bytes().len() / 1000);
        println!("a rush of {:.0} s with {name}: {whole} KB, and its proof alone {proof} KB", replay.header().seconds);
    }

    let bytes = rush.to_bytes();
    let played = rush.header().seconds;
    let [verifying, plain, recorded] = medians(7, || {
        let mut game = Simulation::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
        [
            seconds_of(|| Replay::from_bytes(&bytes).unwrap().verify().unwrap()),
            seconds_of(|| game.play(&mut Bot::Expert.player(), 1000.0)),
            seconds_of(|| record(&Config::default(), Mode::Rush, &mut Bot::Expert.player(), 1000.0)),
        ]
    });
    println!("verifying: {:.0} ms, so {:.0}× real time", 1000.0 * verifying, played / verifying);
    println!(
        "recording: {:.3}% of the time played, and so of a frame at any rate",
        100.0 * (recorded - plain) / played
    );
    let mut recorder = Recorder::new(&Config::default(), Setup::new(Mode::Rush)).unwrap();
    let mut player = Bot::Expert.player();
    let mut ticks: Vec<_> =
        (0..rush.header().ticks).map(|_| seconds_of(|| recorder.play(&mut player, 0.001))).collect();
    ticks.sort_by(f64::total_cmp);
    // One tick in 480 ends a chunk, so this is in the middle of those.
    println!("  a tick that packs a chunk: {:.2} ms", 1000.0 * ticks[ticks.len() - ticks.len() / 960]);

    let long = record(&config(0, &[]), Mode::Endless, &mut Bot::Expert.player(), 1800.0);
    println!("a run of {:.0} s: {} KB", long.header().seconds, long.to_bytes().len() / 1000);
    let mut playback = long.play().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for source in ["its film", "its proof"] {
        let seek = |_| {
            let to = rng.random_range(0.0..1800.0);
            let [seconds] = medians(3, || {
                playback.seek(0.0).unwrap();
                playback.seek(1800.0).unwrap();
                [seconds_of(|| playback.seek(to).unwrap())]
            });
            seconds
        };
        let mut seeks: Vec<_> = (0..300).map(seek).collect();
        seeks.sort_by(f64::total_cmp);
        let [median, slowest] = [seeks[150], seeks[299]];
        println!(
            "  seeking in {source}: {:.1} ms, and at worst {:.1} ms, which is {:.3}× verifying a rush",
            1000.0 * median,
            1000.0 * slowest,
            slowest / verifying
        );
        playback.verify().unwrap();
    }
}
