//! Writes a survey's results as one self-contained HTML page. `maud` escapes all text, and `plotters` its labels.

use std::fmt::Display;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use plotters::style::RGBColor;

use super::{
    charts::{self, ChartResult},
    figure::CAUSES,
    study::SeededRun,
    survey::{Group, Results},
    wave_table::WaveFigure,
};
use crate::config::Config;

const STYLE: &str = "
body { font: 16px/1.5 system-ui, sans-serif; color: #1b2333; max-width: 66rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 0 } p, figcaption { color: #4a566e } figure { margin: 0 } figcaption { text-align: center }
table { border-collapse: collapse; font-variant-numeric: tabular-nums } section { overflow-x: auto }
th, td { padding: .2rem .8rem; text-align: right; border-bottom: 1px solid #dde2ec }
svg { max-width: 100%; height: auto } .charts { display: flex; flex-wrap: wrap; gap: 1rem; margin-bottom: 2rem }
.key { margin-right: 1.2rem } td, .key { white-space: nowrap }
.heat td, .across { text-align: center; border: 0 } pre { margin: 0; text-align: left; user-select: all }";

impl Results<'_> {
    pub fn page(&self) -> ChartResult<String> {
        let title = format!("Doomsweep balance report: {}", self.survey.campaign_names().join(" and "));
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { (title) }
                    (self.introduction())
                    (table(&self.rows()))
                    ul { @for line in self.trap_lines() { li { (line) } } }
                    (table(&self.comparison_rows()))
                    // A grid has no one axis to draw charts along, and has heat maps instead.
                    @if self.survey.keys.len() < 2 {
                        (self.charts_along_key()?)
                    } @else {
                        (self.heat_maps())
                    }
                    (self.waves()?)
                    (self.death_maps()?)
                    (self.runs_to_watch())
                }
            }
        };
        Ok(page.into_string())
    }

    fn introduction(&self) -> Markup {
        let changes = self.survey.study.config.changes_from(&Config::default());
        let changes: Vec<_> = changes.iter().map(ToString::to_string).collect();
        html! {
            p { "Bot runs of " (self.survey.summary()) "." }
            @if !changes.is_empty() {
                p { "Changed from the defaults: " code { (changes.join(", ")) } }
            }
        }
    }

    /// The charts of a survey that varies one key, or none.
    fn charts_along_key(&self) -> ChartResult<Markup> {
        let by_bot = self.groups_by_bot();
        let key = self.survey.keys.join(", ");
        let values: Vec<_> = self.survey.variants.iter().map(|variant| variant.values.join(", ")).collect();
        let seconds = charts::medians(&by_bot, &key, &values, "seconds survived", |figures| figures.seconds)?;
        let score = charts::medians(&by_bot, &key, &values, "score", |figures| figures.score)?;
        Ok(html! {
            h2 { "Survival and score" @if !key.is_empty() { " against " (key) } }
            p {
                "Medians, with their 95% confidence intervals, or with fewer than six runs their range. "
                "One that the table calls \"at least\" is drawn at that value. "
                (legend(&self.survey.bots))
            }
            .charts { (PreEscaped(seconds)) (PreEscaped(score)) }

            h2 { "Survival curves" }
            p {
                "The share of runs not yet lost. "
                @if !key.is_empty() { (key) ": " (legend(&values)) }
            }
            (self.chart_for_each_bot(|groups| charts::survival(groups, &self.groups))?)

            h2 { "Causes of death" }
            p { "Lives lost in an average run. " (legend(&CAUSES)) }
            (self.chart_for_each_bot(|groups| charts::causes(groups, &self.groups, &key, &values))?)
        })
    }

    fn waves(&self) -> ChartResult<Markup> {
        let rows = self.wave_rows();
        let values: Vec<_> = self.survey.variants.iter().map(|variant| variant.values.join(", ")).collect();
        Ok(html! {
            @if !rows.is_empty() {
                h2 { "Wave by wave" }
                p {
                    "Each figure is of the runs that met the wave, and a time is the median of those that cleared it. "
                    @if values.len() > 1 { (self.survey.keys.join(", ")) ": " (legend(&values)) }
                }
                @for figure in WaveFigure::ALL {
                    (self.chart_for_each_bot(|groups| charts::by_wave(groups, &self.groups, figure))?)
                }
                (table(&rows))
            }
        })
    }

    fn death_maps(&self) -> ChartResult<Markup> {
        let radii = self.survey.variants.iter().map(|variant| variant.config.tuning.arena.radius);
        let radius = radii.fold(0.0, f32::max);
        Ok(html! {
            h2 { "Where the hero dies" }
            p { "The arena from above, over all runs. " (legend(&CAUSES)) }
            (self.chart_for_each_bot(|groups| charts::death_map(groups, radius))?)
        })
    }

    fn runs_to_watch(&self) -> Markup {
        html! {
            h2 { "Watch a run" }
            p { "A typical run has the middle score, and the worst the lowest. Run these where you ran the study." }
            section {
                table {
                    @for group in &self.groups {
                        (command_row(group, "typical", group.typical()))
                        (command_row(group, "worst", group.worst()))
                    }
                }
            }
        }
    }

    fn chart_for_each_bot(&self, draw: impl Fn(&[&Group]) -> ChartResult<String>) -> ChartResult<Markup> {
        Ok(html! {
            .charts {
                @for groups in self.groups_by_bot() {
                    figure {
                        (PreEscaped(draw(&groups)?))
                        figcaption { (groups[0].bot) }
                    }
                }
            }
        })
    }
}

/// The first row holds the headings. With no rows there is no table.
fn table(rows: &[Vec<String>]) -> Markup {
    let [headings, rows @ ..] = rows else { return html! {} };
    html! {
        section {
            table {
                tr { @for heading in headings { th { (heading) } } }
                @for row in rows {
                    tr { @for cell in row { td { (cell) } } }
                }
            }
        }
    }
}

/// A row with the command that records `run` and shows it.
fn command_row(group: &Group, kind: &str, run: &SeededRun) -> Markup {
    html! {
        tr {
            td { (group.name()) }
            td { (kind) }
            td { (run.report.score) }
            td {
                pre {
                    "doomsweep sim --bot " (group.bot) " --seed " (run.seed) " " (group.variant.options)
                    " --record " (kind) ".replay && doomsweep replay " (kind) ".replay"
                }
            }
        }
    }
}

fn legend(names: &[impl Display]) -> Markup {
    html! {
        @for (index, name) in names.iter().enumerate() {
            @let RGBColor(red, green, blue) = charts::colour(index);
            span.key {
                span style=(format!("color: rgb({red}, {green}, {blue})")) { "■ " }
                (name.to_string())
            }
            " "
        }
    }
}
