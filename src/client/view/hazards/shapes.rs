//! Where the beams are at the time that is being drawn, which usually lies between two ticks.

use crate::{
    client::view::prelude::*,
    model::{Arm, LitBeam, Power},
    snapshot::Outcome,
};

/// That part of a beam which can reach anything in the arena.
#[derive(Clone, Copy)]
pub(crate) struct VisibleBeam {
    pub ends: [Vec2; 2],
    pub kill_radius: f32,
}

pub(crate) fn visible_part(beam: LitBeam, tuning: &Tuning) -> Option<VisibleBeam> {
    let kill_radius = tuning.laser.kill_radius + beam.widening;
    let part = beam.inside_disc(tuning.arena.radius + kill_radius)?;
    Some(VisibleBeam { ends: [part.start().into(), part.end().into()], kill_radius })
}

/// A run condition for what shows where the arms are going.
pub(super) fn is_laser_turning(snapshot: Res<Snapshot>, clock: Res<Clock>) -> bool {
    is_laser_on(&snapshot, &clock) && matches!(snapshot.laser.power, Power::On)
}

/// A warning is red with a dark outline, so it reads against anything.
pub(super) fn outlined_dashes(pen: &mut Pen, [from, to]: [Vec2; 2], width: f32, strength: f32) {
    pen.dashes(from, to, width + 3.0, Tone::Void.at(strength));
    pen.dashes(from, to, width, Tone::Danger.at(strength));
}

/// Winning puts the laser out, once any boss has finished dying. The laser is also out while an upgrade is chosen.
pub(crate) fn is_laser_on(snapshot: &Snapshot, clock: &Clock) -> bool {
    let is_beaten = snapshot.outcome == Some(Outcome::Won) && clock.hit_stop.wreck.is_none();
    snapshot.laser.power.is_lit() && !is_beaten
}

/// Each beam that is to be drawn.
pub(crate) fn lit_beams(snapshot: &Snapshot, clock: &Clock) -> impl Iterator<Item = VisibleBeam> {
    let beams = if is_laser_on(snapshot, clock) { snapshot.beams.swept.as_slice() } else { &[] };
    let lines = beams.iter().filter_map(|beam| beam.at(clock.tick_fraction));
    lines.filter_map(|line| visible_part(line, &snapshot.tuning))
}

/// The arms as they will be `seconds` after the time that is being drawn.
pub(crate) fn arms_in<'a>(seconds: f32, snapshot: &'a Snapshot, clock: &Clock) -> impl Iterator<Item = Arm> + use<'a> {
    // The forecast counts from the end of the tick, which the picture has yet to reach.
    let rest_of_tick = (1.0 - clock.tick_fraction) * snapshot.tuning.tick_seconds();
    snapshot.laser.forecast(seconds - rest_of_tick, &snapshot.tuning)
}
