//! Searches for the value of one key at which a figure meets a target.
//!
//! It steps outwards from the present value until the figure has crossed the target, closes in on the
//! crossing, and then checks the answer on seeds that had no part in finding it. Every probe has seeds of
//! its own, so the luck of one does not carry over to the next.

use serde::Serialize;

use super::{
    figure::Figure,
    figures::Median,
    statistics::{RESAMPLES, quantiles, resampled},
    study::{Study, StudyError, Trial},
};
use crate::{bots::Bot, config::NumericKey};

/// The whole range is this many steps wide.
const STEPS: f64 = 10.0;
const HALVINGS: usize = 3;
/// Each of these probes both sides of where the crossing may still be.
const NARROWINGS: usize = 2;
const CHECKS: usize = 3;
/// A figure with no luck in it has no interval, and moves in steps. This share of the target is near enough.
const CLOSE_ENOUGH: f64 = 0.02;
/// A check has this many times the runs of a probe.
const CHECK_SIZE: u32 = 2;

pub(crate) struct Search {
    /// Its runs are those of one bot in one probe.
    pub study: Study,
    /// Their runs are pooled.
    pub bots: Vec<Bot>,
    pub key: NumericKey,
    pub figure: Figure,
    pub target: f64,
}

#[derive(Serialize)]
pub(crate) struct Tuned {
    pub key: String,
    /// If the target was not reached, this is the nearest.
    pub value: f64,
    /// The 95% interval of the value that meets the target. There is none if no value does, or runs are few.
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub reached: bool,
    pub figure: String,
    pub target: f64,
    pub check: Check,
    pub runs: u64,
}

/// The figure at the value that was found, on fresh seeds, with its 95% interval unless runs are few.
#[derive(Serialize)]
pub(crate) struct Check {
    pub found: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub at_least: bool,
    /// What it could have come to if the time limit had stopped no run.
    #[serde(skip)]
    pub most: f64,
    pub first_seed: u64,
    pub runs: u32,
}

impl Tuned {
    /// Whether the target may have been missed only because the time limit stopped runs.
    pub fn is_hidden_by_time_limit(&self) -> bool {
        let Check { found, low, most, at_least, .. } = self.check;
        at_least && (low.unwrap_or(found) - CLOSE_ENOUGH * self.target.abs()..=most).contains(&self.target)
    }
}

struct Probe {
    value: f64,
    found: f64,
    resampled: Vec<f64>,
}

struct Searcher<'a, F> {
    search: &'a Search,
    on_each_run: F,
    /// In the order of their values.
    probes: Vec<Probe>,
    seeds_used: u64,
}

impl Search {
    pub fn most_runs(&self) -> u64 {
        let probes = STEPS as usize + 3 + HALVINGS + 2 * NARROWINGS + CHECKS * CHECK_SIZE as usize;
        (probes * self.bots.len()) as u64 * u64::from(self.study.runs)
    }

    /// What a search takes that finds the crossing two steps away, and passes its first check.
    pub fn likely_runs(&self) -> u64 {
        ((4 + HALVINGS + 2 * NARROWINGS + CHECK_SIZE as usize) * self.bots.len()) as u64 * u64::from(self.study.runs)
    }

    /// It gives `None` if the rest of the config allows no value in the key's range.
    pub fn run(&self, on_each_run: impl Fn() + Sync) -> Result<Option<Tuned>, StudyError> {
        Study::check_size(self.most_runs())?;
        let mut searcher = Searcher { search: self, on_each_run, probes: Vec::new(), seeds_used: 0 };
        let bracket = searcher.bracket()?;
        if let Some(bracket) = bracket {
            searcher.close_in(bracket)?;
        }
        let mut tuned = None;
        for _ in 0..bracket.map_or(1, |_| CHECKS) {
            let Some(value) = bracket.map(|bracket| searcher.best_value(bracket)).or(searcher.nearest()) else { break };
            let Some(check) = searcher.check(value)? else { break };
            let slack = bracket.map_or(0.0, |_| CLOSE_ENOUGH * self.target.abs());
            let [least, most] = [check.low, check.high].map(|end| end.unwrap_or(check.found));
            let reached = (least - slack..=most + slack).contains(&self.target) && check.most <= most + slack;
            let has_interval = reached && self.study.runs as usize * self.bots.len() >= Median::LEAST_RUNS;
            let interval = bracket.filter(|_| has_interval).map(|bracket| searcher.crossings(bracket, [0.025, 0.975]));
            let [low, high] = interval.map_or([None; 2], |[low, high]| [Some(low.min(value)), Some(high.max(value))]);
            let (key, figure, target) = (self.key.name.clone(), self.figure.to_string(), self.target);
            let runs = searcher.seeds_used * self.bots.len() as u64;
            tuned = Some(Tuned { key, value, low, high, reached, figure, target, check, runs });
            if reached {
                break;
            }
        }
        Ok(tuned)
    }

    /// Values are spaced evenly near zero and by ratios further out, since a range may span five powers of ten.
    fn place_of(&self, value: f64) -> f64 {
        (value / self.scale()).asinh()
    }

    fn value_at(&self, place: f64) -> f64 {
        self.key.nearest_to(place.sinh() * self.scale())
    }

    fn scale(&self) -> f64 {
        let [least, most] = self.key.range;
        if self.key.value == 0.0 { (most - least) / 1000.0 } else { self.key.value.abs() / 4.0 }.max(1e-6)
    }
}

/// Two values, the lower first, between which the figure crosses the target. The third number is the sign
/// that makes the figure's distance from the target positive on the side from which the search came.
type Bracket = ([f64; 2], f64);

impl<F: Fn() + Sync> Searcher<'_, F> {
    /// It goes first the way that has brought the figure nearest, and then the other way.
    fn bracket(&mut self) -> Result<Option<Bracket>, StudyError> {
        let search @ Search { key, target, .. } = self.search;
        let (start, ends) = (key.nearest_to(key.value), key.range.map(|end| search.place_of(end)));
        let Some(found) = self.probe(start)? else { return Ok(None) };
        if found == *target {
            return Ok(Some(([start; 2], 1.0)));
        }
        let (side, stride) = ((found - target).signum(), (ends[1] - ends[0]) / STEPS);
        // Each way has its direction, its furthest value so far, its steps, and how far off that value was.
        let mut ways = vec![(-1.0, start, 0.0, 0.0), (1.0, start, 0.0, 0.0)];
        while let Some((direction, last, steps, _)) = ways.pop() {
            let place = search.place_of(start) + direction * (steps + 1.0) * stride;
            let value = search.value_at(place);
            let found = if value == last { None } else { self.probe(value)? };
            if found.is_some_and(|found| side * (found - target) <= 0.0) {
                return Ok(Some(([last.min(value), last.max(value)], side)));
            }
            if (ends[0]..ends[1]).contains(&place) {
                let gap = found.map_or(f64::MAX, |found| side * (found - target));
                ways.push((direction, found.map_or(last, |_| value), steps + 1.0, gap));
                ways.sort_by(|a, b| b.3.total_cmp(&a.3));
            }
        }
        Ok(None)
    }

    fn close_in(&mut self, bracket @ ([mut low, mut high], side): Bracket) -> Result<(), StudyError> {
        if low == high {
            return Ok(());
        }
        let search = self.search;
        let is_short = |found: f64| side * (found - search.target) > 0.0;
        let starts_low = self.probes.iter().any(|probe| probe.value == low && is_short(probe.found));
        for _ in 0..HALVINGS {
            let middle = search.value_at(search.place_of(low).midpoint(search.place_of(high)));
            let Some(found) = self.probe(middle)? else { break };
            *if is_short(found) == starts_low { &mut low } else { &mut high } = middle;
        }
        for _ in 0..NARROWINGS {
            self.crossings(bracket, [0.05, 0.95]).into_iter().try_for_each(|value| self.probe(value).map(drop))?;
        }
        Ok(())
    }

    fn best_value(&self, bracket: Bracket) -> f64 {
        self.crossing(bracket, |probe| probe.found)
    }

    fn crossings(&self, bracket: Bracket, shares: [f64; 2]) -> [f64; 2] {
        quantiles((0..RESAMPLES).map(|draw| self.crossing(bracket, |probe| probe.resampled[draw])).collect(), shares)
    }

    /// Luck makes the line through the probes cross the target more than once. So this measures how much of
    /// that line is still short of the target, and puts the crossing that far from where the search came.
    fn crossing(&self, ([low, high], side): Bracket, found: impl Fn(&Probe) -> f64) -> f64 {
        let search = self.search;
        let first = self.probes.partition_point(|probe| probe.value < low);
        let end = self.probes.partition_point(|probe| probe.value <= high);
        // The crossing may really lie a little outside the bracket, so one more probe on each side counts too.
        let near = &self.probes[first.saturating_sub(1)..(end + 1).min(self.probes.len())];
        let short = near.windows(2).map(|pair| {
            let [a, b] = [&pair[0], &pair[1]].map(|probe| side * (found(probe) - search.target));
            let share = (a.max(0.0) + b.max(0.0)) / (a.abs() + b.abs()).max(f64::MIN_POSITIVE);
            share * (search.place_of(pair[1].value) - search.place_of(pair[0].value))
        });
        let [from, to] = [&near[0], &near[near.len() - 1]].map(|probe| search.place_of(probe.value));
        let starts_low = search.key.nearest_to(search.key.value) <= low;
        let place = if starts_low { from + short.sum::<f64>() } else { to - short.sum::<f64>() };
        if low == high { low } else { search.value_at(place) }
    }

    fn nearest(&self) -> Option<f64> {
        let gap = |probe: &&Probe| (probe.found - self.search.target).abs();
        self.probes.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|probe| probe.value)
    }

    fn probe(&mut self, value: f64) -> Result<Option<f64>, StudyError> {
        Ok(self.play(value, 1)?.map(|(found, ..)| found))
    }

    fn check(&mut self, value: f64) -> Result<Option<Check>, StudyError> {
        let Search { study, figure, .. } = self.search;
        // A count grows with the runs, so it is checked with as many as it was searched with.
        let size = if matches!(figure, Figure::Deaths(_) | Figure::DeathsInWave(_)) { 1 } else { CHECK_SIZE };
        Ok(self.play(value, size)?.map(|(found, resampled, trials)| {
            let has_interval = trials.len() >= Median::LEAST_RUNS;
            let [low, high] = quantiles(resampled, [0.025, 0.975]).map(|end| has_interval.then_some(end));
            let most = figure.most(&trials.iter().collect::<Vec<_>>());
            Check {
                found,
                low,
                high,
                at_least: most > found,
                most,
                first_seed: trials[0].seed,
                runs: size * study.runs,
            }
        }))
    }

    /// The figure, its resamples and the runs. It gives `None` for a value that conflicts with another key.
    fn play(&mut self, value: f64, size: u32) -> Result<Option<(f64, Vec<f64>, Vec<Trial>)>, StudyError> {
        let Search { study, bots, key, figure, .. } = self.search;
        let mut study = Study { runs: size * study.runs, ..study.clone() };
        if study.config.set(&key.name, &value.to_string()).is_err() {
            return Ok(None);
        }
        study.setup.seed = study.setup.seed.wrapping_add(self.seeds_used);
        self.seeds_used += u64::from(study.runs);
        let trials = bots.iter().map(|&bot| study.trials(bot, *figure == Figure::EscapeShare, &self.on_each_run));
        let trials = trials.collect::<Result<Vec<_>, _>>()?.concat();
        let (found, resampled) = (figure.of(&trials.iter().collect::<Vec<_>>()), resampled(*figure, &trials));
        let place = self.probes.partition_point(|other| other.value <= value);
        self.probes.insert(place, Probe { value, found, resampled: resampled.clone() });
        Ok(Some((found, resampled, trials)))
    }
}
