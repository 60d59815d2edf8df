//! Warns of where a beam is about to be. A warning is red with a dark outline, so it reads against anything.

use super::shapes::{arms_in, is_laser_on, visible_part};
use crate::{
    client::view::prelude::*,
    model::{Arm, Power},
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    let of_turning_arms = (draw_forecast, light_rim_lamps, draw_reverse_arrows).chain().run_if(is_laser_turning);
    app.add_systems(Update, (of_turning_arms, draw_coming_beams.run_if(is_yet_to_win)).chain().in_set(Draw::Warnings));
}

fn is_laser_turning(snapshot: Res<Snapshot>, clock: Res<Clock>) -> bool {
    is_laser_on(&snapshot, &clock) && matches!(snapshot.laser.power, Power::On)
}

fn is_yet_to_win(snapshot: Res<Snapshot>) -> bool {
    snapshot.outcome != Some(Outcome::Won)
}

fn outlined_dashes(pen: &mut Pen, [from, to]: [Vec2; 2], width: f32, strength: f32) {
    pen.dashes(from, to, width + 3.0, Tone::Void.at(strength));
    pen.dashes(from, to, width, Tone::Danger.at(strength));
}

/// Each arm has a wedge with a dashed edge ahead of it, and streaks of afterglow behind.
fn draw_forecast(snapshot: Res<Snapshot>, clock: Res<Clock>, detail: Res<Detail>, mut sketch: ResMut<Sketch>) {
    let widest = widest_wedge(&snapshot.laser.arms, snapshot.tuning.arena.radius);
    for (index, arm) in snapshot.laser.arms.iter().enumerate() {
        let most_seconds = widest / arm.spin.abs();
        let seconds_ahead = snapshot.tuning.laser.forecast_seconds.min(most_seconds);
        let seconds_behind = most_seconds.min(0.7);

        let pen = sketch.on(Layer::Floor);
        draw_wedge(&sample_sweep(index, seconds_ahead, &snapshot, &clock), pen);
        if *detail == Detail::High {
            draw_afterglow(&sample_sweep(index, -seconds_behind, &snapshot, &clock), pen);
        }
        if let Some(edge) = arm_ends_in(seconds_ahead, index, &snapshot, &clock) {
            outlined_dashes(sketch.on(Layer::Low), edge, 2.6, 0.95);
        }
    }
}

/// The angle at which the wedges together cover a fifth of the floor. With more, the floor would be red wherever one
/// looked, and a wedge would say nothing.
fn widest_wedge(arms: &[Arm], arena_radius: f32) -> f32 {
    const MOST_OF_THE_FLOOR: f32 = 0.2;
    let disc = |radius: f32| (radius.min(arena_radius) / arena_radius).powi(2);
    let floors_a_turn: f32 = arms.iter().map(|arm| disc(arm.outer) - disc(arm.inner)).sum();
    TAU * MOST_OF_THE_FLOOR / floors_a_turn.max(1.0)
}

/// Where an arm is, part of the way through a sweep.
struct ArmSample {
    /// The fraction is 0 for the arm as it is drawn, and 1 at the far end of the sweep.
    fraction: f32,
    ends: [Vec2; 2],
}

/// Follows one arm for `seconds` into the future, or into the past if `seconds` is negative.
fn sample_sweep(arm_index: usize, seconds: f32, snapshot: &Snapshot, clock: &Clock) -> Vec<ArmSample> {
    const STEPS: u32 = 8;
    let mut samples = Vec::new();
    for step in 0..=STEPS {
        let fraction = step as f32 / STEPS as f32;
        if let Some(ends) = arm_ends_in(seconds * fraction, arm_index, snapshot, clock) {
            samples.push(ArmSample { fraction, ends });
        }
    }
    samples
}

/// The ends of that part of an arm which will be inside the arena in `seconds`.
fn arm_ends_in(seconds: f32, arm_index: usize, snapshot: &Snapshot, clock: &Clock) -> Option<[Vec2; 2]> {
    let arm = arms_in(seconds, snapshot, clock).nth(arm_index)?;
    let line = arm.line().inside_disc(snapshot.tuning.arena.radius)?;
    Some([line.start().into(), line.end().into()])
}

fn draw_wedge(sweep: &[ArmSample], pen: &mut Pen) {
    pen.strip(sweep.iter().map(|&ArmSample { fraction, ends: [from, to] }| {
        let paint = Tone::Danger.at(0.28 - 0.2 * fraction);
        [(from, paint), (to, paint)]
    }));
}

/// Each streak is the fading path of one point of the arm.
fn draw_afterglow(sweep: &[ArmSample], pen: &mut Pen) {
    const STREAKS: u32 = 14;
    /// A streak's width is this fraction of the arm's length.
    const WIDTH: f32 = 0.007;
    for streak in 0..STREAKS {
        let streak = streak as f32;
        let along_arm = (streak + jitter(streak)) / STREAKS as f32;
        let length = 0.4 + 0.6 * jitter(streak + 0.5);
        let samples = sweep.iter().filter(|sample| sample.fraction <= length);
        pen.strip(samples.map(|&ArmSample { fraction, ends: [from, to] }| {
            let paint = Tone::Danger.light(0.4 * (1.0 - fraction / length).powi(2));
            [(from.lerp(to, along_arm), paint), (from.lerp(to, along_arm + WIDTH), paint)]
        }));
    }
}

/// A lamp on the rim is lit while an arm is about to pass it.
fn light_rim_lamps(snapshot: Res<Snapshot>, framing: Res<Framing>, mut sketch: ResMut<Sketch>) {
    const LAMPS: u32 = 144;
    let Snapshot { tuning, laser, .. } = &*snapshot;
    let pen = sketch.on(Layer::Low);
    let reach = tuning.arena.radius.min(tuning.laser.outer_radius);
    for outward in spokes(LAMPS, 0.0) {
        if laser.seconds_until(outward * reach, tuning) < tuning.laser.forecast_seconds {
            let middle = outward * 495.0 * framing.zoom;
            let along_rim = outward.perp() * framing.zoom;
            pen.line(middle - along_rim * 11.0, middle + along_rim * 11.0, 18.0 * framing.zoom, Tone::Void);
            pen.line(middle - along_rim * 8.0, middle + along_rim * 8.0, 11.0 * framing.zoom, Tone::Danger);
        }
    }
}

/// A beam's warning is dashed at first. In its last second, two lines close in on the edges of the kill zone.
fn draw_coming_beams(snapshot: Res<Snapshot>, mut sketch: ResMut<Sketch>) {
    const URGENT_SECONDS: f32 = 2.0;
    let Snapshot { tuning, beams, .. } = &*snapshot;
    let kill_radius = tuning.laser.kill_radius;
    let pen = sketch.on(Layer::Low);
    for warning in &beams.warnings {
        let Some([from, to]) = visible_part(warning.line, tuning) else { continue };
        if warning.seconds < 1.0 {
            pen.line(from, to, 2.0 * kill_radius, Tone::Danger.at(0.35 * (1.0 - warning.seconds)));
            let across = (to - from).normalize_or(Vec2::X).perp() * (kill_radius + 30.0 * warning.seconds);
            for side in [across, -across] {
                pen.line(from + side, to + side, 1.6, Tone::Danger.at(1.0 - 0.7 * warning.seconds));
            }
        }
        let urgency = (1.0 - warning.seconds / URGENT_SECONDS).max(0.0);
        outlined_dashes(pen, [from, to], 2.0 + 1.5 * urgency, 0.45 + 0.55 * urgency);
    }
}

/// Once a reverse has been called, arrows stream away from each arm the way that it is about to turn.
fn draw_reverse_arrows(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    if !snapshot.laser.reversing.is_running() {
        return;
    }
    let pen = sketch.on(Layer::Air);
    let drift = (clock.seconds * 4.0).fract();
    for arm in arms_in(0.0, &snapshot, &clock) {
        let backward = -arm.direction.perp() * arm.spin.signum();
        for fraction in [0.25, 0.5, 0.75] {
            let on_arm = arm.pivot + arm.direction * arm.inner.lerp(arm.outer, fraction);
            for arrow in [0.0, 1.0, 2.0] {
                let distance = snapshot.tuning.laser.kill_radius + 22.0 + 24.0 * (arrow + drift);
                outlined_arrow(pen, on_arm + backward * distance, backward, arm.direction);
            }
        }
    }
}

fn outlined_arrow(pen: &mut Pen, tip: Vec2, pointing: Vec2, across: Vec2) {
    for (width, tone) in [(9.0, Tone::Void), (5.0, Tone::Danger)] {
        for wing in [across, -across] {
            pen.line(tip, tip + (wing - pointing) * 15.0, width, tone);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_arms_share_the_same_fifth_of_the_floor_and_pieces_of_one_arm_count_as_one() {
        let arm = |inner, outer| Arm::new(Vec2::ZERO, 0.0, [inner, outer], 1.0);
        let degrees = |arms: &[Arm]| widest_wedge(arms, 480.0).to_degrees().round();
        assert_eq!(degrees(&[arm(0.0, 480.0)]), 72.0);
        assert_eq!(degrees(&[arm(0.0, 480.0), arm(0.0, 900.0)]), 36.0);
        assert_eq!(degrees(&[arm(0.0, 200.0), arm(300.0, 480.0)]), 72.0);
    }
}
