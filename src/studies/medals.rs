//! Suggests a wave's medals from what the bots achieve, and finds a run that earns gold.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use super::{
    study::{Study, StudyError},
    table::{aligned, percentage},
};
use crate::{
    bots::Bot,
    config::{
        Setup,
        campaign::{Attempt, Goal, Measure, Medal, Medals},
    },
    simulation::Simulation,
};

/// Each medal is suggested where this bot earns it in this fraction of its tries.
const YARDSTICKS: [(Bot, f64); 3] = [(Bot::Novice, 0.5), (Bot::Skilled, 0.3), (Bot::Expert, 0.1)];
/// Gold is then made harder until no cheap strategy earns it in more than this fraction, if the expert still can.
const MOST_CHEAP_GOLD: f64 = 0.03;

/// It serialises to what `doomsweep tune --medals --json` prints.
#[derive(Serialize)]
pub(crate) struct MedalAdvice {
    /// The wave's place in its file, from 1.
    pub wave: usize,
    name: String,
    /// There are none if no run counted for a medal.
    pub medals: Option<Medals>,
    first_seed: u64,
    runs: u32,
    bots: Vec<BotShares>,
}

/// How one bot's tries would have fared under the medals that are suggested.
#[derive(Serialize)]
struct BotShares {
    bot: String,
    win_share: f64,
    best: Option<f64>,
    medal_share: BTreeMap<Medal, f64>,
}

impl MedalAdvice {
    pub const BOTS: usize = YARDSTICKS.len() + Bot::CHEAP.len();

    /// The text for a terminal.
    pub fn table(&self) -> String {
        let mut rows = vec![["bot", "cleared", "best", "bronze", "silver", "gold"].map(String::from).to_vec()];
        for BotShares { bot, win_share, best, medal_share } in &self.bots {
            let best = self.medals.zip(*best).map_or("none".into(), |(medals, best)| medals.by.words(best));
            let mut row = vec![bot.clone(), percentage(*win_share), best];
            row.extend(medal_share.values().copied().map(percentage));
            rows.push(row);
        }
        let Self { wave, name, runs, first_seed, .. } = self;
        let mut lines = vec![format!("waves.{wave}, “{name}”, as a trial: {runs} tries each, from seed {first_seed}")];
        lines.extend(self.medals.map(|medals| format!("medals = {medals}")));
        lines.push(String::new());
        lines.extend(aligned(&rows));
        lines.join("\n")
    }
}

/// The study's setup must be a trial's. Unless `by` is given, the medals go by what the wave's present ones do, or
/// else by the score if its goal is to survive, and otherwise by seconds.
pub(crate) fn suggest_medals(
    study: &Study,
    by: Option<Measure>,
    on_each_run: impl Fn() + Sync,
) -> Result<MedalAdvice, StudyError> {
    Study::check_size(u64::from(study.runs) * MedalAdvice::BOTS as u64)?;
    study.setup.check()?;
    let place = study.setup.campaign.pick(study.setup.wave, study.setup.seed);
    let wave = &study.setup.campaign.waves[place];
    let is_to_survive = matches!(wave.goal, Some(Goal::Survive(_)));
    let usual = if is_to_survive { Measure::Score } else { Measure::Seconds };
    let by = by.or(wave.medals.map(|medals| medals.by)).unwrap_or(usual);
    // These stand-ins say only which way is better.
    let is_for_lasting = by == Measure::Seconds && is_to_survive;
    let direction = Medals { by, bronze: 0.0, silver: 0.0, gold: if is_for_lasting { 1.0 } else { 0.0 } };

    let bots = YARDSTICKS.map(|(bot, _)| bot).into_iter().chain(Bot::CHEAP);
    let played: Vec<_> = bots.map(|bot| (bot, attempts(study, place, bot, &on_each_run))).collect();
    let ranked: Vec<_> = played.iter().map(|(_, attempts)| best_first(attempts, direction)).collect();
    let medals = thresholds(&ranked, study.runs, direction);

    let mut bots = Vec::new();
    for ((bot, attempts), results) in played.iter().zip(&ranked) {
        let share = |holds: &dyn Fn(Attempt) -> bool| {
            attempts.iter().filter(|&&attempt| holds(attempt)).count() as f64 / attempts.len() as f64
        };
        let earned = |attempt| medals?.grade(attempt)?.medal;
        let share_of = |&medal| (medal, share(&|attempt| earned(attempt) >= Some(medal)));
        bots.push(BotShares {
            bot: bot.to_string(),
            win_share: share(&|attempt| attempt.is_won),
            best: results.first().copied(),
            medal_share: Medal::VARIANTS.iter().map(share_of).collect(),
        });
    }
    Ok(MedalAdvice {
        wave: place + 1,
        name: wave.name.clone(),
        medals,
        first_seed: study.setup.seed,
        runs: study.runs,
        bots,
    })
}

/// One bot's tries at the wave at `place`, on the study's first seeds that pick it.
fn attempts(study: &Study, place: usize, bot: Bot, on_each_run: &(impl Fn() + Sync)) -> Vec<Attempt> {
    let next = |seed: u64| study.setup.campaign.seed_that_picks(place, seed);
    let seeds = std::iter::successors(Some(study.setup.seed), |seed| Some(next(seed.wrapping_add(1))));
    let seeds: Vec<_> = seeds.take(study.runs as usize).collect();
    let play = |seed| {
        let attempt = play(study, bot, seed);
        on_each_run();
        attempt
    };
    seeds.into_par_iter().with_max_len(1).map(play).collect()
}

fn play(study: &Study, bot: Bot, seed: u64) -> Attempt {
    let setup = Setup { seed, ..study.setup.clone() };
    let mut game = Simulation::new(&study.config, setup).expect("the setup has been checked");
    game.play(&mut bot.player(), study.seconds);
    game.snapshot().attempt()
}

/// The results of the attempts that count for a medal.
fn best_first(attempts: &[Attempt], direction: Medals) -> Vec<f64> {
    let mut grades: Vec<_> = attempts.iter().filter_map(|&attempt| direction.grade(attempt)).collect();
    grades.sort_by_key(|grade| std::cmp::Reverse(grade.merit));
    grades.iter().map(|grade| grade.result).collect()
}

/// `ranked` has the results of each of the [`YARDSTICKS`], and then those of each cheap strategy.
fn thresholds(ranked: &[Vec<f64>], runs: u32, direction: Medals) -> Option<Medals> {
    let sign = if direction.is_more_better() { 1.0 } else { -1.0 };
    let harder = |a: f64, b: f64| if sign * a > sign * b { a } else { b };
    let easier = |a: f64, b: f64| if sign * a > sign * b { b } else { a };
    let tries = |fraction: f64| (fraction * f64::from(runs)) as usize;
    let (intended, cheap) = ranked.split_at(YARDSTICKS.len());

    // A bot that seldom clears the wave gives its worst clear, and one that never does gives the worst of any.
    let worst = intended.iter().flatten().copied().reduce(easier)?;
    let best = intended.iter().flatten().copied().reduce(harder)?;
    let [bronze, silver, gold] = std::array::from_fn(|index| {
        let (_, fraction) = YARDSTICKS[index];
        let results = &intended[index];
        let reached = results.get(tries(fraction).saturating_sub(1)).or(results.last()).copied().unwrap_or(worst);
        rounded(reached, direction.by, -sign)
    });
    let cheap_results = cheap.iter().filter_map(|results| results.get(tries(MOST_CHEAP_GOLD)));
    let past_the_cheap =
        cheap_results.map(|&result| rounded(result + sign * 0.1, direction.by, sign)).fold(gold, harder);
    let gold = easier(past_the_cheap, rounded(best, direction.by, -sign));

    let mut thresholds = [bronze, silver, gold];
    thresholds.sort_by(|a, b| (sign * a).total_cmp(&(sign * b)));
    let [bronze, silver, gold] = thresholds;
    // Medals are for lasting only if their seconds rise.
    let bronze = if direction.are_for_lasting() { bronze.min(gold - 0.5).max(0.0) } else { bronze };
    Some(Medals { by: direction.by, bronze, silver, gold })
}

/// Rounds a result up if `way` is positive, and otherwise down: a score to two digits, and seconds to a half.
fn rounded(result: f64, by: Measure, way: f64) -> f64 {
    let step = match by {
        Measure::Score => 10_f64.powi(((result.max(10.0) as u64).ilog10() - 1) as i32),
        Measure::Seconds => 0.5,
        Measure::Hits => 1.0,
    };
    let steps = if way > 0.0 { (result / step).ceil() } else { (result / step).floor() };
    (steps * step).max(0.0)
}

/// The first bot and seed whose run of this trial earns gold. The expert, whose hands are a person's, has the first
/// of the study's runs, and then the perfect bot has as many.
pub(crate) fn find_gold(study: &Study) -> Option<(Bot, u64)> {
    let medals = study.setup.trial_wave()?.medals?;
    [Bot::Expert, Bot::Perfect].into_iter().find_map(|bot| {
        let earns_gold = |&seed: &u64| {
            let attempt = play(study, bot, seed);
            attempt.is_won && medals.grade(attempt).is_some_and(|grade| grade.medal == Some(Medal::Gold))
        };
        let seeds = (0..study.runs).into_par_iter().by_exponential_blocks();
        seeds.map(|run| study.setup.seed.wrapping_add(run.into())).find_first(earns_gold).map(|seed| (bot, seed))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUICK: Medals = Medals { by: Measure::Seconds, bronze: 0.0, silver: 0.0, gold: 0.0 };

    fn suggested(ranked: &[&[f64]]) -> Option<[f64; 3]> {
        let ranked: Vec<_> = ranked.iter().map(|results| results.to_vec()).collect();
        thresholds(&ranked, 20, QUICK).map(|medals| [medals.bronze, medals.silver, medals.gold])
    }

    #[test]
    fn each_medal_is_where_its_bot_reaches_it_and_gold_is_past_the_cheap_strategies_if_it_can_be() {
        let from = |first: f64| (0..20).map(|place| first + f64::from(place)).collect::<Vec<_>>();
        let [novice, skilled, expert] = [from(50.2), from(40.2), from(30.2)];
        assert_eq!(suggested(&[&novice, &skilled, &expert, &[60.0]]), Some([59.5, 45.5, 31.5]));
        assert_eq!(suggested(&[&novice, &skilled, &expert, &[31.2]]), Some([59.5, 45.5, 31.0]));
        assert_eq!(suggested(&[&novice, &skilled, &expert, &[9.0]]), Some([59.5, 45.5, 30.5]));
        assert_eq!(suggested(&[&[], &[44.0], &expert]), Some([49.5, 44.0, 31.5]));
        assert_eq!(suggested(&[&[], &[], &[], &[9.0]]), None);
    }
}
