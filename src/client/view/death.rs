//! Every death explains itself.

use super::prelude::*;
use crate::{
    client::{clock::DeathScene, input::Prompts, save::Control},
    snapshot::Cause,
};

pub(crate) fn explain_death(death: &DeathScene, tuning: &Tuning) -> String {
    let distance = death.beam.distance(death.at);
    let kill_radius = tuning.laser.kill_radius;
    match death.cause {
        Cause::Laser => format!("Doom laser: {distance:.1} from the beam, kill radius {kill_radius}"),
        Cause::Sniper if distance <= kill_radius => {
            format!("Sniper: {distance:.1} from the line, kill radius {kill_radius}")
        }
        Cause::Sniper | Cause::Halo => {
            format!("Shield burnt out: {distance:.1} from the beam, halo to {}", tuning.laser.zones().reach())
        }
        Cause::Blast => "A blast took the last of your shield".into(),
        Cause::Robot | Cause::Cannon => "A robot took the last of your shield".into(),
    }
}

/// What to do about it next time.
fn advise(cause: Cause, dash: &str) -> String {
    match cause {
        Cause::Laser => format!("The beam's core kills. Outrun it, or cross with {dash}"),
        Cause::Halo => "The glow burns. Leave it before your shield is gone".into(),
        Cause::Sniper => "Step off a dashed line before it lights".into(),
        Cause::Blast => "Keep out of a bomber's ring".into(),
        Cause::Robot | Cause::Cannon => "Marks slow robots, and scrap mends your shield".into(),
    }
}

pub(super) fn draw_death(
    snapshot: Res<Snapshot>,
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    stage: Res<State<Stage>>,
    framing: Res<Framing>,
    prompts: Prompts,
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    let size = framing.legible(26.0);
    // In the lab the hero stands idle among robots, and only the beam is of interest.
    let is_notable = |death: &DeathScene| *stage != Stage::Lab || death.cause != Cause::Robot;
    let Some(death) = clock.hit_stop.death.filter(is_notable) else { return };
    let pen = sketch.on(Layer::Top);
    pen.ring(death.at, 34.0 + 120.0 * (1.0 - 5.0 * death.seconds_shown).max(0.0), 2.5, Tone::White);
    if matches!(death.cause, Cause::Laser | Cause::Halo | Cause::Sniper) {
        // The line is outlined, since it may lie across the beam's white heart.
        let (at, closest) = (death.at, death.beam.closest_point(death.at).into());
        for (grown, tone) in [(2.0, Tone::Void), (0.0, Tone::White)] {
            pen.line(at, closest, 2.5 + 2.0 * grown, tone);
            pen.disc(closest, 3.5 + grown, tone);
            pen.disc(at, 3.5 + grown, tone);
        }
    }
    if screen.is_in_motion() {
        let (advice, figures) =
            (advise(death.cause, &prompts.button(Control::Dash)), explain_death(&death, &snapshot.tuning));
        let half = Vec2::X * 0.28 * size * advice.len().max(figures.len() * 3 / 4) as f32 * framing.zoom;
        let room = (framing.half_picture().x * framing.zoom - half.x).max(0.0);
        let (at, line) = (
            Vec2::new((0.3 * death.at.x).clamp(-room, room), death.at.y - 130.0 * framing.zoom * death.at.y.signum()),
            size * framing.zoom,
        );
        pen.line(at - half, at + half, 3.2 * line, Tone::Void.at(0.98));
        labels.put(advice, at + Vec2::Y * 0.5 * line, size, Tone::White);
        labels.put(figures, at - Vec2::Y * 0.7 * line, 19.0, Tone::Dim);
    }
}
