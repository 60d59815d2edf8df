//! The results as one self-contained HTML page. `maud` escapes all text, and `plotters` its labels.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    charts::{self, Drawn},
    figure::CAUSES,
    survey::{Group, Results},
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
    pub fn page(&self) -> Drawn<String> {
        let survey = self.survey;
        let by_bot: Vec<_> = survey.bots.iter().map(|&bot| self.groups_of(bot)).collect();
        let bot_names = || survey.bots.iter().map(ToString::to_string);
        let values: Vec<_> = survey.variants.iter().map(|variant| variant.values.join(", ")).collect();
        let key = &survey.keys.join(", ");
        let changes: Vec<_> =
            survey.study.config.changes_from(&Config::default()).iter().map(ToString::to_string).collect();
        let arena_radius = survey.variants.iter().map(|variant| variant.config.tuning.arena.radius).fold(0.0, f32::max);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Doomsweep balance report" }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { "Doomsweep balance report" }
                    p { "Bot runs of " (survey.summary()) "." }
                    @if !changes.is_empty() { p { "Changed from the defaults: " code { (changes.join(", ")) } } }
                    (table(&self.rows()))
                    ul { @for trap in self.traps() { li { (trap) } } }
                    (table(&self.comparison()))
                    (self.heat_maps())

                    // A grid has no one axis to draw along, and has its heat maps instead.
                    @if survey.keys.len() < 2 {
                        h2 { "Survival and score" @if !key.is_empty() { " against " (key) } }
                        p { "Medians, with their 95% confidence intervals, or with fewer than six runs their range. One that the table calls \"at least\" is drawn at that value. " (legend(bot_names())) }
                        .charts {
                            (PreEscaped(charts::medians(&by_bot, key, &values, "seconds survived", |figures| figures.seconds)?))
                            (PreEscaped(charts::medians(&by_bot, key, &values, "score", |figures| figures.score)?))
                        }

                        h2 { "Survival curves" }
                        p { "The share of runs not yet lost. " @if !key.is_empty() { (key) ": " (legend(values.iter().cloned())) } }
                        .charts { @for groups in &by_bot { (captioned(charts::survival(groups)?, groups[0])) } }

                        h2 { "Causes of death" }
                        p { "Lives lost in an average run. " (legend(CAUSES.iter().map(ToString::to_string))) }
                        .charts { @for groups in &by_bot { (captioned(charts::causes(groups, key, &values)?, groups[0])) } }
                    }

                    h2 { "Where the hero dies" }
                    p { "The arena from above, over all runs. " (legend(CAUSES.iter().map(ToString::to_string))) }
                    .charts { @for groups in &by_bot { (captioned(charts::death_map(groups, arena_radius)?, groups[0])) } }

                    h2 { "Watch a run" }
                    p { "A typical run has the middle score, and the worst the lowest. Run these where you ran the study." }
                    section { table { @for group in &self.groups { (commands(group)) } } }
                }
            }
        };
        Ok(page.into_string())
    }
}

fn table(rows: &[Vec<String>]) -> Markup {
    html! { @if let [headings, rows @ ..] = rows { section { table {
        tr { @for heading in headings { th { (heading) } } }
        @for row in rows { tr { @for cell in row { td { (cell) } } } }
    } } } }
}

fn commands(group: &Group) -> Markup {
    html! { @for (kind, trial) in ["typical", "worst"].into_iter().zip(group.typical_and_worst()) { tr {
        td { (group.name()) } td { (kind) } td { (trial.report.score) }
        td { pre {
            "doomsweep sim --bot " (group.bot) " --seed " (trial.seed) " " (group.variant.options)
            " --record " (kind) ".replay && doomsweep replay " (kind) ".replay"
        } }
    } } }
}

fn captioned(chart: String, group: &Group) -> Markup {
    html! { figure { (PreEscaped(chart)) figcaption { (group.bot) } } }
}

fn legend(names: impl Iterator<Item = String>) -> Markup {
    html! {
        @for (index, name) in names.enumerate() {
            @let colour = charts::colour(index);
            span.key { span style=(format!("color: rgb({}, {}, {})", colour.0, colour.1, colour.2)) { "■ " } (name) } " "
        }
    }
}
