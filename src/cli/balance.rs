//! `doomsweep balance`: many headless runs, as a table and a page of charts.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::{
    args::{assignment, one_of},
    output::{Failure, json, print, tell, warn_of_empty_run},
    studies::{StudyArgs, distinct},
    vary,
};
use crate::{
    bots::Bot,
    config::{Config, TomlText, file::Layers},
    files::{self, WithoutReader},
    model::Upgrade,
    studies::{Contrast, Expectation, Figure, Study, Survey, Variant},
};

const MOST_VARIANTS: usize = 2500;

#[derive(clap::Args)]
pub(super) struct Balance {
    /// Try each of these values for a key, as in laser.kill_radius=7,14,28 or =7..28:7; repeat it for a grid
    #[arg(long, value_name = "KEY=A,B,C", value_parser = assignment)]
    vary: Vec<(String, String)>,
    /// Play two config files on the same seeds, and say which differences are more than noise
    #[arg(long, num_args = 2, value_names = ["A.toml", "B.toml"], action = clap::ArgAction::Set, conflicts_with_all = ["vary", "upgrades"])]
    compare: Vec<PathBuf>,
    /// Exit with 1 unless every row meets this, as in 'win_share>=0.5'; may be repeated
    #[arg(long, value_name = "CONDITION")]
    expect: Vec<Expectation>,
    /// Measure each upgrade, held at its top level from the start, against holding none
    #[arg(long, conflicts_with = "vary")]
    upgrades: bool,
    /// Search for an escape from each death, and list those that had none
    #[arg(long)]
    fairness: bool,
    /// Who plays
    #[arg(long, value_name = "B,B", value_delimiter = ',', default_value = "novice,skilled,expert", ignore_case = true, value_parser = one_of::<Bot>())]
    bots: Vec<Bot>,
    /// Seeds for each bot and value, counting up from --seed
    #[arg(long, default_value_t = Study::USUAL_RUNS, value_parser = value_parser!(u32).range(1..=100_000))]
    runs: u32,
    /// Also write a page of charts
    #[arg(long, value_name = "report.html")]
    out: Option<PathBuf>,
    /// Print JSON instead of the table
    #[arg(long)]
    json: bool,
    /// Print CSV instead of the table, or also write it to a file
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    study: StudyArgs,
}

impl Balance {
    pub fn run(&self, layers: &Layers) -> Result<String, Failure> {
        let survey = self.survey(layers)?;
        for expected in &self.expect {
            expected.figure.check_runs(self.runs as usize).map_err(Failure::BadInput)?;
        }
        survey.variants.iter().for_each(|variant| warn_of_empty_run(&variant.config, &survey.study.setup));
        let csv_file = self.csv.as_deref().filter(|path| *path != Path::new("-"));
        let prints_csv = self.csv.is_some() && csv_file.is_none();
        if prints_csv && self.json {
            return Err(Failure::BadInput("--json and --csv cannot both be printed; give --csv a file".into()));
        }
        self.check_outputs(csv_file, layers)?;
        let results = self.study.with_progress(survey.total_runs(), |count_run| survey.run(count_run))??;

        // The runs may have taken minutes, so their figures are printed before anything else can fail.
        let csv = || results.csv().map_err(Failure::failed);
        print(&match () {
            () if self.json => json(&results.json())?,
            () if prints_csv => String::from_utf8_lossy(&csv()?).into(),
            () => results.table(),
        })?;
        if let Some(path) = csv_file {
            write(path, &csv()?)?;
        }
        if let Some(path) = &self.out {
            write(path, results.page().map_err(Failure::failed)?.as_bytes())?;
        }
        match &results.failures(&self.expect)[..] {
            [] => Ok(String::new()),
            failures => Err(Failure::Failed(failures.join("\nerror: "))),
        }
    }

    fn check_outputs(&self, csv: Option<&Path>, layers: &Layers) -> Result<(), Failure> {
        if self.out.as_deref().zip(csv).is_some_and(|(page, csv)| files::is_same_file(page, csv)) {
            return Err(Failure::BadInput("--out and --csv name the same file".into()));
        }
        let configs: Vec<_> = self.compared(layers).into_iter().chain([layers.clone()]).collect();
        let outputs =
            [("--out", self.out.as_deref()), ("--csv", csv)].into_iter().filter_map(|(flag, path)| Some((flag, path?)));
        outputs.into_iter().try_for_each(|(flag, path)| {
            configs.iter().try_for_each(|layers| self.study.run.check_output(flag, path, layers))
        })
    }

    fn compared(&self, layers: &Layers) -> Vec<Layers> {
        self.compare.iter().map(|path| Layers::new(Some(path.clone()), layers.overrides.clone())).collect()
    }

    fn survey(&self, layers: &Layers) -> Result<Survey, Failure> {
        let config = if self.compare.is_empty() { layers.load()? } else { layers.over(None).unwrap_or_default() };
        let (bots, axes) = (distinct(&self.bots), vary::axes(&self.vary, &config)?);
        let cells = axes.iter().fold(1_usize, |cells, axis| cells.saturating_mul(axis.len()));
        let rows = cells.max(self.compare.len()).max(if self.upgrades { Upgrade::ALL.len() + 1 } else { 0 });
        Study::check_size((rows as u64).saturating_mul(bots.len() as u64 * u64::from(self.runs)))?;
        if cells > MOST_VARIANTS {
            return Err(Failure::BadInput(format!("this grid has {cells} cells, and the limit is {MOST_VARIANTS}")));
        }

        let (keys, contrast, variants): (_, _, Result<_, _>) = if self.upgrades {
            let variants =
                each_upgrade_alone().map(|(name, settings)| self.variant(vec![name], layers, &config, &settings));
            (vec!["upgrade".into()], Contrast::MeanScore, variants.collect())
        } else if self.compare.is_empty() {
            let keys: Vec<_> = self.vary.iter().map(|(key, _)| key.clone()).collect();
            let variant = |values: Vec<String>| {
                let settings: Vec<_> = keys.iter().cloned().zip(values.clone()).collect();
                self.variant(values, layers, &config, &settings)
            };
            let variants = vary::grid(&axes).into_iter().map(variant).collect();
            (keys, Contrast::None, variants)
        } else {
            let variant = |(path, layers): (&PathBuf, Layers)| {
                self.variant(vec![path.display().to_string()], &layers, &layers.load()?, &[])
            };
            (
                vec!["config".into()],
                Contrast::EveryFigure,
                self.compare.iter().zip(self.compared(layers)).map(variant).collect(),
            )
        };
        let checks_fairness =
            self.fairness || self.expect.iter().any(|expected| expected.figure == Figure::EscapeShare);
        Ok(Survey {
            variants: variants?,
            study: self.study.study(config, self.runs)?,
            bots,
            keys,
            contrast,
            checks_fairness,
        })
    }

    /// `config` is what `layers` gave.
    fn variant(
        &self,
        values: Vec<String>,
        layers: &Layers,
        config: &Config,
        settings: &[(String, String)],
    ) -> Result<Variant, Failure> {
        let settings =
            settings.iter().map(|(key, value)| TomlText::assignment(key, value)).collect::<Result<Vec<_>, _>>()?;
        let mut words = self.study.run.words();
        if self.study.limit.seconds != Study::USUAL_SECONDS {
            words.extend(["--seconds".into(), self.study.limit.seconds.to_string()]);
        }
        words.extend(layers.file().into_iter().flat_map(|path| ["--config".into(), path.display().to_string()]));
        words.extend(
            layers.overrides.iter().chain(&settings).flat_map(|set| ["--set".into(), set.text.replacen(" = ", "=", 1)]),
        );
        let options = shlex::try_join(words.iter().map(String::as_str)).map_err(Failure::failed)?;
        Ok(Variant { values, config: config.with(&settings)?, options })
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write(path, bytes, WithoutReader::Wait).map_err(|error| Failure::cannot_write(path, &error))?;
    tell(&format!("Wrote {}", path.display()));
    Ok(())
}

/// No upgrades are offered in these, so that each run holds just the one.
fn each_upgrade_alone() -> impl Iterator<Item = (String, Vec<(String, String)>)> {
    let no_offers = || ("upgrades.offers".to_owned(), "0".to_owned());
    let alone = Upgrade::ALL.iter().map(move |upgrade| {
        (upgrade.to_string(), vec![no_offers(), (format!("upgrades.{upgrade}.level"), Upgrade::TOP_LEVEL.to_string())])
    });
    [("none".into(), vec![no_offers()])].into_iter().chain(alone)
}
