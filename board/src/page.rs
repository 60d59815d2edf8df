//! Today's tables, and each trial's, as plain pages. `maud` escapes every name.

use doomsweep::{Difficulty, Trial};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    day::Day,
    store::{Line, Table},
};

const STYLE: &str = "
body { font: 17px/1.5 system-ui, sans-serif; background: #060518; color: #fff; max-width: 40rem; margin: 1rem auto; padding: 0 1rem }
a { color: #3df0fa; display: inline-block; padding: 10px 0 } p, small { color: #b4c4ff } h2 { text-transform: capitalize; margin-bottom: 0 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
td { padding: 0 .5rem; border-bottom: 1px solid #232a5c; overflow: hidden; overflow-wrap: anywhere }
.score { color: #ffc43d; text-align: right; white-space: nowrap }";

pub(crate) fn today(day: Day, tables: &[(Difficulty, Table)], has_game: bool) -> String {
    let body = html! {
        @for (difficulty, table) in tables {
            h2 { (difficulty) }
            p {
                "Players: " (table.total) ". "
                @if has_game { a href={ "play/?mode=rush&difficulty=" (difficulty) } { "Play it" } }
            }
            table {
                @for line in &table.lines { (row(line, &line.score.to_string(), has_game)) }
            }
        }
        h2 { "Trials" }
        p {
            @for trial in Trial::all() { a href={ "?trial=" (trial.id()) } { (trial.name()) } " · " }
        }
    };
    page(&format!("The rush of {day}"), body, has_game)
}

pub(crate) fn trial(trial: &Trial, table: &Table, has_game: bool) -> String {
    let result_of = |line: &Line| {
        let result = trial.words_for(line.result.unwrap_or_default());
        line.medal.as_ref().map_or(result.clone(), |medal| format!("{result}, {medal}"))
    };
    let body = html! {
        p { "Players: " (table.total) ". " a href="./" { "Today's rush, and the other trials" } }
        table {
            @for line in &table.lines { (row(line, &result_of(line), has_game)) }
        }
    };
    page(trial.name(), body, has_game)
}

fn page(title: &str, body: Markup, has_game: bool) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { "Doomsweep: " (title) }
            style { (PreEscaped(STYLE)) }
            h1 { (title) }
            p { "Each score has been played again here from its inputs. That shows that the run is possible, not that a person played it." }
            (body)
            @if !has_game { p { "To watch a replay, drop its file on the game." } }
        }
    };
    page.into_string()
}

fn row(line: &Line, result: &str, has_game: bool) -> Markup {
    html! {
        tr {
            td { (line.rank) }
            td {
                // `bdi` keeps a name that reads from right to left from reordering what is around it.
                bdi { (line.name) }
                @if line.bot { " " small { "bot" } }
            }
            td.score { (result) }
            td {
                @if has_game {
                    a href={ "play/?watch=" (line.id) } { "Watch" }
                } @else {
                    a href={ "v1/runs/" (line.id) } { "Replay" }
                }
            }
        }
    }
}
