//! The one rule: come within the kill radius of a beam and die; stay in its halo and burn.
//!
//! It is swept. Both the beam and the body move during a tick, and it is their whole paths that
//! are compared, so no speed or tick rate lets one slip through the other.

use super::{
    beams::{Beam, Beams, Source},
    health::Blow,
    prelude::*,
    tally::Tally,
};
use crate::config::Zones;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, apply_kill_zone.in_set(Step::KillZone));
}

/// How hard the halo burned in the latest tick, as a share of its full damage.
#[derive(Component, Default)]
pub(crate) struct Burn(pub f32);

pub(crate) fn apply_kill_zone(
    tuning: Res<Tuning>,
    beams: Res<Beams>,
    mut bodies: Query<(Entity, &Position, &mut Health, &mut Burn, Has<Hero>)>,
    mut tally: ResMut<Tally>,
    mut near: Local<Vec<Beam>>,
) {
    let zones = tuning.laser.zones();
    let full_dose = tuning.laser.halo_damage * tuning.tick_seconds();
    for (entity, path, mut health, mut burn, is_hero) in &mut bodies {
        burn.0 = 0.0;
        let threatens =
            |beam: &&Beam| beam.may_come_within(path, zones.reach()) && !beam.spares.contains(&Some(entity));
        near.clear();
        near.extend(beams.swept.iter().filter(threatens));
        if near.is_empty() || health.guard != Guard::None || health.fatal.is_some() {
            continue;
        }

        let contact = first_contact(&near, path, zones.core_radius);
        let (dose, source) = halo_dose(&near, path, &zones, contact.map_or(1.0, |blow| blow.time));
        let lost = health.hurt(dose * full_dose, if source == Source::Sniper { Cause::Sniper } else { Cause::Halo });
        // The halo may have finished it before the kill zone arrived.
        health.fatal =
            health.fatal.map(|blow| Blow { time: contact.map_or(1.0, |contact| contact.time), ..blow }).or(contact);
        burn.0 = dose;
        if is_hero {
            tally.halo_damage_taken += f64::from(lost);
        }
    }
}

fn first_contact(beams: &[Beam], path: &Position, kill_radius: f32) -> Option<Blow> {
    let contacts = beams.iter().filter_map(|beam| Some((beam.first_contact(path, kill_radius)?, beam)));
    let (time, beam) = contacts.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let cause = if beam.source == Source::Sniper { Cause::Sniper } else { Cause::Laser };
    Some(Blow { cause, time, closest: Some(beam.closest_approach(path)) })
}

/// The falloff integrated along the tick up to the time `until`, and which kind of beam was
/// nearest last. Only the nearest beam counts at each moment, so halos do not add up.
fn halo_dose(beams: &[Beam], path: &Position, zones: &Zones, until: f32) -> (f32, Source) {
    /// Midpoint samples this close together are within 0.2% of the integral for a crossing.
    const SAMPLES_ACROSS_THE_HALO: f32 = 12.0;
    const MOST_SAMPLES: f32 = 1024.0;

    let (mut dose, mut source) = (0.0, Source::Laser);
    if zones.halo_width == 0.0 {
        return (dose, source);
    }
    let beam_speed = beams.iter().map(|beam| beam.travel / (beam.during[1] - beam.during[0])).fold(0.0, f32::max);
    let travel = (beam_speed + path.stride().length()) * until;
    let samples = (travel / zones.halo_width * SAMPLES_ACROSS_THE_HALO).min(MOST_SAMPLES) as u32 + 1;
    let interval = until / samples as f32;
    for sample in 0..samples {
        let time = (sample as f32 + 0.5) * interval;
        let distances = beams.iter().filter_map(|beam| Some((beam.at(time)?.distance(path.during(time)), beam.source)));
        if let Some((distance, nearest)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
            dose += zones.strength(distance) * interval;
            source = nearest;
        }
    }
    (dose, source)
}
