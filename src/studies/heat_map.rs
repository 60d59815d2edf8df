//! Shows two varied keys as tables whose cells are shaded by their figure.

use maud::{Markup, html};

use super::{
    figure::Figure,
    survey::{Group, Results},
};

const FIGURES: [Figure; 3] = [Figure::SECONDS, Figure::SCORE, Figure::WinShare];

impl Results<'_> {
    /// The last key runs across, and the one before it down. Any earlier keys get a map for each of their values.
    pub(super) fn heat_maps(&self) -> Markup {
        let [earlier_keys @ .., down, across] = self.survey.keys.as_slice() else { return html! {} };
        let by_bot = self.groups_by_bot();
        let maps: Vec<_> =
            by_bot.iter().flat_map(|groups| groups.chunk_by(|a, b| place(a).map == place(b).map)).collect();
        html! {
            h2 { (down) " against " (across) }
            p { "Darker is more. Each figure has one scale for all its maps." }
            @for figure in FIGURES {
                @let scale = Scale::new(figure, &self.groups);
                .charts {
                    @for groups in &maps {
                        figure {
                            (caption(figure, earlier_keys, groups[0]))
                            (heat_map(groups, down, across, &scale))
                        }
                    }
                }
            }
        }
    }
}

/// Where a group is shown, by the values of its keys.
struct Place<'a> {
    map: &'a [String],
    row: &'a str,
    column: &'a str,
}

fn place<'a>(group: &Group<'a>) -> Place<'a> {
    let [map @ .., row, column] = group.variant.values.as_slice() else {
        unreachable!("only a survey of two or more keys has heat maps")
    };
    Place { map, row, column }
}

/// The range of one figure over all its maps.
struct Scale {
    figure: Figure,
    least: f64,
    most: f64,
}

impl Scale {
    fn new(figure: Figure, groups: &[Group]) -> Self {
        let values = || groups.iter().map(|group| figure.of(&group.sample()));
        Self { figure, least: values().fold(f64::INFINITY, f64::min), most: values().fold(0.0, f64::max) }
    }

    fn cell(&self, group: &Group) -> Markup {
        let sample = group.sample();
        let heat = (self.figure.of(&sample) - self.least) / (self.most - self.least).max(f64::EPSILON);
        let lightness = 96.0 - 70.0 * heat;
        let ink = if heat > 0.6 { "#fff" } else { "#000" };
        let style = format!("background: hsl(214 75% {lightness:.0}%); color: {ink}");
        html! { td style=(style) { (self.figure.shown(&sample)) } }
    }
}

/// Names the map that `group` is in.
fn caption(figure: Figure, earlier_keys: &[String], group: &Group) -> Markup {
    html! {
        figcaption {
            b { (figure) } " of " (group.bot)
            @for (key, value) in earlier_keys.iter().zip(place(group).map) { ", " (key) " " (value) }
        }
    }
}

fn heat_map(groups: &[&Group], down: &str, across: &str, scale: &Scale) -> Markup {
    let rows: Vec<_> = groups.chunk_by(|a, b| place(a).row == place(b).row).collect();
    html! {
        table.heat {
            tr {
                th {}
                th.across colspan=(rows[0].len()) { (across) }
            }
            tr {
                th { (down) }
                @for group in rows[0] { th { (place(group).column) } }
            }
            @for row in rows {
                tr {
                    th { (place(row[0]).row) }
                    @for group in row { (scale.cell(group)) }
                }
            }
        }
    }
}
