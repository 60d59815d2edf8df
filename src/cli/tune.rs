//! `doomsweep tune`: find the value of a key that gives a figure.

use clap::value_parser;

use super::{
    args::one_of,
    output::{Failure, json, print, tell},
    studies::{StudyArgs, distinct},
};
use crate::{
    bots::Bot,
    config::{
        Change, NumericKey,
        file::{self, Layers},
    },
    files,
    studies::{Figure, Search, Tuned},
};

#[derive(clap::Args)]
pub(super) struct Tune {
    /// The key to search, as in laser.kill_radius
    #[arg(long)]
    key: String,
    /// One of balance's figures and what it should be, as in seconds=90 or win_share=0.5
    #[arg(long, value_name = "FIGURE=VALUE", value_parser = target)]
    target: (Figure, f64),
    /// Who plays; the runs of several are pooled
    #[arg(long, value_name = "B,B", value_delimiter = ',', default_value = "skilled", ignore_case = true, value_parser = one_of::<Bot>())]
    bots: Vec<Bot>,
    /// Search only these values [default: all that the key allows]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true, value_parser = range)]
    range: Option<[f64; 2]>,
    /// Seeds for each value that is tried
    #[arg(long, default_value_t = 48, value_parser = value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// Put the value in the config file, keeping its comments
    #[arg(long)]
    write: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    study: StudyArgs,
}

impl Tune {
    pub fn run(&self, layers: &Layers) -> Result<String, Failure> {
        let is_to_be_created = self.write && layers.path.as_ref().is_some_and(|path| !path.exists());
        let config = if is_to_be_created { layers.over(None)? } else { layers.load()? };
        let mut key = NumericKey::of(&self.key, &config)?;
        for end in self.range.into_iter().flatten() {
            config.clone().set(&key.name, &end.to_string())?;
        }
        key.range = self.range.unwrap_or(key.range);
        let file = layers.path.as_deref().filter(|_| self.write);
        match file {
            Some(path) => files::check_writable(path).map_err(|error| Failure::cannot_write(path, &error))?,
            None if self.write => return Err(Failure::failed("there is no home folder, so name a file with --config")),
            None => {}
        }

        let (figure, target) = self.target;
        let bots = distinct(&self.bots);
        figure.check_runs(self.runs as usize * bots.len()).map_err(Failure::BadInput)?;
        let search = Search { study: self.study.study(config.clone(), self.runs)?, bots, key, figure, target };
        let tuned = self.study.with_progress(search.likely_runs(), |count_run| search.run(count_run))??;
        let tuned =
            tuned.ok_or_else(|| Failure::BadInput("the rest of the config allows no value in that range".into()))?;
        print(&if self.json { json(&tuned)? } else { describe(&tuned, figure) })?;
        let (name, [least, most]) = (&search.key.name, search.key.range);
        if !tuned.reached {
            let unwritten = if self.write { ", and nothing was written" } else { "" };
            let (nearest, seconds) = (tuned.value, search.study.seconds);
            let cause = if tuned.is_hidden_by_time_limit() {
                format!(
                    "the time limit stopped runs at {seconds} s, too soon to measure {figure}={target}; raise --seconds"
                )
            } else {
                format!("no value of {name} from {least} to {most} reaches {figure}={target}; the nearest is {nearest}")
            };
            return Err(Failure::Failed(cause + unwritten));
        }
        if let Some(path) = file {
            let change = Change { key: name.clone(), old: search.key.value.to_string(), new: tuned.value.to_string() };
            file::save(path, std::slice::from_ref(&change)).map_err(Failure::failed)?;
            tell(&format!("Wrote {change} to {}", path.display()));
        }
        Ok(String::new())
    }
}

fn describe(tuned: &Tuned, figure: Figure) -> String {
    let Tuned { key, value, check, runs, .. } = tuned;
    let interval = |low: Option<f64>, high: Option<f64>| {
        low.zip(high).map(|(low, high)| format!("  (95% interval {low} to {high})")).unwrap_or_default()
    };
    let rounded = |value| figure.rounded(value);
    format!(
        "{}{key} = {value}{}\n\
         on {} fresh seeds from {}: {figure} {}{}{}\n\
         {runs} runs in all",
        if tuned.reached { "" } else { "nearest: " },
        interval(tuned.low, tuned.high),
        check.runs,
        check.first_seed,
        if check.at_least { "at least " } else { "" },
        rounded(check.found),
        interval(check.low.map(rounded), check.high.map(rounded)),
    )
}

fn target(text: &str) -> Result<(Figure, f64), String> {
    let (name, value) = text.split_once('=').ok_or("expected a figure, `=` and a number, as in seconds=90")?;
    let figure: Figure = name.parse()?;
    Ok((figure, figure.parse_value(value)?))
}

fn range(text: &str) -> Result<[f64; 2], &'static str> {
    let ends = text.split_once("..").and_then(|(from, to)| Some([from.trim().parse().ok()?, to.trim().parse().ok()?]));
    ends.filter(|[from, to]| from < to).ok_or("expected two numbers, the lower first, as in 5..60")
}
