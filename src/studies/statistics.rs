//! How much of a figure is luck. These work by resampling, so they hold for medians, shares and counts alike.
//! Their generator has a fixed seed, so the same runs always give the same answer.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use super::{figure::Figure, study::Trial};

pub(super) const RESAMPLES: usize = 1000;
/// With up to this many seeds, every way of swapping their runs is tried.
const MOST_SEEDS_FOR_EXACTNESS: usize = 12;

/// What an upgrade adds to the mean score, as a share of it, with its 95% confidence interval. One run gives no
/// interval, and its ends are then infinite.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Effect {
    pub gain: f64,
    pub low: f64,
    pub high: f64,
}

impl Effect {
    /// Runs on the same seed are compared, so a kind seed favours neither side.
    pub(super) fn of(with: &[Trial], without: &[Trial]) -> Self {
        let count = with.len() as f64;
        let usual = (without.iter().map(|trial| trial.report.score as f64).sum::<f64>() / count).max(1.0);
        let gains = with
            .iter()
            .zip(without)
            .map(|(with, without)| (with.report.score as f64 - without.report.score as f64) / usual);
        let gain = gains.clone().sum::<f64>() / count;
        let variance = gains.map(|each| (each - gain) * (each - gain)).sum::<f64>() / (count - 1.0).max(1.0);
        let margin = if with.len() > 1 { student_t(count - 1.0) * (variance / count).sqrt() } else { f64::INFINITY };
        Self { gain, low: gain - margin, high: gain + margin }
    }
}

/// How many standard errors a 95% interval reaches to either side. The series is within 1% from 3 degrees of freedom.
fn student_t(degrees: f64) -> f64 {
    match degrees {
        1.0 => 12.706,
        2.0 => 4.303,
        _ => 1.96 + (2.372 + (2.823 + 2.556 / degrees) / degrees) / degrees,
    }
}

/// The figure in each of many samples that are drawn from `trials` with replacement: the bootstrap.
pub(super) fn resampled(figure: Figure, trials: &[Trial]) -> Vec<f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(trials[0].seed);
    let sample = |_| figure.of(&trials.iter().map(|_| &trials[rng.random_range(0..trials.len())]).collect::<Vec<_>>());
    (0..RESAMPLES).map(sample).collect()
}

/// The values below which these shares of `values` lie.
pub(super) fn quantiles<const COUNT: usize>(mut values: Vec<f64>, shares: [f64; COUNT]) -> [f64; COUNT] {
    values.sort_by(f64::total_cmp);
    shares.map(|share| values[(share * (values.len() - 1) as f64).round() as usize])
}

/// How often luck alone gives as large a difference. If the two sides were alike, then which of a seed's
/// two runs is on which side would be a coin's toss, so this tries every way for those coins to fall, or with
/// many seeds a sample of the ways.
pub(super) fn chance_of_luck(figure: Figure, a: &[Trial], b: &[Trial]) -> f64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(a[0].seed);
    let difference = |is_swapped: &mut dyn FnMut(usize) -> bool| {
        let pairs = a.iter().zip(b).enumerate().map(|(seed, (a, b))| if is_swapped(seed) { (b, a) } else { (a, b) });
        let (left, right): (Vec<_>, Vec<_>) = pairs.unzip();
        (figure.of(&left) - figure.of(&right)).abs()
    };
    let seen = difference(&mut |_| false) * (1.0 - 1e-9);
    if a.len() <= MOST_SEEDS_FOR_EXACTNESS {
        let ways = 1_usize << a.len();
        let as_large = (0..ways).filter(|way| difference(&mut |seed| way >> seed & 1 == 1) >= seen).count();
        return as_large as f64 / ways as f64;
    }
    let as_large = (0..RESAMPLES).filter(|_| difference(&mut |_| rng.random()) >= seen).count();
    (as_large + 1) as f64 / (RESAMPLES + 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_matches_its_tables() {
        for (degrees, tabled) in [(3.0, 3.182), (5.0, 2.571), (19.0, 2.093), (1000.0, 1.962)] {
            assert!((student_t(degrees) / tabled - 1.0).abs() < 0.01, "{degrees}");
        }
    }
}
