//! Hunts for the simple plans that do best, with differential evolution, which copes with choices as well as numbers.

use fcmaes_core::{De, DeParams, Fitness};

use super::{
    plans::{AXES, Kind, mind_at},
    tryouts::{Showing, Tryouts},
};
use crate::{
    bots::{Bot, Mind},
    studies::study::StudyError,
};

const POPULATION: u32 = 24;
const RUNS_EACH: u32 = 2;
/// This many times as many plans as are wanted go into the play-off.
const FINALISTS_FOR_EACH: usize = 3;

pub(crate) struct Hunted {
    /// The best comes first.
    pub plans: Vec<Found>,
    /// The intended play with the same hands, for comparison.
    pub skilled: Showing,
    /// The runs that the search played, apart from those on the held-out seeds.
    pub runs: u32,
}

pub(crate) struct Found {
    pub mind: Mind,
    pub showing: Showing,
}

impl Hunted {
    /// The least budget, which is for one generation and a play-off as long.
    pub const LEAST_RUNS: u32 = 2 * POPULATION * RUNS_EACH;
}

/// Three quarters of the budget go on evolving plans. The best of each kind then play off, on the rest.
pub(crate) fn hunt(wanted: usize, tryouts: &Tryouts) -> Result<Hunted, StudyError> {
    let generations = 3 * tryouts.budget / 4 / (POPULATION * RUNS_EACH);
    let evolving_runs = generations * POPULATION * RUNS_EACH;
    let spare_runs = tryouts.budget - evolving_runs;
    let most_finalists = (FINALISTS_FOR_EACH * wanted).min(spare_runs as usize);
    let finalists = best_of_each_kind(evolve(generations, tryouts)?, most_finalists);

    let runs_each = spare_runs / finalists.len() as u32;
    // This round's seeds begin past all those of the generations.
    let merits = tryouts.merits(&finalists, generations * RUNS_EACH, runs_each)?;
    let runs = evolving_runs + runs_each * finalists.len() as u32;
    let minds = best_of_each_kind(finalists.into_iter().zip(merits).collect(), wanted);

    let showings = tryouts.held_out(&minds)?;
    let mut plans: Vec<_> = minds.into_iter().zip(showings).map(|(mind, showing)| Found { mind, showing }).collect();
    plans.sort_by(|a, b| b.showing.merit.total_cmp(&a.showing.merit));
    Ok(Hunted { plans, skilled: tryouts.held_out(&[Bot::Skilled.mind()])?.remove(0), runs })
}

/// Every plan that was tried, with its merit.
fn evolve(generations: u32, tryouts: &Tryouts) -> Result<Vec<(Mind, f64)>, StudyError> {
    let bounds = Fitness::bounded(AXES, 1, &[0.0; AXES], &[1.0; AXES]);
    let settings = DeParams { popsize: POPULATION as i32, seed: tryouts.study.setup.seed, ..Default::default() };
    let mut optimiser = De::new(bounds, &[], &[], None, &settings);
    let mut tried = Vec::new();
    for generation in 0..generations {
        let minds: Vec<_> = optimiser.ask().iter().map(|point| mind_at(point)).collect();
        let merits = tryouts.merits(&minds, generation, RUNS_EACH)?;
        optimiser.tell(&merits.iter().map(|merit| -merit).collect::<Vec<_>>());
        tried.extend(minds.into_iter().zip(merits));
    }
    Ok(tried)
}

fn best_of_each_kind(mut tried: Vec<(Mind, f64)>, most: usize) -> Vec<Mind> {
    tried.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut best: Vec<Mind> = Vec::new();
    for (mind, _) in tried {
        if best.len() < most && best.iter().all(|better| Kind::of(&better.style) != Kind::of(&mind.style)) {
            best.push(mind);
        }
    }
    best
}
