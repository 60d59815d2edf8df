//! Where the beams are at the time that is being drawn, which usually lies between two ticks.

use crate::{client::view::prelude::*, model::Arm, snapshot::Outcome};

/// The ends of that part of a beam which can reach anything in the arena.
pub(crate) fn visible_part(line: Straight, tuning: &Tuning) -> Option<[Vec2; 2]> {
    let part = line.inside_disc(tuning.arena.radius + tuning.laser.kill_radius)?;
    Some([part.start().into(), part.end().into()])
}

/// Winning puts the laser out, once any boss has finished dying. The laser is also out while an upgrade is chosen.
pub(crate) fn is_laser_on(snapshot: &Snapshot, clock: &Clock) -> bool {
    let is_beaten = snapshot.outcome == Some(Outcome::Won) && clock.hit_stop.wreck.is_none();
    snapshot.laser.power.is_lit() && !is_beaten
}

/// The ends of each beam that is to be drawn.
pub(crate) fn lit_beams(snapshot: &Snapshot, clock: &Clock) -> impl Iterator<Item = [Vec2; 2]> {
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
