//! Shows where each arm is about to sweep, and so does whatever a mirror, a lens or a portal makes of it.

use super::shapes::{arms_in, is_laser_turning, outlined_dashes};
use crate::{
    client::view::prelude::*,
    model::{Arm, Optics, Piece},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_forecast.in_set(Draw::Warnings).run_if(is_laser_turning));
}

/// Each arm has a wedge with a dashed edge ahead of it, and streaks of afterglow behind.
fn draw_forecast(snapshot: Res<Snapshot>, clock: Res<Clock>, detail: Res<Detail>, mut sketch: ResMut<Sketch>) {
    let widest = widest_wedge(&snapshot.laser.arms, snapshot.tuning.arena.radius);
    let optics = snapshot.foreseen_optics();
    for (index, arm) in snapshot.laser.arms.iter().enumerate() {
        let most_seconds = widest / arm.spin.abs();
        let seconds_ahead = snapshot.tuning.laser.forecast_seconds.min(most_seconds);
        let ahead = sample_sweep(index, seconds_ahead, &optics, &snapshot, &clock);
        draw_wedges(&ahead, sketch.on(Layer::Floor));
        draw_leading_edges(&ahead, sketch.on(Layer::Low));
        if *detail == Detail::High {
            let behind = sample_sweep(index, -most_seconds.min(0.7), &optics, &snapshot, &clock);
            draw_afterglow(&behind, sketch.on(Layer::Floor));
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

/// What an arm breaks into, part of the way through a sweep.
struct Sample {
    /// The fraction is 0 for the arm as it is drawn, and 1 at the far end of the sweep.
    fraction: f32,
    /// There are none while the arm is dark, or outside the arena.
    pieces: Vec<Piece>,
}

impl Sample {
    /// How many pieces this has that `other` has too, having come the same way.
    fn pieces_shared_with(&self, other: &Self) -> usize {
        let same_stops = self.pieces.iter().zip(&other.pieces).take_while(|(own, theirs)| own.stop == theirs.stop);
        (same_stops.count() + 1).min(self.pieces.len()).min(other.pieces.len())
    }
}

/// Follows one arm for `seconds` into the future, or into the past if `seconds` is negative.
fn sample_sweep(arm_index: usize, seconds: f32, optics: &Optics, snapshot: &Snapshot, clock: &Clock) -> Vec<Sample> {
    let tuning = &snapshot.tuning;
    // Among obstacles the steps must be fine enough to find each one's edges.
    let steps = if optics.obstacles.is_empty() { 8 } else { 24 };
    let mut samples = Vec::new();
    for step in 0..=steps {
        let fraction = step as f32 / steps as f32;
        let mut pieces = Vec::new();
        if let Some(arm) = arms_in(seconds * fraction, snapshot, clock).nth(arm_index).filter(|arm| arm.pulse.is_lit())
            && let Some(line) = arm.line().inside_disc(tuning.arena.radius)
        {
            optics.cast(line, arm.width, 1.0, tuning, &mut pieces);
        }
        samples.push(Sample { fraction, pieces });
    }
    samples
}

/// The floor between two samples is shaded where both have the same piece, as far as the shorter of the two reaches.
fn draw_wedges(sweep: &[Sample], pen: &mut Pen) {
    for [before, after] in sweep.array_windows() {
        for place in 0..before.pieces_shared_with(after) {
            let pieces = [before.pieces[place], after.pieces[place]];
            let is_jump = pieces[0].stop != pieces[1].stop;
            let reach = if is_jump { pieces[0].span().length().min(pieces[1].span().length()) } else { f32::INFINITY };
            pen.strip(pieces.into_iter().zip([before, after]).map(|(piece, sample)| {
                let paint = Tone::Danger.at((0.28 - 0.2 * sample.fraction) * piece.width.clamp(0.6, 1.6));
                [(piece.start, paint), (piece.start.move_towards(piece.end, reach), paint)]
            }));
        }
    }
}

/// Dashes mark the far edge of the sweep, and each place where a thrown beam will first appear.
fn draw_leading_edges(sweep: &[Sample], pen: &mut Pen) {
    for [before, after] in sweep.array_windows() {
        let first_new = if after.fraction == 1.0 { 0 } else { before.pieces_shared_with(after).max(1) };
        for piece in after.pieces.iter().skip(first_new) {
            outlined_dashes(pen, [piece.start, piece.end], 2.6, 0.95);
        }
    }
}

/// Each streak is the fading path of one point of the arm.
fn draw_afterglow(sweep: &[Sample], pen: &mut Pen) {
    const STREAKS: u32 = 14;
    const WIDTH: f32 = 3.0;
    let arms = || sweep.iter().map_while(|sample| Some((sample.fraction, sample.pieces.first()?)));
    let full_length = arms().map(|(_, arm)| arm.span().length()).fold(0.0, f32::max);
    for streak in 0..STREAKS {
        let streak = streak as f32;
        let distance = full_length * (streak + jitter(streak)) / STREAKS as f32;
        let length = 0.4 + 0.6 * jitter(streak + 0.5);
        let reached = arms().take_while(|(fraction, arm)| *fraction <= length && arm.span().length() >= distance);
        pen.strip(reached.map(|(fraction, arm)| {
            let paint = Tone::Danger.light(0.4 * (1.0 - fraction / length).powi(2));
            [distance, distance + WIDTH].map(|along| (arm.start.move_towards(arm.end, along), paint))
        }));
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
