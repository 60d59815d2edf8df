//! Judges whether a death was fair: goes back to shortly before it, and tries simple plans for an escape.

use std::f32::consts::TAU;

use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    bots::Team,
    intent::Intent,
    model::{Seat, has_reached},
    simulation::{Checkpoint, Simulation},
    snapshot::{Cause, Death},
};

/// The search starts this long before a death.
const NOTICE_SECONDS: f64 = 0.7;
/// An escape must outlive the death by this long, so that putting it off for a tick is none.
const AFTERMATH_SECONDS: f64 = 0.3;
const DIRECTIONS: u32 = 8;
/// A dash is tried at this many times, spread evenly over the notice.
const DASH_TIMINGS: u32 = 5;

/// How many of the deaths in a group of runs could have been escaped.
#[derive(Serialize)]
pub(crate) struct Fairness {
    pub deaths: usize,
    /// The fraction of the deaths that had an escape, which is 1 if there were none.
    pub escape_share: f64,
    pub no_escape: Vec<Trap>,
}

/// A death from which no plan escaped.
#[derive(Clone, Serialize)]
pub(crate) struct Trap {
    pub seed: u64,
    pub wave: u32,
    /// The wave's name.
    pub name: String,
    pub seconds: f64,
    pub cause: Cause,
}

impl Fairness {
    pub(super) fn new(deaths: usize, no_escape: Vec<Trap>) -> Self {
        Self { deaths, escape_share: 1.0 - no_escape.len() as f64 / deaths.max(1) as f64, no_escape }
    }
}

/// Plays `start` again as `team` did when it met these `deaths`, and stops short of each to search.
pub(super) fn find_traps(start: &Simulation, team: Team, deaths: &[Death]) -> Vec<Trap> {
    let seed = start.snapshot().setup.seed;
    let until_last_death = deaths.iter().map(|death| death.seconds).fold(0.0, f64::max);
    let of_seat = |&seat: &Seat| deaths.iter().filter(|death| death.seat == seat).collect();
    let by_seat: Vec<Vec<_>> = team.seats().iter().map(of_seat).collect();
    let mut searched = vec![0; by_seat.len()];
    let mut trial = start.clone();
    let mut traps = Vec::new();
    start.clone().watch(team, until_last_death, |game| {
        for (own, searched) in by_seat.iter().zip(&mut searched) {
            let Some(&&Death { wave, seconds, cause, seat, .. }) = own.get(*searched) else { continue };
            // If another of the seat's deaths comes first, the search for this one begins once that is over.
            if has_reached(game.seconds(), seconds - NOTICE_SECONDS) && deaths_of(game, seat) == *searched {
                *searched += 1;
                if !can_escape(&game.checkpoint(), &mut trial, seat) {
                    let name = game.snapshot().wave.design.name.clone();
                    traps.push(Trap { seed, wave, name, seconds, cause });
                }
            }
        }
    });
    traps
}

fn deaths_of(game: &Simulation, seat: Seat) -> usize {
    game.deaths().iter().filter(|death| death.seat == seat).count()
}

/// A plan is to stand or to walk one way, with no dash or with one. Each is tried in `trial`, from `before`.
fn can_escape(before: &Checkpoint, trial: &mut Simulation, seat: Seat) -> bool {
    let turns = (0..DIRECTIONS).map(|turn| Vec2::from_angle(TAU * turn as f32 / DIRECTIONS as f32));
    let walks: Vec<_> = turns.chain([Vec2::ZERO]).collect();
    let dash_delays =
        (0..DASH_TIMINGS).map(|timing| Some(NOTICE_SECONDS * f64::from(timing) / f64::from(DASH_TIMINGS)));
    for dash_after in [None].into_iter().chain(dash_delays) {
        for &walk in &walks {
            trial.restore(before);
            if survives(trial, seat, walk, dash_after) {
                return true;
            }
        }
    }
    false
}

/// Any other seats keep the intents that they have.
fn survives(game: &mut Simulation, seat: Seat, walk: Vec2, dash_after: Option<f64>) -> bool {
    // Another hero's death must not end the run, which would look like an escape.
    game.set_hero_lives(1000).expect("that many lives are allowed");
    let deaths_before = deaths_of(game, seat);
    let walking = Intent { movement: walk.into(), ..Intent::default() };
    let delay = dash_after.unwrap_or(0.0);
    game.set_orders(seat, walking.into());
    game.run_for(delay);
    game.set_orders(seat, Intent { dash: dash_after.is_some(), ..walking }.into());
    game.run_for(NOTICE_SECONDS + AFTERMATH_SECONDS - delay);
    deaths_of(game, seat) == deaths_before
}
