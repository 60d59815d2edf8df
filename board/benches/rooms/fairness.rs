//! Counts the deaths by a beam that a player's own screen did not show. This needs the picture of every tick, so the
//! players are in this process, on the simulated network.

use std::collections::BTreeSet;

use doomsweep::{
    Bot, Cause, Config, Mode, Setup,
    unsupported::online::{Game, Guest, SimulatedBoard, Visit},
};
use rayon::prelude::*;

const PING: f64 = 0.15;
const TICK: f64 = 1.0 / 120.0;
const SEEDS: u64 = 16;

pub fn count_unseen_deaths() {
    for (mode, bot) in [(Mode::Arcade, Bot::Novice), (Mode::Overseer, Bot::Skilled)] {
        let gaps: Vec<_> =
            (1..=SEEDS).into_par_iter().flat_map(|seed| ticks_from_a_shown_contact(mode, bot, seed)).collect();
        println!("{bot}+{bot} in {mode} at 150 ms: {} deaths by the laser", gaps.len());
        for (ticks, time) in [(2, "a frame"), (6, "a twentieth of a second")] {
            let clear = gaps.iter().filter(|&&gap| gap > ticks).count();
            println!(
                "  shown as clear for {time} before and after: {clear}, or {:.1}%",
                100.0 * clear as f64 / gaps.len() as f64
            );
        }
    }
}

/// For each death by the laser, how many ticks it was from one in which that player's own screen had a beam on them.
fn ticks_from_a_shown_contact(mode: Mode, bot: Bot, seed: u64) -> Vec<u64> {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    setup.set_seats(2).unwrap();
    let game = Game::new(&Config::default(), &setup).unwrap().lasting(900.0);
    let board = SimulatedBoard::default();
    let enter = || Guest::new(board.wire(PING).dial(), Visit::to("A".parse().unwrap(), Some(game.clone())), &[bot]);
    let mut players = [(); 2].map(|()| (enter(), BTreeSet::new()));
    while !players[0].0.is_run_over() {
        // The board sends every second tick, as a real one does, and the screens show each.
        let now = board.advance(2.0 * TICK);
        for (guest, contacts) in &mut players {
            for time in [now - TICK, now] {
                guest.frame(time).unwrap();
                if let Some((tick, true)) = guest.shown_beam_contact() {
                    contacts.insert(tick);
                }
            }
        }
    }

    let mut gaps = Vec::new();
    let deaths = players[0].0.recorder().unwrap().simulation().report().deaths;
    for death in deaths.iter().filter(|death| death.cause == Cause::Laser) {
        let (_, contacts) = players.iter().find(|(guest, _)| guest.seats() == [death.seat]).unwrap();
        let tick = (death.seconds / TICK).ceil() as u64;
        gaps.push(contacts.iter().map(|contact| contact.abs_diff(tick)).min().unwrap_or(u64::MAX));
    }
    gaps
}
