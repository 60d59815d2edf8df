//! Today's tables as a plain page. `maud` escapes every name.

use doomsweep::Difficulty;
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
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { "Doomsweep: the rush of " (day) }
            style { (PreEscaped(STYLE)) }
            h1 { "The rush of " (day) }
            p { "Each score has been played again here from its inputs. That shows that the run is possible, not that a person played it." }
            @for (difficulty, table) in tables {
                h2 { (difficulty) }
                p {
                    "Players: " (table.total) ". "
                    @if has_game { a href={ "play/?mode=rush&difficulty=" (difficulty) } { "Play it" } }
                }
                table {
                    @for line in &table.lines { (row(line, has_game)) }
                }
            }
            @if !has_game { p { "To watch a replay, drop its file on the game." } }
        }
    };
    page.into_string()
}

fn row(line: &Line, has_game: bool) -> Markup {
    html! {
        tr {
            td { (line.rank) }
            td {
                // `bdi` keeps a name that reads from right to left from reordering what is around it.
                bdi { (line.name) }
                @if line.bot { " " small { "bot" } }
            }
            td.score { (line.score) }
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
