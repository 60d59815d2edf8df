//! Every death explains itself.

use super::{Framing, prelude::*};
use crate::{
    Cause,
    client::{menus::Menus, session::DeathScene},
};

pub(crate) fn explain_death(death: &DeathScene, tuning: &Tuning) -> String {
    let distance = death.blow.closest.map_or(0.0, |(at, beam)| beam.distance(at));
    let kill_radius = tuning.laser.kill_radius;
    match death.blow.cause {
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

pub(super) fn draw_death(
    (tuning, run, session, menus, framing): (Res<Tuning>, Res<Run>, Res<Session>, Res<Menus>, Res<Framing>),
    mut sketch: ResMut<Sketch>,
    mut labels: ResMut<Labels>,
) {
    const TEXT_SIZE: f32 = 26.0;
    // In the lab the hero stands idle among robots, and only the beam is of interest.
    let is_notable = |death: &DeathScene| run.setup.mode != Mode::Lab || death.blow.cause != Cause::Robot;
    let Some(death) = session.death.filter(is_notable) else { return };
    let pen = sketch.on(Layer::Top);
    pen.ring(death.at, 34.0 + 120.0 * (1.0 - 5.0 * death.seconds_shown).max(0.0), 2.5, Tone::White);
    if let Some((at, beam)) =
        death.blow.closest.filter(|_| matches!(death.blow.cause, Cause::Laser | Cause::Halo | Cause::Sniper))
    {
        // Outlined, since it may lie across the beam's white heart.
        let closest = beam.closest_point(at).into();
        for (grown, tone) in [(2.0, Tone::Void), (0.0, Tone::White)] {
            pen.line(at, closest, 2.5 + 2.0 * grown, tone);
            pen.disc(closest, 3.5 + grown, tone);
            pen.disc(at, 3.5 + grown, tone);
        }
    }
    if !menus.is_open() {
        let text = explain_death(&death, &tuning);
        let half = Vec2::new(0.29 * TEXT_SIZE * text.len() as f32, 0.0) * framing.zoom;
        let at = Vec2::new(0.3 * death.at.x, death.at.y - 110.0 * framing.zoom * death.at.y.signum());
        pen.line(at - half, at + half, 2.0 * TEXT_SIZE * framing.zoom, Tone::Void.at(0.98));
        labels.put(text, at, TEXT_SIZE, Tone::White);
    }
}
