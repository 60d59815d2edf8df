//! The moving lights that fall on the deck: the beams, the hero, the newest fires and any ripple.

use bevy::ecs::system::SystemParam;

use crate::client::view::{
    effects::{Fires, Flashes},
    hazards::lit_beams,
    prelude::*,
};

#[derive(SystemParam)]
pub(super) struct Lights<'w> {
    snapshot: Res<'w, Snapshot>,
    clock: Res<'w, Clock>,
    palette: Res<'w, Palette>,
    fires: Res<'w, Fires>,
    flashes: Res<'w, Flashes>,
}

impl Lights<'_> {
    /// Gives the light at any point in this frame.
    pub fn field(&self) -> impl Fn(Vec2) -> Vec3 {
        /// Mirrors can break a beam into many pieces.
        const MOST_BEAMS: usize = 8;
        let beams: Vec<_> = lit_beams(&self.snapshot, &self.clock)
            .take(MOST_BEAMS)
            .map(|[from, to]| Straight::segment(from, to))
            .collect();
        let hero = self.snapshot.hero().position.during(self.clock.tick_fraction);
        let falloff = |distance: f32, reach: f32| (1.0 - distance / reach).max(0.0).powi(2);
        move |point| {
            let from_beam = beams.iter().map(|beam| beam.distance(point)).fold(f32::INFINITY, f32::min);
            let from_fires =
                self.fires.burning().map(|(at, left)| 0.9 * left * falloff(at.distance(point), 230.0)).sum();
            let steady = [
                Tone::Danger.light(1.3 * falloff(from_beam, 250.0)),
                Tone::Hero.light(1.1 * falloff(hero.distance(point), 200.0)),
                Tone::Gold.light(from_fires),
            ];
            let ripples = self.flashes.light_at(point, self.snapshot.tuning.arena.radius);
            steady.into_iter().chain(ripples).map(|paint| self.palette.premultiplied(paint).truncate()).sum()
        }
    }
}
