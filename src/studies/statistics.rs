//! Estimates how much of a figure is luck.
//!
//! Most of the estimates work by resampling, so they hold for medians, fractions and counts alike. Their generator
//! has a fixed seed, so the same runs always give the same answer.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;

use super::{figure::Figure, study::SeededRun};
use crate::simulation::Report;

pub(super) const RESAMPLES: usize = 1000;
/// With up to this many seeds, every way of swapping their runs is tried.
const MOST_SEEDS_FOR_EXACTNESS: usize = 12;

/// What an upgrade adds to the mean score, as a fraction of it, with its 95% confidence interval. One run gives no
/// interval, and its ends are then infinite.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Effect {
    pub gain: f64,
    pub low: f64,
    pub high: f64,
}

impl Effect {
    /// Runs on the same seed are compared, so a lucky seed favours neither side.
    pub(super) fn of(with: &[SeededRun], without: &[SeededRun], measure: fn(&Report) -> f64) -> Self {
        let count = with.len() as f64;
        let value = |run: &SeededRun| measure(&run.report);
        let baseline = (without.iter().map(value).sum::<f64>() / count).max(1.0);
        let gains: Vec<_> =
            with.iter().zip(without).map(|(with, without)| (value(with) - value(without)) / baseline).collect();
        let gain = gains.iter().sum::<f64>() / count;
        let margin = if with.len() > 1 {
            let degrees = count - 1.0;
            let variance = gains.iter().map(|each| (each - gain) * (each - gain)).sum::<f64>() / degrees;
            student_t(degrees) * (variance / count).sqrt()
        } else {
            f64::INFINITY
        };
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

/// The figure in each of many samples that are drawn from `seeded_runs` with replacement: the bootstrap.
pub(super) fn resampled(figure: Figure, seeded_runs: &[SeededRun]) -> Vec<f64> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seeded_runs[0].seed);
    let mut values = Vec::with_capacity(RESAMPLES);
    for _ in 0..RESAMPLES {
        let sample: Vec<_> =
            (0..seeded_runs.len()).map(|_| &seeded_runs[rng.random_range(0..seeded_runs.len())]).collect();
        values.push(figure.of(&sample));
    }
    values
}

/// The values below which these fractions of `values` lie.
pub(super) fn quantiles(mut values: Vec<f64>, fractions: [f64; 2]) -> [f64; 2] {
    values.sort_by(f64::total_cmp);
    let last = (values.len() - 1) as f64;
    fractions.map(|fraction| values[(fraction * last).round() as usize])
}

/// How often luck alone gives as large a difference between `a` and `b`: a paired permutation test.
///
/// If the two sides were alike, then which of a seed's two runs is on which side would be a coin's toss. So the test
/// tries every way for those coins to fall, or with many seeds a sample of the ways.
pub(super) fn p_value(figure: Figure, a: &[SeededRun], b: &[SeededRun]) -> f64 {
    // Rounding must not make an equal difference look smaller.
    let seen = difference_after_swaps(figure, a, b, |_| false) * (1.0 - 1e-9);
    let mut as_large = 0_u32;
    if a.len() <= MOST_SEEDS_FOR_EXACTNESS {
        // Each bit of `way` is the coin of one pair.
        let ways = 1_u32 << a.len();
        for way in 0..ways {
            let difference = difference_after_swaps(figure, a, b, |pair| (way >> pair) & 1 == 1);
            if difference >= seen {
                as_large += 1;
            }
        }
        f64::from(as_large) / f64::from(ways)
    } else {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(a[0].seed);
        for _ in 0..RESAMPLES {
            let difference = difference_after_swaps(figure, a, b, |_| rng.random());
            if difference >= seen {
                as_large += 1;
            }
        }
        // The way that the runs really fell counts as one more.
        f64::from(as_large + 1) / (RESAMPLES + 1) as f64
    }
}

/// How far apart the two sides are, once the pairs of runs that `is_swapped` picks by index have changed sides.
fn difference_after_swaps(
    figure: Figure,
    a: &[SeededRun],
    b: &[SeededRun],
    mut is_swapped: impl FnMut(usize) -> bool,
) -> f64 {
    let mut left: Vec<_> = a.iter().collect();
    let mut right: Vec<_> = b.iter().collect();
    for (pair, (left, right)) in left.iter_mut().zip(&mut right).enumerate() {
        if is_swapped(pair) {
            std::mem::swap(left, right);
        }
    }
    (figure.of(&left) - figure.of(&right)).abs()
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
