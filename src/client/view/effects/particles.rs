//! Particles: sparks, debris, rings and streaks.
//!
//! Hundreds come and go in a second, and nothing else refers to one, so they are a list in a resource and not entities.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    client::view::{livery::draw_pattern, prelude::*},
    model::Seat,
};

const MOST_PARTICLES: usize = 700;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Particles { live: VecDeque::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0), density: 1.0 })
        .add_systems(Update, move_particles.in_set(Draw::Prepare))
        .add_systems(Update, draw_particles.in_set(Draw::Effects))
        .add_observer(|_: On<SceneCut>, mut particles: ResMut<Particles>| particles.live.clear());
}

#[derive(Resource)]
pub(crate) struct Particles {
    /// The oldest particle comes first.
    live: VecDeque<Particle>,
    /// The picture has random numbers of its own, so that it cannot disturb those of the rules.
    rng: Xoshiro256PlusPlus,
    /// Only this fraction of the sparks that are asked for are made.
    density: f32,
}

pub(crate) struct Particle {
    shape: Shape,
    at: Vec2,
    velocity: Vec2,
    tone: Tone,
    life_seconds: f32,
    age: f32,
}

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Spark,
    /// A tumbling piece of hull.
    Debris {
        length: f32,
    },
    /// A ring that spreads until it has this radius.
    Ring {
        radius: f32,
    },
    /// A fading line in a haze.
    Streak {
        to: Vec2,
        half_width: f32,
    },
    /// A shot in a party, in its seat's pattern.
    Shot {
        to: Vec2,
        seat: Seat,
    },
    /// Rays that spread from a point.
    Star {
        ray_length: f32,
    },
    /// A light that makes straight for a point.
    Ember {
        to: Vec2,
    },
}

impl Particle {
    pub fn new(shape: Shape, at: Vec2, tone: Tone, life_seconds: f32) -> Self {
        Self { shape, at, velocity: Vec2::ZERO, tone, life_seconds, age: 0.0 }
    }

    pub fn ring(at: Vec2, radius: f32, tone: Tone, life_seconds: f32) -> Self {
        Self::new(Shape::Ring { radius }, at, tone, life_seconds)
    }

    pub fn spark(at: Vec2, velocity: Vec2, tone: Tone) -> Self {
        Self::new(Shape::Spark, at, tone, 0.15 + velocity.length() / 1300.0).moving(velocity)
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }
}

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() == MOST_PARTICLES {
            self.live.pop_front();
        }
        self.live.push_back(particle);
    }

    pub fn random_between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.rng.random())
    }

    /// A vector in any direction, from 30% of `longest` up to all of it.
    pub fn random_vector(&mut self, longest: f32) -> Vec2 {
        let direction = Vec2::from_angle(self.random_between(0.0, TAU));
        direction * self.random_between(0.3 * longest, longest)
    }

    /// How many particles to add in a frame of `delta` seconds. The count is rounded at random, so that it averages
    /// `per_second` even when that is less than one a frame.
    pub fn count_due(&mut self, per_second: f32, delta: f32) -> u32 {
        (per_second * self.density * delta + self.random_between(0.0, 0.999)) as u32
    }

    /// Throws sparks in all directions: `count` of them at high detail, and fewer at low.
    pub fn sparks(&mut self, at: Vec2, count: u32, speed: f32, tone: Tone) {
        for _ in 0..self.count_due(count as f32, 1.0) {
            let velocity = self.random_vector(speed);
            self.add(Particle::spark(at, velocity, tone));
        }
    }
}

fn move_particles(clock: Res<Clock>, detail: Res<Detail>, mut particles: ResMut<Particles>) {
    const DRAG: f32 = 3.5;
    particles.density = if *detail == Detail::High { 1.0 } else { 0.35 };
    let speed_kept = ops::exp(-DRAG * clock.delta);
    for particle in &mut particles.live {
        particle.at += particle.velocity * clock.delta;
        particle.velocity *= speed_kept;
        particle.age += clock.delta;
    }
    particles.live.retain(|particle| particle.age < particle.life_seconds);
}

fn draw_particles(particles: Res<Particles>, settings: Res<Settings>, mut sketch: ResMut<Sketch>) {
    for particle in &particles.live {
        let pen = sketch.on(Layer::Sparks);
        match particle.shape {
            Shape::Spark => particle.draw_spark(pen),
            Shape::Debris { length } => particle.draw_debris(length, pen),
            Shape::Ring { radius } => particle.draw_ring(radius, pen),
            Shape::Star { .. } if settings.reduced_flashes => {}
            Shape::Star { ray_length } => particle.draw_star(ray_length, pen),
            Shape::Streak { to, half_width } => particle.draw_streak(to, half_width, pen),
            Shape::Shot { to, seat } => draw_pattern(seat, [particle.at, to], 18.0, particle.life_left().sqrt(), pen),
            // An ember rides on top of the beam.
            Shape::Ember { to } => particle.draw_ember(to, sketch.on(Layer::Top)),
        }
    }
}

impl Particle {
    /// The fraction of its life that the particle has left, which falls from 1 to 0.
    fn life_left(&self) -> f32 {
        1.0 - self.age / self.life_seconds
    }

    fn draw_spark(&self, pen: &mut Pen) {
        let left = self.life_left();
        let tail = self.at - self.velocity * 0.075;
        pen.sliver(self.at, tail, 1.6 + 2.2 * left, self.tone.at(left.sqrt()));
    }

    fn draw_debris(&self, length: f32, pen: &mut Pen) {
        // The angle follows the speed, so a piece stops tumbling as it slows down.
        let along = Vec2::from_angle(length * 7.0 + self.velocity.length() * 0.03) * length / 2.0;
        let corners = [along, 0.5 * along + 0.7 * along.perp(), -along, -0.6 * along.perp()];
        // A larger, dark copy goes first, as an outline.
        for (scale, tone) in [(1.35, Tone::Void), (1.0, self.tone)] {
            pen.quad(corners.map(|corner| self.at + corner * scale), tone.at(4.0 * self.life_left()));
        }
    }

    fn draw_ring(&self, radius: f32, pen: &mut Pen) {
        let left = self.life_left();
        pen.ring(self.at, radius * ease_out(1.0 - left), 1.0 + 3.0 * left, self.tone.light(left));
    }

    fn draw_star(&self, ray_length: f32, pen: &mut Pen) {
        let left = self.life_left();
        // The star's position seeds its angle and its rays' lengths, so no two stars look alike.
        for (ray, direction) in spokes(9, self.at.x).enumerate() {
            let full_length = ray_length * (0.5 + 0.5 * jitter(self.at.y + ray as f32));
            let length = full_length * (1.0 - 0.5 * left * left);
            pen.sliver(self.at, self.at + direction * length, 12.0 * left, self.tone.light(1.0));
        }
    }

    fn draw_streak(&self, to: Vec2, half_width: f32, pen: &mut Pen) {
        let left = self.life_left();
        let across = (to - self.at).normalize_or(Vec2::X).perp() * half_width;
        let haze = [(-1.0, 0.0), (-0.3, 0.22), (0.0, 0.7), (0.3, 0.22), (1.0, 0.0)];
        let row = |end: Vec2| haze.map(|(side, glow)| (end + across * side, self.tone.light(glow * left)));
        pen.strip([row(self.at), row(to)]);
        pen.line(self.at, to, 8.0 * left, self.tone.at(left.sqrt()));
        pen.line(self.at, to, 3.5 * left, Tone::White.at(left));
    }

    /// An ember has a dark outline, which sets it apart from the beam under it.
    fn draw_ember(&self, to: Vec2, pen: &mut Pen) {
        let place_when = |life_left: f32| to.lerp(self.at, life_left.min(1.0).sqrt());
        let head = place_when(self.life_left());
        let tail = place_when(self.life_left() + 0.3);
        pen.sliver(head, tail, 14.0, self.tone.at(1.0));
        pen.disc(head, 8.5, Tone::Void);
        pen.disc(head, 6.0, self.tone);
    }
}
