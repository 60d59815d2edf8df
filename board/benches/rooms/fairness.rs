//! Counts the deaths by a beam that a player's own screen did not show coming. This needs each frame's picture, so the
//! players are in this process, on the simulated network.

use std::collections::BTreeMap;

use doomsweep::{
    Bot, Cause, Config, Mode, Setup,
    unsupported::online::{Game, Guest, SimulatedBoard, Visit},
};
use rayon::prelude::*;

const PING: f64 = 0.15;
const FRAME: f64 = 1.0 / 60.0;
const SEEDS: u64 = 16;

pub fn count_unseen_deaths() {
    for (mode, bot) in [(Mode::Arcade, Bot::Novice), (Mode::Overseer, Bot::Skilled)] {
        let clearances: Vec<_> =
            (1..=SEEDS).into_par_iter().flat_map(|seed| clearances_at_death(mode, bot, seed)).collect();
        let clear = clearances.iter().filter(|&&clearance| clearance > 0.0).count();
        println!(
            "{bot}+{bot} in {mode} at 150 ms: {clear} of {} deaths by a beam were shown as clear of it, or {:.1}%; the furthest by {:.1} units",
            clearances.len(),
            100.0 * clear as f64 / clearances.len() as f64,
            clearances.iter().copied().fold(0.0, f32::max),
        );
    }
}

/// For each death in a kill zone, how far outside it the dead player's own screen had them, at the nearest, in the
/// frames within a sixtieth of a second of that moment.
fn clearances_at_death(mode: Mode, bot: Bot, seed: u64) -> Vec<f32> {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    setup.set_seats(2).unwrap();
    let game = Game::new(&Config::default(), &setup).unwrap().lasting(900.0);
    let board = SimulatedBoard::default();
    let enter = || Guest::new(board.wire(PING).dial(), Visit::to("A".parse().unwrap(), Some(game.clone())), &[bot]);
    let mut players = [(); 2].map(|()| (enter(), BTreeMap::new()));
    while !players[0].0.is_run_over() {
        let now = board.advance(FRAME);
        for (guest, frames) in &mut players {
            guest.frame(now).unwrap();
            if let Some((tick, clearance)) = guest.shown_clearance() {
                frames.entry(tick).or_insert(clearance);
            }
        }
    }

    let mut clearances = Vec::new();
    let deaths = players[0].0.recorder().unwrap().simulation().report().deaths;
    for death in deaths.iter().filter(|death| death.cause == Cause::Laser) {
        let (_, frames) = players.iter().find(|(guest, _)| guest.seats() == [death.seat]).unwrap();
        let tick = (death.seconds * 120.0).ceil() as u64;
        clearances
            .push(frames.range(tick - 2..=tick + 2).map(|(_, &clearance)| clearance).fold(f32::INFINITY, f32::min));
    }
    clearances
}
