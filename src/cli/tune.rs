//! `doomsweep tune`: finds the value of a key that gives a figure. `medals.rs` has what `--medals` does.

use std::path::Path;

use clap::value_parser;

use super::{
    args::{dotted_key, one_of},
    medals,
    output::{Failure, json, load_config, print, print_message},
    seats::team,
    studies::{StudyArgs, distinct},
};
use crate::{
    bots::Team,
    config::{
        Change, NumericKey, TomlText, assigned,
        campaign::Measure,
        file::{self, Layers},
    },
    files,
    model::Mode,
    studies::{Figure, KeySearch, Study, Tuned},
};

#[derive(clap::Args)]
pub(super) struct Tune {
    /// The key to search, as in laser.kill_radius or a campaign's waves.2.laser_speed
    #[arg(long, required_unless_present = "medals")]
    key: Option<String>,
    /// One of balance's figures and what it should be, as in seconds=90 or win_share=0.5
    #[arg(long, value_name = "FIGURE=VALUE", value_parser = target, required_unless_present = "medals")]
    target: Option<(Figure, f64)>,
    /// Instead, suggest the three medals of --wave from what the bots achieve
    #[arg(long, conflicts_with_all = ["key", "target", "range", "bots", "mode"])]
    medals: bool,
    /// What the medals go by [default: as the wave's do, else score if its goal is to survive, else seconds]
    #[arg(long, requires = "medals", conflicts_with = "key", ignore_case = true, value_parser = one_of::<Measure>())]
    by: Option<Measure>,
    /// Who plays; the runs of several are pooled
    #[arg(long, visible_alias = "bot", value_name = "B,B", value_delimiter = ',', default_value = "skilled", value_parser = team())]
    bots: Vec<Team>,
    /// Search only these values [default: all that the key allows]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true, value_parser = range)]
    range: Option<[f64; 2]>,
    /// Seeds for each value that is tried, or for each bot with --medals
    #[arg(long, default_value_t = 48, value_parser = value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// Put the result in the config or the campaign file, keeping its comments
    #[arg(long)]
    write: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    study: StudyArgs,
}

impl Tune {
    pub fn run(mut self, mut layers: Layers) -> Result<String, Failure> {
        if self.medals {
            self.study.run.mode = Some(Mode::Trial);
        }
        self.study.run.take_campaign_keys(&mut layers)?;
        match (&self.key, self.target) {
            (Some(name), Some(target)) => self.search(&dotted_key(name), target, &layers),
            _ => {
                let study = self.study.study(load_config(&layers)?, self.runs, &[])?;
                medals::suggest(
                    &study,
                    &self.study,
                    medals::Options { by: self.by, writes: self.write, json: self.json },
                )
            }
        }
    }

    fn search(&self, name: &str, (figure, target): (Figure, f64), layers: &Layers) -> Result<String, Failure> {
        let is_of_campaign = self.study.run.unchanged_campaign().owns_key(name);
        let is_to_be_created = self.write && !is_of_campaign && layers.path.as_ref().is_some_and(|path| !path.exists());
        let config = if is_to_be_created { layers.over(None)? } else { load_config(layers)? };
        let bots = distinct(&self.bots);
        let study = self.study.study(config, self.runs, &bots)?;
        let key = self.key(name, &study)?;
        let file = match (self.write, is_of_campaign) {
            (false, _) => None,
            (true, true) => Some(self.study.run.campaign_to_write()?),
            (true, false) => Some(config_to_write(layers)?),
        };
        figure.check_runs(self.runs as usize * bots.len()).map_err(Failure::BadInput)?;

        let search = KeySearch { study, bots, key, figure, target };
        let Some(tuned) = self.study.with_progress(search.likely_runs(), |count_run| search.run(count_run))? else {
            return Err(Failure::bad_input("the other keys allow no value in that range"));
        };
        let output = if self.json { json(&tuned)? } else { describe(&tuned, figure) };
        print(&output)?;

        if !tuned.reached {
            let unwritten = if self.write { ", and nothing was written" } else { "" };
            return Err(Failure::Failed(why_not_reached(&search, &tuned) + unwritten));
        }
        if let Some(path) = file {
            let old = if search.key.is_unset { "unset".into() } else { search.key.value.to_string() };
            let change = Change { key: tuned.key, old, new: tuned.value.to_string() };
            if is_of_campaign {
                self.study.run.write_campaign(&[TomlText::assignment(&change.key, &change.new)?])?;
            } else {
                file::save(path, std::slice::from_ref(&change)).map_err(Failure::failed)?;
            }
            print_message(&format!("Wrote {change} to {}", path.display()));
        }
        Ok(String::new())
    }

    /// The key to search, confined to `--range` if that is given.
    fn key(&self, name: &str, study: &Study) -> Result<NumericKey, Failure> {
        let Study { config, setup, .. } = study;
        let mut key = NumericKey::of(name, config, &setup.campaign)?;
        if let Some(range) = self.range {
            // Setting each end on a copy refuses one that the key does not allow.
            for end in range {
                assigned(config, &setup.campaign, &[TomlText::assignment(&key.name, &end.to_string())?])?;
            }
            key.range = range;
        }
        Ok(key)
    }
}

/// The file that `--write` will change. It is checked now, since the search may take minutes.
fn config_to_write(layers: &Layers) -> Result<&Path, Failure> {
    let path = layers.path.as_deref().ok_or_else(Failure::no_home_folder)?;
    files::check_writable(path).map_err(|error| Failure::cannot_write(path, &error))?;
    Ok(path)
}

fn why_not_reached(search: &KeySearch, tuned: &Tuned) -> String {
    let Tuned { key, figure, target, value: nearest, .. } = tuned;
    if tuned.is_hidden_by_time_limit() {
        let seconds = search.study.seconds;
        format!("the time limit stopped runs at {seconds} s, too soon to measure {figure}={target}; raise --seconds")
    } else {
        let [least, most] = search.key.range;
        format!("no value of {key} from {least} to {most} reaches {figure}={target}; the nearest is {nearest}")
    }
}

fn describe(tuned: &Tuned, figure: Figure) -> String {
    let Tuned { key, value, check, runs, .. } = tuned;
    let nearest = if tuned.reached { "" } else { "nearest: " };
    let value_interval = describe_interval(tuned.low, tuned.high);

    let rounded = |value| figure.rounded(value);
    let at_least = if check.at_least { "at least " } else { "" };
    let found = rounded(check.found);
    let found_interval = describe_interval(check.low.map(rounded), check.high.map(rounded));
    format!(
        "{nearest}{key} = {value}{value_interval}\n\
         on {} fresh seeds from {}: {figure} {at_least}{found}{found_interval}\n\
         {runs} runs in all",
        check.runs, check.first_seed,
    )
}

fn describe_interval(low: Option<f64>, high: Option<f64>) -> String {
    match (low, high) {
        (Some(low), Some(high)) => format!("  (95% interval {low} to {high})"),
        _ => String::new(),
    }
}

fn target(text: &str) -> Result<(Figure, f64), String> {
    let (name, value) = text.split_once('=').ok_or("expected a figure, `=` and a number, as in seconds=90")?;
    let figure: Figure = name.parse()?;
    Ok((figure, figure.parse_value(value)?))
}

fn range(text: &str) -> Result<[f64; 2], &'static str> {
    const REFUSAL: &str = "expected two numbers, the lower first, as in 5..60";
    let (from, to) = text.split_once("..").ok_or(REFUSAL)?;
    match (from.trim().parse(), to.trim().parse()) {
        (Ok(from), Ok(to)) if from < to => Ok([from, to]),
        _ => Err(REFUSAL),
    }
}
