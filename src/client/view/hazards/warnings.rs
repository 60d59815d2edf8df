//! Warns of where a beam is about to be.

use super::shapes::{VisibleBeam, arms_in, is_laser_turning, outlined_dashes, visible_part};
use crate::{
    client::view::prelude::*,
    model::{LaserMove, LitBeam},
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    let of_turning_arms = (light_rim_lamps, draw_arrows).chain().run_if(is_laser_turning);
    app.add_systems(Update, (of_turning_arms, draw_coming_beams.run_if(is_yet_to_win)).chain().in_set(Draw::Warnings));
}

fn is_yet_to_win(snapshot: Res<Snapshot>) -> bool {
    snapshot.outcome != Some(Outcome::Won)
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
    let pen = sketch.on(Layer::Low);
    for warning in &beams.warnings {
        let beam = LitBeam { line: warning.line, widening: warning.widening };
        let Some(VisibleBeam { ends: [from, to], kill_radius }) = visible_part(beam, tuning) else { continue };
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

/// Once a reverse or a surge has been called, arrows stream away from each arm the way that it is about to go. Before
/// a brake, bars stand in its way.
fn draw_arrows(snapshot: Res<Snapshot>, clock: Res<Clock>, mut sketch: ResMut<Sketch>) {
    let laser = &snapshot.laser;
    let called = match laser.shift {
        _ if laser.reversing.is_running() => LaserMove::Reverse,
        Some(shift) if shift.warning.is_running() => shift.laser_move(),
        _ => return,
    };
    let pen = sketch.on(Layer::Air);
    let drift = if called == LaserMove::Brake { 0.0 } else { (clock.seconds * 4.0).fract() };
    for arm in arms_in(0.0, &snapshot, &clock).filter(|arm| arm.pulse.is_lit()) {
        let forward = arm.direction.perp() * arm.spin.signum();
        let way = if called == LaserMove::Reverse { -forward } else { forward };
        // An arrow that points nowhere is a bar.
        let pointing = if called == LaserMove::Brake { Vec2::ZERO } else { way };
        for fraction in [0.25, 0.5, 0.75] {
            let on_arm = arm.pivot + arm.direction * arm.inner.lerp(arm.outer, fraction);
            for arrow in [0.0, 1.0, 2.0] {
                let distance = snapshot.tuning.laser.kill_radius + 22.0 + 24.0 * (arrow + drift);
                outlined_arrow(pen, on_arm + way * distance, pointing, arm.direction);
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
