//! The one rule: come within the kill radius of a beam and die; stay in its halo and burn.
//!
//! The rule is swept. Both the beam and the body move during a tick, and it is their whole paths that
//! are compared, so no speed or tick rate lets one slip through the other.

use super::nearby::Nearby;
use crate::{
    model::{Beam, BeamKind, Zones},
    rules::{
        bodies::{Blow, Burn},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, apply_kill_zone.in_set(Step::KillZone));
}

pub(crate) fn apply_kill_zone(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut bodies: Query<(&Serial, &Position, &mut Health, &mut Burn)>,
    // These are only scratch space, kept so that a tick allocates nothing.
    mut nearby: Local<Nearby>,
    mut threats: Local<Vec<usize>>,
) -> Result {
    let zones = tuning.laser.zones();
    // Most bodies are nowhere near a beam, and whole columns rule them out faster than single rows.
    for (serials, paths, mut healths, mut burns) in bodies.contiguous_iter_mut()? {
        // Borrowing each column once tells Bevy of the change once, and not for every row.
        let healths = &mut *healths;
        let burns = &mut *burns;
        burns.fill(Burn::default());
        nearby.find(&beams.swept, paths, zones.reach());
        for row in nearby.rows() {
            // A boss has a guard, and so has a hero who is dashing or protected.
            if matches!(healths[row].guard(), Guard::None | Guard::Insulation) && healths[row].is_alive() {
                let threatens = |beam: &Beam| beam.threatens(serials[row], &paths[row], zones.reach());
                nearby.list(row, &beams.swept, threatens, &mut threats);
                burns[row] = expose(&paths[row], &mut healths[row], &threats, &beams, &tuning);
            }
        }
    }
    Ok(())
}

/// Burns one body, and kills it if a kill zone reaches it first. `threats` are places among the swept beams.
fn expose(path: &Position, health: &mut Health, threats: &[usize], beams: &Beams, tuning: &Tuning) -> Burn {
    let zones = tuning.laser.zones();
    let contact = first_contact(path, threats, beams, zones.core_radius);
    let until = contact.map_or(1.0, |(time, _)| time);
    let (strength, nearest) = if health.guard() == Guard::Insulation {
        (0.0, BeamKind::Laser)
    } else {
        halo_dose(threats.iter().map(|&place| &beams.swept[place]), path, &zones, until)
    };

    let before = health.points();
    let damage = strength * tuning.laser.halo_damage * tuning.tick_seconds();
    health.hurt_at(until, damage, if nearest == BeamKind::Sniper { Cause::Sniper } else { Cause::Halo });
    if let Some((time, beam)) = contact {
        let cause = if beams.swept[beam].kind == BeamKind::Sniper { Cause::Sniper } else { Cause::Laser };
        health.kill(Blow { cause, time, beam: Some(beam as u32) });
    }
    Burn { strength, damage: before - health.points() }
}

/// The earliest time in the tick at which one of `threats` comes within `radius`, and that beam's place.
fn first_contact(path: &Position, threats: &[usize], beams: &Beams, radius: f32) -> Option<(f32, usize)> {
    let mut first = None;
    for &place in threats {
        let beam = &beams.swept[place];
        if beam.is_near(path, radius)
            && let Some(time) = beam.first_contact(path, radius)
            && first.is_none_or(|(earliest, _)| time < earliest)
        {
            first = Some((time, place));
        }
    }
    first
}

/// The falloff integrated along the tick up to the time `until`, and which kind of beam was
/// nearest last. Only the nearest beam counts at each moment, so halos do not add up.
fn halo_dose<'a>(
    beams: impl Iterator<Item = &'a Beam> + Clone,
    path: &Position,
    zones: &Zones,
    until: f32,
) -> (f32, BeamKind) {
    /// Midpoint samples this close together are within 0.2% of the integral for a crossing.
    const SAMPLES_ACROSS_THE_HALO: f32 = 12.0;
    const MOST_SAMPLES: f32 = 1024.0;

    let mut dose = 0.0;
    let mut kind = BeamKind::Laser;
    if zones.halo_width == 0.0 {
        return (dose, kind);
    }
    // A piece that is lit for an instant may be very fast, and yet adds next to nothing, so the paces are averaged.
    let mut longest = 0.0_f32;
    let mut total = 0.0;
    let mut time_lit = 0.0;
    for beam in beams.clone() {
        longest = longest.max(beam.travel);
        total += beam.travel;
        time_lit += beam.during[1] - beam.during[0];
    }
    let travel = (longest.max(total / time_lit) + path.stride().length()) * until;
    let samples = (travel / zones.halo_width * SAMPLES_ACROSS_THE_HALO).min(MOST_SAMPLES) as u32 + 1;
    let interval = until / samples as f32;
    for sample in 0..samples {
        let time = (sample as f32 + 0.5) * interval;
        let mut nearest = f32::INFINITY;
        for beam in beams.clone() {
            let distance = beam.at(time).map_or(f32::INFINITY, |pose| pose.graded_distance(path.during(time)));
            if distance < nearest {
                nearest = distance;
                kind = beam.kind;
            }
        }
        dose += zones.strength(nearest) * interval;
    }
    (dose, kind)
}
