//! Lists the targets of balance, and how each is measured. `docs/balance.md` has the same table.
//!
//! A target reads any study by its options for `doomsweep balance`, so adding or replacing one changes only this file.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::{
    studies::{Row, Studies, Wave},
    target::{Goal::*, Target, Unit::*},
};

/// The bots that stand for people.
const PLAYERS: [&str; 4] = ["beginner", "novice", "skilled", "expert"];
const CHEAP_STRATEGIES: [&str; 6] = ["orbit", "camp", "spray", "tail", "nearest", "ring"];
const OTHER_SHIPS: [&str; 5] = ["dart", "anvil", "sower", "aegis", "gemini"];
const BARGAINS: [&str; 3] = ["wide_reaper", "glass", "second_arm"];
/// The waves in which the horde is at its thickest.
const LATE_WAVES: RangeInclusive<usize> = 9..=11;
const LAST_SLOT: usize = 12;
/// Each kill radius is twice the one before.
const RADII: [u32; 4] = [7, 14, 28, 56];

pub const TARGETS: &[Target] = &[
    Target {
        purpose: "arcade: the best cheap strategy wins",
        goal: AtMost(0.1),
        unit: Fraction,
        measure: |studies| most(CHEAP_STRATEGIES.map(|bot| studies.row(&format!("--bots {bot}")).figure("win_share"))),
    },
    Target {
        purpose: "arcade: the best simple plan that a search finds wins",
        goal: AtMost(0.1),
        unit: Fraction,
        measure: |studies| most(studies.plans("--mode arcade").iter().map(|plan| plan.figure("win_share"))),
    },
    Target {
        purpose: "rush: the best cheap strategy's score, against a skilled player's",
        goal: Under(0.3),
        unit: Fraction,
        measure: |studies| most(CHEAP_STRATEGIES.map(|bot| score(studies, bot))) / score(studies, "skilled"),
    },
    Target {
        purpose: "rush: the best simple plan's score, against a skilled player's",
        goal: Under(0.3),
        unit: Fraction,
        measure: |studies| best_plan_score(studies) / score(studies, "skilled"),
    },
    Target {
        purpose: "arcade: the bosses that a pacifist gets past",
        goal: AtMost(0.0),
        unit: Count,
        measure: bosses_passed_by_a_pacifist,
    },
    Target {
        purpose: "arcade: an expert's winning run, by median",
        goal: Between(660.0, 960.0),
        unit: Seconds,
        measure: |studies| arcade(studies, "expert").figure("winning_seconds"),
    },
    Target {
        purpose: "arcade: an expert's shortest boss fight, by median",
        goal: AtLeast(45.0),
        unit: Seconds,
        measure: |studies| least(bosses(&arcade(studies, "expert")).map(|wave| wave.seconds)),
    },
    Target {
        purpose: "arcade: an expert's longest boss fight, by median",
        goal: AtMost(100.0),
        unit: Seconds,
        measure: |studies| most(bosses(&arcade(studies, "expert")).map(|wave| wave.seconds)),
    },
    Target {
        purpose: "arcade: a boss's own share of all four players' deaths in its wave, at worst",
        goal: AtLeast(1.0 / 3.0),
        unit: Fraction,
        measure: |studies| {
            let by_boss = |_: &Row, wave: &Wave| wave.deaths.get("boss").copied().unwrap_or(0.0);
            least(shares_of_deaths(studies, |wave| wave.has_boss, by_boss))
        },
    },
    Target {
        purpose: "arcade: a skilled player's deaths in a slot's hardest wave over its easiest, at worst",
        goal: AtMost(2.0),
        unit: Ratio,
        measure: unfairest_draw,
    },
    Target {
        purpose: "arcade: one wave's share of a skilled player's deaths, the last bosses aside",
        goal: AtMost(0.12),
        unit: Fraction,
        measure: |studies| {
            let waves = arcade(studies, "skilled").waves();
            let earlier = waves.iter().filter(|wave| wave.slot < LAST_SLOT);
            most(earlier.map(Wave::all_deaths)) / waves.iter().map(Wave::all_deaths).sum::<f64>()
        },
    },
    Target {
        purpose: "arcade: the deaths of all four that had an escape, in the worst wave",
        goal: AtLeast(0.9),
        unit: Fraction,
        measure: |studies| 1.0 - most(shares_of_deaths(studies, |_| true, |row, wave| row.traps_in(&wave.name))),
    },
    Target {
        purpose: "arcade: an expert wins with no upgrades",
        goal: Under(0.1),
        unit: Fraction,
        measure: |studies| studies.row("--bots expert --set upgrades.offers=0").figure("win_share"),
    },
    Target {
        purpose: "endless: what the weakest upgrade surely adds to a skilled player's life",
        goal: Over(0.0),
        unit: Fraction,
        measure: least_gain_of_an_upgrade,
    },
    Target {
        purpose: "arcade: the wins of a skilled player and an expert that hold any one upgrade",
        goal: AtMost(0.6),
        unit: Fraction,
        measure: |studies| commonest_upgrade(&["skilled", "expert"].map(|bot| arcade(studies, bot))),
    },
    Target {
        purpose: "arcade: the median of robots alive, in the thinnest of waves 9 to 11",
        goal: AtLeast(50.0),
        unit: Count,
        measure: |studies| least(in_late_waves(studies, "robots_by_wave")),
    },
    Target {
        purpose: "arcade: the peak of robots alive, in the thinnest of waves 9 to 11",
        goal: AtLeast(120.0),
        unit: Count,
        measure: |studies| least(in_late_waves(studies, "peak_robots_by_wave")),
    },
    Target {
        purpose: "arcade: grunts among the robots that are not mites",
        goal: Under(0.55),
        unit: Fraction,
        measure: |studies| share_of_grunts(&arcade(studies, "skilled")),
    },
    Target {
        purpose: "arcade: the deaths of all four players that the laser's core did not cause",
        goal: Between(0.2, 0.4),
        unit: Fraction,
        measure: |studies| deaths_outside_the_core(&PLAYERS.map(|bot| arcade(studies, bot))),
    },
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
        purpose: "arcade: a skilled player wins",
        goal: Between(0.15, 0.45),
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
        purpose: "arcade: an expert wins with the worst of the other ships",
        goal: AtLeast(0.35),
        unit: Fraction,
        measure: |studies| {
            least(OTHER_SHIPS.map(|ship| studies.row(&format!("--bots expert --ship {ship}")).figure("win_share")))
        },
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
];

fn arcade(studies: &Studies, bot: &str) -> Row {
    studies.row(&format!("--bots {bot} --fairness"))
}

fn bosses(row: &Row) -> impl Iterator<Item = Wave> + use<> {
    row.waves().into_iter().filter(|wave| wave.has_boss)
}

/// A pacifist starts at each boss, with lives to spare, since it would never get there by itself.
fn bosses_passed_by_a_pacifist(studies: &Studies) -> f64 {
    let rows = [4, 8, LAST_SLOT].map(|slot| studies.row(&format!("--bots pacifist --wave {slot} --set hero.lives=50")));
    rows.iter().flat_map(bosses).map(|wave| wave.cleared).sum()
}

/// For each wave that `counts` and that has any, the fraction of all four players' deaths that `part` picks out.
fn shares_of_deaths(studies: &Studies, counts: fn(&Wave) -> bool, part: fn(&Row, &Wave) -> f64) -> Vec<f64> {
    let mut totals = BTreeMap::<String, (f64, f64)>::new();
    for row in PLAYERS.map(|bot| arcade(studies, bot)) {
        for wave in row.waves().into_iter().filter(counts) {
            let (picked, all) = totals.entry(wave.name.clone()).or_default();
            *picked += part(&row, &wave);
            *all += wave.all_deaths();
        }
    }
    totals.into_values().filter(|&(_, all)| all > 0.0).map(|(picked, all)| picked / all).collect()
}

/// With lives to spare, every run meets every slot. A wave in which nobody died counts as having had one death.
fn unfairest_draw(studies: &Studies) -> f64 {
    let waves = studies.long_row("--bots skilled --set hero.lives=50").waves();
    let deaths_a_run = |wave: &Wave| wave.all_deaths().max(1.0) / wave.runs;
    let slots = waves.chunk_by(|a, b| a.slot == b.slot);
    most(slots.map(|slot| most(slot.iter().map(deaths_a_run)) / least(slot.iter().map(deaths_a_run))))
}

fn in_late_waves(studies: &Studies, name: &str) -> impl Iterator<Item = f64> + use<> {
    let figures = arcade(studies, "skilled").list(name);
    LATE_WAVES.map(move |wave| figures.get(wave - 1).copied().unwrap_or(0.0))
}

fn share_of_grunts(row: &Row) -> f64 {
    let arrivals = row.by_name("arrivals");
    arrivals["grunt"] / (arrivals.values().sum::<f64>() - arrivals["mite"])
}

fn deaths_outside_the_core(rows: &[Row]) -> f64 {
    let deaths: f64 = rows.iter().map(|row| row.by_name("deaths").values().sum::<f64>()).sum();
    let in_the_core: f64 = rows.iter().map(|row| row.figure("deaths.laser")).sum();
    1.0 - in_the_core / deaths
}

/// The largest share of these rows' wins, taken together, in which one upgrade was held.
fn commonest_upgrade(rows: &[Row]) -> f64 {
    let mut wins_with = BTreeMap::<String, f64>::new();
    for row in rows {
        for (upgrade, share) in row.by_name("winning_upgrades") {
            *wins_with.entry(upgrade).or_default() += share * row.figure("win_share");
        }
    }
    most(wins_with.into_values()) / rows.iter().map(|row| row.figure("win_share")).sum::<f64>()
}

fn pooled_escapes(rows: &[Row]) -> f64 {
    let deaths = |row: &Row| row.figure("fairness.deaths");
    let escapes: f64 = rows.iter().map(|row| deaths(row) * row.figure("fairness.escape_share")).sum();
    escapes / rows.iter().map(deaths).sum::<f64>()
}

fn longest_wave(studies: &Studies) -> f64 {
    most(PLAYERS.map(|bot| arcade(studies, bot).figure("longest_wave_seconds")))
}

/// The median seconds for which a novice lasts in endless.
fn survival(studies: &Studies, kill_radius: u32) -> f64 {
    studies.row(&format!("--mode endless --bots novice --set laser.kill_radius={kill_radius}")).figure("seconds.median")
}

/// The median score in rush.
fn score(studies: &Studies, bot: &str) -> f64 {
    studies.row(&format!("--mode rush --bots {bot}")).figure("score.median")
}

fn best_plan_score(studies: &Studies) -> f64 {
    most(studies.plans("--mode rush --maximise score").iter().map(|plan| plan.figure("score.median")))
}

/// The lower end of the interval for what an upgrade at its top level adds to the mean time lasted, as a fraction.
fn least_gain_of_an_upgrade(studies: &Studies) -> f64 {
    // The first row is the one with no upgrade, which the others are measured against.
    let rows = studies.rows("--mode endless --bots skilled --upgrades");
    let helpful = rows[1..].iter().filter(|row| !BARGAINS.contains(&row.value()));
    least(helpful.map(|row| row.figure("effect_on_seconds.low")))
}

fn least(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::min).unwrap_or(f64::NAN)
}

fn most(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().reduce(f64::max).unwrap_or(f64::NAN)
}
