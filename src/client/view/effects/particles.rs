//! Sparks, debris, rings and streaks.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::client::view::prelude::*;

const MOST_PARTICLES: usize = 700;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Particles { live: VecDeque::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0), share: 1.0 })
        .add_systems(Update, move_particles.in_set(Draw::Prepare))
        .add_systems(Update, draw_particles.in_set(Draw::Effects))
        .add_observer(|_: On<SceneCut>, mut particles: ResMut<Particles>| particles.live.clear());
}

#[derive(Resource)]
pub(crate) struct Particles {
    /// Oldest first.
    live: VecDeque<Particle>,
    rng: Xoshiro256PlusPlus,
    /// How many of the sparks that are asked for are made.
    share: f32,
}

pub(crate) struct Particle {
    shape: Shape,
    at: Vec2,
    velocity: Vec2,
    tone: Tone,
    seconds: f32,
    age: f32,
}

pub(crate) enum Shape {
    Spark,
    /// A tumbling piece of hull, this long.
    Debris(f32),
    /// Spreads to this radius.
    Ring(f32),
    /// A fading line to here, this wide.
    Streak(Vec2, f32),
    /// Rays of this length.
    Star(f32),
    /// A light that makes straight for here.
    Ember(Vec2),
}

impl Particle {
    /// It spreads to `radius`.
    pub fn ring(at: Vec2, radius: f32, tone: Tone, seconds: f32) -> Self {
        Self::new(Shape::Ring(radius), at, tone, seconds)
    }

    pub fn new(shape: Shape, at: Vec2, tone: Tone, seconds: f32) -> Self {
        Self { shape, at, velocity: Vec2::ZERO, tone, seconds, age: 0.0 }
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

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.rng.random())
    }

    /// A velocity in any direction, of up to `speed`.
    pub fn scatter(&mut self, speed: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU)) * self.between(0.3 * speed, speed)
    }

    /// How many to add in this frame so as to average `per_second`.
    pub fn due(&mut self, per_second: f32, delta: f32) -> u32 {
        (per_second * self.share * delta + self.between(0.0, 0.999)) as u32
    }

    pub fn sparks(&mut self, at: Vec2, count: u32, speed: f32, tone: Tone) {
        for _ in 0..self.due(count as f32, 1.0) {
            let velocity = self.scatter(speed);
            self.add(Particle::spark(at, velocity, tone));
        }
    }
}

fn move_particles(clock: Res<Clock>, detail: Res<Detail>, mut particles: ResMut<Particles>) {
    const DRAG: f32 = 3.5;
    particles.share = if *detail == Detail::High { 1.0 } else { 0.35 };
    let kept = ops::exp(-DRAG * clock.delta);
    particles.live.retain_mut(|particle| {
        particle.at += particle.velocity * clock.delta;
        particle.velocity *= kept;
        particle.age += clock.delta;
        particle.age < particle.seconds
    });
}

fn draw_particles(particles: Res<Particles>, settings: Res<Settings>, mut sketch: ResMut<Sketch>) {
    for &Particle { ref shape, at, velocity, tone, seconds, age } in &particles.live {
        let left = 1.0 - age / seconds;
        let paint = tone.at(left.sqrt());
        let pen = sketch.on(Layer::Sparks);
        match *shape {
            Shape::Spark => pen.sliver(at, at - velocity * 0.075, 1.6 + 2.2 * left, paint),
            Shape::Debris(length) => {
                let along = Vec2::from_angle(length * 7.0 + velocity.length() * 0.03) * length / 2.0;
                let corners = [along, 0.5 * along + 0.7 * along.perp(), -along, -0.6 * along.perp()];
                for (scale, tone) in [(1.35, Tone::Void), (1.0, tone)] {
                    pen.quad(corners.map(|corner| at + corner * scale), tone.at(4.0 * left));
                }
            }
            Shape::Ring(radius) => pen.ring(at, radius * ease_out(1.0 - left), 1.0 + 3.0 * left, tone.light(left)),
            Shape::Star(_) if settings.reduced_flashes => {}
            Shape::Star(length) => {
                for (ray, direction) in spokes(9, at.x).enumerate() {
                    let reach = length * (0.5 + 0.5 * jitter(at.y + ray as f32)) * (1.0 - 0.5 * left * left);
                    pen.sliver(at, at + direction * reach, 12.0 * left, tone.light(1.0));
                }
            }
            Shape::Streak(to, width) => {
                let across = (to - at).normalize_or(Vec2::X).perp() * width;
                let haze = [(-1.0, 0.0), (-0.3, 0.22), (0.0, 0.7), (0.3, 0.22), (1.0, 0.0)];
                pen.strip([at, to].map(|end| haze.map(|(side, glow)| (end + across * side, tone.light(glow * left)))));
                pen.line(at, to, 8.0 * left, paint);
                pen.line(at, to, 3.5 * left, Tone::White.at(left));
            }
            Shape::Ember(to) => {
                let place = |left: f32| to.lerp(at, left.min(1.0).sqrt());
                // It rides on top of the beam, as a dark knot with a red heart.
                let air = sketch.on(Layer::Top);
                air.sliver(place(left), place(left + 0.3), 14.0, tone.at(1.0));
                air.disc(place(left), 8.5, Tone::Void);
                air.disc(place(left), 6.0, tone);
            }
        }
    }
}
