//! The bursts, explosions and shakes that the larger effects are put together from.

use bevy::ecs::system::SystemParam;

use super::{
    fire::Fires,
    flashes::Flashes,
    particles::{Particle, Particles, Shape},
};
use crate::client::view::{camera::Shake, prelude::*};

/// All that it takes to start an effect. Deriving `SystemParam` lets a system ask for the lot as one parameter.
#[derive(SystemParam)]
pub(super) struct Effects<'w> {
    pub particles: ResMut<'w, Particles>,
    pub fires: ResMut<'w, Fires>,
    pub flashes: ResMut<'w, Flashes>,
    shakes: MessageWriter<'w, Shake>,
}

impl Effects<'_> {
    pub fn shake(&mut self, strength: f32) {
        self.shakes.write(Shake { strength });
    }

    /// Starts a ring that spreads to `radius`, with sparks that fly a little further.
    pub fn burst(&mut self, at: Vec2, radius: f32, sparks: u32, tone: Tone) {
        self.particles.add(Particle::ring(at, radius, tone, 0.22 + radius / 700.0));
        self.particles.sparks(at, sparks, 200.0 + 3.5 * radius.min(200.0), tone);
    }

    /// Starts a fire, a burst and a star. `scale` is 1 for a grunt at the start of a chain.
    pub fn explode(&mut self, at: Vec2, scale: f32, victim: Option<RobotKind>) {
        self.fires.ignite(at, 130.0 * scale, victim);
        self.burst(at, 120.0 * scale, 26, Tone::Gold);
        self.particles.add(Particle::new(Shape::Star { ray_length: 100.0 * scale }, at, Tone::White, 0.15));
    }

    pub fn scatter_armour(&mut self, at: Vec2, pieces: usize, speed: f32) {
        for tone in [Tone::White, Tone::Steel, Tone::Violet].into_iter().cycle().take(pieces) {
            let velocity = self.particles.random_vector(speed);
            let length = self.particles.random_between(9.0, 16.0);
            self.particles.add(Particle::new(Shape::Debris { length }, at, tone, 0.8).moving(velocity));
        }
    }
}
