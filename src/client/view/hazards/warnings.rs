//! Where it is about to be deadly. A warning is red with a dark outline, so it reads against anything.

use super::shapes::{arms_in, is_laser_on, visible};
use crate::{client::view::prelude::*, model::Power, snapshot::Outcome};

pub(super) fn plugin(app: &mut App) {
    let systems = (draw_forecast, light_rim_lamps, draw_reverse_arrows).chain();
    let is_turning = |snapshot: Res<Snapshot>, clock: Res<Clock>| {
        is_laser_on(&snapshot, &clock) && matches!(snapshot.laser.power, Power::On)
    };
    let is_unwon = |snapshot: Res<Snapshot>| snapshot.outcome != Some(Outcome::Won);
    app.add_systems(
        Update,
        (systems.run_if(is_turning), draw_coming_beams.run_if(is_unwon)).chain().in_set(Draw::Warnings),
    );
}

fn outlined_dashes(pen: &mut Pen, [from, to]: [Vec2; 2], width: f32, strength: f32) {
    pen.dashes(from, to, width + 3.0, Tone::Void.at(strength));
    pen.dashes(from, to, width, Tone::Danger.at(strength));
}

/// Each arm has a wedge with a dashed edge ahead of it, and streaks of afterglow behind.
fn draw_forecast(snapshot: Res<Snapshot>, clock: Res<Clock>, detail: Res<Detail>, mut sketch: ResMut<Sketch>) {
    const STEPS: u32 = 8;
    const STREAKS: u32 = 14;
    let Snapshot { tuning, laser, .. } = &*snapshot;
    for (index, arm) in laser.arms.iter().enumerate() {
        let ends = |seconds: f32| {
            let line = arms_in(seconds, &snapshot, &clock).nth(index)?.line().inside_disc(tuning.arena.radius)?;
            Some([line.start(), line.end()].map(Vec2::from))
        };
        let poses = |seconds: f32| {
            let shares = (0..=STEPS).map(|step| step as f32 / STEPS as f32);
            shares.filter_map(|share| Some((share, ends(seconds * share)?))).collect::<Vec<_>>()
        };
        // A laser so fast that the wedge would lap itself gets a shorter one.
        let longest = 0.5 * PI / arm.spin.abs();
        let ahead = tuning.laser.forecast_seconds.min(longest);
        let pen = sketch.on(Layer::Floor);
        pen.strip(
            poses(ahead).into_iter().map(|(share, ends)| ends.map(|end| (end, Tone::Danger.at(0.3 - 0.15 * share)))),
        );

        let behind = poses(-longest.min(0.7));
        for streak in (0..STREAKS).map(|streak| streak as f32).filter(|_| *detail == Detail::High) {
            let (along, length) = ((streak + jitter(streak)) / STREAKS as f32, 0.4 + 0.6 * jitter(streak + 0.5));
            pen.strip(behind.iter().filter(|(share, _)| *share <= length).map(|&(share, [from, to])| {
                let paint = Tone::Danger.light(0.4 * (1.0 - share / length).powi(2));
                [0.0, 0.007].map(|width| (from.lerp(to, along + width), paint))
            }));
        }
        if let Some(edge) = ends(ahead) {
            outlined_dashes(sketch.on(Layer::Low), edge, 2.6, 0.95);
        }
    }
}

fn light_rim_lamps(snapshot: Res<Snapshot>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    const LAMPS: u32 = 144;
    let (Snapshot { tuning, laser, .. }, pen) = (&*snapshot, sketch.on(Layer::Low));
    let reach = tuning.arena.radius.min(tuning.laser.outer_radius);
    for out in
        spokes(LAMPS, 0.0).filter(|&out| laser.seconds_until(out * reach, tuning) < tuning.laser.forecast_seconds)
    {
        let (middle, half) = (out * 495.0 * framing.zoom, out.perp() * framing.zoom);
        pen.line(middle - half * 11.0, middle + half * 11.0, 18.0 * framing.zoom, Tone::Void);
        pen.line(middle - half * 8.0, middle + half * 8.0, 11.0 * framing.zoom, Tone::Danger);
    }
}

/// A beam's warning is dashed at first, and then closes in on the kill zone's edges as the moment nears.
fn draw_coming_beams(snapshot: Res<Snapshot>, mut sketch: ResMut<Sketch>) {
    const SHOWN_FROM_SECONDS: f32 = 2.0;
    let (Snapshot { tuning, beams, .. }, pen) = (&*snapshot, sketch.on(Layer::Low));
    for warning in &beams.warnings {
        let Some([from, to]) = visible(warning.line, tuning) else { continue };
        let urgency = (1.0 - warning.seconds / SHOWN_FROM_SECONDS).max(0.0);
        if warning.seconds < 1.0 {
            let across = (to - from).normalize_or(Vec2::X).perp() * (tuning.laser.kill_radius + 30.0 * warning.seconds);
            pen.line(from, to, 2.0 * tuning.laser.kill_radius, Tone::Danger.at(0.35 * (1.0 - warning.seconds)));
            for side in [across, -across] {
                pen.line(from + side, to + side, 1.6, Tone::Danger.at(1.0 - 0.7 * warning.seconds));
            }
        }
        outlined_dashes(pen, [from, to], 2.0 + 1.5 * urgency, 0.45 + 0.55 * urgency);
    }
}

fn draw_reverse_arrows(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let pen = sketch.on(Layer::Air);
    for arm in arms_in(0.0, &snapshot, &clock).filter(|_| snapshot.laser.reversing.is_running()) {
        let back = -arm.direction.perp() * arm.spin.signum();
        for (share, step) in [0.25, 0.5, 0.75].into_iter().flat_map(|share| [0.0, 1.0, 2.0].map(|step| (share, step))) {
            let travel = snapshot.tuning.laser.kill_radius + 22.0 + 24.0 * (step + (clock.seconds * 4.0).fract());
            let tip = arm.pivot + arm.direction * arm.inner.lerp(arm.outer, share) + back * travel;
            for (width, tone) in [(9.0, Tone::Void), (5.0, Tone::Danger)] {
                [arm.direction, -arm.direction]
                    .into_iter()
                    .for_each(|wing| pen.line(tip, tip + (wing - back) * 15.0, width, tone));
            }
        }
    }
}
