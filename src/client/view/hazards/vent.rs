//! Draws the vent round the hub: a grille that reddens as it heats, a gauge round its edge, and then the flare.

use crate::{client::view::prelude::*, model::VentState, snapshot::Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_vent.in_set(Draw::Warnings));
}

fn draw_vent(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let Snapshot { tuning, vent: Some(state), outcome, .. } = &*snapshot else { return };
    let radii = [tuning.arena.hub_radius, tuning.vent.radius.min(tuning.arena.radius)];
    let [inner, outer] = radii;
    if outer <= inner {
        return;
    }
    let state = if *outcome == Some(Outcome::Won) { VentState::Heating(0.0) } else { *state };
    let heat = if let VentState::Heating(heat) = state { heat } else { 1.0 };
    draw_grille(radii, Tone::Void.at(0.55), sketch.on(Layer::Floor));
    if heat == 0.0 {
        return;
    }

    let pen = sketch.on(Layer::Low);
    draw_grille(radii, Tone::Danger.at(0.85 * heat), pen);
    pen.arc(Vec2::ZERO, outer, arc_from_top(heat), 8.0, Tone::Void);
    pen.arc(Vec2::ZERO, outer, arc_from_top(heat), 4.5, Tone::Danger);
    match state {
        VentState::Heating(_) => {}
        VentState::Warning(wait) => {
            let progress = 1.0 - (wait.seconds_left() / tuning.vent.warning_seconds).min(1.0);
            let reached = inner.lerp(outer, progress);
            pen.fan(Vec2::ZERO, [0.0, TAU], &[(inner, Tone::Danger.at(0.35)), (reached, Tone::Danger.at(0.35))]);
            for outward in spokes(4, PI / 4.0) {
                draw_warning_sign(outward * inner.midpoint(outer), pen);
            }
        }
        VentState::Flaring(_) => draw_flare(radii, clock.seconds, pen),
    }
}

/// Three rings of slots.
fn draw_grille([inner, outer]: [f32; 2], paint: Paint, pen: &mut Pen) {
    const SLOTS: u32 = 12;
    for fraction in [0.3, 0.56, 0.82] {
        let radius = inner.lerp(outer, fraction);
        for outward in spokes(SLOTS, 0.0) {
            let half = outward.perp() * 0.38 * TAU * radius / SLOTS as f32;
            pen.line(outward * radius - half, outward * radius + half, 0.11 * (outer - inner), paint);
        }
    }
}

/// A sign says what the colour does, to an eye that sees none.
fn draw_warning_sign(at: Vec2, pen: &mut Pen) {
    for (size, tone) in [(27.0, Tone::Void), (21.0, Tone::White)] {
        let [top, left, right] =
            [90.0_f32, 210.0, 330.0].map(|degrees| at + Vec2::from_angle(degrees.to_radians()) * size);
        pen.quad([top, left, right, top], tone);
    }
    pen.line(at + Vec2::Y * 12.0, at - Vec2::Y, 4.0, Tone::Void);
    pen.disc(at - Vec2::Y * 6.0, 2.4, Tone::Void);
}

fn draw_flare([inner, outer]: [f32; 2], seconds: f32, pen: &mut Pen) {
    pen.fan(Vec2::ZERO, [0.0, TAU], &[(inner, Tone::Danger.at(0.9)), (outer, Tone::Danger.at(0.7))]);
    for (jet, outward) in spokes(28, 0.0).enumerate() {
        let length = 0.7 + 0.3 * ops::sin(14.0 * seconds + 2.4 * jet as f32);
        pen.sliver(outward * inner, outward * inner.lerp(outer, length), 9.0, Tone::White.at(0.7));
    }
}
