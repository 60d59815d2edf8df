//! Searches for the value of one key at which a figure meets a target.
//!
//! The search steps outwards from the present value until the figure has crossed the target, closes in on the
//! crossing, and then checks the answer on seeds that had no part in finding it. A probe is the runs at one value.
//! Every probe has seeds of its own, so the luck of one does not carry over to the next.

use super::{
    figure::Figure,
    figures::Median,
    statistics::{RESAMPLES, quantiles, resampled},
    study::{SeededRun, Study, StudyError},
    tuned::{CLOSE_ENOUGH, Check, Tuned},
};
use crate::{
    bots::Team,
    config::{NumericKey, TomlText, assigned},
};

/// The whole range is this many steps wide.
const STEPS: f64 = 10.0;
const HALVINGS: usize = 3;
/// Each narrowing probes both sides of where the crossing may still be.
const NARROWINGS: usize = 2;
const CHECKS: usize = 3;
/// A check has this many times the runs of a probe.
const CHECK_SIZE: u32 = 2;
/// The quantiles at the ends of a 90% and of a 95% interval.
const INTERVAL_90: [f64; 2] = [0.05, 0.95];
const INTERVAL_95: [f64; 2] = [0.025, 0.975];

pub(crate) struct KeySearch {
    /// The runs of one bot in one probe.
    pub study: Study,
    /// The runs of all these bots are pooled.
    pub bots: Vec<Team>,
    pub key: NumericKey,
    pub figure: Figure,
    pub target: f64,
}

impl KeySearch {
    /// The runs of a search that finds the crossing two steps away, and passes its first check.
    pub fn likely_runs(&self) -> u64 {
        self.runs_of(4 + HALVINGS + 2 * NARROWINGS + CHECK_SIZE as usize)
    }

    fn most_runs(&self) -> u64 {
        self.runs_of(STEPS as usize + 3 + HALVINGS + 2 * NARROWINGS + CHECKS * CHECK_SIZE as usize)
    }

    fn runs_of(&self, probes: usize) -> u64 {
        (probes * self.bots.len()) as u64 * u64::from(self.study.runs)
    }

    /// The answer is `None` if the rest of the config allows no value in the key's range.
    pub fn run(&self, on_each_run: impl Fn() + Sync) -> Result<Option<Tuned>, StudyError> {
        Study::check_size(self.most_runs())?;
        let mut searcher = Searcher { search: self, on_each_run, probes: Vec::new(), seeds_used: 0 };
        let Some(bracket) = searcher.find_bracket()? else {
            let Some(nearest) = searcher.nearest_value() else { return Ok(None) };
            return searcher.judge(nearest, None);
        };
        searcher.close_in(bracket)?;

        // A check counts as one more probe, so one that misses corrects the next value.
        let mut latest = None;
        for _ in 0..CHECKS {
            let value = searcher.crossing(bracket, |probe| probe.found);
            let Some(tuned) = searcher.judge(value, Some(bracket))? else { break };
            if tuned.reached {
                return Ok(Some(tuned));
            }
            latest = Some(tuned);
        }
        Ok(latest)
    }

    /// The value that the search starts from.
    fn start(&self) -> f64 {
        self.key.nearest_to(self.key.value)
    }

    /// Where `value` lies on the scale along which the search steps. Values are spaced evenly near zero and by ratios
    /// further out, since a range may span five powers of ten.
    fn place_of(&self, value: f64) -> f64 {
        (value / self.scale()).asinh()
    }

    fn value_at(&self, place: f64) -> f64 {
        self.key.nearest_to(place.sinh() * self.scale())
    }

    fn scale(&self) -> f64 {
        let [least, most] = self.key.range;
        let scale = if self.key.value == 0.0 { (most - least) / 1000.0 } else { self.key.value.abs() / 4.0 };
        scale.max(1e-6)
    }

    /// How far `found` still is from the target, which is negative once it has crossed. `side` is as in [`Bracket`].
    fn shortfall(&self, side: f64, found: f64) -> f64 {
        side * (found - self.target)
    }
}

/// Two values between which the figure crosses the target.
#[derive(Clone, Copy)]
struct Bracket {
    low: f64,
    high: f64,
    /// The side is 1 if the figure was above the target where the search started, and -1 if it was below.
    side: f64,
}

/// How far the search has stepped in one direction.
#[derive(Clone, Copy)]
struct Walk {
    /// The direction is 1 towards higher values, and -1 towards lower ones.
    direction: f64,
    steps: f64,
    /// The furthest value that has been probed.
    furthest: f64,
    /// How far the figure was from the target at the last step.
    shortfall: f64,
}

/// What the runs at one value gave.
#[derive(Clone)]
struct Probe {
    value: f64,
    found: f64,
    /// What the figure might have been with other luck.
    resampled: Vec<f64>,
}

/// A search that is under way.
struct Searcher<'a, F> {
    search: &'a KeySearch,
    on_each_run: F,
    /// The probes so far, in the order of their values.
    probes: Vec<Probe>,
    seeds_used: u64,
}

impl<F: Fn() + Sync> Searcher<'_, F> {
    /// Steps outwards both ways, each time in the direction that has brought the figure nearer to the target.
    fn find_bracket(&mut self) -> Result<Option<Bracket>, StudyError> {
        let search = self.search;
        let start = search.start();
        let Some(found) = self.probe(start)? else { return Ok(None) };
        if found == search.target {
            return Ok(Some(Bracket { low: start, high: start, side: 1.0 }));
        }
        let side = (found - search.target).signum();
        let [first_place, last_place] = search.key.range.map(|end| search.place_of(end));
        let stride = (last_place - first_place) / STEPS;

        // The most promising walk is kept last.
        let new_walk = |direction| Walk { direction, steps: 0.0, furthest: start, shortfall: 0.0 };
        let mut walks = vec![new_walk(-1.0), new_walk(1.0)];
        while let Some(mut walk) = walks.pop() {
            walk.steps += 1.0;
            let place = search.place_of(start) + walk.direction * walk.steps * stride;
            let value = search.value_at(place);
            let found = if value == walk.furthest { None } else { self.probe(value)? };
            if let Some(found) = found {
                walk.shortfall = search.shortfall(side, found);
                if walk.shortfall <= 0.0 {
                    return Ok(Some(Bracket { low: walk.furthest.min(value), high: walk.furthest.max(value), side }));
                }
                walk.furthest = value;
            } else {
                walk.shortfall = f64::MAX;
            }
            if (first_place..last_place).contains(&place) {
                walks.push(walk);
                walks.sort_by(|a, b| b.shortfall.total_cmp(&a.shortfall));
            }
        }
        Ok(None)
    }

    /// Adds probes near the crossing: first by halving the bracket, and then wherever luck leaves doubt.
    fn close_in(&mut self, bracket: Bracket) -> Result<(), StudyError> {
        let Bracket { mut low, mut high, side } = bracket;
        if low == high {
            return Ok(());
        }
        let search = self.search;
        let is_short = |found: f64| search.shortfall(side, found) > 0.0;
        let is_low_short = self.probes.iter().any(|probe| probe.value == low && is_short(probe.found));
        for _ in 0..HALVINGS {
            let middle = search.value_at(search.place_of(low).midpoint(search.place_of(high)));
            let Some(found) = self.probe(middle)? else { break };
            if is_short(found) == is_low_short {
                low = middle;
            } else {
                high = middle;
            }
        }
        for _ in 0..NARROWINGS {
            for value in self.crossing_interval(bracket, INTERVAL_90) {
                self.probe(value)?;
            }
        }
        Ok(())
    }

    /// The values between which the crossing would lie with other luck.
    fn crossing_interval(&self, bracket: Bracket, interval: [f64; 2]) -> [f64; 2] {
        let crossings = (0..RESAMPLES).map(|draw| self.crossing(bracket, |probe| probe.resampled[draw]));
        quantiles(crossings.collect(), interval)
    }

    /// The value at which the figure meets the target, if each probe gave `found`.
    ///
    /// Luck makes the line through the probes cross the target more than once. So this measures how much of
    /// that line is still short of the target, and puts the crossing that far from where the search came.
    fn crossing(&self, bracket: Bracket, found: impl Fn(&Probe) -> f64) -> f64 {
        let Bracket { low, high, side } = bracket;
        if low == high {
            return low;
        }
        let search = self.search;
        let first = self.probes.partition_point(|probe| probe.value < low);
        let end = self.probes.partition_point(|probe| probe.value <= high);
        // The crossing may really lie a little outside the bracket, so one more probe on each side counts too.
        let near = &self.probes[first.saturating_sub(1)..(end + 1).min(self.probes.len())];

        let mut length_short = 0.0;
        for pair in near.windows(2) {
            let a = search.shortfall(side, found(&pair[0]));
            let b = search.shortfall(side, found(&pair[1]));
            let fraction_short = (a.max(0.0) + b.max(0.0)) / (a.abs() + b.abs()).max(f64::MIN_POSITIVE);
            length_short += fraction_short * (search.place_of(pair[1].value) - search.place_of(pair[0].value));
        }
        let came_from_below = search.start() <= low;
        if came_from_below {
            search.value_at(search.place_of(near[0].value) + length_short)
        } else {
            search.value_at(search.place_of(near[near.len() - 1].value) - length_short)
        }
    }

    fn nearest_value(&self) -> Option<f64> {
        let gap = |probe: &Probe| (probe.found - self.search.target).abs();
        self.probes.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|probe| probe.value)
    }

    /// Checks `value` on fresh seeds, and gives the result of a search that ends there.
    fn judge(&mut self, value: f64, bracket: Option<Bracket>) -> Result<Option<Tuned>, StudyError> {
        let KeySearch { study, bots, key, figure, target } = self.search;
        let Some(check) = self.check(value)? else { return Ok(None) };
        // A figure that never crossed the target gets no benefit of the doubt.
        let slack = if bracket.is_some() { CLOSE_ENOUGH * target.abs() } else { 0.0 };
        let mut tuned = Tuned {
            key: key.name.clone(),
            value,
            low: None,
            high: None,
            reached: check.meets(*target, slack),
            figure: figure.to_string(),
            target: *target,
            check,
            runs: self.seeds_used * bots.len() as u64,
        };
        let has_enough_runs = study.runs as usize * bots.len() >= Median::LEAST_RUNS;
        if let Some(bracket) = bracket
            && tuned.reached
            && has_enough_runs
        {
            let [low, high] = self.crossing_interval(bracket, INTERVAL_95);
            tuned.low = Some(low.min(value));
            tuned.high = Some(high.max(value));
        }
        Ok(Some(tuned))
    }

    fn check(&mut self, value: f64) -> Result<Option<Check>, StudyError> {
        let KeySearch { study, figure, .. } = self.search;
        // A count grows with the runs, so it is checked with as many as it was searched with.
        let is_count = matches!(figure, Figure::Deaths(_) | Figure::DeathsInWave(_));
        let runs = if is_count { study.runs } else { CHECK_SIZE * study.runs };
        let Some((probe, seeded_runs)) = self.play(value, runs)? else { return Ok(None) };

        let has_interval = seeded_runs.len() >= Median::LEAST_RUNS;
        let [low, high] = quantiles(probe.resampled, INTERVAL_95);
        let most = figure.most(&seeded_runs.iter().collect::<Vec<_>>());
        Ok(Some(Check {
            found: probe.found,
            low: has_interval.then_some(low),
            high: has_interval.then_some(high),
            at_least: most > probe.found,
            most,
            first_seed: seeded_runs[0].seed,
            runs,
        }))
    }

    /// The figure at `value`.
    fn probe(&mut self, value: f64) -> Result<Option<f64>, StudyError> {
        let played = self.play(value, self.search.study.runs)?;
        Ok(played.map(|(probe, _)| probe.found))
    }

    /// Plays `runs` fresh seeds at `value`, and keeps the probe. A value that conflicts with another key gives `None`.
    fn play(&mut self, value: f64, runs: u32) -> Result<Option<(Probe, Vec<SeededRun>)>, StudyError> {
        let KeySearch { study, bots, key, figure, .. } = self.search;
        let mut study = Study { runs, ..study.clone() };
        let assignment = TomlText::assignment(&key.name, &value.to_string());
        let changed = assignment.and_then(|assignment| assigned(&study.config, &study.setup.campaign, &[assignment]));
        let Ok((config, campaign)) = changed else { return Ok(None) };
        study.config = config;
        study.setup.campaign = campaign;
        study.setup.seed = study.setup.seed.wrapping_add(self.seeds_used);
        self.seeds_used += u64::from(runs);

        let checks_fairness = *figure == Figure::EscapeShare;
        let mut seeded_runs = Vec::new();
        for &bot in bots {
            seeded_runs.extend(study.seeded_runs(bot, checks_fairness, &self.on_each_run)?);
        }
        let found = figure.of(&seeded_runs.iter().collect::<Vec<_>>());
        let probe = Probe { value, found, resampled: resampled(*figure, &seeded_runs) };
        let index = self.probes.partition_point(|other| other.value <= value);
        self.probes.insert(index, probe.clone());
        Ok(Some((probe, seeded_runs)))
    }
}
