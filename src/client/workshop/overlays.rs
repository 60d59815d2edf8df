//! What the editor draws on the deck: all that a sweep of the beam reaches, and where the selected pack lands.

use super::{editor::Editor, grips::UNPLACED, preview::Preview, tab::Tab};
use crate::{
    client::{
        art::Tone,
        prelude::*,
        view::{Draw, Layer, Sketch},
    },
    config::campaign::Pack,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_sweep, draw_pack).in_set(Draw::Warnings).run_if(in_state(Screen::Editor)));
}

/// A shadow shows as a gap in the lines, a thrown beam as a brighter one, and a widened beam as a thicker one.
fn draw_sweep(preview: Res<Preview>, snapshot: Res<Snapshot>, mut sketch: ResMut<Sketch>) {
    let arena = &snapshot.tuning.arena;
    let pen = sketch.on(Layer::Floor);
    for moment in &preview.sweep {
        for (beams, strength) in [(&moment.direct, 0.3), (&moment.thrown, 0.85)] {
            for beam in beams {
                let Some(line) = beam.inside_disc(arena.radius) else { continue };
                let width = 2.0 * (1.0 + beam.widening / snapshot.tuning.laser.kill_radius);
                pen.line(line.start().into(), line.end().into(), width, Tone::Danger.at(strength));
            }
        }
    }
}

/// A pack that has no spot of its own is drawn faintly, since it shows only its shape.
fn draw_pack(editor: Res<Editor>, snapshot: Res<Snapshot>, mut sketch: ResMut<Sketch>) {
    let Some(pack) = editor.design().packs.get(editor.item).filter(|_| editor.tab == Tab::Packs) else { return };
    let tuning = &snapshot.tuning;
    let placed = Pack { at: pack.at.or(Some(UNPLACED)), ..*pack };
    let Some(place) = placed.place(tuning) else { return };
    let radius = tuning.robots.body(pack.robot, tuning.arena.hub_radius).radius * pack.variant.size;
    let paint = Tone::Violet.at(if pack.at.is_some() { 1.0 } else { 0.45 });
    for spot in placed.spots(place, tuning) {
        sketch.on(Layer::Low).ring(snapshot.deck.free_place(spot, radius, &tuning.arena), radius, 3.0, paint);
    }
}
