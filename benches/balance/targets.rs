//! Lists the targets of balance, and how each is measured. `docs/balance.md` has the same table.
//!
//! A target reads any study by its options for `doomsweep balance`, so adding or replacing one changes only this file.

use crate::{
    studies::{Row, Studies},
    target::{Goal::*, Target, Unit::*},
};

/// The bots that stand for people.
const PLAYERS: [&str; 4] = ["beginner", "novice", "skilled", "expert"];
const CHEAP_STRATEGIES: [&str; 6] = ["orbit", "camp", "spray", "tail", "nearest", "ring"];
/// Each kill radius is twice the one before.
const RADII: [u32; 4] = [7, 14, 28, 56];

pub const TARGETS: &[Target] = &[
    Target {
        purpose: "arcade: a beginner clears wave 3",
        goal: Between(0.4, 0.8),
        unit: Fraction,
        measure: |studies| arcade(studies, "beginner").cleared(3),
    },
    Target {
        purpose: "arcade: a beginner clears wave 3 on easy",
        goal: AtLeast(0.9),
        unit: Fraction,
        measure: |studies| studies.row("--bots beginner --difficulty easy").cleared(3),
    },
    Target {
        purpose: "arcade: a novice beats the first boss",
        goal: AtLeast(0.5),
        unit: Fraction,
        measure: |studies| arcade(studies, "novice").cleared(4),
    },
    Target {
        purpose: "arcade: a novice wins",
        goal: AtMost(0.2),
        unit: Fraction,
        measure: |studies| arcade(studies, "novice").figure("win_share"),
    },
    Target {
        purpose: "arcade: a skilled player wins",
        goal: Between(0.15, 0.4),
        unit: Fraction,
        measure: |studies| arcade(studies, "skilled").figure("win_share"),
    },
    Target {
        purpose: "arcade: an expert wins",
        goal: AtLeast(0.6),
        unit: Fraction,
        measure: |studies| arcade(studies, "expert").figure("win_share"),
    },
    Target {
        purpose: "arcade: a skilled player's deaths in the deadliest wave",
        goal: AtMost(0.2),
        unit: Fraction,
        measure: |studies| deaths_in_deadliest_wave(&arcade(studies, "skilled")),
    },
    Target {
        purpose: "arcade: a beginner's deaths that had an escape",
        goal: AtLeast(0.97),
        unit: Fraction,
        measure: |studies| arcade(studies, "beginner").figure("fairness.escape_share"),
    },
    Target {
        purpose: "arcade: a novice's deaths that had an escape",
        goal: AtLeast(0.97),
        unit: Fraction,
        measure: |studies| arcade(studies, "novice").figure("fairness.escape_share"),
    },
    Target {
        purpose: "arcade: a skilled player's deaths that had an escape",
        goal: AtLeast(0.97),
        unit: Fraction,
        measure: |studies| arcade(studies, "skilled").figure("fairness.escape_share"),
    },
    Target {
        purpose: "arcade: an expert's deaths that had an escape",
        goal: AtLeast(0.97),
        unit: Fraction,
        measure: |studies| arcade(studies, "expert").figure("fairness.escape_share"),
    },
    Target {
        purpose: "arcade: the deaths of all four that had an escape",
        goal: AtLeast(0.97),
        unit: Fraction,
        measure: |studies| pooled_escapes(&PLAYERS.map(|bot| arcade(studies, bot))),
    },
    Target { purpose: "arcade: the longest wave", goal: AtMost(150.0), unit: Seconds, measure: longest_wave },
    Target {
        purpose: "endless: a novice's life over that with the beam doubled, at worst",
        goal: Over(1.0),
        unit: Ratio,
        measure: |studies| least(RADII.windows(2).map(|pair| survival(studies, pair[0]) / survival(studies, pair[1]))),
    },
    Target {
        purpose: "endless: a novice's life at kill radius 7 over that at 56",
        goal: AtLeast(2.5),
        unit: Ratio,
        measure: |studies| survival(studies, 7) / survival(studies, 56),
    },
    Target {
        purpose: "rush: a skilled player's score over a novice's",
        goal: AtLeast(1.25),
        unit: Ratio,
        measure: |studies| score(studies, "skilled") / score(studies, "novice"),
    },
    Target {
        purpose: "rush: an expert's score over a skilled player's",
        goal: AtLeast(1.08),
        unit: Ratio,
        measure: |studies| score(studies, "expert") / score(studies, "skilled"),
    },
    Target {
        purpose: "rush: the score with no reversing, against a skilled player's",
        goal: Under(0.7),
        unit: Fraction,
        measure: |studies| score(studies, "forward") / score(studies, "skilled"),
    },
    Target {
        purpose: "rush: the best cheap strategy's score, against a skilled player's",
        goal: Under(0.2),
        unit: Fraction,
        measure: |studies| best_cheap_score(studies) / score(studies, "skilled"),
    },
    Target {
        purpose: "rush: the best cheap strategy's score, against a novice's",
        goal: Under(1.0),
        unit: Fraction,
        measure: |studies| best_cheap_score(studies) / score(studies, "novice"),
    },
    Target {
        purpose: "rush: the score for doing nothing",
        goal: AtMost(0.0),
        unit: Points,
        measure: |studies| score(studies, "idle"),
    },
    Target {
        purpose: "rush: marked laser kills among a skilled player's kills",
        goal: AtLeast(0.7),
        unit: Fraction,
        measure: |studies| rush(studies, "skilled").figure("marked_share"),
    },
    Target {
        purpose: "rush: what the weakest upgrade adds to the mean score",
        goal: Over(0.0),
        unit: Fraction,
        measure: |studies| least(upgrade_gains(studies)),
    },
    Target {
        purpose: "rush: the best upgrade's gain over the median one's",
        goal: Under(2.0),
        unit: Ratio,
        measure: |studies| best_over_median(upgrade_gains(studies)),
    },
];

fn arcade(studies: &Studies, bot: &str) -> Row {
    studies.row(&format!("--bots {bot} --fairness"))
}

fn deaths_in_deadliest_wave(row: &Row) -> f64 {
    let deaths = row.by_wave("deaths_by_wave");
    let total: f64 = deaths.iter().sum();
    most(deaths) / total.max(1.0)
}

fn pooled_escapes(rows: &[Row]) -> f64 {
    let deaths = |row: &Row| row.figure("fairness.deaths");
    let escapes: f64 = rows.iter().map(|row| deaths(row) * row.figure("fairness.escape_share")).sum();
    escapes / rows.iter().map(deaths).sum::<f64>()
}

fn longest_wave(studies: &Studies) -> f64 {
    let mut rows = PLAYERS.map(|bot| arcade(studies, bot)).to_vec();
    rows.push(studies.row("--bots perfect"));
    most(rows.iter().map(|row| row.figure("longest_wave_seconds")))
}

/// The median seconds for which a novice lasts in endless.
fn survival(studies: &Studies, kill_radius: u32) -> f64 {
    studies.row(&format!("--mode endless --bots novice --set laser.kill_radius={kill_radius}")).figure("seconds.median")
}

fn rush(studies: &Studies, bot: &str) -> Row {
    studies.row(&format!("--mode rush --bots {bot}"))
}

/// The median score in rush.
fn score(studies: &Studies, bot: &str) -> f64 {
    rush(studies, bot).figure("score.median")
}

fn best_cheap_score(studies: &Studies) -> f64 {
    most(CHEAP_STRATEGIES.map(|bot| score(studies, bot)))
}

/// What each upgrade alone adds to a skilled player's mean score in rush, as a fraction of it.
fn upgrade_gains(studies: &Studies) -> Vec<f64> {
    // The first row is the one with no upgrade, which the others are measured against.
    let rows = studies.rows("--mode rush --bots skilled --upgrades");
    rows[1..].iter().map(|row| row.figure("effect.gain")).collect()
}

/// The ratio means nothing if the median upgrade gains nothing, so it is then NaN.
fn best_over_median(mut gains: Vec<f64>) -> f64 {
    gains.sort_by(f64::total_cmp);
    let count = gains.len();
    let median = gains[(count - 1) / 2].midpoint(gains[count / 2]);
    if median > 0.0 { most(gains) / median } else { f64::NAN }
}

fn least(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::min).unwrap_or(f64::NAN)
}

fn most(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::max).unwrap_or(f64::NAN)
}
