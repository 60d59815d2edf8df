//! Paints what lies behind each sector. Positions are in the arena's units, from its centre.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4Swizzles};
use image::RgbaImage;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::canvas::{clouds, ease, from_pixel, hex, ramp, to_pixel};

const SIZE: Vec2 = Vec2::new(2048.0, 1216.0);

/// A planet at sunrise, before a violet nebula.
pub fn orbit() -> RgbaImage {
    let planet = Vec2::new(-660.0, 830.0);
    let radius = 930.0;
    let sun = planet + Vec2::from_angle(-1.645) * (radius + 2.0);
    let warp = clouds(3, 4);
    let gas = clouds(4, 7);
    let weather = clouds(5, 6);
    let mut sky = paint(|at| {
        let space = nebula(at, &warp, &gas);
        // On `globe`, the planet is a circle of radius 1.
        let globe = (at - planet) / radius;
        let daylight = (-at.distance(sun) / 540.0).exp();
        let surface = ocean(globe, daylight, &weather);
        let air = atmosphere(globe.length());
        let glare =
            1.7 * (-at.distance(sun) / 13.0).exp() + 0.24 * (-at.distance(sun) / 110.0).exp() + flare(at - sun, 110.0);
        space.lerp(surface, ease(1.0, 0.997, globe.length()))
            + hex(0x7480ff) * air * (0.4 + 0.7 * daylight)
            + hex(0xb0ccff) * glare
    });
    scatter_stars(&mut sky, |at| at.distance(planet) > radius + 20.0);
    scatter_rocks(&mut sky, 1.0, [0x08061e, 0x241e62, 0x8490e8]);
    sky
}

fn nebula(at: Vec2, warp: impl Fn(Vec2) -> f32, gas: impl Fn(Vec2) -> f32) -> Vec3 {
    const NEBULA: [u32; 6] = [0x03031a, 0x090730, 0x180e56, 0x341890, 0x5c2ec4, 0xa47cf8];
    let swirl = Vec2::new(warp(at / 380.0), warp(at / 380.0 + 9.0));
    let band = (-((at.y - 0.3 * at.x + 60.0) / 560.0).powi(2)).exp();
    let density = (1.5 * gas(at / 260.0 + 1.5 * swirl) - 0.42) * (0.4 + 0.85 * band) + 0.14 * ease(250.0, 900.0, at.x);
    ramp(&NEBULA, density)
}

/// The colour of the planet's sea and clouds at `globe`, which is in radii from its centre.
fn ocean(globe: Vec2, daylight: f32, weather: impl Fn(Vec2) -> f32) -> Vec3 {
    const OCEAN: [u32; 6] = [0x08124e, 0x0f2ea4, 0x1a5ce4, 0x4c9cff, 0xb4d8ff, 0xffffff];
    let tilt = 1.0 - (1.0 - globe.length_squared()).max(0.0).sqrt();
    // Dividing by the height crowds the clouds together towards the horizon.
    let ground = Vec2::from_angle(0.4).rotate(globe) / (1.55 - tilt);
    let eddies = weather(ground * Vec2::new(11.0, 15.0));
    let cloud = ease(0.3, 0.8, weather(ground * Vec2::new(4.0, 17.0) + 1.6 * eddies));
    let light = (2.4 * tilt.powf(1.7)).min(1.0) * (0.55 + 0.45 * daylight) + 0.16;
    ramp(&OCEAN, cloud * (0.42 + 0.4 * light) + 0.1 * light) * hex(0x3044a0).lerp(Vec3::ONE, light.min(1.0))
}

/// How brightly the air glows at this many radii from the planet's centre. The glow peaks at the horizon.
fn atmosphere(radii: f32) -> f32 {
    if radii > 1.0 {
        0.85 * (70.0 * (1.0 - radii)).exp() + 0.3 * (12.0 * (1.0 - radii)).exp()
    } else {
        1.15 * (75.0 * (radii - 1.0)).exp()
    }
}

/// Coolant at the boil, with bright veins where it wells up.
pub fn reactor() -> RgbaImage {
    const COOLANT: [u32; 6] = [0x01090c, 0x021f22, 0x04463c, 0x0a7c52, 0x30cc70, 0xd8ffc0];
    let warp = clouds(6, 4);
    let boil = clouds(7, 5);
    paint(|at| {
        let swirl = Vec2::new(warp(at / 150.0), warp(at / 150.0 + 17.0));
        let vein = 1.0 - (2.0 * boil(at / 125.0 + 1.7 * swirl) - 1.0).abs();
        let depth = ease(1250.0, 480.0, at.length());
        ramp(&COOLANT, 0.1 + vein.powi(7) * (0.14 + 0.26 * depth) + swirl.x * (0.14 + 0.46 * depth))
    })
}

/// A black sun in a white corona, with no colour anywhere.
pub fn eclipse() -> RgbaImage {
    const CORONA: [u32; 5] = [0x020204, 0x121118, 0x4a4658, 0xbcb8cc, 0xffffff];
    let sun = Vec2::new(-690.0, -40.0);
    let radius = 190.0;
    let streamers = clouds(8, 5);
    let dust = clouds(9, 6);
    let mut sky = paint(|at| {
        let height = at.distance(sun) - radius;
        if height < 0.0 {
            return ramp(&CORONA, (height / 4.0).exp());
        }
        let twisted = Vec2::from_angle((at - sun).to_angle() + height / 640.0);
        let reach = streamers(twisted * 6.0 + height / 420.0);
        let glow = 0.5 * (-height / 16.0).exp() + 0.62 * (-height / (50.0 + 900.0 * reach.powi(3))).exp();
        ramp(&CORONA, glow + 0.4 * dust(at / 240.0 + reach) - 0.05)
    });
    scatter_stars(&mut sky, |at| at.distance(sun) > radius + 10.0);
    scatter_rocks(&mut sky, 0.9, [0x050507, 0x22212a, 0x9c98aa]);
    sky
}

fn paint(color_at: impl Fn(Vec2) -> Vec3) -> RgbaImage {
    RgbaImage::from_fn(SIZE.x as u32, SIZE.y as u32, |x, y| {
        to_pixel(color_at(Vec2::new(x as f32, y as f32) - SIZE / 2.0).extend(1.0))
    })
}

/// Changes each pixel within `reach` of `centre`, given its offset from there.
fn repaint(sky: &mut RgbaImage, centre: Vec2, reach: f32, change: impl Fn(Vec2, Vec3) -> Vec3) {
    let low = (centre + SIZE / 2.0 - reach).clamp(Vec2::ZERO, SIZE - 1.0).as_uvec2();
    let high = (centre + SIZE / 2.0 + reach).clamp(Vec2::ZERO, SIZE - 1.0).as_uvec2();
    for x in low.x..=high.x {
        for y in low.y..=high.y {
            let offset = Vec2::new(x as f32, y as f32) - SIZE / 2.0 - centre;
            let color = from_pixel(&sky[(x, y)]).xyz();
            sky[(x, y)] = to_pixel(change(offset, color).extend(1.0));
        }
    }
}

/// A cross of light whose arms are about `length` long.
fn flare(offset: Vec2, length: f32) -> f32 {
    let width = 0.6 + length / 45.0;
    let arm = |along: f32, across: f32| (-along.abs() / length - across.abs() / width).exp();
    arm(offset.x, offset.y) + arm(1.8 * offset.y, offset.x)
}

fn scatter_stars(sky: &mut RgbaImage, is_open_sky: impl Fn(Vec2) -> bool) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..1000 {
        let at = SIZE * (Vec2::new(rng.random(), rng.random()) - 0.5);
        let size = rng.random::<f32>().powi(6);
        if is_open_sky(at) {
            repaint(sky, at, 4.0 + 40.0 * size, |offset, color| {
                let point = (0.35 + size) * (-offset.length_squared() / (0.9 + 2.5 * size)).exp();
                color + hex(0xdde4ff) * (point + ease(0.7, 1.0, size) * 0.7 * flare(offset, 9.0))
            });
        }
    }
}

/// A belt of rubble at the lower right, lit from the left.
fn scatter_rocks(sky: &mut RgbaImage, scale: f32, shades: [u32; 3]) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let craters = clouds(10, 3);
    for _ in 0..60 {
        let x = rng.random_range(560.0..1020.0);
        let at = Vec2::new(x, 400.0 - 0.22 * x + rng.random_range(-150.0..150.0));
        let size = scale * (2.5 + 22.0 * rng.random::<f32>().powi(5));
        let turn = rng.random_range(0.0..TAU);
        // A rock is a polygon, given by the normals of its faces.
        let faces: [_; 7] =
            std::array::from_fn(|face| Vec2::from_angle(turn + TAU * face as f32 / 7.0) / rng.random_range(0.7..1.1));
        repaint(sky, at, 1.5 * size, |offset, color| {
            let distance = faces.iter().map(|face| face.dot(offset)).fold(0.0, f32::max);
            let light =
                0.28 - 0.42 * offset.dot(Vec2::new(0.9, 0.45)) / size + 0.5 * (craters((at + offset) / 7.0) - 0.5);
            color.lerp(ramp(&shades, light), ease(size + 0.7, size - 0.7, distance))
        });
    }
}
