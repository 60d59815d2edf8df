//! Two heroes near each other are joined by a line, which marks what crosses it. A beam cuts it.

use crate::{
    model::{Gear, MOST_SEATS},
    rules::{prelude::*, run::is_party, snares::Snares},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lines>().track_resource::<Lines>();
    app.add_systems(Tick, hold_lines.in_set(Step::Line).run_if(is_party));
}

/// The line of each pair of seats, by the earlier seat and then the later.
#[derive(Resource, Clone, Default, Serialize)]
struct Lines([[Line; MOST_SEATS]; MOST_SEATS]);

#[derive(Clone, Copy, Default, Serialize)]
struct Line {
    is_held: bool,
    /// A line that was cut is gone until this has run out.
    mending: Countdown,
}

fn hold_lines(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    deck: Res<Deck>,
    heroes: Heroes<&Position>,
    mut lines: ResMut<Lines>,
    mut snares: ResMut<Snares>,
    mut cues: MessageWriter<Cue>,
) {
    let together = &tuning.together;
    for (seat, presence, one) in heroes.iter_all() {
        for (partner, partners_presence, other) in heroes.iter_all().skip(seat.number()) {
            let line = &mut lines.0[seat.index()][partner.index()];
            let was_held = std::mem::take(&mut line.is_held);
            line.mending.tick(&tuning);

            let is_in_reach = one.now.distance(other.now) < together.line_reach;
            let are_flying = presence.is_flying() && partners_presence.is_flying();
            if !are_flying || !is_in_reach || deck.blocks(one.now, other.now, 0.0) {
                continue;
            }
            let span = Straight::segment(one.now, other.now);
            let middle = one.now.midpoint(other.now);
            if let Some(beam) = beams.now.iter().find(|beam| span.intersection(beam).is_some()) {
                line.mending = Countdown::new(together.line_mend_seconds);
                if was_held {
                    cues.write(Cue::LineCut(beam.closest_point(middle).into()));
                }
            } else if !line.mending.is_running() {
                line.is_held = true;
                // Each hero has the credit for what its own half marks.
                snares.carry(Snare::new(seat, Gear::Line, [one.now, middle], together.line_radius));
                snares.carry(Snare::new(partner, Gear::Line, [other.now, middle], together.line_radius));
            }
        }
    }
}
