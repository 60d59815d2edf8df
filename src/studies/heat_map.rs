//! Two varied keys as tables whose cells are shaded by their figure.

use maud::{Markup, html};

use super::{
    figure::Figure,
    survey::{Group, Results},
};

const FIGURES: [Figure; 3] = [Figure::SECONDS, Figure::SCORE, Figure::WinShare];

impl Results<'_> {
    /// The last key runs across, and the one before it down. Any earlier keys get a map for each of their values.
    pub(super) fn heat_maps(&self) -> Markup {
        let [ref earlier @ .., ref down, ref across] = self.survey.keys[..] else { return html! {} };
        let by_bot: Vec<_> = self.survey.bots.iter().map(|&bot| self.groups_of(bot)).collect();
        let fixed = |group: &Group| group.variant.values[..earlier.len()].to_vec();
        html! {
            h2 { (down) " against " (across) }
            p { "Darker is more. Each figure has one scale for all its maps." }
            @for figure in FIGURES {
                @let values = || self.groups.iter().map(|group| figure.of(&group.sample()));
                @let range = [values().fold(f64::INFINITY, f64::min), values().fold(0.0, f64::max)];
                .charts { @for groups in by_bot.iter().flat_map(|groups| groups.chunk_by(|a, b| fixed(a) == fixed(b))) {
                    @let rest: String = earlier.iter().zip(fixed(groups[0])).map(|(key, value)| format!(", {key} {value}")).collect();
                    figure {
                        figcaption { b { (figure) } " of " (groups[0].bot) (rest) }
                        (heat_map(groups, [down, across], figure, range))
                    }
                } }
            }
        }
    }
}

fn heat_map(groups: &[&Group], [down, across]: [&str; 2], figure: Figure, [least, most]: [f64; 2]) -> Markup {
    let value =
        |group: &Group, from_last: usize| group.variant.values[group.variant.values.len() - 1 - from_last].clone();
    let rows: Vec<_> = groups.chunk_by(|a, b| value(a, 1) == value(b, 1)).collect();
    html! { table.heat {
        tr { th {} th.across colspan=(rows[0].len()) { (across) } }
        tr { th { (down) } @for group in rows[0] { th { (value(group, 0)) } } }
        @for row in &rows { tr {
            th { (value(row[0], 1)) }
            @for group in *row {
                @let heat = (figure.of(&group.sample()) - least) / (most - least).max(f64::EPSILON);
                @let ink = if heat > 0.6 { "#fff" } else { "#000" };
                td style=(format!("background: hsl(214 75% {:.0}%); color: {ink}", 96.0 - 70.0 * heat)) { (figure.shown(&group.sample())) }
            }
        } }
    } }
}
