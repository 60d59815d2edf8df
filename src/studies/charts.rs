//! Draws the charts of the HTML page, each as SVG text.

use std::{f32::consts::TAU, ops::Range};

use bevy_math::Vec2;
use plotters::{coord::types::RangedCoordf64, prelude::*};

use super::{
    figure::CAUSES,
    figures::{Figures, Median},
    survey::Group,
    wave_table::WaveFigure,
};
use crate::snapshot::{Cause, Outcome};

pub(crate) type ChartResult<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

const WIDE: (u32, u32) = (510, 330);
const SMALL: (u32, u32) = (335, 270);

/// The colour of the series at `index`, in a chart and in its legend.
pub(super) fn colour(index: usize) -> RGBColor {
    const COLOURS: [u32; 10] =
        [0x1f6fd0, 0xe8890c, 0x14967f, 0xb23aa8, 0x555f70, 0xd63a3a, 0x63b8ee, 0x8a5a2b, 0x9aa800, 0x111111];
    let [_, red, green, blue] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(red, green, blue)
}

/// What runs along the bottom of a chart.
enum XAxis<'a> {
    Numbers(Range<f64>),
    /// The names stand at 0, 1, 2 and so on.
    Names(&'a [String]),
}

impl XAxis<'_> {
    fn range(&self) -> Range<f64> {
        match self {
            Self::Numbers(range) => range.clone(),
            Self::Names(names) => -0.5..names.len() as f64 - 0.5,
        }
    }

    fn most_labels(&self) -> usize {
        match self {
            Self::Numbers(_) => 6,
            Self::Names(names) => names.len() + 1,
        }
    }

    fn label(&self, x: f64) -> String {
        let is_whole = (x - x.round()).abs() < 0.01;
        match self {
            Self::Numbers(_) if is_whole => format!("{:.0}", x.abs()),
            Self::Names(names) if is_whole => names.get(x.round() as usize).cloned().unwrap_or_default(),
            Self::Numbers(_) | Self::Names(_) => String::new(),
        }
    }
}

/// Draws the axes, with room for values from 0 to `top`, and lets `draw` fill them.
fn chart(
    size: (u32, u32),
    [x_title, y_title]: [&str; 2],
    x_axis: XAxis,
    top: f64,
    draw: impl FnOnce(&mut Chart) -> ChartResult<()>,
) -> ChartResult<String> {
    let (width, _) = size;
    let mut svg = String::new();
    // The backend borrows `svg`, and finishes the text when it is dropped at the end of this block.
    {
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(width / 6)
            .build_cartesian_2d(x_axis.range(), 0.0..top.max(1.0) * 1.05)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .label_style(("sans-serif", 16))
            .x_labels(x_axis.most_labels())
            .y_labels(6)
            .x_label_formatter(&|&x| x_axis.label(x))
            .y_label_formatter(&|y| format!("{}", (y * 100.0).round() / 100.0))
            .x_desc(x_title)
            .y_desc(y_title)
            .draw()?;
        draw(&mut chart)?;
    }
    Ok(svg)
}

/// A line for each bot through the medians that `pick` takes, one for each of the `values` of `key`.
pub(super) fn medians(
    by_bot: &[Vec<&Group>],
    key: &str,
    values: &[String],
    title: &str,
    pick: fn(&Figures) -> Median,
) -> ChartResult<String> {
    let median_of = |group: &Group| with_finite_ends(pick(&group.figures));
    let top = by_bot.iter().flatten().map(|group| median_of(group).high).fold(0.0, f64::max);
    // The bots stand side by side, so that one's interval does not hide another's.
    let spread = if values.len() == 1 { 0.9 } else { 0.25 };
    let key = if key.is_empty() { "the bots, side by side" } else { key };
    chart(WIDE, [key, title], XAxis::Names(values), top, |chart| {
        for (index, groups) in by_bot.iter().enumerate() {
            let colour = colour(index);
            let nudge = ((index as f64 + 0.5) / by_bot.len() as f64 - 0.5) * spread;
            let points = || groups.iter().enumerate().map(|(x, group)| (x as f64 + nudge, median_of(group)));
            let line = points().map(|(x, y)| (x, y.median));
            let bars = points().map(|(x, y)| ErrorBar::new_vertical(x, y.low, y.median, y.high, colour.filled(), 8));
            chart.draw_series(LineSeries::new(line, colour.stroke_width(2)))?;
            chart.draw_series(bars)?;
        }
        Ok(())
    })
}

/// One run has no interval, and is drawn as a point.
fn with_finite_ends(found: Median) -> Median {
    if found.low.is_finite() { found } else { Median { low: found.median, high: found.median, ..found } }
}

/// A line for each group that shows how many of its runs are not yet lost, as time goes by.
///
/// This chart, like those below, takes its scale from `all` the groups, since it stands beside those of other bots.
pub(super) fn survival(groups: &[&Group], all: &[Group]) -> ChartResult<String> {
    let end = all.iter().map(longest_seconds).fold(0.0, f64::max);
    chart(SMALL, ["seconds", "% alive"], XAxis::Numbers(0.0..end), 100.0, |chart| {
        for (index, group) in groups.iter().enumerate() {
            chart.draw_series(LineSeries::new(survival_curve(group), colour(index).stroke_width(2)))?;
        }
        Ok(())
    })
}

fn longest_seconds(group: &Group) -> f64 {
    group.reports().map(|report| report.seconds).fold(1.0, f64::max)
}

/// The corners of a staircase that goes down by a step at each lost run.
fn survival_curve(group: &Group) -> Vec<(f64, f64)> {
    let lost_runs = group.reports().filter(|report| report.outcome == Some(Outcome::Lost));
    let mut losses: Vec<_> = lost_runs.map(|report| report.seconds).collect();
    losses.sort_by(f64::total_cmp);

    let percent_alive = |lost: usize| 100.0 * (1.0 - lost as f64 / group.seeded_runs.len() as f64);
    let mut curve = vec![(0.0, 100.0)];
    for (lost, &seconds) in losses.iter().enumerate() {
        curve.push((seconds, percent_alive(lost)));
        curve.push((seconds, percent_alive(lost + 1)));
    }
    curve.push((longest_seconds(group), percent_alive(losses.len())));
    curve
}

/// A bar for each group, in which the lives lost in an average run are stacked by cause.
pub(super) fn causes(groups: &[&Group], all: &[Group], key: &str, values: &[String]) -> ChartResult<String> {
    let height = |group: &Group| CAUSES.iter().map(|&cause| deaths_a_run(group, cause)).sum::<f64>();
    let top = all.iter().map(height).fold(0.0, f64::max);
    let key = if key.is_empty() { "all runs" } else { key };
    chart(SMALL, [key, "lives lost a run"], XAxis::Names(values), top, |chart| {
        for (x, group) in groups.iter().enumerate() {
            let mut floor = 0.0;
            for (index, cause) in CAUSES.into_iter().enumerate() {
                let ceiling = floor + deaths_a_run(group, cause);
                let corners = [(x as f64 - 0.35, floor), (x as f64 + 0.35, ceiling)];
                chart.draw_series([Rectangle::new(corners, colour(index).filled())])?;
                floor = ceiling;
            }
        }
        Ok(())
    })
}

/// A dot for each wave that each group met. Waves that share a slot have a dot each, one above the other.
pub(super) fn by_wave(groups: &[&Group], all: &[Group], figure: WaveFigure) -> ChartResult<String> {
    let waves = || all.iter().flat_map(|group| &group.figures.waves);
    let top = waves().filter_map(|wave| figure.of(wave)).fold(0.0, f64::max);
    let first = f64::from(waves().map(|wave| wave.wave).min().unwrap_or(1));
    let last = f64::from(waves().map(|wave| wave.wave).max().unwrap_or(1));
    chart(SMALL, ["wave", figure.title()], XAxis::Numbers(first - 0.5..last + 0.5), top, |chart| {
        for (index, group) in groups.iter().enumerate() {
            let nudge = ((index as f64 + 0.5) / groups.len() as f64 - 0.5) * 0.6;
            let points =
                group.figures.waves.iter().filter_map(|wave| Some((f64::from(wave.wave) + nudge, figure.of(wave)?)));
            chart.draw_series(points.map(|point| Circle::new(point, 4, colour(index).filled())))?;
        }
        Ok(())
    })
}

fn deaths_a_run(group: &Group, cause: Cause) -> f64 {
    let deaths = group.figures.deaths.get(&cause.to_string()).copied().unwrap_or(0);
    f64::from(deaths) / group.seeded_runs.len() as f64
}

/// An arena of this radius from above, with a dot for each death. Very many deaths are thinned out evenly.
pub(super) fn death_map(groups: &[&Group], radius: f32) -> ChartResult<String> {
    const MOST_DOTS: usize = 3000;
    let deaths: Vec<_> = groups.iter().flat_map(|group| group.reports()).flat_map(|report| &report.deaths).collect();
    let dots = deaths.iter().step_by(deaths.len() / MOST_DOTS + 1).map(|death| {
        let index = CAUSES.iter().position(|&cause| cause == death.cause).unwrap_or_default();
        Circle::new(death.position.into(), 3, colour(index).mix(0.6).filled())
    });
    let wall = (0..=90).map(|step| (Vec2::from_angle(TAU * step as f32 / 90.0) * radius).into());

    let (side, _) = SMALL;
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (side, side)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(12)
            .x_label_area_size(56)
            .y_label_area_size(56)
            .build_cartesian_2d(-radius..radius, -radius..radius)?;
        chart
            .configure_mesh()
            .disable_mesh()
            .label_style(("sans-serif", 16))
            .x_labels(3)
            .y_labels(3)
            .x_label_formatter(&|x| format!("{x:.0}"))
            .y_label_formatter(&|y| format!("{y:.0}"))
            .x_desc("x, in units")
            .y_desc("y, in units")
            .draw()?;
        chart.draw_series(LineSeries::new(wall, BLACK))?;
        chart.draw_series([Cross::new((0.0, 0.0), 4, BLACK)])?;
        chart.draw_series(dots)?;
    }
    Ok(svg)
}
