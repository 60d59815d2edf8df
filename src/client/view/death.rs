//! Shows where the hero died, says what killed it, and gives advice.

use super::prelude::*;
use crate::{
    client::{clock::DeathScene, input::Prompts, save::Control},
    snapshot::Cause,
};

/// What killed the hero.
pub(crate) struct Explanation {
    /// A sentence in a player's words.
    pub story: &'static str,
    /// The distance that was measured, where there is one, for a designer or a doubter.
    pub detail: Option<String>,
}

pub(crate) fn explain_death(death: &DeathScene, tuning: &Tuning) -> Explanation {
    let distance = death.distance();
    let kill_radius = tuning.laser.kill_radius + death.beam.map_or(0.0, |beam| beam.widening);
    // A lens may leave a radius with many digits.
    let kill_radius = (kill_radius * 100.0).round() / 100.0;
    let in_core = Some(format!("You were {distance:.1} from its middle, and it kills within {kill_radius}"));
    let in_halo =
        Some(format!("You were {distance:.1} from it, and it burns within {}", kill_radius + tuning.laser.halo_width));
    let (story, detail) = match death.cause {
        Cause::Laser => ("The laser caught you.", in_core),
        Cause::Sniper if distance <= kill_radius => ("A sniper's shot caught you.", in_core),
        Cause::Sniper | Cause::Halo => ("A beam's glow burnt through your shield.", in_halo),
        Cause::Boss if distance <= kill_radius => ("A boss's beam caught you.", in_core),
        Cause::Boss => ("A boss's attack broke your shield.", None),
        Cause::Vent => ("The hub's vent flared under you.", None),
        Cause::Blast => ("A bomber's blast finished your shield.", None),
        Cause::Robot | Cause::Cannon => ("The robots wore your shield away.", None),
    };
    Explanation { story, detail }
}

/// Says how to avoid such a death next time. `dash` names the button.
fn advise(cause: Cause, dash: &str) -> String {
    match cause {
        Cause::Laser => format!("Outrun it, or cross with {dash}"),
        Cause::Halo => "Leave the glow sooner".into(),
        Cause::Sniper => "Step off a dashed line before it lights".into(),
        Cause::Blast => "Keep out of a bomber's ring".into(),
        Cause::Robot | Cause::Cannon => "Marks slow robots and disarm mites".into(),
        Cause::Boss => format!("Leave what is marked in red, or cross with {dash}"),
        Cause::Vent => "Step off the grille when it reddens".into(),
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
    let Some(death) = clock.hit_stop.death else { return };
    // In the lab the hero stands idle among robots, and only the beam is of interest.
    if *stage == Stage::Lab && death.cause == Cause::Robot {
        return;
    }

    let pen = sketch.on(Layer::Top);
    let closing_radius = 34.0 + 120.0 * (1.0 - 5.0 * death.seconds_shown).max(0.0);
    pen.ring(death.at, closing_radius, 2.5, Tone::White);
    if matches!(death.cause, Cause::Laser | Cause::Halo | Cause::Sniper) {
        draw_line_to_beam(&death, pen);
    }
    // The others play on after one hero's death, and a caption would hide the beam from them.
    if screen.is_in_motion() && death.stops_play {
        let advice = advise(death.cause, &prompts.of(death.seat).button(Control::Dash));
        let Explanation { story, detail } = explain_death(&death, &snapshot.tuning);
        let (upper, lower) = match detail {
            Some(detail) => (format!("{story} {advice}"), detail),
            None => (story.into(), advice),
        };
        draw_caption(upper, lower, death.at, &framing, pen, &mut labels);
    }
}

fn draw_line_to_beam(death: &DeathScene, pen: &mut Pen) {
    let Some(beam) = death.beam else { return };
    let closest = Vec2::from(beam.closest_point(death.at));
    // The line is outlined, since it may lie across the beam's white centre.
    for (outline, tone) in [(2.0, Tone::Void), (0.0, Tone::White)] {
        pen.line(death.at, closest, 2.5 + 2.0 * outline, tone);
        pen.disc(closest, 3.5 + outline, tone);
        pen.disc(death.at, 3.5 + outline, tone);
    }
}

/// Writes two lines on a dark plate, which lies near the death but towards the middle of the arena.
fn draw_caption(upper: String, lower: String, death: Vec2, framing: &Framing, pen: &mut Pen, labels: &mut Labels) {
    let size = framing.legible(26.0);
    let line_height = size * framing.zoom;
    // The lower line is in smaller letters, so each of them counts for less.
    let letters = upper.len().max(lower.len() * 3 / 4);
    let half_plate = Vec2::X * 0.28 * size * letters as f32 * framing.zoom;

    let furthest_x = (framing.half_picture().x * framing.zoom - half_plate.x).max(0.0);
    let x = (0.3 * death.x).clamp(-furthest_x, furthest_x);
    let y = death.y - 130.0 * framing.zoom * death.y.signum();
    let at = Vec2::new(x, y);

    pen.line(at - half_plate, at + half_plate, 3.2 * line_height, Tone::Void.at(0.98));
    labels.put(upper, at + Vec2::Y * 0.5 * line_height, size, Tone::White);
    labels.put(lower, at - Vec2::Y * 0.7 * line_height, 19.0, Tone::Dim);
}
