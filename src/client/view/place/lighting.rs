//! The moving lights that fall on the deck: the beams, the hero, the newest fires and any ripple.

use bevy::ecs::system::SystemParam;

use crate::client::view::{
    effects::{Fires, Flashes},
    hazards::lit_beams,
    prelude::*,
};

/// All that gives light, as one system parameter.
#[derive(SystemParam)]
pub(super) struct Lights<'w> {
    snapshot: Res<'w, Snapshot>,
    clock: Res<'w, Clock>,
    palette: Res<'w, Palette>,
    fires: Res<'w, Fires>,
    flashes: Res<'w, Flashes>,
}

impl Lights<'_> {
    /// Gives a function that tells the colour of the light at any point, in this frame.
    pub fn sampler(&self) -> impl Fn(Vec2) -> Vec3 {
        /// Mirrors can break a beam into many pieces.
        const MOST_BEAMS: usize = 8;
        let beams: Vec<_> = lit_beams(&self.snapshot, &self.clock)
            .take(MOST_BEAMS)
            .map(|beam| Straight::segment(beam.ends[0], beam.ends[1]))
            .collect();
        let heroes: Vec<_> =
            self.snapshot.flying().map(|hero| hero.position.during(self.clock.tick_fraction)).collect();

        move |point| {
            let to_beam = beams.iter().map(|beam| beam.distance(point)).fold(f32::INFINITY, f32::min);
            let to_hero = heroes.iter().map(|hero| hero.distance(point)).fold(f32::INFINITY, f32::min);
            let from_fires =
                self.fires.burning().map(|(at, life_left)| 0.9 * life_left * falloff(at.distance(point), 230.0));
            let steady = [
                Tone::Danger.light(1.3 * falloff(to_beam, 250.0)),
                Tone::Hero.light(1.1 * falloff(to_hero, 200.0)),
                Tone::Gold.light(from_fires.sum()),
            ];
            let ripples = self.flashes.light_at(point, self.snapshot.tuning.arena.radius);
            steady.into_iter().chain(ripples).map(|paint| self.palette.premultiplied(paint).truncate()).sum()
        }
    }
}

/// A light's strength falls from 1 at its centre to 0 at the end of its reach.
fn falloff(distance: f32, reach: f32) -> f32 {
    (1.0 - distance / reach).max(0.0).powi(2)
}
