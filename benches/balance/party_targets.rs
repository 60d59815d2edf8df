//! Lists the targets for several players, as `targets.rs` does those for one.

use crate::{
    studies::{Row, Studies},
    target::{Goal::*, Target, Unit::*},
};

pub const PARTY_TARGETS: &[Target] = &[
    Target {
        purpose: "together: two skilled players win",
        goal: Between(0.2, 0.6),
        unit: Fraction,
        measure: |studies| skilled("arcade", 2, studies).figure("win_share"),
    },
    Target {
        purpose: "together: three skilled players win",
        goal: Between(0.2, 0.6),
        unit: Fraction,
        measure: |studies| skilled("arcade", 3, studies).figure("win_share"),
    },
    Target {
        purpose: "together: four skilled players win",
        goal: Between(0.2, 0.6),
        unit: Fraction,
        measure: |studies| skilled("arcade", 4, studies).figure("win_share"),
    },
    Target {
        purpose: "together: two loners win, against two who cooperate",
        goal: AtMost(1.0 / 1.5),
        unit: Ratio,
        measure: |studies| {
            studies.row("--bots loner+loner").figure("win_share") / skilled("arcade", 2, studies).figure("win_share")
        },
    },
    Target {
        purpose: "together: the waves that a beginner costs an expert, by median",
        goal: AtMost(1.0),
        unit: Count,
        measure: |studies| {
            studies.row("--bots expert").figure("wave.median")
                - studies.row("--bots expert+beginner").figure("wave.median")
        },
    },
    Target {
        purpose: "together: the time that an expert's beginner is down",
        goal: Under(0.15),
        unit: Fraction,
        measure: |studies| studies.row("--bots expert+beginner").list("down_share")[1],
    },
    Target {
        purpose: "together: deaths in arcade that had an escape, for the worst size of party",
        goal: AtLeast(0.95),
        unit: Fraction,
        measure: |studies| fewest_escapes("arcade", studies),
    },
    Target {
        purpose: "together: the Overseer wins a round against one",
        goal: Between(0.35, 0.65),
        unit: Fraction,
        measure: |studies| skilled("overseer", 2, studies).figure("overseer_share"),
    },
    Target {
        purpose: "together: the Overseer wins a round against two",
        goal: Between(0.35, 0.65),
        unit: Fraction,
        measure: |studies| skilled("overseer", 3, studies).figure("overseer_share"),
    },
    Target {
        purpose: "together: the Overseer wins a round against three",
        goal: Between(0.35, 0.65),
        unit: Fraction,
        measure: |studies| skilled("overseer", 4, studies).figure("overseer_share"),
    },
    Target {
        purpose: "together: an expert wins a match against a novice",
        goal: AtLeast(0.8),
        unit: Fraction,
        measure: |studies| studies.row("--mode overseer --bots expert+novice").figure("win_share"),
    },
    Target {
        purpose: "together: deaths in a match that had an escape, for the worst size of party",
        goal: AtLeast(0.95),
        unit: Fraction,
        measure: |studies| fewest_escapes("overseer", studies),
    },
];

fn skilled(mode: &str, seats: usize, studies: &Studies) -> Row {
    studies.row(&format!("--mode {mode} --bots {} --fairness", vec!["skilled"; seats].join("+")))
}

fn fewest_escapes(mode: &str, studies: &Studies) -> f64 {
    (2..=4).map(|seats| skilled(mode, seats, studies).figure("fairness.escape_share")).fold(1.0, f64::min)
}
