//! Fits a bot's weights with CMA-ES, which copes well with a noisy measure.

use fcmaes_core::{Cmaes, CmaesParams, Fitness};

use super::tryouts::{Showing, Tryouts};
use crate::{
    bots::{Mind, Weights},
    studies::study::StudyError,
};

const POPULATION: u32 = 16;
const RUNS_EACH: u32 = 6;
/// The search works on the logarithm of each weight's factor, within this much of zero to either side.
const REACH: f64 = 1.5;
const FIRST_STEP: f64 = 0.2;

pub(crate) struct Fitted {
    pub weights: Weights,
    pub before: Showing,
    pub after: Showing,
    /// The runs that the search played, apart from those on the held-out seeds.
    pub runs: u32,
}

impl Fitted {
    /// The least budget, which is one generation's.
    pub const LEAST_RUNS: u32 = POPULATION * RUNS_EACH;
}

pub(crate) fn fit(start: Mind, tryouts: &Tryouts) -> Result<Fitted, StudyError> {
    let count = start.weights.entries().len();
    let mind_at = |point: &[f64]| {
        let factors = point.iter().map(|&exponent| exponent.exp() as f32);
        Mind { weights: start.weights.scaled(factors), ..start }
    };
    let bounds = Fitness::bounded(count, 1, &vec![-REACH; count], &vec![REACH; count]);
    let settings = CmaesParams { popsize: POPULATION as i32, seed: tryouts.study.setup.seed, ..Default::default() };
    let mut better_points: Vec<Vec<f64>> = Vec::new();
    let mut optimiser = Cmaes::new(bounds, &vec![0.0; count], &[FIRST_STEP], &settings);

    let generations = tryouts.budget / Fitted::LEAST_RUNS;
    for generation in 0..generations {
        let points = optimiser.ask();
        let minds: Vec<_> = points.iter().map(|point| mind_at(point)).collect();
        let merits = tryouts.merits(&minds, generation, RUNS_EACH)?;
        optimiser.tell(&merits.iter().map(|merit| -merit).collect::<Vec<_>>());
        if 3 * (generation + 1) > 2 * generations {
            better_points.extend(better_half(points, &merits));
        }
    }

    // The single best point is mostly the luckiest, so the answer is where the better points of the last third of the
    // generations lie on average.
    let mean = |axis: usize| better_points.iter().map(|point| point[axis]).sum::<f64>() / better_points.len() as f64;
    let fitted = mind_at(&(0..count).map(mean).collect::<Vec<_>>());
    let [before, after] = [start, fitted].map(|mind| tryouts.held_out(&[mind]));
    let runs = generations * Fitted::LEAST_RUNS;
    Ok(Fitted { weights: fitted.weights, before: before?.remove(0), after: after?.remove(0), runs })
}

fn better_half(points: Vec<Vec<f64>>, merits: &[f64]) -> Vec<Vec<f64>> {
    let mut ranked: Vec<_> = points.into_iter().zip(merits).collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranked.into_iter().take(merits.len() / 2).map(|(point, _)| point).collect()
}
