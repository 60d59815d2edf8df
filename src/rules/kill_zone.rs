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
) {
    let reach = tuning.laser.zones().reach();
    for (entity, path, mut health, mut burn, is_hero) in &mut bodies {
        burn.0 = 0.0;
        if beams.near(path, reach).next().is_some() && health.guard == Guard::None && health.fatal.is_none() {
            let before = health.points;
            burn.0 = expose(entity, path, &mut health, is_hero, &beams, &tuning);
            if is_hero {
                tally.halo_damage_taken += f64::from(before - health.points);
            }
        }
    }
}

/// Burns one body, and kills it if a kill zone reaches it. Returns its [`Burn`].
fn expose(entity: Entity, path: &Position, health: &mut Health, is_hero: bool, beams: &Beams, tuning: &Tuning) -> f32 {
    let zones = tuning.laser.zones();
    let harmful = |radius| beams.near(path, radius).filter(|beam| !beam.spares.contains(&Some(entity)));
    let contact = first_contact(harmful(zones.core_radius), path, zones.core_radius);
    let until = contact.map_or(1.0, |(time, _)| time);
    let (dose, source) = halo_dose(harmful(zones.reach()), path, &zones, until);

    let damage = dose * tuning.laser.halo_damage * tuning.tick_seconds();
    health.hurt(damage, if source == Source::Sniper { Cause::Sniper } else { Cause::Halo });
    if let Some(blow) = &mut health.fatal {
        // The halo has finished it before any kill zone arrived.
        blow.time = until;
    } else if let Some((time, beam)) = contact {
        let cause = if beam.source == Source::Sniper { Cause::Sniper } else { Cause::Laser };
        health.fatal = Some(Blow { cause, time, closest: is_hero.then(|| beam.closest_approach(path)) });
    }
    dose
}

/// The earliest time in the tick at which a kill zone reaches `path`, and whose it is.
fn first_contact<'a>(beams: impl Iterator<Item = &'a Beam>, path: &Position, radius: f32) -> Option<(f32, &'a Beam)> {
    let contacts = beams.filter_map(|beam| Some((beam.first_contact(path, radius)?, beam)));
    contacts.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// The falloff integrated along the tick up to the time `until`, and which kind of beam was
/// nearest last. Only the nearest beam counts at each moment, so halos do not add up.
fn halo_dose<'a>(
    beams: impl Iterator<Item = &'a Beam> + Clone,
    path: &Position,
    zones: &Zones,
    until: f32,
) -> (f32, Source) {
    /// Midpoint samples this close together are within 0.2% of the integral for a crossing.
    const SAMPLES_ACROSS_THE_HALO: f32 = 12.0;
    const MOST_SAMPLES: f32 = 1024.0;

    let (mut dose, mut source) = (0.0, Source::Laser);
    if zones.halo_width == 0.0 {
        return (dose, source);
    }
    let beam_speed = beams.clone().map(|beam| beam.speed).fold(0.0, f32::max);
    let travel = (beam_speed + path.stride().length()) * until;
    let samples = (travel / zones.halo_width * SAMPLES_ACROSS_THE_HALO).min(MOST_SAMPLES) as u32 + 1;
    let interval = until / samples as f32;
    for sample in 0..samples {
        let time = (sample as f32 + 0.5) * interval;
        let distances =
            beams.clone().filter_map(|beam| Some((beam.at(time)?.distance(path.during(time)), beam.source)));
        if let Some((distance, nearest)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
            dose += zones.strength(distance) * interval;
            source = nearest;
        }
    }
    (dose, source)
}
