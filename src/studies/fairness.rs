//! Was a death fair? The run is cloned shortly before it, and simple plans are tried for an escape.

use std::f32::consts::TAU;

use bevy_math::Vec2;
use serde::Serialize;

use crate::{
    bots::Bot,
    intent::Intent,
    model::has_reached,
    simulation::Simulation,
    snapshot::{Cause, Death},
};

/// The search starts this long before a death.
const NOTICE_SECONDS: f64 = 0.7;
/// An escape must outlive the death by this long, so that putting it off for a tick is none.
const AFTERMATH_SECONDS: f64 = 0.3;
const DASH_MOMENTS: u32 = 5;

#[derive(Serialize)]
pub(crate) struct Fairness {
    pub deaths: usize,
    /// The share of them that had an escape, which is 1 if there were none.
    pub escape_share: f64,
    pub no_escape: Vec<Trap>,
}

/// A death from which no plan escaped.
#[derive(Clone, Serialize)]
pub(crate) struct Trap {
    pub seed: u64,
    pub wave: u32,
    pub seconds: f64,
    pub cause: Cause,
}

impl Fairness {
    pub(super) fn new(deaths: usize, no_escape: Vec<Trap>) -> Self {
        Self { deaths, escape_share: 1.0 - no_escape.len() as f64 / deaths.max(1) as f64, no_escape }
    }
}

/// Plays `start` again as `bot` did when it met these `deaths`, and stops short of each to search.
pub(super) fn find_traps(mut start: Simulation, bot: Bot, deaths: &[Death]) -> Vec<Trap> {
    let (seed, mut traps) = (start.snapshot().setup.seed, Vec::new());
    let mut coming = deaths.iter().peekable();
    start.watch(&mut bot.player(), deaths.last().map_or(0.0, |death| death.seconds), |game| {
        // If another death comes first, the search for this one begins once that is over.
        let is_due = |death: &&Death| {
            let is_next = deaths.get(game.deaths().len()) == Some(*death);
            is_next && has_reached(game.seconds(), death.seconds - NOTICE_SECONDS)
        };
        if let Some(&Death { wave, seconds, cause, .. }) = coming.next_if(is_due)
            && !can_escape(game)
        {
            traps.push(Trap { seed, wave, seconds, cause });
        }
    });
    traps
}

/// A plan is to stand or to walk in one of eight directions, with no dash or one at any of five moments.
fn can_escape(game: &Simulation) -> bool {
    let walks = (0..8).map(|turn| Vec2::from_angle(TAU * turn as f32 / 8.0)).chain([Vec2::ZERO]);
    let dashes = (0..DASH_MOMENTS).map(|moment| Some(NOTICE_SECONDS * f64::from(moment) / f64::from(DASH_MOMENTS)));
    [None].into_iter().chain(dashes).any(|dash| walks.clone().any(|walk| survives(game.clone(), walk, dash)))
}

fn survives(mut game: Simulation, walk: Vec2, dash_after: Option<f64>) -> bool {
    let (deaths, intent) = (game.deaths().len(), Intent { movement: walk.into(), ..Intent::default() });
    game.set_intent(intent);
    game.run_for(dash_after.unwrap_or_default());
    game.set_intent(Intent { dash: dash_after.is_some(), ..intent });
    game.run_for(NOTICE_SECONDS + AFTERMATH_SECONDS - dash_after.unwrap_or_default());
    game.deaths().len() == deaths
}
