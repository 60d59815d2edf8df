//! Paints a fireball's life, from white heat through gold to violet smoke. A fireball is never red, since
//! red is kept for what kills.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};
use image::RgbaImage;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    canvas::{clouds, ease, ramp, to_pixel},
    drawings::grid,
};

const SIDE: u32 = 168;
const FRAMES: u32 = 24;
const HEAT: [u32; 9] = [0x2e2460, 0x4c3486, 0x8a4c3c, 0xe07c10, 0xffa41a, 0xffc832, 0xffe474, 0xfff6c4, 0xffffff];

/// One of the spheres that the ball is made of. The frame reaches from -1 to 1.
struct Puff {
    centre: Vec2,
    radius: f32,
}

/// The point of a puff's surface that a pixel sees.
struct Hit {
    /// Of the puffs under a pixel, the highest is the one that shows.
    height: f32,
    /// The bulge is 1 in the middle of the puff and 0 at its edge.
    bulge: f32,
    /// How far the surface is turned towards the centre of the ball, from -1 to 1.
    facing: f32,
}

impl Puff {
    fn hit(&self, at: Vec2, age: f32, roughness: f32) -> Option<Hit> {
        let centre = self.centre * (0.9 + 0.16 * age);
        let radius = self.radius * (1.0 - 0.15 * age + 0.3 * roughness);
        let offset = (at - centre) / radius;
        let bulge = 1.0 - offset.length_squared();
        let facing = -offset.dot(centre.normalize_or_zero());
        (bulge > 0.0).then(|| Hit { height: bulge.sqrt() * radius - 0.35 * centre.length(), bulge, facing })
    }
}

pub fn sheet() -> RgbaImage {
    let puffs = scatter_puffs();
    let frames: Vec<_> = (0..FRAMES).map(|index| frame(&puffs, index as f32 / (FRAMES - 1) as f32)).collect();
    grid(&frames)
}

/// Each puff is about a golden angle round from the last, which spreads them evenly, as a sunflower's seeds are.
fn scatter_puffs() -> Vec<Puff> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut puffs = Vec::new();
    for index in 0..40 {
        let distance = (index as f32 / 40.0).sqrt();
        let angle = index as f32 * 0.382 * TAU + rng.random_range(-0.5..0.5);
        let centre = Vec2::from_angle(angle) * distance * rng.random_range(0.5..0.72);
        let radius = rng.random_range(0.2..0.34) * (1.25 - 0.6 * distance);
        puffs.push(Puff { centre, radius });
    }
    puffs
}

/// The ball is a heap of spheres seen from above, each hottest on the side that faces the centre.
fn frame(puffs: &[Puff], age: f32) -> RgbaImage {
    let grain = clouds(1, 4);
    let holes = clouds(2, 3);
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let at = Vec2::new(x as f32, y as f32) * 2.0 / SIDE as f32 - 1.0;
        let roughness = grain(at * 7.0 + age) - 0.5;
        let hits: Vec<_> = puffs.iter().filter_map(|puff| puff.hit(at, age, roughness)).collect();
        let Some(top) = hits.iter().max_by(|a, b| a.height.total_cmp(&b.height)) else {
            return to_pixel(Vec4::new(0.5, 0.3, 0.1, 0.0));
        };
        let heat = 1.1 - 0.45 * age - 0.7 * age * age - 0.62 * at.length()
            + 0.24 * top.bulge
            + 0.13 * top.facing * ease(0.1, 0.4, age)
            + 0.2 * roughness;
        let banded = (heat + (heat * 8.0).round() / 8.0) / 2.0;

        let cover: f32 = hits.iter().map(|hit| hit.bulge).sum();
        let remaining = ease(0.0, 0.12, 0.6 * holes(at * 4.0) + 0.3 * at.length() + 1.1 - 1.65 * age);
        let alpha = ease(0.0, 0.15, cover) * remaining * (1.0 - 0.45 * ease(0.55, 1.0, age));
        to_pixel(ramp(&HEAT, banded).extend(alpha))
    })
}
