//! `doomsweep balance`: many headless runs, as a table and a page of charts.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::{
    args::{Destination, assignment},
    output::{Failure, json, load_config, print, print_message, warn_of_empty_run},
    seats::team,
    studies::{StudyArgs, distinct},
    vary,
};
use crate::{
    bots::Team,
    config::{Campaign, TomlText, assigned, file::Layers},
    files::{self, WithoutReader},
    model::Upgrade,
    studies::{Contrast, Expectation, Figure, Study, Survey, Variant},
};

const MOST_VARIANTS: usize = 2500;

/// A key and the value to give it, as `--set` takes them.
type Setting = (String, String);

#[derive(clap::Args)]
pub(super) struct Balance {
    /// Try each of these values for a key, as in laser.kill_radius=7,14,28 or waves.2.laser_speed=1..2:0.25; repeat it for a grid
    #[arg(long, value_name = "KEY=A,B,C", value_parser = assignment)]
    vary: Vec<(String, String)>,
    /// Play two config files, or two campaigns, on the same seeds, and say which differences are more than noise
    #[arg(long, num_args = 2, value_names = ["A.toml", "B.toml"], action = clap::ArgAction::Set, conflicts_with_all = ["vary", "upgrades"])]
    compare: Vec<PathBuf>,
    /// Exit with 1 unless every row meets this, as in 'win_share>=0.5'; may be repeated
    #[arg(long, value_name = "CONDITION")]
    expect: Vec<Expectation>,
    /// Measure each upgrade but the fusions, held at its top level from the start, against holding none
    #[arg(long, conflicts_with = "vary")]
    upgrades: bool,
    /// Search for an escape from each death, and list those that had none
    #[arg(long)]
    fairness: bool,
    /// Who plays
    #[arg(long, visible_alias = "bot", value_name = "B,B", value_delimiter = ',', default_value = "novice,skilled,expert", value_parser = team())]
    bots: Vec<Team>,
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
    pub fn run(mut self, mut layers: Layers) -> Result<String, Failure> {
        let compared_campaigns = self.compared_campaigns()?;
        match compared_campaigns.first() {
            Some(first) => self.study.run.take_keys_of(first.clone(), &mut layers)?,
            None => self.study.run.take_campaign_keys(&mut layers)?,
        }
        let layers = &layers;
        let survey = self.survey(layers, &compared_campaigns)?;
        for expected in &self.expect {
            expected.figure.check_runs(self.runs as usize).map_err(Failure::BadInput)?;
        }
        for variant in &survey.variants {
            warn_of_empty_run(&variant.config, &survey.study.setup);
        }
        let csv_destination = Destination::of(self.csv.as_deref());
        let prints_csv = csv_destination == Destination::StandardOutput;
        if prints_csv && self.json {
            return Err(Failure::bad_input("--json and --csv cannot both be printed; give --csv a file"));
        }
        self.check_outputs(csv_destination.file(), layers)?;
        let results = self.study.with_progress(survey.total_runs(), |count_run| survey.run(count_run))?;

        // The runs may have taken minutes, so their figures are printed before anything else can fail.
        let csv = || results.csv().map_err(Failure::failed);
        if self.json {
            print(&json(&results.json())?)?;
        } else if prints_csv {
            print(&String::from_utf8_lossy(&csv()?))?;
        } else {
            print(&results.table())?;
        }
        if let Some(path) = csv_destination.file() {
            write(path, &csv()?)?;
        }
        if let Some(path) = &self.out {
            let page = results.page().map_err(Failure::failed)?;
            write(path, page.as_bytes())?;
        }

        let failures = results.failures(&self.expect);
        if failures.is_empty() { Ok(String::new()) } else { Err(Failure::Failed(failures.join("\nerror: "))) }
    }

    fn check_outputs(&self, csv: Option<&Path>, layers: &Layers) -> Result<(), Failure> {
        let page = self.out.as_deref();
        if page.zip(csv).is_some_and(|(page, csv)| files::is_same_file(page, csv)) {
            return Err(Failure::bad_input("--out and --csv name the same file"));
        }
        for (flag, path) in [("--out", page), ("--csv", csv)] {
            let Some(path) = path else { continue };
            for compared in &self.compare {
                self.study.run.check_output(flag, path, &with_file(layers, compared))?;
            }
            self.study.run.check_output(flag, path, layers)?;
        }
        Ok(())
    }

    /// The two files of `--compare` if they are campaigns, and otherwise none.
    fn compared_campaigns(&self) -> Result<Vec<Campaign>, Failure> {
        let mut campaigns = Vec::new();
        // A pipe can be read only once, so it is left to be read as a config.
        for path in self.compare.iter().filter(|path| !files::is_stream(path)) {
            let file = TomlText::read(path)?;
            if file.is_campaign() {
                campaigns.push(Campaign::from_toml(&file)?);
            }
        }
        match campaigns.len() {
            1 => Err(Failure::bad_input("--compare takes two configs or two campaigns, and these are one of each")),
            2 if self.study.run.campaign.is_some() => {
                Err(Failure::bad_input("--compare names two campaigns, so leave out --campaign"))
            }
            _ => Ok(campaigns),
        }
    }

    fn survey(&self, layers: &Layers, compared_campaigns: &[Campaign]) -> Result<Survey, Failure> {
        // A comparison of configs reads its own two files in place of the user's.
        let compares_configs = !self.compare.is_empty() && compared_campaigns.is_empty();
        let config = if compares_configs { layers.over(None).unwrap_or_default() } else { load_config(layers)? };
        let bots = distinct(&self.bots);
        let study = self.study.study(config, self.runs, &bots)?;
        let axes = vary::axes(&self.vary, &study.config, &study.setup.campaign)?;
        self.check_size(&axes, bots.len())?;

        let (keys, contrast, variants) = if self.upgrades {
            (vec!["upgrade".into()], Contrast::MeanScore, self.upgrade_variants(layers, &study)?)
        } else if compares_configs {
            (vec!["config".into()], Contrast::EveryFigure, self.config_variants(layers, &study)?)
        } else if !compared_campaigns.is_empty() {
            (
                vec!["campaign".into()],
                Contrast::EveryFigure,
                self.campaign_variants(compared_campaigns, layers, &study)?,
            )
        } else {
            let keys: Vec<_> = self.vary.iter().map(|(key, _)| key.clone()).collect();
            let variants = self.grid_variants(&keys, &axes, layers, &study)?;
            (keys, Contrast::None, variants)
        };
        let expects_escapes = self.expect.iter().any(|expected| expected.figure == Figure::EscapeShare);
        Ok(Survey { study, bots, keys, variants, contrast, checks_fairness: self.fairness || expects_escapes })
    }

    /// Refuses a survey that is too large, before any memory is spent on its variants.
    fn check_size(&self, axes: &[Vec<String>], bots: usize) -> Result<(), Failure> {
        let cells = axes.iter().fold(1_usize, |cells, axis| cells.saturating_mul(axis.len()));
        let variants = if self.upgrades { Upgrade::basic().count() + 1 } else { cells.max(self.compare.len()) };
        let runs_a_variant = bots as u64 * u64::from(self.runs);
        Study::check_size((variants as u64).saturating_mul(runs_a_variant))?;
        if cells > MOST_VARIANTS {
            return Err(Failure::BadInput(format!("this grid has {cells} cells, and the limit is {MOST_VARIANTS}")));
        }
        Ok(())
    }

    /// A variant with no upgrade, and then one for each. Nothing is offered, so that a run holds just that one.
    fn upgrade_variants(&self, layers: &Layers, study: &Study) -> Result<Vec<Variant>, Failure> {
        let no_offers = || ("upgrades.offers".to_owned(), "0".to_owned());
        let mut variants = vec![self.variant(vec!["none".into()], layers, study, &[no_offers()])?];
        for upgrade in Upgrade::basic() {
            let top_level = (format!("upgrades.{upgrade}.level"), Upgrade::TOP_LEVEL.to_string());
            variants.push(self.variant(vec![upgrade.to_string()], layers, study, &[no_offers(), top_level])?);
        }
        Ok(variants)
    }

    fn config_variants(&self, layers: &Layers, study: &Study) -> Result<Vec<Variant>, Failure> {
        let mut variants = Vec::new();
        for path in &self.compare {
            let layers = with_file(layers, path);
            let study = Study { config: load_config(&layers)?, ..study.clone() };
            variants.push(self.variant(vec![path.display().to_string()], &layers, &study, &[])?);
        }
        Ok(variants)
    }

    fn campaign_variants(
        &self,
        campaigns: &[Campaign],
        layers: &Layers,
        study: &Study,
    ) -> Result<Vec<Variant>, Failure> {
        let mut variants = Vec::new();
        for (path, campaign) in self.compare.iter().zip(campaigns) {
            let name = path.display().to_string();
            let mut study = study.clone();
            study.setup.campaign = campaign.with_keys(&self.study.run.campaign_keys)?;
            let mut variant = self.variant(vec![name.clone()], layers, &study, &[])?;
            variant.options += &format!(" --campaign {}", shlex::try_quote(&name).map_err(Failure::failed)?);
            variants.push(variant);
        }
        Ok(variants)
    }

    /// With no key to vary, the grid has one cell, which is the config as it stands.
    fn grid_variants(
        &self,
        keys: &[String],
        axes: &[Vec<String>],
        layers: &Layers,
        study: &Study,
    ) -> Result<Vec<Variant>, Failure> {
        let mut variants = Vec::new();
        for values in vary::grid(axes) {
            let settings: Vec<_> = keys.iter().cloned().zip(values.clone()).collect();
            variants.push(self.variant(values, layers, study, &settings)?);
        }
        Ok(variants)
    }

    /// The variant named by `values`, in which `settings` change `study`, whose config is what `layers` gave.
    fn variant(
        &self,
        values: Vec<String>,
        layers: &Layers,
        study: &Study,
        settings: &[Setting],
    ) -> Result<Variant, Failure> {
        let assignments =
            settings.iter().map(|(key, value)| TomlText::assignment(key, value)).collect::<Result<Vec<_>, _>>()?;
        let options = self.sim_options(layers, &assignments)?;
        let (config, campaign) = assigned(&study.config, &study.setup.campaign, &assignments)?;
        Ok(Variant { values, config, campaign, options })
    }

    /// The options with which `doomsweep sim` plays the same variant, quoted for a shell.
    fn sim_options(&self, layers: &Layers, assignments: &[TomlText]) -> Result<String, Failure> {
        let mut words = self.study.run.words();
        if self.study.limit.seconds != Study::USUAL_SECONDS {
            words.extend(["--seconds".into(), self.study.limit.seconds.to_string()]);
        }
        if let Some(path) = layers.file() {
            words.extend(["--config".into(), path.display().to_string()]);
        }
        for assignment in layers.overrides.iter().chain(&self.study.run.campaign_keys).chain(assignments) {
            words.extend(["--set".into(), assignment.text.replacen(" = ", "=", 1)]);
        }
        shlex::try_join(words.iter().map(String::as_str)).map_err(Failure::failed)
    }
}

/// The same overrides, laid over another file.
fn with_file(layers: &Layers, path: &Path) -> Layers {
    Layers::new(Some(path.to_owned()), layers.overrides.clone())
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write(path, bytes, WithoutReader::Wait).map_err(|error| Failure::cannot_write(path, &error))?;
    print_message(&format!("Wrote {}", path.display()));
    Ok(())
}
