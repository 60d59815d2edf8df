//! `doomsweep join` through a proxy, in real time: how bots fare at 100 ms, their traffic, and joining late.

use std::{
    ops::RangeInclusive,
    thread::sleep,
    time::{Duration, Instant},
};

use doomsweep::{
    Bot, Config, Mode, Setup, Simulation,
    unsupported::online::{Game, Guest, SimulatedBoard, Visit},
};
use rayon::prelude::*;
use serde_json::Value;
use tempfile::tempdir;

use crate::{load::describe_traffic, online::Joiner, proxy::Proxy, support::Server};

const PING: Duration = Duration::from_millis(100);
const SEEDS: u64 = 12;
const LATE: Duration = Duration::from_secs(600);

pub fn play_in_real_time() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "");
    let proxy = Proxy::start(&server.client.address, PING);
    let counted = Proxy::start(&server.client.address, PING);

    // Four heroes who cannot lose meet the largest hordes, and so make the slowest run to catch up with.
    let long_run = "long --players 4 --mode endless --set hero.lives=100 --seconds 3000";
    let mut four = [&counted, &proxy, &proxy, &proxy].map(|proxy| Joiner::start(&proxy.address, long_run));
    four[0].wait_until_it_says("Playing");
    let start = Instant::now();

    // Half of the seeds are played at a time, because all at once fill two cores in the last waves.
    let mut online = play_at_once(&proxy, 1..=SEEDS / 2);

    sleep((LATE + Duration::from_secs(3)).saturating_sub(start.elapsed()));
    let played = start.elapsed().as_secs_f64() - 3.0;
    for (way, traffic) in ["to the board", "from the board"].into_iter().zip(counted.traffic()) {
        println!("one bot of four, {way}: {}", describe_traffic(traffic, played));
    }
    let arrival = Instant::now();
    Joiner::start(&proxy.address, "long --watch").wait_until_it_says("Watching");
    let seconds = arrival.elapsed().as_secs_f64();
    println!("joining four heroes after {played:.0} s: {seconds:.2} s, or {:.4} of that time", seconds / played);
    drop(four);

    online.extend(play_at_once(&proxy, SEEDS / 2 + 1..=SEEDS));
    compare_with_one_machine(&online);
}

/// Plays a room of two for each seed, and returns their reports.
fn play_at_once(proxy: &Proxy, seeds: RangeInclusive<u64>) -> Vec<Value> {
    let join = |seed| Joiner::start(&proxy.address, &format!("seed{seed} --seed {seed}"));
    let pairs: Vec<_> = seeds.map(|seed| [join(seed), join(seed)]).collect();
    let mut reports = Vec::new();
    for pair in pairs {
        let [first, second] = pair.map(|joiner| joiner.finish().unwrap());
        assert_eq!(first, second);
        reports.push(first);
    }
    reports
}

/// The same seeds on the simulated network, where no player ever waits for a core.
pub fn play_in_simulated_time() {
    let play = |seed| {
        let game = Game::new(&Config::default(), &arcade_for_two(seed)).unwrap();
        let board = SimulatedBoard::default();
        let visit = Visit::to("A".parse().unwrap(), Some(game));
        let mut pair =
            [(); 2].map(|()| Guest::new(board.wire(PING.as_secs_f64()).dial(), visit.clone(), &[Bot::Skilled]));
        while !pair[0].is_run_over() {
            let now = board.advance(1.0 / 60.0);
            for guest in &mut pair {
                guest.frame(now).unwrap();
            }
        }
        serde_json::to_value(pair[0].recorder().unwrap().simulation().report()).unwrap()
    };
    compare_with_one_machine(&(1..=SEEDS).into_par_iter().map(play).collect::<Vec<_>>());
}

fn compare_with_one_machine(online: &[Value]) {
    let on_one_machine: Vec<_> = (1..=SEEDS).into_par_iter().map(play_on_one_machine).collect();
    let there = summarise("at 100 ms", online);
    let here = summarise("on one machine", &on_one_machine);
    println!("deaths a minute, online against one machine: {:.2}x", there / here);
}

fn arcade_for_two(seed: u64) -> Setup {
    let mut setup = Setup::new(Mode::Arcade);
    setup.seed = seed;
    setup.set_seats(2).unwrap();
    setup
}

fn play_on_one_machine(seed: u64) -> Value {
    let mut game = Simulation::new(&Config::default(), arcade_for_two(seed)).unwrap();
    game.play_together(&mut [&mut Bot::Skilled.player(), &mut Bot::Skilled.player()], 3000.0).unwrap();
    serde_json::to_value(game.report()).unwrap()
}

/// Prints the figures of some runs, and returns their deaths a minute.
fn summarise(name: &str, reports: &[Value]) -> f64 {
    let mut waves: Vec<_> = reports.iter().map(|report| report["wave"].as_u64().unwrap()).collect();
    waves.sort_unstable();
    let deaths: usize = reports.iter().map(|report| report["deaths"].as_array().unwrap().len()).sum();
    let minutes: f64 = reports.iter().map(|report| report["seconds"].as_f64().unwrap() / 60.0).sum();
    let wins = reports.iter().filter(|report| report["outcome"] == "won").count();
    let rate = deaths as f64 / minutes;
    println!(
        "skilled+skilled {name}: median wave {}, {wins} wins of {}, {deaths} deaths in {minutes:.0} minutes, or {rate:.2} a minute",
        waves[waves.len() / 2],
        reports.len()
    );
    rate
}
