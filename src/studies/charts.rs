//! The report's charts, each as SVG text.

use std::{f32::consts::TAU, ops::Range};

use bevy_math::Vec2;
use plotters::{coord::types::RangedCoordf64, prelude::*};

use super::{
    figure::CAUSES,
    figures::{Figures, Median},
    survey::Group,
};
use crate::snapshot::{Cause, Outcome};

pub(crate) type Drawn<T> = Result<T, DrawingAreaErrorKind<std::io::Error>>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

const WIDE: (u32, u32) = (510, 330);
const SMALL: (u32, u32) = (335, 270);

pub(super) fn colour(index: usize) -> RGBColor {
    const COLOURS: [u32; 10] =
        [0x1f6fd0, 0xe8890c, 0x14967f, 0xb23aa8, 0x555f70, 0xd63a3a, 0x63b8ee, 0x8a5a2b, 0x9aa800, 0x111111];
    let [_, red, green, blue] = COLOURS[index % COLOURS.len()].to_be_bytes();
    RGBColor(red, green, blue)
}

/// What runs along the bottom of a chart.
enum Across<'a> {
    Numbers(Range<f64>),
    /// At 0, 1, 2 and so on.
    Names(&'a [String]),
}

fn chart(
    size: (u32, u32),
    [x_title, y_title]: [&str; 2],
    across: Across,
    top: f64,
    draw: impl FnOnce(&mut Chart) -> Drawn<()>,
) -> Drawn<String> {
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        let (range, labels) = match &across {
            Across::Numbers(range) => (range.clone(), 6),
            Across::Names(names) => (-0.5..names.len() as f64 - 0.5, names.len() + 1),
        };
        let label = |x: &f64| match across {
            Across::Numbers(_) => format!("{x:.0}"),
            Across::Names(names) => {
                names.get(x.round() as usize).filter(|_| (x - x.round()).abs() < 0.01).cloned().unwrap_or_default()
            }
        };
        let mut chart = ChartBuilder::on(&area)
            .margin(12)
            .x_label_area_size(42)
            .y_label_area_size(size.0 / 6)
            .build_cartesian_2d(range, 0.0..top.max(1.0) * 1.05)?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .label_style(("sans-serif", 16))
            .x_labels(labels)
            .y_labels(6)
            .x_label_formatter(&label)
            .y_label_formatter(&|y| format!("{}", (y * 100.0).round() / 100.0))
            .x_desc(x_title)
            .y_desc(y_title)
            .draw()?;
        draw(&mut chart)?;
    }
    Ok(svg)
}

pub(super) fn medians(
    by_bot: &[Vec<&Group>],
    key: &str,
    values: &[String],
    title: &str,
    pick: fn(&Figures) -> Median,
) -> Drawn<String> {
    // One run has no interval, and is drawn as a point.
    let pick = |figures| match pick(figures) {
        found @ Median { median, low: f64::NEG_INFINITY, .. } => Median { low: median, high: median, ..found },
        found => found,
    };
    let top = by_bot.iter().flatten().map(|group| pick(&group.figures).high).fold(0.0, f64::max);
    chart(WIDE, [key, title], Across::Names(values), top, |chart| {
        for (index, groups) in by_bot.iter().enumerate() {
            // Side by side, so that one bot's interval does not hide another's.
            let nudge = ((index as f64 + 0.5) / by_bot.len() as f64 - 0.5) * if values.len() == 1 { 0.9 } else { 0.25 };
            let points = || groups.iter().enumerate().map(|(x, group)| (x as f64 + nudge, pick(&group.figures)));
            chart.draw_series(LineSeries::new(points().map(|(x, y)| (x, y.median)), colour(index).stroke_width(2)))?;
            chart.draw_series(
                points().map(|(x, y)| ErrorBar::new_vertical(x, y.low, y.median, y.high, colour(index).filled(), 8)),
            )?;
        }
        Ok(())
    })
}

pub(super) fn survival(groups: &[&Group]) -> Drawn<String> {
    let longest = |group: &Group| group.trials.iter().map(|trial| trial.report.seconds).fold(1.0, f64::max);
    let end = groups.iter().map(|group| longest(group)).fold(0.0, f64::max);
    chart(SMALL, ["seconds", "% alive"], Across::Numbers(0.0..end), 100.0, |chart| {
        for (index, group) in groups.iter().enumerate() {
            let mut losses: Vec<_> = group
                .trials
                .iter()
                .map(|trial| &trial.report)
                .filter(|report| report.outcome == Some(Outcome::Lost))
                .map(|report| report.seconds)
                .collect();
            losses.sort_by(f64::total_cmp);
            let alive = |lost: usize| 100.0 * (1.0 - lost as f64 / group.trials.len() as f64);
            let steps = losses
                .iter()
                .enumerate()
                .flat_map(|(lost, &seconds)| [(seconds, alive(lost)), (seconds, alive(lost + 1))]);
            let curve = [(0.0, 100.0)].into_iter().chain(steps).chain([(longest(group), alive(losses.len()))]);
            chart.draw_series(LineSeries::new(curve, colour(index).stroke_width(2)))?;
        }
        Ok(())
    })
}

pub(super) fn causes(groups: &[&Group], key: &str, values: &[String]) -> Drawn<String> {
    let per_run = |group: &Group, cause: Cause| {
        f64::from(group.figures.deaths.get(&cause.to_string()).copied().unwrap_or(0)) / group.trials.len() as f64
    };
    let top = groups.iter().map(|group| CAUSES.iter().map(|&cause| per_run(group, cause)).sum()).fold(0.0, f64::max);
    chart(SMALL, [key, "lives"], Across::Names(values), top, |chart| {
        for (x, group) in groups.iter().enumerate() {
            let mut floor = 0.0;
            for (index, cause) in CAUSES.into_iter().enumerate() {
                let ceiling = floor + per_run(group, cause);
                chart.draw_series([Rectangle::new(
                    [(x as f64 - 0.35, floor), (x as f64 + 0.35, ceiling)],
                    colour(index).filled(),
                )])?;
                floor = ceiling;
            }
        }
        Ok(())
    })
}

pub(super) fn death_map(groups: &[&Group], radius: f32) -> Drawn<String> {
    const MOST_DOTS: usize = 3000;
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (SMALL.0, SMALL.0)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area).margin(12).build_cartesian_2d(-radius..radius, -radius..radius)?;
        let wall = (0..=90).map(|step| (Vec2::from_angle(TAU * step as f32 / 90.0) * radius).into());
        chart.draw_series(LineSeries::new(wall, BLACK))?;
        chart.draw_series([Cross::new((0.0, 0.0), 4, BLACK)])?;
        let deaths: Vec<_> =
            groups.iter().flat_map(|group| &group.trials).flat_map(|trial| &trial.report.deaths).collect();
        chart.draw_series(deaths.iter().step_by(deaths.len() / MOST_DOTS + 1).map(|death| {
            let index = CAUSES.iter().position(|&cause| cause == death.cause).unwrap_or_default();
            Circle::new(death.position.into(), 3, colour(index).mix(0.6).filled())
        }))?;
    }
    Ok(svg)
}
