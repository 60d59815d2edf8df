//! Where the beams are at the moment that is being drawn.

use crate::{client::view::prelude::*, model::Arm, snapshot::Outcome};

/// The part of a beam that can reach anything in the arena.
pub(crate) fn visible(line: Straight, tuning: &Tuning) -> Option<[Vec2; 2]> {
    line.inside_disc(tuning.arena.radius + tuning.laser.kill_radius)
        .map(|part| [part.start().into(), part.end().into()])
}

/// Winning puts the laser out, once any boss has finished dying. It is also out while an upgrade is chosen.
pub(crate) fn is_laser_on(snapshot: &Snapshot, clock: &Clock) -> bool {
    snapshot.laser.power.is_lit() && (snapshot.outcome != Some(Outcome::Won) || clock.hit_stop.wreck.is_some())
}

pub(crate) fn lit_beams(snapshot: &Snapshot, clock: &Clock) -> impl Iterator<Item = [Vec2; 2]> {
    let beams = snapshot.beams.swept.iter().filter(|_| is_laser_on(snapshot, clock));
    beams.filter_map(|beam| visible(beam.at(clock.tick_fraction)?, &snapshot.tuning))
}

/// The arms `seconds` after the moment that is being drawn.
pub(crate) fn arms_in<'a>(seconds: f32, snapshot: &'a Snapshot, clock: &Clock) -> impl Iterator<Item = Arm> + use<'a> {
    snapshot.laser.forecast(seconds - (1.0 - clock.tick_fraction) * snapshot.tuning.tick_seconds(), &snapshot.tuning)
}
